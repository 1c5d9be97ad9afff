#include "battle/agent/situation.hpp"

#include "battle/agent/conversation.hpp"
#include "battle/agent/effort.hpp"
#include "battle/agent/harm.hpp"
#include "battle/agent/ordnance.hpp"
#include "battle/field/queries.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

constexpr int mostReplans = 6;
constexpr double armsReachM = 1.7;
constexpr Duration windUp = 800ms;
constexpr Duration dressingTime = 3s;

/// Threats this close together overlook much the same ground.
constexpr double oneOverlookM = 7;

int knownCount(const Agent& agent) {
    return static_cast<int>(std::ranges::count_if(agent.senses.contacts(), &Contact::known));
}

/// The nearest first. One that means to stay unseen avoids the place that it was warned of too.
std::vector<Vec2> threatsTo(const Agent& agent, rules::Care care) {
    std::vector<Vec2> threats;
    const auto add = [&](Vec2 threat) {
        if (std::ranges::none_of(threats, [&](Vec2 other) { return within(other, threat, oneOverlookM); })) {
            const auto remoteness = [&](Vec2 point) { return distance(point, agent.body.position); };
            threats.insert(std::ranges::upper_bound(threats, remoteness(threat), {}, remoteness), threat);
        }
    };
    if (care == rules::Care::Unseen) {
        add(agent.mind.tasking.mark);
    }
    for (const Contact& contact : agent.senses.contacts()) {
        if (contact.known && care != rules::Care::Direct) {
            add(contact.last.position);
        }
    }
    return threats;
}

} // namespace

Situation::Situation(World& world, Agent& agent)
    : self(agent), field(world.field), board(world.boards[agent.side]), member(world.memberOf(agent)),
      random(world.random), now(world.now), world_(world), searchedBefore_(world.field.searched()) {}

void Situation::spendEffort(std::size_t more) {
    const std::size_t spent = more + field.searched() - std::exchange(searchedBefore_, field.searched());
    self.mind.effortDebt += spent;
    world_.effortThisTick += spent;
}

bool Situation::hasEffortLeft() {
    spendEffort(0);
    return self.mind.effortDebt < effort::mostDebt && world_.effortThisTick < effort::mostInATick;
}

Duration Situation::between(Duration least, Duration most) {
    return world_.between(least, most);
}

void Situation::say(Signal signal) {
    spendEffort(effort::ofASignal);
    battle::say(world_, self, signal);
}

bool Situation::plan(Intent& intent) {
    std::optional<Path> path;
    if (intent.destination) {
        path = world_.pathfinder.find(field, cellAt(self.body.position), cellAt(*intent.destination), intent.care,
                                      threatsTo(self, intent.care));
    }
    intent.path = path.value_or(Path{});
    intent.threatsAvoided = knownCount(self);
    return path.has_value();
}

Progress Situation::travel(Intent& intent) {
    if (!intent.destination) {
        return Progress::Failed;
    }
    const Cell here = cellAt(self.body.position);
    if (intent.path.empty() && here == cellAt(*intent.destination)) {
        return Progress::Done;
    }
    const bool lost = intent.path.empty() || !field.canStep(here, intent.path.back());
    const bool reroute = intent.care == rules::Care::Unseen && knownCount(self) > intent.threatsAvoided;
    if ((lost || reroute) && !hasEffortLeft()) {
        return Progress::Running;
    }
    if ((lost && ++intent.replans > mostReplans) || ((lost || reroute) && !plan(intent))) {
        return Progress::Failed;
    }
    member.claim = intent.destination;
    intent.moving = true;
    return Progress::Running;
}

Progress Situation::hurl(Intent& intent, GoalState& state, Ordnance ordnance, Vec2 at) {
    if (self.arms.ordnance[ordnance] <= 0) {
        return Progress::Failed;
    }
    if (state.begun && now < state.until) {
        return Progress::Running;
    }
    if (!checkThrow(world_, self, ordnance, at)) {
        return Progress::Failed;
    }
    if (!state.begun) {
        intent.lookAt = at;
        state.until = now + windUp;
        self.arms.readyAt = std::max(self.arms.readyAt, state.until + tickLength);
        return Progress::Running;
    }
    launch(world_, self, ordnance, at);
    return Progress::Done;
}

Progress Situation::closeOn(Intent& intent, Vec2 point) {
    if (within(self.body.position, point, armsReachM)) {
        return Progress::Done;
    }
    if (!intent.destination || !within(*intent.destination, point, 1)) {
        intent.destination = footing(field, point);
        intent.care = rules::Care::Direct;
        intent.path.clear();
        intent.replans = 0;
    }
    return travel(intent) == Progress::Running ? Progress::Running : Progress::Failed;
}

Progress Situation::giveAid(Intent& intent, GoalState& state, AgentId patient) {
    if (!world_.has(patient) || world_[patient].side != self.side) {
        return Progress::Failed;
    }
    Member& wounded = board.member(patient);
    const bool ordered = self.mind.tasks[Layer::Order].active;
    const bool attended = wounded.medic != self.id && now - wounded.medicHeardAt < 1s && !ordered;
    if (self.arms.medkits <= 0 || !world_[patient].body.bleeding || attended) {
        return Progress::Failed;
    }
    wounded.medic = self.id;
    wounded.medicHeardAt = now;
    const Progress progress = closeOn(intent, wounded.position);
    if (progress != Progress::Done || !state.begun) {
        state.until = now + dressingTime;
        return progress == Progress::Failed ? progress : Progress::Running;
    }
    intent.stance = Stance::Crouch;
    self.arms.readyAt = std::max(self.arms.readyAt, state.until);
    if (now < state.until) {
        return Progress::Running;
    }
    bindWounds(world_, self, world_[patient]);
    return Progress::Done;
}

Progress Situation::lift(Intent& intent, double metres) {
    Member* nearest = nullptr;
    const auto remoteness = [&](const Member& mate) { return distance(mate.position, self.body.position); };
    for (Member& mate : board.members) {
        const bool fetched = mate.medic != self.id && now - mate.medicHeardAt < 1s;
        if (mate.down && !fetched && remoteness(mate) < (nearest ? remoteness(*nearest) : metres)) {
            nearest = &mate;
        }
    }
    if (!nearest || self.body.burden != AgentId{}) {
        return Progress::Failed;
    }
    nearest->medic = self.id;
    nearest->medicHeardAt = now;
    const Progress progress = closeOn(intent, nearest->position);
    if (progress == Progress::Done) {
        Agent& patient = world_[nearest->id];
        if (patient.body.bleeding && self.arms.medkits > 0) {
            bindWounds(world_, self, patient);
        }
        self.body.burden = patient.id;
        world_.record(self.side == Side::Squad, Lifted{self.id, patient.id});
    }
    return progress;
}

Progress Situation::stun(Intent& intent, GoalState& state, AgentId enemy) {
    const Contact* contact = self.senses.known(enemy);
    if (!contact || self.profile.stunDamage == 0 || world_[enemy].unit->seat) {
        return Progress::Failed;
    }
    intent.lookAt = contact->last.position;
    if (const Progress progress = closeOn(intent, contact->last.position); progress != Progress::Done) {
        return progress;
    }
    Agent& victim = world_[enemy];
    if (!contact->visible || now < state.until || !victim.active()) {
        return Progress::Running;
    }
    state.until = now + windUp;
    victim.body.stun += self.profile.stunDamage;
    if (victim.body.stun < victim.body.health) {
        world_.alarm(victim, Cause::Hit, self.body.position, self.id);
        return Progress::Running;
    }
    retire(world_, victim, Status::Stunned);
    return Progress::Done;
}

std::optional<std::pair<Vec2, Vec2>> Situation::gun() const {
    if (!self.arms.gun) {
        return std::nullopt;
    }
    const MountedGun& mounted = world_.guns.at(*self.arms.gun);
    return std::pair{mounted.position, mounted.facing};
}

void Situation::takeGun() {
    self.arms.onGun = true;
    world_.record(world_.squadSees(self), GunManned{self.id});
}

} // namespace lw::battle
