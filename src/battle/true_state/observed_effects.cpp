#include "battle/true_state/observed_effects.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

/// What happens this near to a soldier is noticed even in smoke, or by one who is down.
constexpr double feltWithinM = 2;
constexpr double effectHeightM = 1.3;
constexpr int piecesOfALine = 8;

/// Shots and blasts give their own light, so night does not shorten the range.
bool sideNotices(const BattleState& state, Faction side, Spot point, double radiusM = 0) {
    const AirPoint spot = above(state.field, state.field.clamped(point), effectHeightM);
    return std::ranges::any_of(state.boards[side].members, [&](const SquadMember& member) {
        const Body& body = state[member.id].body;
        if ((member.active || member.down) && within(body.position, point, feltWithinM + radiusM)) {
            return true;
        }
        return member.active && within(body.position, point, daySightM) &&
               clarity(state.field, eyeAt(state.field, body.position, BodyPosture::Stand), spot) > 0;
    });
}

/// Moves the ends of a line in to the first and last points that are noticed. False if there is none.
bool cutToNoticed(const BattleState& state, Faction side, Spot& from, Spot& to) {
    const auto pointAt = [from, to](int piece) {
        return piece == piecesOfALine ? to : from + (to - from) * (static_cast<double>(piece) / piecesOfALine);
    };
    int first = 0;
    while (first <= piecesOfALine && !sideNotices(state, side, pointAt(first))) {
        ++first;
    }
    if (first > piecesOfALine) {
        return false;
    }
    int last = piecesOfALine;
    while (last > first && !sideNotices(state, side, pointAt(last))) {
        --last;
    }
    from = pointAt(first);
    to = pointAt(last);
    return true;
}

} // namespace

Effects observedEffects(const BattleState& state, Faction side) {
    Effects observed;
    for (ShotTrail trail : state.effects.tracers) {
        trail.hit = trail.hit && sideNotices(state, side, trail.to);
        if (trail.side == side || cutToNoticed(state, side, trail.from, trail.to)) {
            observed.tracers.push_back(trail);
        }
    }
    for (Missile missile : state.effects.missiles) {
        if (state[missile.thrower].side == side || cutToNoticed(state, side, missile.from, missile.to)) {
            observed.missiles.push_back(missile);
        }
    }
    std::ranges::copy_if(state.effects.blasts, std::back_inserter(observed.blasts),
                         [&](const Blast& blast) { return sideNotices(state, side, blast.centre, blast.radiusM); });
    return observed;
}

} // namespace lw::battle
