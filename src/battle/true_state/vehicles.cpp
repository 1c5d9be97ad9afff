#include "battle/true_state/vehicles.hpp"

#include "battle/field/driving.hpp"
#include "battle/field/queries.hpp"
#include "battle/true_state/harm.hpp"
#include "battle/true_state/steps.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

constexpr double slowShare = 0.45;
/// It steers for the cell this far along its path, and goes only while its hull points near enough to that.
constexpr std::size_t cellsAhead = 3;
constexpr double drivesWithinCosine = 0.75;

constexpr Duration waitForPeople = 1500ms;
constexpr Duration waitForVehicle = 4s;
constexpr Duration squeezePastAfter = 9s;
constexpr Duration jumpClearTime = 400ms;

constexpr double wreckDamage = 25;

bool standsOnGround(const Agent& vehicle) {
    return !vehicle.flies() && vehicle.body.status != Status::Escaped;
}

bool awaitsRiders(const BattleState& state, const Agent& vehicle) {
    return !vehicle.mind.tasks[Layer::Order].active && std::ranges::any_of(state.agents, [&](const Agent& rider) {
        return rider.mind.ride == vehicle.id && rider.isInTheOpen();
    });
}

Vec2 steered(Vec2 heading, Vec2 wanted, double mostDegrees) {
    const Vec2 most = turned(heading, cross(heading, wanted) >= 0 ? mostDegrees : -mostDegrees);
    return dot(heading, wanted) >= dot(heading, most) ? wanted : direction({}, most);
}

void jumpClear(BattleState& state, Agent& walker, const VehicleFootprint& footprint) {
    const Cell here = walker.body.cell();
    const auto asideM = [&](Cell cell) {
        return std::abs(cross(footprint.heading, Vec2(centreOf(cell)) - footprint.centre));
    };
    Cell best = here;
    for (const Cell step : neighbours) {
        best = state.field.canStep(here, here + step) && asideM(here + step) > asideM(best) ? here + step : best;
    }
    if (best != here) {
        beginStep(state, walker, best, jumpClearTime);
    }
}

/// Has whoever is under its wheels jump clear, and tells whether anyone was.
bool clearTheWay(BattleState& state, const VehicleFootprint& footprint) {
    bool anyone = false;
    for (Agent& walker : state.agents) {
        if (walker.isInTheOpen() && !walker.unit->vehicle && walker.profile.runMps > 0 &&
            walker.body.position.level == 0 && footprint.holds(walker.body.position, 0.2)) {
            anyone = true;
            if (!walker.body.step) {
                jumpClear(state, walker, footprint);
            }
        }
    }
    return anyone;
}

bool wouldRam(const BattleState& state, const Agent& vehicle, const VehicleFootprint& moved) {
    const Vec2 nose = moved.centre + moved.heading * (moved.halfLengthM + 1);
    return std::ranges::any_of(footprintsNear(state, vehicle, 10), [&](const VehicleFootprint& other) {
        return other.holds(nose, moved.halfWidthM * 0.8);
    });
}

/// Whether it must wait. After a while it looks for another way, and in the end it squeezes past.
bool isHeldUp(BattleState& state, Agent& vehicle, const VehicleFootprint& moved) {
    Duration& waited = vehicle.body.blockedFor;
    const bool people = clearTheWay(state, moved);
    const bool traffic = wouldRam(state, vehicle, moved);
    waited = people || traffic ? waited + tickLength : Duration{};
    if (traffic && waited == waitForVehicle) {
        vehicle.intent().path.clear();
    }
    return (people && waited < waitForPeople) || (traffic && waited < squeezePastAfter);
}

void crushUnder(Field& field, const Agent& vehicle) {
    const VehicleFootprint footprint = vehicle.footprint();
    forCellsWithin(field, vehicle.body.position, footprint.halfLengthM + 1, [&](Cell cell) {
        const FeatureTraits& traits = field.traitsAt(cell);
        if (!traits.walkable && traits.kind == FeatureKind::Thing &&
            traits.strength <= vehicle.unit->vehicle->crushes && traits.blastM == 0 &&
            footprint.holds(centreOf(cell))) {
            field.breakFeature(cell);
        }
    });
}

void roll(BattleState& state, Agent& vehicle, Intent& intent) {
    const rules::VehicleRule& rule = *vehicle.unit->vehicle;
    Body& body = vehicle.body;
    Path& path = intent.path;
    if (!isDrivable(state.field, path.back(), rule)) {
        for (const Cell step : neighbours) {
            if (state.field.contains(path.back() + step)) {
                state.memories[vehicle.side].learnAround(state.field, path.back() + step);
            }
        }
        path.clear();
        return;
    }
    const Vec2 wanted = direction(body.position, centreOf(path[path.size() - std::min(path.size(), cellsAhead)]));
    body.heading = steered(body.heading, wanted, rule.turnDegreesPerSecond * inSeconds(tickLength));
    const double aligned = std::max(0.0, dot(body.heading, wanted) - drivesWithinCosine) / (1 - drivesWithinCosine);
    const double strideM =
        vehicle.profile.runMps * (intent.pace == Pace::Run ? 1 : slowShare) * aligned * inSeconds(tickLength);
    const Spot next = centreOf(path.back());
    VehicleFootprint moved = vehicle.footprint();
    moved.centre = body.position + direction(body.position, next) * std::min(strideM, distance(body.position, next));
    if (strideM == 0 || (!rule.flies() && isHeldUp(state, vehicle, moved))) {
        return;
    }
    body.position = onLevel(moved.centre, 0);
    if (within(body.position, next, path.size() > 1 ? 0.7 : 0.1)) {
        path.pop_back();
    }
    if (!rule.flies()) {
        crushUnder(state.field, vehicle);
    }
}

void bringRiders(BattleState& state, const Agent& vehicle) {
    for (Agent& rider : state.agents) {
        if (rider.body.aboard == vehicle.id) {
            rider.body.previous = vehicle.body.previous;
            state.memberOf(rider).position = rider.body.position = vehicle.body.position;
        }
    }
}

} // namespace

int ridersOf(const BattleState& state, const Agent& vehicle) {
    return static_cast<int>(
        std::ranges::count_if(state.agents, [&](const Agent& rider) { return rider.body.aboard == vehicle.id; }));
}

bool isManned(const BattleState& state, const Agent& vehicle) {
    return vehicle.unit->vehicle->seats == 0 || ridersOf(state, vehicle) > 0;
}

void drive(BattleState& state, Agent& vehicle) {
    Intent& intent = vehicle.intent();
    if (intent.moving && !intent.path.empty() && isManned(state, vehicle) && !awaitsRiders(state, vehicle)) {
        roll(state, vehicle, intent);
    }
    bringRiders(state, vehicle);
}

bool putAboard(BattleState& state, Agent& rider, Agent& vehicle) {
    if (ridersOf(state, vehicle) >= vehicle.unit->vehicle->seats || rider.unit->vehicle ||
        rider.body.carrying != AgentId{}) {
        return false;
    }
    rider.body.aboard = vehicle.id;
    rider.body.step.reset();
    rider.body.wayBack.clear();
    rider.body.previous = rider.body.position = vehicle.body.position;
    state.memberOf(rider).claim.reset();
    state.record(state.squadSees(vehicle), Boarded{rider.id, vehicle.id});
    return true;
}

void unload(BattleState& state, Agent& rider, BodyPosture stance) {
    const Agent& vehicle = state[std::exchange(rider.body.aboard, {})];
    const VehicleFootprint footprint = vehicle.footprint();
    const KnownEnemy* enemy = rider.senses.nearestKnown(rider.body.position);
    const bool enemyOnRight =
        enemy != nullptr && cross(footprint.heading, enemy->last.position - vehicle.body.position) > 0;
    const Vec2 out = rightOf(footprint.heading) * ((footprint.halfWidthM + 1) * (enemyOnRight ? -1 : 1));
    std::vector<Spot> taken;
    for (const Agent& other : state.agents) {
        if (other.isInTheOpen() && other.id != rider.id) {
            taken.push_back(other.body.position);
        }
    }
    rider.body.previous = rider.body.position = nearestFreeSpot(state.field, vehicle.body.position + out, taken);
    rider.body.stance = stance;
    state.memberOf(rider).position = rider.body.position;
    state.record(state.squadSees(vehicle), BailedOut{rider.id, vehicle.id, stance == BodyPosture::Prone});
}

void emptyVehicle(BattleState& state, Agent& vehicle) {
    for (Agent& rider : state.agents) {
        if (rider.body.aboard == vehicle.id && vehicle.body.status == Status::Escaped) {
            takeOutOfFight(state, rider, Status::Escaped);
        } else if (rider.body.aboard == vehicle.id) {
            unload(state, rider, BodyPosture::Prone);
            injure(state, rider, wreckDamage);
        }
    }
    if (vehicle.body.status == Status::Dead && !vehicle.flies()) {
        state.effects.blasts.push_back({state.now, vehicle.body.position, vehicle.unit->vehicle->lengthM / 2});
        state.field.raiseSmoke(vehicle.body.position, vehicle.unit->vehicle->widthM);
    }
}

std::vector<VehicleFootprint> footprintsNear(const BattleState& state, const Agent& agent, double metres) {
    std::vector<VehicleFootprint> footprints;
    for (const AgentId id : state.vehicles) {
        if (id != agent.id && standsOnGround(state[id]) &&
            within(state[id].body.position, agent.body.position, metres)) {
            footprints.push_back(state[id].footprint());
        }
    }
    return footprints;
}

bool isUnderVehicle(const BattleState& state, Spot spot) {
    return spot.level == 0 && std::ranges::any_of(state.vehicles, [&](AgentId id) {
               return standsOnGround(state[id]) && state[id].footprint().holds(spot);
           });
}

void admitSquadVehicle(BattleState& state, Ref<rules::UnitRule> unit, Spot near) {
    const auto admit = [&](Ref<rules::UnitRule> kind) {
        Agent& agent = state.admit({.side = Faction::Squad, .unit = kind, .character = kind->character, .at = near});
        agent.auxiliary = state.memberOf(agent).auxiliary = true;
        return agent.id;
    };
    const AgentId vehicle = admit(unit);
    for (int i = 0; i < unit->vehicle->crewCount; ++i) {
        Agent& crew = state[admit(unit->vehicle->crew)];
        crew.mind.ride = vehicle;
        putAboard(state, crew, state[vehicle]);
    }
}

void park(BattleState& state, Agent& vehicle, Spot near, Vec2 heading) {
    Body& body = vehicle.body;
    body.position = near;
    body.previous = body.position =
        parkingNear(state.field, near, *vehicle.unit->vehicle, footprintsNear(state, vehicle, 30));
    body.facing = body.heading = heading;
    state.memberOf(vehicle).claim = state.memberOf(vehicle).position = body.position;
    bringRiders(state, vehicle);
}

} // namespace lw::battle
