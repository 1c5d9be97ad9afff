#include "battle/alien_precautions.hpp"

#include "battle/field/queries.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

constexpr double picketOutM = 20;

/// Nobody, if the field is full.
AgentId postAlien(BattleState& state, Ref<rules::UnitRule> unit, Spot near, Vec2 facing) {
    if (state.boards[Faction::Aliens].members.size() + state.arrivals.size() >= rules::mostAliens) {
        return {};
    }
    std::vector<Spot> taken;
    std::ranges::transform(state.agents, std::back_inserter(taken),
                           [](const Agent& agent) { return agent.body.position; });
    Agent& alien = state.admit({.unit = unit,
                                .character = unit->character,
                                .at = nearestFreeSpot(state.field, state.field.clamped(near), std::move(taken))});
    alien.body.facing = alien.body.heading = facing;
    return alien.id;
}

} // namespace

void spreadOut(std::vector<Occupant>& aliens, const Field& field, std::span<const rules::Precautions> precautions) {
    double spacingM = 0;
    for (const rules::Precautions& each : precautions) {
        spacingM = std::max(spacingM, each.spacingM);
    }
    for (auto alien = aliens.begin(); alien != aliens.end() && spacingM > 0; ++alien) {
        const auto isCrowded = [&](Spot spot) {
            return std::any_of(aliens.begin(), alien,
                               [&](const Occupant& other) { return within(other.at, spot, spacingM); });
        };
        const Spot start = alien->at;
        const bool canMove = !alien->emplacement && field.at(start).room == 0;
        for (int degrees = 0; degrees < 360 && canMove && isCrowded(alien->at); degrees += 45) {
            const Spot spot = nearestFreeSpot(field, field.clamped(start + turned({1, 0}, degrees) * (spacingM * 1.3)));
            alien->at = isCrowded(spot) ? start : spot;
        }
    }
}

void postAdditions(BattleState& state, const BattleSetup& setup, const rules::RaceRule& race, Spot landing) {
    const Spot heart = state.field.objective;
    const Vec2 front = direction(heart, landing);
    if (setup.champion) {
        state.alienProgress.champion = postAlien(state, setup.champion, heart, front);
    }
    if (setup.isUnderground()) {
        return;
    }
    int posted = 0;
    for (const rules::Precautions& precautions : setup.precautions) {
        if (precautions.adds) {
            postAlien(state, precautions.adds, onLevel(heart + front * (picketOutM * 0.7), 0), front);
        }
        for (int i = 0; i < precautions.pickets; ++i, ++posted) {
            // Left and right in turn, each pair farther round towards the back.
            const int pair = posted / 2;
            const Vec2 out = turned(front, (posted % 2 == 0 ? 1 : -1) * (80 + 35 * pair));
            postAlien(state, race.trooper, onLevel(heart + out * picketOutM, 0), out);
        }
    }
}

} // namespace lw::battle
