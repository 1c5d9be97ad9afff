#include "battle/decision/judgement.hpp"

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

/// At night one must come nearer to see.
constexpr double nightVantageShare = 0.6;

/// As many as go into one room together.
constexpr int roomParty = 4;

bool knowsEnemyWithin(const Agent& agent, double metres) {
    const KnownEnemy* nearest = agent.senses.nearestKnown(agent.body.position);
    return nearest != nullptr && within(nearest->last.position, agent.body.position, metres);
}

bool targetIsDown(const Agent& agent) {
    const auto& alarm = agent.mind.dangers.heeded();
    return alarm && agent.senses.known(alarm->source) == nullptr;
}

std::optional<Vec2> groupDestination(const Situation& s) {
    const auto guide = std::ranges::find_if(
        s.board.members, [&](const SquadMember& each) { return each.active && each.group == s.member.group; });
    return guide == s.board.members.end() ? std::nullopt : guide->claim;
}

std::optional<Vec2> roomEntry(const Situation& s, const std::vector<Vec2>& taken) {
    auto room = s.board.roomToCheck(s.field, s.self.id, roomParty);
    // Better to crowd a room that is near than to go off alone.
    const auto nearest = s.board.roomToCheck(s.field, s.self.id, static_cast<int>(s.board.members.size()));
    if (nearest && (!room || !within(*room, *nearest, 14))) {
        room = nearest;
    }
    return room ? std::optional(footing(s.field, *room, taken)) : std::nullopt;
}

std::optional<Vec2> search(const Situation& s, Place place, double metres) {
    const Vec2 here = s.self.body.position;
    const Tasking& tasking = s.self.mind.tasking;
    const std::vector<Vec2> taken = s.board.claimsBut(s.self.id);
    switch (place) {
    case Place::Vantage: {
        const double outerM = metres * (s.field.night ? nightVantageShare : 1);
        return highestPoint(s.field, {tasking.mark, outerM, outerM * 0.8, taken}, tasking.mark, here);
    }
    case Place::FiringPosition: return firingPosition(s.field, {here, metres, 0, taken}, threatPoint(s));
    case Place::AmbushSpot: return ambushSpot(s.field, {tasking.post, metres, 0, taken}, tasking.mark);
    case Place::NearPost: return hidePoint(s.field, {tasking.post, metres, 0, taken}, tasking.mark);
    case Place::NearHome: return randomPoint(s.field, {s.self.mind.home, metres, 0, taken}, s.random);
    case Place::Aside: return hidePoint(s.field, {here, metres, 0.9, taken}, threatPoint(s));
    case Place::Away: return escapePoint(s.field, {here, metres, metres - 2, taken}, threatPoint(s));
    case Place::Room: return roomEntry(s, taken);
    case Place::Group: {
        const std::optional<Vec2> destination = groupDestination(s);
        return destination ? randomPoint(s.field, {*destination, metres, 0, taken}, s.random) : std::nullopt;
    }
    default: return std::nullopt;
    }
}

} // namespace

bool holds(const Situation& s, Condition condition) {
    const Agent& self = s.self;
    switch (condition) {
    case Condition::EnemySeen: return std::ranges::any_of(self.senses.contacts(), &KnownEnemy::visible);
    case Condition::EnemyKnown: return std::ranges::any_of(self.senses.contacts(), &KnownEnemy::known);
    case Condition::EnemyClose: return knowsEnemyWithin(self, closeEnemyM);
    case Condition::AttackersClose:
        return knowsEnemyWithin(self, self.arms.onGun ? closeAttackersOnGunM : closeAttackersM);
    case Condition::InCover: return coverFrom(s.field, self.body.position, threatPoint(s)) != Cover::None;
    case Condition::ProneShot:
        return clarity(s.field, eyeAt(s.field, self.body.position, Posture::Prone),
                       eyeAt(s.field, threatPoint(s), Posture::Crouch)) > 0;
    case Condition::Prone: return self.body.stance == Posture::Prone;
    case Condition::Suppressed: return self.body.suppression >= suppressedLevel;
    case Condition::Bounding: return s.member.hasTurn;
    case Condition::Seizing: return s.member.seizing;
    case Condition::Carrying: return self.body.burden != AgentId{};
    case Condition::HoldingFire: return self.mind.tasks[Layer::Behaviour].intent.fire == rules::FireMode::Hold;
    case Condition::AtPost: return within(self.body.position, self.mind.tasking.post, atPostM);
    case Condition::OnGun: return self.arms.onGun;
    case Condition::GunFree: return self.arms.gun && s.board.gunners.at(*self.arms.gun) == AgentId{};
    case Condition::TargetDown: return targetIsDown(self);
    case Condition::Detected: return self.feelsDetected(s.now);
    case Condition::Gunfire: return s.now - self.senses.heardFireAt < 20s;
    case Condition::Night: break;
    }
    return s.field.night;
}

bool passes(const Situation& s, const rules::Guard& guard) {
    const auto isTrue = [&](Condition condition) { return holds(s, condition); };
    return std::ranges::all_of(guard.all, isTrue) && std::ranges::none_of(guard.none, isTrue);
}

Vec2 threatPoint(const Situation& s) {
    const Mind& mind = s.self.mind;
    if (const auto& alarm = mind.dangers.heeded(); alarm && mind.tasks[Layer::Danger].active) {
        if (const KnownEnemy* source = s.self.senses.known(alarm->source)) {
            return source->last.position;
        }
    }
    const KnownEnemy* contact = s.self.senses.known(s.self.arms.target);
    contact = contact ? contact : s.self.senses.nearestKnown(s.self.body.position);
    return contact ? contact->last.position : mind.tasking.mark;
}

std::optional<Vec2> locate(const Situation& s, Place place, double metres) {
    const Mind& mind = s.self.mind;
    switch (place) {
    case Place::Post: return mind.tasking.post;
    case Place::Mark: return mind.tasking.mark;
    case Place::Home: return mind.home;
    case Place::Here: return s.self.body.position;
    case Place::Threat: return holds(s, Condition::EnemyKnown) ? std::optional(threatPoint(s)) : std::nullopt;
    case Place::Cause:
        return mind.dangers.heeded() ? std::optional(Field::clamped(mind.dangers.heeded()->position)) : std::nullopt;
    case Place::Front: {
        const auto gun = s.actions.gun();
        return gun ? std::optional(Field::clamped(gun->position + gun->facing * 20)) : std::nullopt;
    }
    default: return search(s, place, metres);
    }
}

} // namespace lw::battle
