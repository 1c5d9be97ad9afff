#include "battle/result.hpp"

#include "battle/battle.hpp"
#include "battle/true_state/vehicles.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

PerEnum<rules::Slot, int> spentBy(const Agent& soldier) {
    PerEnum<rules::Slot, int> used;
    for (const Ordnance ordnance : allOf<Ordnance>()) {
        used[slotOf(ordnance)] = soldier.profile.carried[ordnance] - soldier.arms.ordnance[ordnance];
    }
    used[rules::Slot::Medkit] = soldier.profile.medkits - soldier.arms.medkits;
    return used;
}

/// Of a battle with no engagement.
constexpr int usualSoldierWorth = 10;

SoldierResult resultOf(const Agent& soldier, double cameWith, bool fallenAreSafe) {
    const Status status = soldier.body.status;
    SoldierResult result{.kills = soldier.arms.kills,
                         .hits = soldier.arms.hits,
                         .used = spentBy(soldier),
                         .exploits = soldier.exploits,
                         .leftAlive = status == Status::Down && !fallenAreSafe,
                         .led = soldier.role == Role::Leader};
    if (status == Status::Dead || (status == Status::Down && !fallenAreSafe)) {
        result.fate = Fate::Dead;
        result.health = 0;
    } else {
        result.fate = soldier.body.health < soldier.profile.health * cameWith ? Fate::Wounded : Fate::Unhurt;
        result.health = std::max(0.01, soldier.body.health / soldier.profile.health);
    }
    return result;
}

/// A captive is worth carrying under fire, and a body is not.
void tallyAlien(const Agent& alien, bool broughtHome, BattleResult& result) {
    const Status status = alien.body.status;
    ++result.aliens;
    if (!result.greatest || alien.unit->health > result.greatest->health) {
        result.greatest = alien.unit;
    }
    result.aliensDead += status == Status::Dead ? 1 : 0;
    result.aliensEscaped += status == Status::Escaped ? 1 : 0;
    if (broughtHome && (status == Status::Stunned || status == Status::Surrendered)) {
        result.captives.push_back(alien.unit);
    }
    if (result.fieldHeld && status == Status::Dead) {
        result.slain.push_back(alien.unit);
    }
}

/// Whether it is one of those whom the squad came to get away.
bool isToBeSaved(const EngagementProgress& progress, AgentId civilian) {
    return std::ranges::any_of(progress.objectives, [&](const ObjectiveProgress& objective) {
        return std::ranges::any_of(
            objective.groups, [&](const PeopleGroup& group) { return std::ranges::count(group.people, civilian) > 0; });
    });
}

void tallyOthers(const BattleState& state, const std::optional<EngagementProgress>& progress, BattleResult& result) {
    const bool anyoneHome = result.soldiersDead() < std::ssize(result.soldiers);
    for (const Agent& agent : state.agents) {
        const bool dead = agent.body.status == Status::Dead;
        const bool left =
            agent.active() && !result.fieldHeld && !(progress && progress->rule->next && progress->isMainMet());
        if (agent.side == Faction::Aliens) {
            const bool sought =
                progress && !dead && std::ranges::count(progress->objectives, agent.id, &ObjectiveProgress::target) > 0;
            tallyAlien(agent, anyoneHome && (result.outcome == BattleOutcome::Won || result.fieldHeld || sought),
                       result);
        } else if (agent.side == Faction::Civilians && !agent.unit->vehicle && agent.unit->civilian) {
            ++result.civilians;
            result.civiliansLost += dead || (left && progress && isToBeSaved(*progress, agent.id)) ? 1 : 0;
        } else if (agent.side == Faction::Squad && agent.unit->vehicle &&
                   (dead || (left && !(anyoneHome && isManned(state, agent))))) {
            result.vehiclesLost.push_back(agent.unit);
        }
    }
}

void tallyObjectives(const EngagementProgress& progress, BattleResult& result) {
    const rules::EngagementRule& rule = *progress.rule;
    result.engagement = rule;
    for (const ObjectiveProgress& objective : progress.objectives) {
        result.objectives.push_back(
            {objective.id, objective.status == ObjectiveStatus::Met, rule.pointsFor(*objective.rule)});
        result.aliensLeft =
            result.aliensLeft || (objective.rule->aliensLeave && objective.status == ObjectiveStatus::Failed);
        for (const PeopleGroup& group : objective.groups) {
            const int neverFreed =
                group.people.empty() && objective.rule->unit->civilian ? objective.rule->groupSize : 0;
            result.civilians += neverFreed;
            result.civiliansLost += objective.status == ObjectiveStatus::Met ? 0 : neverFreed;
        }
    }
    for (const RaidedFacility& facility : progress.facilities) {
        if (facility.damaged) {
            result.facilitiesDamaged.push_back(facility.module);
        }
    }
    result.pointsLost = rule.soldierWorth * result.soldiersDead() + rule.civilianWorth * result.civiliansLost +
                        rule.vehicleWorth * static_cast<int>(result.vehiclesLost.size());
}

std::vector<Ref<rules::UnitRule>> kindsAmong(std::initializer_list<std::vector<Ref<rules::UnitRule>>> lists) {
    std::vector<Ref<rules::UnitRule>> kinds;
    for (const auto& list : lists) {
        std::ranges::copy_if(list, std::back_inserter(kinds),
                             [&](Ref<rules::UnitRule> unit) { return std::ranges::count(kinds, unit) == 0; });
    }
    return kinds;
}

rules::Habits habitsShown(const BattleState& state) {
    rules::Habits habits;
    for (const rules::Habit way : allOf<rules::Habit>()) {
        habits[way] = state.tally.dealtBy[way] / std::max(1.0, state.tally.dealt);
    }
    const auto isOurs = [&](AgentId vehicle) { return state[vehicle].side == Faction::Squad; };
    habits[rules::Habit::NightRaids] = state.field.night ? 1 : 0;
    habits[rules::Habit::Vehicles] = std::ranges::any_of(state.vehicles, isOurs) ? 1 : 0;
    return habits;
}

bool hasChampionFallen(const BattleState& state, const BattleResult& result) {
    const AgentId id = state.alienProgress.champion;
    return state.has(id) &&
           (state[id].body.status == Status::Dead || std::ranges::count(result.captives, state[id].unit) > 0);
}

} // namespace

BattleResult Battle::result() const {
    BattleResult result{.outcome = outcome_.value(),
                        .duration = state_.now,
                        .downed = state_.tally.downed,
                        .bledOut = state_.tally.bledOut,
                        .shotsFromAbove = state_.tally.shotsFromAbove,
                        .phases = squad_.phases,
                        .fieldHeld = holdsField()};
    for (std::size_t i = 0; i < roster_.size(); ++i) {
        const Agent& soldier = state_.agents[i];
        SoldierResult& entry =
            result.soldiers.emplace_back(resultOf(soldier, roster_[i].health, result.fieldHeld || goesOn()));
        entry.tag = roster_[i].tag;
        entry.name = roster_[i].name;
        result.hits += soldier.arms.hits;
        result.friendlyHits += soldier.arms.friendlyHits;
    }
    tallyOthers(state_, engagement_, result);
    result.habits = habitsShown(state_);
    result.championFell = hasChampionFallen(state_, result);
    if (engagement_) {
        tallyObjectives(*engagement_, result);
    } else {
        result.objectives = {{"clear", result.fieldHeld, 100}};
        result.pointsLost = usualSoldierWorth * result.soldiersDead() + result.civiliansLost;
    }
    result.met = kindsAmong({sighted_, result.slain, result.captives});
    return result;
}

int BattleResult::soldiersDead() const {
    return static_cast<int>(std::ranges::count(soldiers, Fate::Dead, &SoldierResult::fate));
}

int BattleResult::score() const {
    int points = -pointsLost;
    for (const ObjectiveResult& objective : objectives) {
        points += objective.met ? objective.points : 0;
    }
    return std::max(0, points);
}

} // namespace lw::battle
