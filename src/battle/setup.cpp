#include "battle/setup.hpp"

#include "battle/location.hpp"

#include <algorithm>
#include <array>

namespace lw::battle {
namespace {

using rules::Role;
using rules::SiteKind;

/// A young base: the lift and two hangars, with a handful of rooms grown out from the lift.
BaseLayout sampleBase(Random& random) {
    using enum rules::Furnishing;
    constexpr auto rooms = std::to_array<std::pair<RoomKind, rules::Furnishing>>({{RoomKind::Quarters, Bunks},
                                                                                  {RoomKind::Stores, Crates},
                                                                                  {RoomKind::Laboratory, Terminals},
                                                                                  {RoomKind::Workshop, Terminals},
                                                                                  {RoomKind::Radar, Terminals},
                                                                                  {RoomKind::Infirmary, Bunks},
                                                                                  {RoomKind::Command, Terminals}});
    BaseLayout base{{2, 2, {RoomKind::Lift}, true, Drums},
                    {1, 0, {RoomKind::Hangar}, true, Drums, 2, rules::CraftRole::Transport},
                    {3, 0, {RoomKind::Hangar}, true, Drums, 2, rules::CraftRole::Interceptor}};
    for (const auto& [kind, furnishing] : rooms) {
        for (;;) {
            const BaseModule& from = random.pick(base);
            const int across = random.wholeBetween(-1, 1);
            const BaseModule next{from.column + across, from.row + (across == 0 ? 1 : 0), {kind}, false, furnishing};
            const bool taken = std::ranges::any_of(
                base, [&](const BaseModule& each) { return each.column == next.column && each.row == next.row; });
            if (!taken && next.row > 1 && next.row < 6 && next.column >= 0 && next.column < 6) {
                base.push_back(next);
                break;
            }
        }
    }
    return base;
}

BattleSetup setupAt(SiteKind site, Seed seed, Random& random) {
    BattleSetup setup{.seed = seed, .site = site};
    if (site == SiteKind::Crash) {
        setup.ufoRadiusM = random.wholeBetween(6, 11);
        setup.ufoDamage = random.between(0.3, 0.9);
    } else if (site == SiteKind::Landing) {
        setup.ufoRadiusM = random.wholeBetween(8, 12);
    } else if (site == SiteKind::Base) {
        setup.base = sampleBase(random);
    }
    return setup;
}

} // namespace

std::vector<SoldierSetup> standardSquad(int covers) {
    constexpr std::array surnames{"Okafor", "Lindqvist", "Tanaka", "Moreau",  "Haddad",   "Reyes",  "Novak",  "Singh",
                                  "Mbeki",  "Costa",     "Park",   "Ivanova", "Mahlangu", "Quispe", "Yilmaz", "Walsh"};
    std::vector<Role> roles{Role::Leader, Role::Scout, Role::Breach, Role::Breach};
    roles.insert(roles.end(), static_cast<std::size_t>(std::max(covers, 0)), Role::Cover);
    std::vector<SoldierSetup> squad;
    for (std::size_t i = 0; i < roles.size(); ++i) {
        const std::string suffix = i < surnames.size() ? "" : " " + std::to_string(i / surnames.size() + 1);
        squad.push_back({static_cast<std::uint32_t>(i + 1), surnames[i % surnames.size()] + suffix, roles[i]});
    }
    return squad;
}

Ref<rules::RaceRule> raceOn(Duration elapsed, const rules::BattleRules& rules, Seed seed) {
    const int earliest = std::ranges::min_element(rules.races, {}, &rules::RaceRule::fromDay)->fromDay;
    std::vector<Ref<rules::RaceRule>> present;
    for (const rules::RaceRule& race : rules.races) {
        if (race.fromDay == earliest || race.fromDay * oneDay <= elapsed) {
            present.emplace_back(race);
        }
    }
    return Random(seed, "race").pick(present);
}

BattleSetup setupFor(const rules::BattleRules& rules, SiteKind site, Seed seed) {
    Random random(seed, "battle-setup");
    BattleSetup setup = setupAt(site, seed, random);
    // Any but the ocean, which is first.
    setup.biome = static_cast<earth::Biome>(1 + random.index(countOf<earth::Biome> - 1));
    setup.race = random.pick(rules.races);
    setup.crew = rules.garrisonOf(site).crew;
    setup.squad = standardSquad();
    situate(setup, rules, {});
    return setup;
}

BattleSetup setupFor(const rules::ScenarioRule& scenario, Seed seed) {
    Random random(seed, "battle-setup");
    BattleSetup setup = setupAt(scenario.site, seed, random);
    setup.biome = scenario.biome;
    setup.night = scenario.night;
    setup.race = scenario.race;
    setup.crew = scenario.crew;
    setup.squad = standardSquad(scenario.covers);
    setup.scenario = scenario;
    setup.place = scenario.place;
    setup.style = scenario.style;
    setup.weather = scenario.weather;
    setup.engagement = scenario.engagement;
    setup.vehicles = scenario.vehicles;
    return setup;
}

BattleSetup setupFor(const rules::BattleRules& rules, const rules::EngagementRule& engagement, Seed seed) {
    BattleSetup setup = setupFor(rules, engagement.site, seed);
    setup.engagement = engagement;
    setup.night = engagement.night;
    setup.race = raceOn(engagement.usualDay * oneDay, rules, seed);
    setup.crew = engagement.usualCrew;
    setup.strength = engagement.usualStrength;
    setup.ufoId = engagement.usualUfoId;
    situate(setup, rules, {});
    return setup;
}

} // namespace lw::battle
