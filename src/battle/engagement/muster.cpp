#include "battle/engagement/muster.hpp"

#include "battle/field/queries.hpp"
#include "battle/true_state/vehicles.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

constexpr double samePatrolM = 12;
constexpr double reconErrorM = 4;
/// Whatever shows less than this, or weather that lets less through, hides it from the air.
constexpr double seenFromAirShare = 0.55;

Spot freeSpotNear(const BattleState& state, Spot spot, std::vector<Spot> taken = {}) {
    for (const Agent& agent : state.agents) {
        if (within(agent.body.position, spot, 10)) {
            taken.push_back(agent.body.position);
        }
    }
    return nearestFreeSpot(state.field, spot, std::move(taken));
}

/// The edge that is farthest from every landing zone.
Spot bolthole(const Field& field, std::span<const LandingZone> zones) {
    const auto gapM = [&](Spot spot) {
        return distance(
            spot, std::ranges::min(zones, {}, [&](const LandingZone& zone) { return distance(spot, zone.ramp); }).ramp);
    };
    Spot best = zones.front().ramp;
    for (int degrees = 0; degrees < 360; degrees += 30) {
        const Spot spot = field.clamped(onLevel(field.objective + turned({1, 0}, degrees) * 60, 0));
        best = gapM(spot) > gapM(best) ? spot : best;
    }
    return nearestFreeSpot(field, best);
}

/// One of the crew if there is one of its kind that no other objective has, and otherwise a newcomer.
void findTarget(BattleState& state, ObjectiveProgress& objective, const EngagementProgress& progress) {
    const rules::ObjectiveRule& rule = *objective.rule;
    const auto there = std::ranges::find_if(state.agents, [&](const Agent& agent) {
        return agent.unit == rule.unit &&
               std::ranges::count(progress.objectives, agent.id, &ObjectiveProgress::target) == 0;
    });
    if (there != state.agents.end()) {
        objective.target = there->id;
        objective.at = there->body.position;
    } else {
        objective.target =
            state.admit({.unit = rule.unit, .character = rule.character, .at = freeSpotNear(state, objective.at)}).id;
    }
    if (rule.kind == rules::ObjectiveKind::Capture) {
        state[objective.target].mind.tasking.post = bolthole(state.field, progress.zones);
        state.boards[Faction::Squad].spared = objective.target;
        state.alienProgress.wanted.push_back(rule.unit);
    }
}

ObjectiveProgress beginObjective(BattleState& state, const rules::ObjectiveRule& rule, const ObjectiveGround& ground,
                                 const EngagementProgress& progress) {
    ObjectiveProgress objective{
        .id = rule.id, .rule = rule, .at = ground.groups.front(), .destination = ground.destination};
    if (rule.isAboutPeople()) {
        for (const Spot at : ground.groups) {
            PeopleGroup& group = objective.groups.emplace_back(PeopleGroup{.at = at});
            if (rule.kind != rules::ObjectiveKind::Free) {
                admitPeople(state, objective, group);
            }
        }
    } else if (rule.unit) {
        findTarget(state, objective, progress);
    }
    return objective;
}

/// Specialists come only where they can follow their own nature.
Ref<rules::UnitRule> unitFor(const rules::ForceRule& force, const SiteSpec& spec, Random& random) {
    if (force.unit) {
        return force.unit;
    }
    double left = force.character ? 1 : random.fraction();
    for (const rules::RaceRule::Member& member : spec.specialists) {
        left -= member.share;
        if (left < 0 && !force.character) {
            return member.unit;
        }
    }
    return spec.race->trooper;
}

void admitAtOnce(BattleState& state, Arrival arrival, Random& random) {
    const Vec2 facing = turned({1, 0}, random.between(0, 360));
    // One whose home is the very spot of an objective has come to spoil it, so guards keep off that.
    arrival.at = freeSpotNear(state, arrival.at + facing * 2, {arrival.at});
    Agent& alien = state.admit(arrival);
    alien.body.facing = alien.body.heading = facing;
    if (alien.unit->vehicle) {
        park(state, alien, arrival.at, facing);
    }
}

void raiseForce(BattleState& state, EngagementProgress& progress, const rules::ForceRule& force, Spot start,
                const SiteSpec& spec, Random& random) {
    const ObjectiveProgress* beside = progress.find(force.beside);
    const ObjectiveProgress* goal = progress.find(force.makesFor);
    for (int wave = 0; wave < force.waves && spec.strength >= force.fromStrength; ++wave) {
        // Only the rank and file grow in number.
        const int count = static_cast<int>(force.count * (force.unit ? 1 : spec.strength) + random.fraction());
        for (int i = 0; i < count &&
                        state.boards[Faction::Aliens].members.size() + state.arrivals.size() + progress.waiting.size() <
                            rules::mostAliens;
             ++i) {
            const Ref<rules::UnitRule> unit = unitFor(force, spec, random);
            const Arrival arrival{force.after + force.every * wave,
                                  Faction::Aliens,
                                  unit,
                                  force.character ? force.character : unit->character,
                                  beside ? beside->at : start,
                                  goal ? std::optional(goal->at) : std::nullopt};
            if (force.trigger != rules::ForceTrigger::Start) {
                progress.waiting.push_back({force.trigger, force.triggeredBy, arrival});
            } else if (arrival.due > Duration{}) {
                state.arrivals.push_back(arrival);
            } else {
                admitAtOnce(state, arrival, random);
            }
        }
    }
    const bool comesLater = !force.isThereFromTheStart() && force.from == rules::Whereabouts::Edge && !beside;
    if (comesLater && spec.strength >= force.fromStrength) {
        progress.reconnaissance.approaches.push_back(start);
    }
}

void reconnoitre(const BattleState& state, Reconnaissance& seen, Random& random) {
    const Field& field = state.field;
    std::ranges::transform(state.guns, std::back_inserter(seen.guns), &MountedGun::position);
    int aliens = 0;
    for (const Agent& alien : state.agents) {
        if (alien.side != Faction::Aliens) {
            continue;
        }
        ++aliens;
        const Spot at = alien.body.position;
        const bool shows = !field.night && field.sky.sight >= seenFromAirShare &&
                           alien.profile.visibility >= seenFromAirShare && field.at(at).room == 0 && !alien.arms.gun;
        if (shows && std::ranges::none_of(seen.patrols, [&](Spot patrol) { return within(patrol, at, samePatrolM); })) {
            const Vec2 error = turned({1, 0}, random.between(0, 360));
            seen.patrols.push_back(field.clamped(onLevel(at + error * random.between(0, reconErrorM), 0)));
        }
    }
    // Those who are on their way in by the site's own entrances were counted as they landed.
    aliens += static_cast<int>(std::ranges::count_if(
        state.arrivals, [&](const Arrival& arrival) { return std::ranges::count(seen.approaches, arrival.at) == 0; }));
    const int span = 2 + aliens / 3;
    seen.fewest = std::max(1, aliens - random.wholeBetween(0, span));
    seen.most = std::max(seen.fewest + span, aliens);
}

} // namespace

void admitPeople(BattleState& state, const ObjectiveProgress& objective, PeopleGroup& group) {
    const rules::ObjectiveRule& rule = *objective.rule;
    if (rule.vehicle) {
        Agent& vehicle = state.admit(
            {.side = Faction::Civilians, .unit = rule.vehicle, .character = rule.vehicle->character, .at = group.at});
        vehicle.body.facing = vehicle.body.heading = direction(group.at, objective.destination);
        group.vehicle = vehicle.id;
    }
    for (int i = 0; i < rule.groupSize; ++i) {
        const Ref<rules::CharacterRule> character = i == 0 && rule.groupLeader ? rule.groupLeader : rule.character;
        Agent& person = state.admit({.side = Faction::Civilians,
                                     .unit = rule.unit,
                                     .character = character,
                                     .at = freeSpotNear(state, group.at)});
        group.people.push_back(person.id);
        // Clear of the numbers that townsfolk have.
        state.memberOf(person).group = -static_cast<int>(group.people.front().number);
        if (rule.vehicle) {
            person.mind.ride = group.vehicle;
            putAboard(state, person, state[group.vehicle]);
        }
    }
}

EngagementProgress muster(BattleState& state, const GeneratedMap& site, const SiteSpec& spec, Random& random) {
    const rules::EngagementRule& rule = *spec.engagement;
    EngagementProgress progress{.rule = rule,
                                .zones = site.zones,
                                .zone = site.zones.front().bearing,
                                .firstObjective = rule.mainObjective().id};
    for (std::size_t i = 0; i < rule.objectives.size(); ++i) {
        progress.objectives.push_back(beginObjective(state, rule.objectives[i], site.objectives[i], progress));
    }
    for (std::size_t i = 0; i < rule.forces.size(); ++i) {
        raiseForce(state, progress, rule.forces[i], site.forces[i], spec, random);
    }
    for (const Agent& alien : state.agents) {
        if (const RoomNumber room = state.field.at(alien.body.position).room;
            room != 0 && alien.side == Faction::Aliens) {
            state.field.rooms[room - 1].suspected = true;
        }
    }
    for (const BaseModule& module : spec.base) {
        if (!module.entrance) {
            progress.facilities.push_back({module.purpose.module});
        }
    }
    reconnoitre(state, progress.reconnaissance, random);
    std::vector<Spot>& warnings = state.boards[Faction::Squad].warnings = progress.reconnaissance.guns;
    std::ranges::copy(progress.reconnaissance.patrols, std::back_inserter(warnings));
    for (const ObjectiveProgress& objective : progress.objectives) {
        if (state.has(objective.target) && state[objective.target].unit->shieldedBy) {
            warnings.push_back(objective.at);
        }
    }
    return progress;
}

} // namespace lw::battle
