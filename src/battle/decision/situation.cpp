#include "battle/decision/situation.hpp"

#include "battle/decision/effort.hpp"
#include "battle/decision/thresholds.hpp"
#include "battle/field/driving.hpp"
#include "battle/field/queries.hpp"

#include <algorithm>
#include <utility>

namespace lw::battle {
namespace {

constexpr int mostReplans = 6;
constexpr std::size_t stepsCheckedAhead = 6;
constexpr double armsReachM = 1.7;
constexpr double dragReachM = 2.3;
constexpr double doorReachM = 1.9;
constexpr Duration longestWaitAtDoor = 4s;
constexpr Duration windUp = 800ms;
constexpr Duration dressingTime = 3s;

/// Threats this close together overlook much the same ground.
constexpr double sameThreatM = 7;

int knownCount(const Agent& agent) {
    return static_cast<int>(std::ranges::count_if(agent.senses.contacts(), &KnownEnemy::known));
}

/// The nearest first. One that means to stay unseen avoids the place that it was warned of too.
std::vector<Spot> threatsTo(const Agent& agent, rules::Care care, std::span<const Spot> warnings) {
    std::vector<Spot> threats;
    const auto add = [&](Spot threat) {
        if (std::ranges::none_of(threats, [&](Spot other) { return within(other, threat, sameThreatM); })) {
            const auto distanceScore = [&](Spot point) { return distance(point, agent.body.position); };
            threats.insert(std::ranges::upper_bound(threats, distanceScore(threat), {}, distanceScore), threat);
        }
    };
    if (care == rules::Care::Unseen) {
        add(agent.mind.tasking.mark);
    }
    if (care != rules::Care::Direct) {
        std::ranges::for_each(warnings, add);
    }
    for (const KnownEnemy& contact : agent.senses.contacts()) {
        if (contact.known && care != rules::Care::Direct) {
            add(contact.last.position);
        }
    }
    return threats;
}

/// Whether something has been discovered that blocks the next few steps of a path.
bool isBlockedAhead(const Field& field, const Path& path) {
    const auto ahead = std::span(path).last(std::min(path.size(), stepsCheckedAhead));
    return std::ranges::any_of(ahead, [&](Cell cell) { return !field.walkable(cell); });
}

} // namespace

Situation::Situation(const SideContext& side, Agent& agent, AgentActions& itsActions, Random& dice,
                     std::size_t& effortThisTick)
    : SideContext(side), self(agent), member(side.board.member(agent.id)), actions(itsActions), random(dice),
      effortThisTick_(effortThisTick), searchedBefore_(side.field.searched()) {}

void Situation::spendEffort(std::size_t more) {
    const std::size_t spent = more + field.searched() - std::exchange(searchedBefore_, field.searched());
    self.mind.effortDebt += spent;
    effortThisTick_ += spent;
}

void Situation::show(const rules::Quality* quality) {
    if (quality && std::ranges::count(self.exploits.shown, quality->id) == 0) {
        self.exploits.shown.push_back(quality->id);
        events.record(QualityShown{self.id, quality->id});
    }
}

bool Situation::hasEffortLeft() {
    spendEffort(0);
    return self.mind.effortDebt < effort::mostDebt && effortThisTick_ < effort::mostInATick;
}

void Situation::say(Signal signal) {
    spendEffort(effort::ofASignal);
    actions.say(signal);
}

bool Situation::plan(Intent& intent) {
    std::optional<Path> path;
    if (intent.destination && self.unit->vehicle) {
        path = findDrive(field, self.body.cell(), cellAt(*intent.destination), *self.unit->vehicle,
                         actions.vehiclesNear());
    } else if (intent.destination) {
        if (!field.walkable(cellAt(*intent.destination))) {
            // It was chosen before anyone had seen what stands there.
            intent.destination = nearestFreeSpot(field, *intent.destination);
        }
        path = pathfinder.find(field, self.body.cell(), cellAt(*intent.destination), intent.care,
                               threatsTo(self, intent.care, board.warnings), roomsToShun(*this, *intent.destination),
                               actions.vehiclesNear());
        if (!path && board.leader == self.id) {
            board.search.putOff(field.at(*intent.destination).room, now);
        }
    }
    intent.path = path.value_or(Path{});
    intent.threatsAvoided = knownCount(self);
    return path.has_value();
}

GoalStatus Situation::travel(Intent& intent) {
    if (!intent.destination) {
        return GoalStatus::Failed;
    }
    if (self.unit->vehicle) {
        return drive(intent);
    }
    if (self.isAboard()) {
        return GoalStatus::Failed;
    }
    const Cell here = self.body.cell();
    if (intent.path.empty() && here == cellAt(*intent.destination)) {
        return self.body.step ? GoalStatus::Running : GoalStatus::Done;
    }
    // Finding a wall is progress, so it does not count as one of the few tries.
    const bool blocked = isBlockedAhead(field, intent.path);
    const bool lost = !blocked && (intent.path.empty() || !field.canStep(here, intent.path.back()));
    const bool reroute = blocked || (intent.care == rules::Care::Unseen && knownCount(self) > intent.threatsAvoided);
    if ((lost || reroute) && !hasEffortLeft()) {
        return GoalStatus::Running;
    }
    if ((lost && ++intent.replans > mostReplans) || ((lost || reroute) && !plan(intent))) {
        return GoalStatus::Failed;
    }
    member.claim = intent.destination;
    intent.moving = !wouldGoInAlone(*this, intent);
    const bool givesUp = !intent.moving && intent.waitedForMate >= longestWaitAtDoor;
    intent.waitedForMate = intent.moving || givesUp ? Duration{} : intent.waitedForMate + tickLength;
    return givesUp ? GoalStatus::Failed : GoalStatus::Running;
}

GoalStatus Situation::drive(Intent& intent) {
    if (intent.path.empty()) {
        if (!hasEffortLeft()) {
            return GoalStatus::Running;
        }
        if (within(self.body.position, *intent.destination, 1) || ++intent.replans > mostReplans || !plan(intent) ||
            intent.path.empty()) {
            return GoalStatus::Done;
        }
    }
    intent.moving = true;
    return GoalStatus::Running;
}

GoalStatus Situation::boardVehicle(Intent& intent, AgentId vehicle) {
    if (self.isAboard()) {
        return self.body.aboard == vehicle ? GoalStatus::Done : GoalStatus::Failed;
    }
    const std::optional<VehicleState> state = actions.stateOf(vehicle);
    if (!state) {
        return GoalStatus::Failed;
    }
    const VehicleFootprint& footprint = state->footprint;
    if (self.body.position.level == 0 && footprint.holds(self.body.position, doorReachM)) {
        return actions.board(vehicle) ? GoalStatus::Done : GoalStatus::Failed;
    }
    return closeOn(intent, onLevel(footprint.centre, 0)) == GoalStatus::Failed ? GoalStatus::Failed
                                                                               : GoalStatus::Running;
}

GoalStatus Situation::throwOrdnance(Intent& intent, GoalState& state, Ordnance ordnance, Spot at) {
    if (self.arms.ordnance[ordnance] <= 0) {
        return GoalStatus::Failed;
    }
    if (state.begun && now < state.until) {
        return GoalStatus::Running;
    }
    if (!actions.canThrow(ordnance, at)) {
        return GoalStatus::Failed;
    }
    if (!state.begun) {
        intent.lookAt = at;
        state.until = now + windUp;
        self.arms.readyAt = std::max(self.arms.readyAt, state.until + tickLength);
        return GoalStatus::Running;
    }
    actions.throwAt(ordnance, at);
    return GoalStatus::Done;
}

GoalStatus Situation::closeOn(Intent& intent, Spot point) {
    if (withinOnLevel(self.body.position, point, armsReachM)) {
        return GoalStatus::Done;
    }
    if (!intent.destination || !withinOnLevel(*intent.destination, point, 1)) {
        intent.destination = nearestFreeSpot(field, point);
        intent.care = rules::Care::Direct;
        intent.path.clear();
        intent.replans = 0;
    }
    return travel(intent) == GoalStatus::Running ? GoalStatus::Running : GoalStatus::Failed;
}

bool Situation::attend(SquadMember& mate) {
    if (mate.medic != self.id && mate.isAttended(now) && !self.mind.tasks[Layer::Order].active) {
        return false;
    }
    mate.medic = self.id;
    mate.medicHeardAt = now;
    return true;
}

GoalStatus Situation::drag(Intent& intent, GoalState& state, AgentId patient) {
    if (patient == AgentId{} || self.body.carrying != AgentId{}) {
        return GoalStatus::Failed;
    }
    SquadMember& fallen = board.member(patient);
    if (!fallen.down || !withinOnLevel(self.body.position, fallen.position, dragReachM) || !attend(fallen)) {
        return GoalStatus::Failed;
    }
    const GoalStatus progress = travel(intent);
    if (progress == GoalStatus::Running) {
        self.body.carrying = patient;
        self.body.dragging = true;
        if (!state.begun) {
            events.record(Dragged{self.id, patient});
        }
    }
    return progress;
}

GoalStatus Situation::giveAid(Intent& intent, GoalState& state, AgentId patient) {
    if (!actions.isBleedingMate(patient)) {
        return GoalStatus::Failed;
    }
    SquadMember& wounded = board.member(patient);
    if (self.arms.medkits + (wounded.down ? wounded.aid.medkits : 0) <= 0 || !attend(wounded)) {
        return GoalStatus::Failed;
    }
    const GoalStatus progress = closeOn(intent, wounded.position);
    if (progress != GoalStatus::Done || !state.begun) {
        state.until = now + dressingTime;
        return progress == GoalStatus::Failed ? progress : GoalStatus::Running;
    }
    intent.stance = BodyPosture::Crouch;
    self.arms.readyAt = std::max(self.arms.readyAt, state.until);
    if (now < state.until) {
        return GoalStatus::Running;
    }
    actions.giveFirstAid(patient);
    return GoalStatus::Done;
}

GoalStatus Situation::lift(Intent& intent, double metres) {
    SquadMember* nearest = nullptr;
    const auto distanceScore = [&](const SquadMember& mate) { return distance(mate.position, self.body.position); };
    for (SquadMember& mate : board.members) {
        const bool fetched = mate.medic != self.id && mate.isAttended(now);
        if (mate.down && !fetched && distanceScore(mate) < (nearest ? distanceScore(*nearest) : metres)) {
            nearest = &mate;
        }
    }
    if (!nearest || self.body.carrying != AgentId{}) {
        return GoalStatus::Failed;
    }
    attend(*nearest);
    const GoalStatus progress = closeOn(intent, nearest->position);
    if (progress == GoalStatus::Done) {
        if (actions.isBleedingMate(nearest->id) && self.arms.medkits + nearest->aid.medkits > 0) {
            actions.giveFirstAid(nearest->id);
        }
        self.body.carrying = nearest->id;
        events.record(Lifted{self.id, nearest->id});
    }
    return progress;
}

GoalStatus Situation::stun(Intent& intent, GoalState& state, AgentId enemy) {
    const KnownEnemy* contact = self.senses.known(enemy);
    if (!contact || self.profile.stunDamage == 0 || !actions.canBeStunned(enemy)) {
        return GoalStatus::Failed;
    }
    intent.lookAt = contact->last.position;
    if (const GoalStatus progress = closeOn(intent, contact->last.position); progress != GoalStatus::Done) {
        return progress;
    }
    if (!contact->visible || now < state.until) {
        return GoalStatus::Running;
    }
    const BatonBlow blow = actions.strikeWithBaton(enemy);
    if (blow != BatonBlow::TargetGone) {
        state.until = now + windUp;
    }
    return blow == BatonBlow::Stunned ? GoalStatus::Done : GoalStatus::Running;
}

} // namespace lw::battle
