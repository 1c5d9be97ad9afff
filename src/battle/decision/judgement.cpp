#include "battle/decision/judgement.hpp"

#include "battle/decision/height.hpp"
#include "battle/decision/thresholds.hpp"
#include "battle/field/overlooks.hpp"
#include "battle/field/queries.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

using rules::Condition;
using rules::Place;

constexpr double closeEnemyM = 14;
constexpr double closeAttackersM = 30;
constexpr double closeAttackersOnGunM = 35;
constexpr double atPostM = 2.5;
constexpr double suppressedLevel = 0.45;
constexpr double failingShare = 0.35;

/// As many as stay within this distance of a mounted gun, where one rocket would catch them all.
constexpr int gunCrew = 3;
constexpr double emplacementM = 5;

/// With less than this to live, a mate is bound where they lie.
constexpr Duration fadingWithin = 11s;
/// Smoke for a fallen mate goes down this far from them, towards the threat.
constexpr double screenAheadM = 3.5;

bool knowsEnemyWithin(const Agent& agent, double metres) {
    const KnownEnemy* nearest = agent.senses.nearestKnown(agent.body.position);
    return nearest != nullptr && roughWalkM(nearest->last.position, agent.body.position) <= metres;
}

const SquadMember* callerOf(const Situation& situation) {
    const AgentId caller = situation.self.mind.caller;
    return caller == AgentId{} ? nullptr : &situation.board.member(caller);
}

bool mateIsFading(const Situation& situation) {
    const SquadMember* mate = callerOf(situation);
    return mate != nullptr && mate->aid.bleedsOutAt && *mate->aid.bleedsOutAt - situation.now < fadingWithin;
}

std::optional<Spot> screenForCaller(const Situation& situation) {
    const SquadMember* mate = callerOf(situation);
    if (!mate) {
        return std::nullopt;
    }
    const KnownEnemy* enemy = situation.self.senses.nearestKnown(mate->position);
    const Vec2 towards = direction(mate->position, enemy ? enemy->last.position : situation.self.mind.tasking.mark);
    return nearestFreeSpot(situation.field, mate->position + towards * screenAheadM);
}

bool canScreen(const Situation& situation) {
    const std::optional<Spot> screen = screenForCaller(situation);
    return screen && situation.actions.canThrow(Ordnance::Smoke, *screen);
}

bool isSpareGunner(const Situation& situation) {
    const auto gun = situation.actions.gun();
    if (!gun || situation.self.arms.onGun) {
        return false;
    }
    const double ownM = std::min(distance(situation.self.body.position, gun->position), emplacementM);
    return std::ranges::count_if(situation.board.members, [&](const SquadMember& mate) {
               return mate.active && mate.id != situation.self.id && distance(mate.position, gun->position) < ownM;
           }) >= gunCrew;
}

std::optional<Spot> wingOfEmplacement(const Situation& situation, double metres, const std::vector<Spot>& taken) {
    const auto gun = situation.actions.gun();
    if (!gun) {
        return std::nullopt;
    }
    const Vec2 right = rightOf(gun->facing);
    const double side = dot(right, situation.self.mind.home - gun->position) < 0 ? -1 : 1;
    const Spot wing = situation.field.clamped(gun->position + right * (side * metres));
    return firingPosition(situation.field, {wing, metres / 2, 0, taken}, threatPoint(situation));
}

bool targetIsDown(const Agent& agent) {
    const auto& alarm = agent.mind.dangers.heeded();
    return alarm && agent.senses.known(alarm->source) == nullptr;
}

std::optional<Spot> groupDestination(const Situation& situation) {
    const auto guide = std::ranges::find_if(situation.board.members, [&](const SquadMember& each) {
        return each.active && each.group == situation.member.group;
    });
    return guide == situation.board.members.end() ? std::nullopt : guide->claim;
}

/// Its corner if it has been sent into a room, and else the nearest room that is unchecked.
std::optional<Spot> placeInRoom(const Situation& situation) {
    if (const Tasking& tasking = situation.self.mind.tasking; tasking.goesIn()) {
        return tasking.post;
    }
    const UncheckedRoom* room = situation.board.search.nearest(
        situation.field, situation.self.body.position, situation.now, [](const UncheckedRoom&) { return true; });
    return room ? std::optional(room->spotToSee(situation.field)) : std::nullopt;
}

std::optional<Spot> placeInVan(const Situation& situation, double metres) {
    if (situation.board.leader == AgentId{}) {
        return std::nullopt;
    }
    const SquadMember& leader = situation.board.member(situation.board.leader);
    const Spot ahead = leader.tasking ? leader.tasking->mark : situation.field.objective;
    const double leadM = std::min(metres, distance(leader.position, ahead));
    return situation.field.clamped(onLevel(leader.position + direction(leader.position, ahead) * leadM, 0));
}

std::optional<Spot> search(const Situation& situation, Place place, double metres) {
    const Spot here = situation.self.body.position;
    const Tasking& tasking = situation.self.mind.tasking;
    const std::vector<Spot> taken = situation.board.claimsBut(situation.self.id);
    switch (place) {
    case Place::Vantage: return vantageOn(situation, tasking.mark, metres, taken);
    case Place::Wing: return wingOfEmplacement(situation, metres, taken);
    case Place::Window: return windowOn(situation, threatPoint(situation), metres, taken);
    case Place::FiringPosition:
        return firingPosition(situation.field, {here, metres, 0, taken}, threatPoint(situation));
    case Place::AmbushSpot: return ambushSpot(situation.field, {tasking.post, metres, 0, taken}, tasking.mark);
    case Place::NearPost: return hidePoint(situation.field, {tasking.post, metres, 0, taken}, tasking.mark);
    case Place::NearHome:
        return randomPoint(situation.field, {situation.self.mind.home, metres, 0, taken}, situation.random);
    case Place::Aside: return hidePoint(situation.field, {here, metres, 0.9, taken}, threatPoint(situation));
    case Place::Away: return escapePoint(situation.field, {here, metres, metres - 2, taken}, threatPoint(situation));
    case Place::Shelter: return shelterPoint(situation.field, {here, metres, 0, taken}, threatPoint(situation));
    case Place::Safety: return nearestPoint(situation.field, {here, metres, 1.5, taken});
    case Place::Room: return placeInRoom(situation);
    case Place::Van: return placeInVan(situation, metres);
    case Place::Group: {
        const std::optional<Spot> destination = groupDestination(situation);
        return destination ? randomPoint(situation.field, {*destination, metres, 0, taken}, situation.random)
                           : std::nullopt;
    }
    default: return std::nullopt;
    }
}

} // namespace

bool holds(const Situation& situation, Condition condition) {
    const Agent& self = situation.self;
    switch (condition) {
    case Condition::EnemySeen: return std::ranges::any_of(self.senses.contacts(), &KnownEnemy::visible);
    case Condition::EnemyKnown: return std::ranges::any_of(self.senses.contacts(), &KnownEnemy::known);
    case Condition::EnemyClose: return knowsEnemyWithin(self, closeEnemyM);
    case Condition::AttackersClose:
        return knowsEnemyWithin(self, self.arms.onGun ? closeAttackersOnGunM : closeAttackersM);
    case Condition::InCover:
        return coverFrom(situation.field, self.body.position, threatPoint(situation)) != Cover::None;
    case Condition::ProneShot:
        return clarity(situation.field, eyeAt(situation.field, self.body.position, BodyPosture::Prone),
                       eyeAt(situation.field, threatPoint(situation), BodyPosture::Crouch)) > 0;
    case Condition::StandShot: return mustStandToFire(situation.field, self.body.position, threatPoint(situation));
    case Condition::AtWindow: return isAtWindow(situation.field, self.body.position, threatPoint(situation));
    case Condition::Exposed:
        return holds(situation, Condition::EnemyKnown) &&
               isExposed(situation.field, self.body.position, threatPoint(situation));
    case Condition::Prone: return self.body.stance == BodyPosture::Prone;
    case Condition::Suppressed: return self.body.suppression >= suppressedLevel;
    case Condition::Bounding: return situation.member.hasTurn;
    case Condition::GoingIn: return isGoingIn(self);
    case Condition::Seizing: return situation.member.seizing;
    case Condition::Carrying: return self.body.carrying != AgentId{};
    case Condition::Rescuing: return self.isRescuing();
    case Condition::MateFading: return mateIsFading(situation);
    case Condition::CanScreen: return canScreen(situation);
    case Condition::ShortOfMark:
        return self.arms.ordnance[Ordnance::Rocket] > 0 &&
               !situation.actions.canThrow(Ordnance::Rocket, self.mind.tasking.mark);
    case Condition::GivingFire: return self.mind.tasks[Layer::Behaviour].intent.fire == rules::FireMode::Suppress;
    case Condition::HoldingFire: return self.mind.tasks[Layer::Behaviour].intent.fire == rules::FireMode::Hold;
    case Condition::AtPost: return withinOnLevel(self.body.position, self.mind.tasking.post, atPostM);
    case Condition::PostAloft: return self.mind.tasking.post.level > 0;
    case Condition::Spare: return isSpareGunner(situation);
    case Condition::OnGun: return self.arms.onGun;
    case Condition::GunFree: return self.arms.gun && situation.board.gunners.at(*self.arms.gun) == AgentId{};
    case Condition::TargetDown: return targetIsDown(self);
    case Condition::Detected: return self.feelsDetected(situation.now);
    case Condition::Gunfire: return situation.now - self.senses.heardFireAt < 20s;
    case Condition::AtHome: return withinOnLevel(self.body.position, self.mind.home, atPostM);
    case Condition::Aboard: return self.isAboard();
    case Condition::Indoors: return situation.field.at(self.body.position).room != 0;
    case Condition::VehicleFailing:
        return situation.actions.stateOf(self.mind.ride).value_or(VehicleState{.health = 0}).health < failingShare;
    case Condition::Unescorted: return situation.now - self.mind.escortedAt > 2s;
    case Condition::Calm:
        return situation.now - self.senses.heardFireAt > 8s &&
               std::ranges::none_of(self.senses.contacts(), [&](const KnownEnemy& enemy) {
                   return enemy.known && situation.now - enemy.last.at < 8s;
               });
    case Condition::SideFighting:
        return std::ranges::any_of(situation.board.members, [&](const SquadMember& mate) {
            return mate.firedOnAt && situation.now - *mate.firedOnAt < 20s;
        });
    case Condition::Night: break;
    }
    return situation.field.night;
}

bool passes(const Situation& situation, const rules::Guard& guard) {
    const auto isTrue = [&](Condition condition) { return holds(situation, condition); };
    return std::ranges::all_of(guard.all, isTrue) && std::ranges::none_of(guard.none, isTrue);
}

Spot threatPoint(const Situation& situation) {
    const Mind& mind = situation.self.mind;
    if (const auto& alarm = mind.dangers.heeded(); alarm && mind.tasks[Layer::Danger].active) {
        if (const KnownEnemy* source = situation.self.senses.known(alarm->source)) {
            return source->last.position;
        }
    }
    const KnownEnemy* contact = situation.self.senses.known(situation.self.arms.target);
    contact = contact ? contact : situation.self.senses.nearestKnown(situation.self.body.position);
    return contact ? contact->last.position : mind.tasking.mark;
}

std::optional<Spot> locate(const Situation& situation, Place place, double metres) {
    const Mind& mind = situation.self.mind;
    switch (place) {
    case Place::Post: return mind.tasking.post;
    case Place::Mark: return mind.tasking.mark;
    case Place::Home: return mind.home;
    case Place::Here: return situation.self.body.position;
    case Place::Threat:
        return holds(situation, Condition::EnemyKnown) ? std::optional(threatPoint(situation)) : std::nullopt;
    case Place::Cause:
        return mind.dangers.heeded() ? std::optional(situation.field.clamped(mind.dangers.heeded()->position))
                                     : std::nullopt;
    case Place::Caller: return callerOf(situation) ? std::optional(callerOf(situation)->position) : std::nullopt;
    case Place::Screen: return screenForCaller(situation);
    case Place::Front: {
        const auto gun = situation.actions.gun();
        return gun ? std::optional(situation.field.clamped(gun->position + gun->facing * 20)) : std::nullopt;
    }
    default: return search(situation, place, metres);
    }
}

} // namespace lw::battle
