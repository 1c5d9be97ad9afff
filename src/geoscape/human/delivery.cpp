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

std::string titleOf(const Cargo& cargo) {
    return std::visit(Overloaded{[](const rules::Stock& stock) { return stock.item->name; },
                                 [](const Hires& hires) {
                                     return std::string(hires.staff == rules::Staff::Scientist ? "Scientist"
                                                                                               : "Engineer");
                                 },
                                 [](const Soldier& soldier) { return soldier.name; },
                                 [](Ref<rules::CraftType> type) { return type->name; }},
                      cargo);
}

int countOfCargo(const Cargo& cargo) {
    return std::visit(Overloaded{[](const rules::Stock& stock) { return stock.count; },
                                 [](const Hires& hires) { return hires.count; },
                                 [](const auto& /*single*/) { return 1; }},
                      cargo);
}

} // namespace lw::geoscape
