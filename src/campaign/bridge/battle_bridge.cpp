#include "campaign/bridge/battle_bridge.hpp"

#include "battle/location.hpp"
#include "campaign/views/player_view.hpp"
#include "earth/atlas.hpp"
#include "geoscape/human/bonds.hpp"
#include "geoscape/theatre/countermeasures.hpp"
#include "geoscape/theatre/engagements.hpp"
#include "geoscape/theatre/wardens.hpp"

#include <cmath>

namespace lw::campaign {
namespace {

/// The aircraft that are at home stand in the first hangars.
battle::BaseLayout layoutOf(const geoscape::HumanBase& base) {
    std::vector<rules::CraftRole> home;
    for (const geoscape::Craft& craft : base.aircraft()) {
        if (!craft.flight().isAirborne() && craft.flight().posture != geoscape::Posture::Absent) {
            home.push_back(craft.flight().type->role);
        }
    }
    auto parked = home.begin();
    battle::BaseLayout layout;
    for (const geoscape::Facility& facility : base.facilities().all()) {
        const rules::PlacedFacility& room = facility.placed;
        if (facility.readyAt) {
            continue;
        }
        layout.push_back({.column = room.corner.column,
                          .row = room.corner.row,
                          .purpose = {battle::RoomKind::Facility, room.type},
                          .entrance = room.type->entrance,
                          .furnishing = room.type->furnishing,
                          .side = room.side});
        if (room.type->berths > 0 && parked != home.end()) {
            layout.back().parked = *parked++;
        }
    }
    return layout;
}

battle::Kit kitOf(const rules::Loadout& loadout) {
    battle::Kit kit;
    for (const auto& [item, count] : loadout) {
        if (item->gear) {
            kit.push_back({*item->gear, count});
        }
    }
    return kit;
}

battle::SoldierSetup setupOfSoldier(const geoscape::Soldier& soldier, GameTime now, const rules::GeoRules& rules) {
    const auto [aim, nerve, stealth] = soldier.form(now, rules).values;
    battle::SoldierSetup setup{.tag = soldier.id.number,
                               .name = soldier.callSign(),
                               .role = soldier.role,
                               .skills = {aim, nerve, stealth},
                               .kit = kitOf(soldier.kit),
                               .qualities = soldier.qualities};
    std::ranges::transform(friendsOf(soldier), std::back_inserter(setup.friends), &geoscape::SoldierId::number);
    return setup;
}

void prepareAliens(const geoscape::Theatre& theatre, const geoscape::Site& site, battle::BattleSetup& setup) {
    for (const Ref<rules::CountermeasureRule> measure :
         countermeasuresOnTheGround(theatre, setup.night && !setup.isUnderground())) {
        setup.precautions.push_back(*measure->ground);
    }
    if (const Ref<rules::WardenRule> warden = wardenPresentAt(theatre, site)) {
        setup.precautions.push_back(warden->ground);
        setup.champion = warden->unit;
        if (std::ranges::count(setup.studied, warden->countsAs) > 0) {
            setup.studied.push_back(warden->unit);
        }
        setup.championLeavesAt = site.lair ? 0 : warden->leavesAt;
    }
    double crew = setup.crew;
    for (const rules::Precautions& precautions : setup.precautions) {
        crew *= precautions.crewShare;
    }
    if (!setup.precautions.empty()) {
        setup.crew = std::max(static_cast<int>(std::lround(crew)), theatre.setting.rules->campaign.fightingCrew);
    }
}

} // namespace

battle::BattleSetup setupOfEncounter(const geoscape::Theatre& theatre, const rules::BattleRules& rules, Seed seed) {
    const geoscape::Encounter& encounter = *theatre.encounter;
    const geoscape::Site& site = *theatre.sites.find(encounter.site);
    battle::BattleSetup setup{.seed = seed,
                              .site = site.engagement ? site.engagement->site : site.kind,
                              .night = isNightAt(site.position, theatre.now()) ||
                                       (site.engagement && site.engagement->night),
                              .race = battle::raceOn(theatre.elapsed(), rules, seed),
                              .crew = defendersOf(theatre, site),
                              .ufoDamage = site.damage,
                              .ufoId = site.engagement ? site.engagement->usualUfoId : "",
                              .engagement = site.engagement,
                              .strength = alienStrength(theatre) * encounter.alienShare,
                              .summonsShare = encounter.alienShare};
    battle::situate(setup, rules, {battle::locationOf(*theatre.setting.atlas, site.position, theatre.now())});
    if (site.ufoType) {
        setup.ufoId = site.ufoType->id;
        setup.ufoRadiusM = site.ufoType->radiusM;
    }
    if (site.kind == rules::SiteKind::Base) {
        setup.base = layoutOf(*theatre.humans.bases.find(encounter.base));
    }
    for (const geoscape::Soldier* soldier : squadOf(theatre, encounter)) {
        setup.squad.push_back(setupOfSoldier(*soldier, theatre.now(), *theatre.setting.rules));
        setup.squad.back().health = encounter.health.contains(soldier->id) ? encounter.health.at(soldier->id) : 1;
    }
    for (const Ref<rules::ItemRule> vehicle :
         theatre.humans.bases.find(encounter.base)->vehiclesAboard(encounter.transport)) {
        if (vehicle->kind == rules::ItemKind::Vehicle) {
            setup.vehicles.push_back(vehicle->unit);
        }
    }
    if (const auto grade = alienGrade(theatre)) {
        setup.alienGear = grade->gear;
    }
    for (const geoscape::Discovery& discovery : theatre.humans.research.discoveries()) {
        if (discovery.topic->weakness) {
            setup.studied.push_back(discovery.topic->weakness);
        }
    }
    setup.wanted = wantedAlive(theatre);
    prepareAliens(theatre, site, setup);
    return setup;
}

battle::BattleSetup usualSetupOf(const rules::EngagementRule& engagement, const rules::Ruleset& rules, Seed seed) {
    battle::BattleSetup setup = battle::setupFor(rules.battle, engagement, seed);
    const rules::UsualSquad* latest = nullptr;
    for (const rules::UsualSquad& squad : rules.geo.usualSquads) {
        if (squad.fromDay <= engagement.usualDay && (latest == nullptr || squad.fromDay > latest->fromDay)) {
            latest = &squad;
        }
    }
    if (latest != nullptr) {
        setup.alienGear = latest->alienGrade->gear;
        setup.squad = battle::standardSquad(latest->covers);
        for (battle::SoldierSetup& soldier : setup.squad) {
            soldier.skills = {latest->skill, latest->skill, latest->skill};
            if (!latest->loadouts[soldier.role].empty()) {
                soldier.kit = kitOf(latest->loadouts[soldier.role]);
            }
        }
    }
    return setup;
}
geoscape::Aftermath aftermathOf(const geoscape::Theatre& theatre, const battle::BattleResult& result) {
    geoscape::Aftermath aftermath{.won = result.outcome == battle::BattleOutcome::Won,
                                  .civiliansLost = result.civiliansLost,
                                  .slain = result.slain,
                                  .captives = result.captives,
                                  .vehiclesLost = result.vehiclesLost,
                                  .aliens = result.aliens,
                                  .crewBeaten = result.fieldHeld && !result.aliensLeft,
                                  .greatest = result.greatest,
                                  .habits = result.habits,
                                  .witnesses = !result.fieldHeld || result.aliensLeft || result.aliensEscaped > 0,
                                  .wardenFell = result.championFell,
                                  .met = result.met};
    if (const auto warden = wardenPresentAt(theatre, *theatre.sites.find(theatre.encounter->site));
        warden && warden->countsAs) {
        std::ranges::replace(aftermath.slain, warden->unit, warden->countsAs);
        std::ranges::replace(aftermath.captives, warden->unit, warden->countsAs);
    }
    if (result.engagement) {
        aftermath.objectivesMet.emplace();
        for (const battle::ObjectiveResult& objective : result.objectives) {
            if (objective.met) {
                aftermath.objectivesMet->push_back(objective.id);
            }
        }
    }
    const battle::BaseLayout layout = layoutOf(*theatre.humans.bases.find(theatre.encounter->base));
    for (const int module : result.facilitiesDamaged) {
        if (const auto place = static_cast<std::size_t>(module); place < layout.size()) {
            aftermath.facilitiesDamaged.push_back({layout[place].column, layout[place].row});
        }
    }
    for (const battle::SoldierResult& soldier : result.soldiers) {
        aftermath.squad.push_back({.soldier = {soldier.tag},
                                   .dead = soldier.fate == battle::Fate::Dead,
                                   .health = std::clamp(soldier.health, 0.0, 1.0),
                                   .kills = soldier.kills,
                                   .used = soldier.used,
                                   .hits = soldier.hits,
                                   .exploits = soldier.exploits,
                                   .leftAlive = soldier.leftAlive,
                                   .led = soldier.led});
    }
    return aftermath;
}

} // namespace lw::campaign
