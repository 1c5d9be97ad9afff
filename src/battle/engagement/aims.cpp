#include "battle/engagement/aims.hpp"

#include "battle/engagement/people.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

/// An aim that has moved less than this is still the same one.
constexpr double sameAimM = 5;
/// The squad keeps this far ahead of those whom it accompanies.
constexpr double aheadOfChargesM = 9;
constexpr double strongholdM = 25;

Spot squadSpot(const BattleState& state) {
    const AgentId leader = state.boards[Faction::Squad].leader;
    return state.has(leader) ? state[leader].body.position : state.field.exit;
}

/// The nearest of those that have been reached, or of those that have not.
std::optional<Spot> nearestGroup(const BattleState& state, const ObjectiveProgress& objective, bool reached) {
    std::optional<Spot> nearest;
    for (const PeopleGroup& group : objective.groups) {
        const std::optional<Spot> at = group.reached == reached ? placeOf(state, group) : std::nullopt;
        // Of those on their way it is the hindmost, who most need the squad.
        const auto cost = [&](Spot spot) {
            return reached ? -distance(spot, objective.destination) : distance(spot, squadSpot(state));
        };
        if (at && (!nearest || cost(*at) < cost(*nearest))) {
            nearest = at;
        }
    }
    return nearest;
}

SquadAim::Kind kindOfAim(const BattleState& state, const ObjectiveProgress& objective) {
    const rules::ObjectiveRule& rule = *objective.rule;
    if (!shieldsOf(state, objective).empty()) {
        return SquadAim::Kind::Visit;
    }
    if (rule.kind == rules::ObjectiveKind::Clear || state.has(objective.target) ||
        rule.at == rules::Whereabouts::Facilities) {
        return SquadAim::Kind::Sweep;
    }
    if (rule.isAboutPeople() && !nearestGroup(state, objective, false)) {
        return SquadAim::Kind::Accompany;
    }
    return rule.kind == rules::ObjectiveKind::Hold ? SquadAim::Kind::Hold : SquadAim::Kind::Visit;
}

} // namespace

std::vector<Spot> shieldsOf(const BattleState& state, const ObjectiveProgress& objective) {
    std::vector<Spot> shields;
    for (const Agent& agent : state.agents) {
        if (state.has(objective.target) && agent.active() && agent.unit == state[objective.target].unit->shieldedBy) {
            shields.push_back(agent.body.position);
        }
    }
    return shields;
}
bool wantsTheSquad(const BattleState& state, const ObjectiveProgress& objective) {
    if (!objective.rule->isAboutPeople()) {
        return objective.isOpen() && !state.has(objective.carrier);
    }
    const Headcount count = countPeople(state, objective);
    return objective.status != ObjectiveStatus::Failed &&
           (count.waiting > 0 || (count.underWay > 0 && objective.rule->to != rules::Whereabouts::Transport));
}

const ObjectiveProgress* currentObjective(const BattleState& state, const EngagementProgress& progress) {
    const bool mainFailed = std::ranges::any_of(progress.objectives, [](const ObjectiveProgress& each) {
        return each.rule->main && each.status == ObjectiveStatus::Failed;
    });
    const auto rank = [&](const ObjectiveProgress& each) {
        return std::tuple(each.id == progress.firstObjective, each.rule->main, each.rule->worth);
    };
    const ObjectiveProgress* best = nullptr;
    for (const ObjectiveProgress& each : progress.objectives) {
        const bool planned = each.id == progress.firstObjective || each.rule->main ||
                             (mainFailed && progress.reconnaissance.approaches.empty());
        if (planned && !progress.leaving && wantsTheSquad(state, each) && (!best || rank(each) > rank(*best))) {
            best = &each;
        }
    }
    return best;
}

Spot nextSpotOf(const BattleState& state, const ObjectiveProgress& objective) {
    if (const std::vector<Spot> shields = shieldsOf(state, objective); !shields.empty()) {
        return std::ranges::min(shields, {}, [&](Spot shield) { return distance(shield, squadSpot(state)); });
    }
    if (const std::optional<Spot> waiting = nearestGroup(state, objective, false)) {
        return *waiting;
    }
    if (const std::optional<Spot> hindmost = nearestGroup(state, objective, true)) {
        return onLevel(*hindmost + direction(*hindmost, objective.destination) *
                                       std::min(aheadOfChargesM, distance(*hindmost, objective.destination)),
                       0);
    }
    return objective.at;
}

void reviewAim(BattleState& state, const EngagementProgress& progress, Leadership& leadership) {
    const ObjectiveProgress* objective = currentObjective(state, progress);
    const SquadAim::Kind kind = objective ? kindOfAim(state, *objective) : SquadAim::Kind::Leave;
    const Spot at = objective ? nextSpotOf(state, *objective) : state.field.exit;
    SquadAim& aim = leadership.aim;
    const bool moved = !aim.at || !withinOnLevel(*aim.at, at, sameAimM);
    const bool follows = kind == SquadAim::Kind::Accompany || (kind == SquadAim::Kind::Sweep && state.now > Duration{});
    if (kind != aim.kind || (moved && !follows)) {
        ++aim.serial;
        leadership.closedIn = false;
    }
    if (kind != aim.kind || moved || follows) {
        aim.at = at;
        state.memories[Faction::Squad].setObjective(at);
    }
    aim.kind = kind;
    aim.inStronghold = within(at, state.field.objective, strongholdM);
    aim.alarm = progress.alarmAt.has_value();
    aim.awaitsPeople = std::ranges::any_of(progress.objectives, [&](const ObjectiveProgress& each) {
        return each.rule->to == rules::Whereabouts::Transport && countPeople(state, each).underWay > 0;
    });
}

} // namespace lw::battle
