#include "battle/alien_precautions.hpp"
#include "battle/battle.hpp"
#include "battle/engagement/aims.hpp"
#include "battle/engagement/muster.hpp"
#include "battle/field/queries.hpp"
#include "battle/generation/structures.hpp"
#include "battle/site_spec.hpp"
#include "battle/soldier_profile.hpp"
#include "battle/squad/leader.hpp"
#include "battle/true_state/access.hpp"
#include "battle/true_state/vehicles.hpp"
#include "rules/maps/map_rules.hpp"
#include "rules/maps/place.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

constexpr double parkedAheadM = 7;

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

Battle::Battle(const rules::BattleRules& rules, const BattleSetup& setup)
    : site_(setup.site), biome_(setup.biome), setup_(setup) {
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
    state_.setTempo(Tempo::Steady);
    state_.alienProgress = {setup.alienGear,   setup.studied,          setup.wanted,
                            setup.precautions, setup.championLeavesAt, setup.summonsShare};
    state_.field = std::move(site.field);
    state_.field.night = setup.night && !setup.isUnderground();
    const rules::WeatherRule& weather = rules.ruleOf(setup.weather);
    state_.field.sky = {setup.weather, weather.sight, weather.hearing, weather.fire};
    deploy(setup);
    spreadOut(site.aliens, state_.field, setup.precautions);
    admitOccupants(state_, site, spec);
    postAdditions(state_, setup, *spec.race, site.zones.front().ramp);
    if (spec.engagement) {
        engagement_ = muster(state_, site, spec, terrain);
    }
    if (setup.dice) {
        state_.random = Random(*setup.dice, "dice");
    }
    roomsSeen_.resize(state_.field.rooms.size(), {setup.site == rules::SiteKind::Base});
    gunsSeen_.resize(state_.guns.size());
    land(site.zones.front());
    replan();
}

std::optional<Battle> Battle::fromTheStart() const {
    if (!setup_) {
        return std::nullopt;
    }
    BattleSetup setup = *setup_;
    setup.place = state_.rules->maps->places.find(placeId_);
    setup.style = state_.rules->maps->styles.find(styleId_);
    return Battle(*state_.rules, setup);
}

void Battle::land(const LandingZone& zone) {
    Field& field = state_.field;
    if (zone.nose && zone.ramp != field.exit) {
        moveTransport(field, {zone.ramp, *zone.nose});
    }
    if (engagement_ && engagement_->zones.size() > 1) {
        field.exit = zone.ramp;
        field.rally = zone.rally;
        for (ObjectiveProgress& objective : engagement_->objectives) {
            objective.destination =
                objective.rule->to == rules::Whereabouts::Transport ? zone.ramp : objective.destination;
        }
    }
    const Vec2 ahead = direction(zone.ramp, field.objective);
    std::vector<Spot> taken;
    for (Agent& agent : state_.agents) {
        if (agent.isSoldier()) {
            agent.mind.home = agent.mind.tasking.post = agent.body.previous = agent.body.position =
                taken.emplace_back(nearestFreeSpot(field, zone.ramp, taken));
            state_.memberOf(agent).claim = state_.memberOf(agent).position = agent.body.position;
            agent.body.facing = agent.body.heading = ahead;
        } else if (agent.side == Faction::Squad && agent.unit->vehicle) {
            park(state_, agent, field.clamped(zone.ramp + ahead * parkedAheadM), ahead);
        }
    }
    briefLeaders();
}

void Battle::briefLeaders() {
    const bool attacked = state_.rules->garrisonOf(engagement_ ? engagement_->rule->garrison : site_).aliensAttack;
    const bool atHome = site_ == rules::SiteKind::Base;
    // Defenders know their own structure, and civilians their town.
    state_.briefOnTerrain({{atHome, !attacked, true}});
    squad_.aim = {};
    squad_.repertoire = {.plans = setup_->tactic != Tactic::Frontal,
                         .assaults = true,
                         .raids = setup_->tactic != Tactic::Assault,
                         .scouts = !attacked && !setup_->isUnderground(),
                         .holdsGround = atHome,
                         .mayWithdraw = !atHome};
    aliens_.side = Faction::Aliens;
    aliens_.repertoire = {
        .assaults = attacked, .raids = !attacked, .holdsGround = !attacked, .searchesRooms = atHome, .breaks = true};
}

void Battle::replan() {
    const bool opening = state_.now == Duration{};
    if (opening) {
        squad_.phases.clear();
        state_.signals = {};
        std::erase_if(state_.events, [](const Event& event) { return std::holds_alternative<PhaseBegan>(event.what); });
    }
    squad_.begun = false;
    squad_.plan = {};
    squad_.repertoire.holdsGround = site_ == rules::SiteKind::Base && state_.tempo != Tempo::Swift;
    if (engagement_) {
        squad_.aim.at.reset();
        reviewAim(state_, *engagement_, squad_);
    }
    SquadControl control = controlOf(state_, squad_);
    if (opening && scenario_ && (*scenario_)->opening && setup_ && setup_->tactic == Tactic::Auto) {
        changePlan(control, {*(*scenario_)->opening, PlanReason::Briefed});
    } else {
        lead(control);
    }
}

void Battle::deploy(const BattleSetup& setup) {
    const Spot start = state_.field.exit;
    for (const SoldierSetup& soldier : setup.squad) {
        if (roster_.size() == mostSoldiers) {
            break;
        }
        const rules::RoleRule& role = state_.rules->ruleOf(soldier.role);

        Agent& agent =
            state_.admit({.side = Faction::Squad, .unit = role.unit, .character = role.unit->character, .at = start},
                         soldierProfile(soldier, role, state_.rules->load));
        agent.tag = soldier.tag;
        agent.friends = soldier.friends;
        agent.role = state_.memberOf(agent).role = soldier.role;
        roster_.push_back({soldier.tag, soldier.name, std::clamp(soldier.health, 0.01, 1.0)});
        agent.body.health *= roster_.back().health;
    }
    for (std::size_t i = 0; i < std::min(setup.vehicles.size(), mostSquadVehicles) && !setup.isUnderground(); ++i) {
        if (setup.vehicles[i]->vehicle) {
            admitSquadVehicle(state_, setup.vehicles[i], start);
        }
    }
}

} // namespace lw::battle
