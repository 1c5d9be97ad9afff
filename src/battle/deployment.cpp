#include "battle/battle.hpp"
#include "battle/field/queries.hpp"
#include "battle/site_spec.hpp"
#include "battle/squad/leader.hpp"
#include "battle/true_state/access.hpp"
#include "rules/maps/place.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

Profile soldierProfile(const SoldierSetup& soldier, const rules::RoleRule& role) {
    Profile profile = profileOf(*role.unit);
    profile.aim = std::clamp(soldier.skills.aim, 0.0, 1.0);
    profile.nerve = std::clamp(soldier.skills.nerve, 0.0, 1.0);
    profile.stealth = std::clamp(soldier.skills.stealth, 0.0, 1.0);
    if (soldier.kit) {
        profile = profile.stripped();
        profile.weapon = role.sidearm;
        for (const Issued& issued : *soldier.kit) {
            profile.equip(issued.gear, issued.count);
        }
    }
    return profile;
}

void admitOccupants(BattleState& state, const GeneratedMap& site, const SiteSpec& spec) {
    for (const Emplacement& emplacement : site.emplacements) {
        state.guns.push_back({spec.race->mountedGun, emplacement.gun, emplacement.facing});
    }
    state.boards[Faction::Aliens].gunners.resize(state.guns.size());
    for (const Faction side : {Faction::Aliens, Faction::Civilians}) {
        for (const Occupant& placed : side == Faction::Aliens ? site.aliens : site.civilians) {
            const Arrival arrival{placed.after, side, placed.unit, placed.character, placed.at};
            if (placed.after > Duration{}) {
                state.arrivals.push_back(arrival);
                continue;
            }
            Agent& agent = state.admit(arrival);
            agent.body.facing = agent.body.heading = placed.facing;
            if (side == Faction::Aliens) {
                agent.body.health *= 1 - spec.ufoDamage * state.random.between(0, 0.6);
            }
            if (placed.emplacement) {
                agent.arms.gun = static_cast<std::uint32_t>(*placed.emplacement);
            }
            state.memberOf(agent).group = placed.group;
        }
    }
}

} // namespace

Battle::Battle(const rules::BattleRules& rules, const BattleSetup& setup) : site_(setup.site), biome_(setup.biome) {
    const SiteSpec spec = specOf(rules, setup);
    Random terrain(setup.seed, "battlefield");
    GeneratedMap site = generateSite(spec, terrain);
    race_ = spec.race;
    placeId_ = spec.place ? spec.place->id : "";
    styleId_ = spec.style->id;
    prefabIds_ = std::move(site.prefabIds);
    if (setup.scenario) {
        scenario_ = setup.scenario;
    }
    state_.rules = rules;
    state_.random = Random(setup.seed, "battle");
    state_.alienProgress = {setup.alienGear, setup.studied, setup.wanted};
    state_.field = std::move(site.field);
    state_.field.night = setup.night && !setup.isUnderground();
    const rules::WeatherRule& weather = rules.ruleOf(setup.weather);
    state_.field.sky = {setup.weather, weather.sight, weather.hearing, weather.fire};
    deploy(setup, site.start);
    admitOccupants(state_, site, spec);
    roomsSeen_.resize(state_.field.rooms.size(), {setup.site == rules::SiteKind::Base});
    gunsSeen_.resize(state_.guns.size());

    const bool attacked = spec.garrison->aliensAttack;
    const bool atHome = setup.site == rules::SiteKind::Base;
    const bool plans = setup.tactic != Tactic::Frontal;
    // Defenders know their own structure, and civilians their town.
    state_.briefOnTerrain({{atHome, !attacked, true}});
    squad_.repertoire = {.plans = plans,
                         .assaults = true,
                         .raids = setup.tactic != Tactic::Assault,
                         .scouts = !attacked,
                         .holdsGround = atHome,
                         .mayWithdraw = !atHome};
    aliens_.side = Faction::Aliens;
    aliens_.repertoire = {
        .assaults = attacked, .raids = !attacked, .holdsGround = !attacked, .searchesRooms = atHome, .breaks = true};

    SquadControl control = controlOf(state_, squad_);
    if (setup.scenario && setup.scenario->opening && setup.tactic == Tactic::Auto) {
        changePlan(control, {*setup.scenario->opening, PlanReason::Briefed});
    } else {
        lead(control);
    }
}

void Battle::deploy(const BattleSetup& setup, Spot start) {
    std::vector<Spot> taken;
    for (const SoldierSetup& soldier : setup.squad) {
        if (roster_.size() == mostSoldiers) {
            break;
        }
        const rules::RoleRule& role = state_.rules->ruleOf(soldier.role);
        taken.push_back(nearestFreeSpot(state_.field, start, taken));
        Agent& agent = state_.admit(
            {.side = Faction::Squad, .unit = role.unit, .character = role.unit->character, .at = taken.back()},
            soldierProfile(soldier, role));
        agent.role = state_.memberOf(agent).role = soldier.role;
        roster_.push_back({soldier.tag, soldier.name, std::clamp(soldier.health, 0.01, 1.0)});
        agent.body.health *= roster_.back().health;
        agent.body.facing = agent.body.heading = direction(start, state_.field.objective);
    }
}

} // namespace lw::battle
