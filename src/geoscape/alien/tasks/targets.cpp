#include "geoscape/alien/tasks/targets.hpp"

namespace lw::geoscape {

bool isAnyCity(const earth::City& /*city*/) {
    return true;
}

bool isSeatOfPower(const earth::City& city) {
    return city.capital && city.population >= 300'000;
}

bool isDryLand(const earth::Atlas& atlas, earth::Position place) {
    return atlas.isLand(place);
}

std::optional<Objective> pickCity(TaskContext& context, const rules::TaskRule& rule, CityFilter wanted) {
    std::vector<Ref<rules::BlocRule>> open;
    for (const Foothold& foothold : context.beliefs.footholds()) {
        if (!foothold.infiltrated && foothold.pressure >= rule.pressure) {
            open.push_back(foothold.bloc);
        }
    }
    if (open.empty()) {
        return std::nullopt;
    }
    const Ref<rules::BlocRule> bloc = context.random.pick(open);
    const auto cities = context.atlas.cities();
    const std::size_t first = context.random.index(cities.size());
    for (std::size_t i = 0; i < cities.size(); ++i) {
        const earth::City& city = cities[(first + i) % cities.size()];
        if (wanted(city) && bloc->includes(city.countryCode)) {
            return Objective{.place = city.position, .bloc = bloc};
        }
    }
    return std::nullopt;
}

std::optional<earth::Position> pickGround(TaskContext& context, earth::Position centre, Km within, GroundFilter suits) {
    constexpr int tries = 12;
    for (int i = 0; i < tries; ++i) {
        const Degrees course{context.random.between(0, 360)};
        const earth::Position place = earth::travel(centre, course, within * context.random.between(0.25, 1));
        if (suits(context.atlas, place)) {
            return place;
        }
    }
    return std::nullopt;
}

Objective objectiveAt(const TaskContext& context, earth::Position place) {
    const earth::Country* country = context.atlas.countryAt(place);
    return {.place = place, .bloc = country ? context.rules.blocOf(country->code) : Ref<rules::BlocRule>()};
}

} // namespace lw::geoscape
