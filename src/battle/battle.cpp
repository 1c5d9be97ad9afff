#include "battle/battle.hpp"

#include "battle/squad/leader.hpp"
#include "battle/tick.hpp"
#include "battle/true_state/access.hpp"
#include "battle/true_state/perception.hpp"
#include "battle/true_state/stragglers.hpp"

#include <algorithm>
#include <utility>

namespace lw::battle {
namespace {

/// From farther off, a look through a door or a window does not show how a room is laid out.
constexpr double intoRoomsM = 25;

int countWith(const BattleState& state, Faction side, Status status) {
    return static_cast<int>(std::ranges::count_if(
        state.agents, [&](const Agent& agent) { return agent.side == side && agent.body.status == status; }));
}

PerEnum<rules::Slot, int> spentBy(const Agent& soldier) {
    PerEnum<rules::Slot, int> used;
    for (const Ordnance ordnance : allOf<Ordnance>()) {
        used[slotOf(ordnance)] = soldier.profile.carried[ordnance] - soldier.arms.ordnance[ordnance];
    }
    used[rules::Slot::Medkit] = soldier.profile.medkits - soldier.arms.medkits;
    return used;
}

void tallyOthers(const BattleState& state, BattleResult& result) {
    for (const Agent& agent : state.agents) {
        const Status status = agent.body.status;
        result.aliens += agent.side == Faction::Aliens ? 1 : 0;
        result.civilians += agent.side == Faction::Civilians ? 1 : 0;
        if (agent.side == Faction::Aliens && result.outcome == BattleOutcome::Won &&
            (status == Status::Stunned || status == Status::Surrendered)) {
            result.captives.push_back(agent.unit);
        }
        if (agent.side == Faction::Aliens && result.outcome == BattleOutcome::Won && status == Status::Dead) {
            result.slain.push_back(agent.unit);
        }
    }
    result.aliensDead = countWith(state, Faction::Aliens, Status::Dead);
    result.aliensEscaped = countWith(state, Faction::Aliens, Status::Escaped);
    result.civiliansLost = countWith(state, Faction::Civilians, Status::Dead);
}

} // namespace

void Battle::tick() {
    if (finished()) {
        return;
    }
    tickState(state_);
    admitArrivals();
    flushOutStragglers(state_, squad_.plan.manoeuvre);
    if (state_.now % leaderPeriod == Duration{}) {
        for (Leadership* leadership : {&squad_, &aliens_}) {
            SquadControl control = controlOf(state_, *leadership);
            lead(control);
        }
        explore();
    }
    outcome_ = decideOutcome();
    if (outcome_) {
        state_.record(true, Ended{*outcome_});
    }
}

void Battle::admitArrivals() {
    for (const Arrival& arrival : state_.arrivals) {
        if (arrival.due <= state_.now) {
            const AgentId id = state_.admit(arrival).id;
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

std::optional<BattleOutcome> Battle::decideOutcome() const {
    if (countWith(state_, Faction::Squad, Status::Active) == 0) {
        return countWith(state_, Faction::Squad, Status::Escaped) > 0 ? BattleOutcome::Aborted : BattleOutcome::Lost;
    }
    if (countWith(state_, Faction::Aliens, Status::Active) == 0 && state_.arrivals.empty()) {
        return BattleOutcome::Won;
    }
    return state_.now >= timeLimit ? std::optional(BattleOutcome::Timeout) : std::nullopt;
}

BattleResult Battle::result() const {
    BattleResult result{.outcome = outcome_.value(),
                        .duration = state_.now,
                        .downed = state_.tally.downed,
                        .bledOut = state_.tally.bledOut,
                        .shotsFromAbove = state_.tally.shotsFromAbove,
                        .phases = squad_.phases};
    for (std::size_t i = 0; i < roster_.size(); ++i) {
        const Agent& soldier = state_.agents[i];
        const Status status = soldier.body.status;
        SoldierResult& entry = result.soldiers.emplace_back(SoldierResult{.tag = roster_[i].tag,
                                                                          .name = roster_[i].name,
                                                                          .kills = soldier.arms.kills,
                                                                          .hits = soldier.arms.hits,
                                                                          .used = spentBy(soldier)});
        if (status == Status::Dead || (status == Status::Down && result.outcome != BattleOutcome::Won)) {
            entry.fate = Fate::Dead;
            entry.health = 0;
        } else {
            entry.fate =
                soldier.body.health < soldier.profile.health * roster_[i].health ? Fate::Wounded : Fate::Unhurt;
            entry.health = std::max(0.01, soldier.body.health / soldier.profile.health);
        }
        result.hits += soldier.arms.hits;
        result.friendlyHits += soldier.arms.friendlyHits;
    }
    tallyOthers(state_, result);
    return result;
}

int BattleResult::soldiersDead() const {
    return static_cast<int>(std::ranges::count(soldiers, Fate::Dead, &SoldierResult::fate));
}

} // namespace lw::battle
