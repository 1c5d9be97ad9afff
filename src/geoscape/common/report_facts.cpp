#include "geoscape/common/report_facts.hpp"

#include "core/text.hpp"
#include "rules/geo/geo_rules.hpp"

namespace lw::geoscape {
namespace {

std::int64_t countInFormat1(std::string digits) {
    std::erase(digits, ',');
    return static_cast<std::int64_t>(std::clamp(parseNumber(digits).value_or(0), 0.0, 1e15));
}

template <class Rule>
void relinkWith(const rules::Catalog<Rule>& catalog, RememberedRule& remembered) {
    const auto found = remembered.id.empty() ? std::ranges::find(catalog, remembered.name, &Rule::name)
                                             : std::ranges::find(catalog, remembered.id, &Rule::id);
    if (found != catalog.end()) {
        remembered = {found->id, found->name};
    } else if (!remembered.id.empty()) {
        remembered.name = remembered.id;
    }
}

} // namespace

ReportFacts ReportFacts::fromFormat1(const PerEnum<rules::Fact, std::string>& english) {
    using enum rules::Fact;
    const bool won = english[Finder] != "the quartermaster";
    return {.base = english[Base],
            .place = english[Place],
            .finder = won && english[Finder] != squadInFormat1 ? english[Finder] : "",
            .wonInBattle = won,
            .days = countInFormat1(english[Days]),
            .ufosDowned = countInFormat1(english[UfosDowned]),
            .battles = countInFormat1(english[Battles]),
            .fallen = countInFormat1(english[Fallen]),
            .lastFallen = english[LastFallen],
            .lostBloc = {.name = english[LostBloc]},
            .seat = {.name = english[Seat]}};
}

void ReportFacts::relink(const rules::GeoRules& rules) {
    relinkWith(rules.blocs, lostBloc);
    relinkWith(rules.seats, seat);
}

} // namespace lw::geoscape
