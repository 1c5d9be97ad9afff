#include "battle/location.hpp"

#include "earth/atlas.hpp"
#include "rules/maps/map_rules.hpp"

namespace lw::battle {
namespace {

using rules::allows;
using rules::Season;
using rules::Surroundings;

constexpr auto everySeason = allOf<Season>();

Surroundings surroundingsOf(earth::Position position, const earth::City& nearest) {
    constexpr Km countryside{250};
    const Km outskirts{25 + 20 * std::sqrt(nearest.population / 1e6)};
    const Km away = earth::distance(position, nearest.position);
    if (away <= outskirts) {
        return Surroundings::City;
    }
    return away <= countryside ? Surroundings::Country : Surroundings::Remote;
}

bool isCoastal(const earth::Atlas& atlas, earth::Position position) {
    constexpr Km seaside{35};
    for (int course = 0; course < 360; course += 30) {
        if (!atlas.isLand(earth::travel(position, Degrees{static_cast<double>(course)}, seaside))) {
            return true;
        }
    }
    return !atlas.isLand(position);
}

/// Ice and tundra at such latitudes are high mountains.
bool isWarm(earth::Position position, earth::Biome biome) {
    constexpr double sineOfSnowLine = 0.5736; // 35 degrees
    return std::abs(position.vector().z) < sineOfSnowLine && biome != earth::Biome::Ice &&
           biome != earth::Biome::Tundra;
}

/// In the north, spring is March to May.
Season seasonAt(earth::Position position, GameTime time) {
    const unsigned month{std::chrono::year_month_day(std::chrono::floor<std::chrono::days>(time)).month()};
    return static_cast<Season>((month + (position.vector().z < 0 ? 3 : 9)) % 12 / 3);
}

/// One of the rules, or nothing if none has any weight.
template <class Rule>
Ref<Rule> pickByWeight(const rules::Catalog<Rule>& catalog, Random& random, auto weightOf) {
    std::vector<double> weights;
    std::ranges::transform(catalog, std::back_inserter(weights), weightOf);
    const bool any = std::ranges::any_of(weights, [](double weight) { return weight > 0; });
    return any ? catalog[random.weightedIndex(weights)] : Ref<Rule>();
}

/// The seed's own biome, unless the place or the style that was asked for is never found there.
earth::Biome biomeSuiting(const BattleSetup& setup, Random& random) {
    std::vector<earth::Biome> suiting;
    for (const earth::Biome biome : allOf<earth::Biome>()) {
        if (biome != earth::Biome::Ocean && (!setup.place || allows(setup.place->biomes, biome)) &&
            (!setup.style || allows(setup.style->biomes, biome))) {
            suiting.push_back(biome);
        }
    }
    return allows(suiting, setup.biome) ? setup.biome : random.pick(suiting);
}

Location anyLocation(rules::SiteKind site, Random& random) {
    constexpr std::array likelihoods{0.2, 0.5, 0.3};
    const auto surroundings = static_cast<Surroundings>(random.weightedIndex(likelihoods));
    return {.surroundings = site == rules::SiteKind::Terror ? Surroundings::City : surroundings,
            .coastal = random.chance(0.3)};
}

Ref<rules::PlaceRule> pickPlace(const rules::MapRules& maps, const BattleSetup& setup, const Location& location,
                                Random& random) {
    const auto atSite = [&](const rules::PlaceRule& place) {
        const bool listed = setup.engagement && !setup.engagement->placeIds.empty();
        const bool suits =
            listed ? std::ranges::count(setup.engagement->placeIds, place.id) > 0 : allows(place.sites, setup.site);
        return suits ? 1.0 : 0.0;
    };
    const Ref<rules::PlaceRule> likely = pickByWeight(maps.places, random, [&](const rules::PlaceRule& place) {
        return allows(place.biomes, setup.biome) ? atSite(place) * place.weights[location.surroundings] *
                                                       (location.coastal ? place.coast : place.inland)
                                                 : 0;
    });
    return likely ? likely : pickByWeight(maps.places, random, atSite);
}

Ref<rules::StyleRule> pickStyle(const rules::MapRules& maps, earth::Biome biome, Random& random) {
    const Ref<rules::StyleRule> style = pickByWeight(maps.styles, random, [&](const rules::StyleRule& each) {
        return !each.countries.empty() && allows(each.biomes, biome) ? 1.0 : 0.0;
    });
    return style ? style : maps.styleOf({});
}

rules::Weather pickWeather(const rules::TerrainRule& terrain, Season season, bool warm, Random& random) {
    double left = random.fraction();
    for (const rules::Weather weather : allOf<rules::Weather>()) {
        left -= terrain.weatherChances[season][weather];
        if (left < 0) {
            return warm && weather == rules::Weather::Snow ? rules::Weather::Rain : weather;
        }
    }
    return rules::Weather::Clear;
}

} // namespace

Location locationOf(const earth::Atlas& atlas, earth::Position position, std::optional<GameTime> time) {
    const earth::City& city = atlas.nearestCity(position);
    const earth::Country* const country = atlas.countryAt(position);
    return {.biome = atlas.biomeAt(position),
            .countryCode = country != nullptr ? country->code : city.countryCode,
            .surroundings = surroundingsOf(position, city),
            .coastal = isCoastal(atlas, position),
            .warm = isWarm(position, atlas.biomeAt(position)),
            .season = time ? std::optional(seasonAt(position, *time)) : std::nullopt};
}

void situate(BattleSetup& setup, const rules::BattleRules& rules, const SiteChoices& choices) {
    const rules::MapRules& maps = *rules.maps;
    const Ref<rules::ScenarioRule> scenario = setup.scenario;
    // A stream for each choice, so that asking for one thing leaves the others as the seed had them.
    const auto luckOf = [&](std::string_view choice) {
        return Random(setup.seed, std::string(choice) + (choices.location ? choices.location->countryCode : ""));
    };
    Random ofLocation = luckOf("location");
    const Location location = choices.location.value_or(anyLocation(setup.site, ofLocation));
    setup.season = location.season.value_or(scenario ? Season::Spring : ofLocation.pick(everySeason));
    setup.place = choices.place || !scenario ? choices.place : scenario->place;
    setup.style = choices.style || !scenario ? choices.style : scenario->style;
    if (choices.location) {
        setup.biome = location.biome;
        setup.style = setup.style ? setup.style : maps.styleOf(location.countryCode);
    } else if (!scenario) {
        setup.biome = biomeSuiting(setup, ofLocation);
    }
    setup.biome = choices.biome.value_or(setup.biome);

    Random ofPlace = luckOf("place");
    Random ofStyle = luckOf("style");
    Random ofWeather = luckOf("weather");
    if (!scenario) {
        setup.place = setup.place ? setup.place : pickPlace(maps, setup, location, ofPlace);
        setup.style = setup.style ? setup.style : pickStyle(maps, setup.biome, ofStyle);
    }
    setup.weather = choices.weather.value_or(
        scenario ? scenario->weather
                 : pickWeather(rules.terrainOf(setup.biome), setup.season, location.warm, ofWeather));
    if (setup.isUnderground()) {
        setup.place = {};
        setup.weather = rules::Weather::Clear;
    }
}

} // namespace lw::battle
