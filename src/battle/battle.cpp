#include "battle/battle.hpp"

#include "battle/engagement/aims.hpp"
#include "battle/engagement/tracking.hpp"
#include "battle/squad/leader.hpp"
#include "battle/tick.hpp"
#include "battle/true_state/access.hpp"
#include "battle/true_state/comrades.hpp"
#include "battle/true_state/perception.hpp"
#include "battle/true_state/stragglers.hpp"
#include "battle/true_state/vehicles.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace lw::battle {
namespace {

/// From farther off, a look through a door or a window does not show how a room is laid out.
constexpr double intoRoomsM = 25;

} // namespace

void Battle::tick() {
    if (finished()) {
        return;
    }
    tickState(state_);
    admitArrivals();
    flushOutStragglers(state_, squad_.plan.manoeuvre);
    if (state_.now % leaderPeriod == Duration{}) {
        if (engagement_) {
            trackObjectives(state_, *engagement_, leaderPeriod);
            reviewAim(state_, *engagement_, squad_);
        }
        const AgentId leader = state_.boards[Faction::Squad].leader;
        for (Leadership* leadership : {&squad_, &aliens_}) {
            SquadControl control = controlOf(state_, *leadership);
            lead(control);
        }
        noteSuccession(state_, leader);
        explore();
        noteSightings();
    }
    outcome_ = decideOutcome();
    if (outcome_) {
        state_.record(true, Ended{*outcome_});
    }
}

void Battle::admitArrivals() {
    std::optional<Spot> announced;
    for (const Arrival& arrival : state_.arrivals) {
        if (arrival.due <= state_.now) {
            const AgentId id = state_.admit(arrival).id;
            if (arrival.unit->vehicle) {
                park(state_, state_[id], arrival.at, direction(arrival.at, state_.field.objective));
            }
            if (engagement_ && announced != arrival.at &&
                std::ranges::count(engagement_->reconnaissance.approaches, arrival.at) > 0) {
                announced = arrival.at;
                state_.record(true, ReinforcementsSeen{arrival.at});
            }
            SquadControl control = controlOf(state_, aliens_);
            enlist(control, control.board.member(id));
        }
    }
    std::erase_if(state_.arrivals, [&](const Arrival& arrival) { return arrival.due <= state_.now; });
}

std::size_t Battle::cellsSearched() const {
    std::size_t cells = state_.field.searched();
    for (const Faction side : allOf<Faction>()) {
        cells += state_.memories[side].field().searched();
    }
    return cells;
}

void Battle::revealRoom(std::size_t index) {
    if (!std::exchange(roomsSeen_[index].seen, true)) {
        state_.memories[Faction::Squad].learnRoom(state_.field, index + 1);
    }
}

void Battle::explore() {
    const Field& field = state_.field;
    // One soldier looks each time, which is often enough for what does not move.
    const std::size_t turn =
        static_cast<std::size_t>(state_.now / leaderPeriod) % std::max<std::size_t>(roster_.size(), 1);
    for (std::size_t i = 0; i < roster_.size(); ++i) {
        const Agent& soldier = state_.agents[i];
        const auto inSight = [&](Spot at) {
            return within(soldier.body.position, at, sightRangeM(field, soldier)) &&
                   clarity(field, eyeAt(field, soldier.body.position, soldier.body.stance), above(field, at, 1.3)) > 0;
        };
        if (const std::size_t room = field.at(soldier.body.position).room; room != 0) {
            revealRoom(room - 1);
        }
        if (i != turn || !soldier.active()) {
            continue;
        }
        for (std::size_t room = 0; room < roomsSeen_.size(); ++room) {
            const Spot centre = field.rooms[room].centre;
            if (!roomsSeen_[room].seen && within(soldier.body.position, centre, intoRoomsM) && inSight(centre)) {
                revealRoom(room);
            }
        }
        for (std::size_t gun = 0; gun < gunsSeen_.size(); ++gun) {
            gunsSeen_[gun].seen = gunsSeen_[gun].seen || inSight(state_.guns[gun].position);
        }
    }
}

void Battle::noteSightings() {
    // Further off, or near the limit of sight, an alien is only a shape.
    constexpr double clearWithinM = 34;
    constexpr double clearWithinShare = 0.85;
    for (const Agent& alien : state_.agents) {
        const auto seesClearly = [&](const Agent& soldier) {
            const double reachM = std::min(clearWithinM, clearWithinShare * sightRangeM(state_.field, soldier));
            return soldier.active() && within(soldier.body.position, alien.body.position, reachM) &&
                   clarityBetween(state_.field, soldier, alien) > 0;
        };
        if (alien.side == Faction::Aliens && std::ranges::count(sighted_, alien.unit) == 0 && alien.active() &&
            state_.squadSees(alien) &&
            std::ranges::any_of(std::span(state_.agents).first(roster_.size()), seesClearly)) {
            sighted_.push_back(alien.unit);
        }
    }
}

bool Battle::holdsField() const {
    const auto anyActive = [&](auto suits) {
        return std::ranges::any_of(state_.agents, [&](const Agent& agent) { return agent.active() && suits(agent); });
    };
    return state_.arrivals.empty() && !anyActive([](const Agent& agent) { return agent.side == Faction::Aliens; }) &&
           anyActive(std::mem_fn(&Agent::isSoldier));
}

std::optional<BattleOutcome> Battle::decideOutcome() {
    const auto anySoldier = [&](Status status) {
        return std::ranges::any_of(std::span(state_.agents).first(roster_.size()),
                                   [&](const Agent& agent) { return agent.body.status == status; });
    };
    const bool held = holdsField();
    if (anySoldier(Status::Active) && !held && !goesOn() && state_.now < timeLimit) {
        return std::nullopt;
    }
    if (engagement_) {
        settleObjectives(state_, *engagement_, held);
    }
    if (engagement_ ? engagement_->isMainMet() : held) {
        return BattleOutcome::Won;
    }
    if (anySoldier(Status::Active)) {
        return held ? BattleOutcome::Aborted : BattleOutcome::Timeout;
    }
    return anySoldier(Status::Escaped) ? BattleOutcome::Aborted : BattleOutcome::Lost;
}

} // namespace lw::battle
