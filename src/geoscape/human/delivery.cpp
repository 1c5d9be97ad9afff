#include "geoscape/human/delivery.hpp"

#include "core/overloaded.hpp"

namespace lw::geoscape {

Footprint footprintOf(const Cargo& cargo) {
    return std::visit(Overloaded{[](const rules::Stock& stock) {
                                     return Footprint{
                                         .cells = stock.item->kind == rules::ItemKind::Captive ? stock.count : 0};
                                 },
                                 [](const Hires& hires) { return Footprint{.beds = hires.count}; },
                                 [](const Soldier& /*soldier*/) { return Footprint{.beds = 1}; },
                                 [](Ref<rules::CraftType> /*type*/) { return Footprint{.berths = 1}; }},
                      cargo);
}

Subject subjectOfCargo(const Cargo& cargo) {
    return std::visit(Overloaded{[](const rules::Stock& stock) { return Subject(stock.item); },
                                 [](const Hires& hires) { return Subject(hires.staff); },
                                 [](const Soldier& soldier) { return Subject(ProperName{soldier.name}); },
                                 [](Ref<rules::CraftType> type) { return Subject(type); }},
                      cargo);
}

int countOfCargo(const Cargo& cargo) {
    return std::visit(Overloaded{[](const rules::Stock& stock) { return stock.count; },
                                 [](const Hires& hires) { return hires.count; },
                                 [](const auto& /*single*/) { return 1; }},
                      cargo);
}

} // namespace lw::geoscape
