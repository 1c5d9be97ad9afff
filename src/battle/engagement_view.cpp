#include "battle/engagement_view.hpp"

#include "battle/engagement/aims.hpp"
#include "battle/engagement/people.hpp"

namespace lw::battle {
namespace {

double shareOf(Duration part, Duration whole) {
    return whole > Duration{} ? std::min(1.0, inSeconds(part) / inSeconds(whole)) : 0;
}

ObjectiveView objectiveView(const BattleState& state, const EngagementProgress& progress,
                            const ObjectiveProgress& objective) {
    const rules::ObjectiveRule& rule = *objective.rule;
    const Headcount people = countPeople(state, objective);
    ObjectiveView view{.rule = rule,
                       .status = objective.status,
                       .points = progress.rule->pointsFor(rule),
                       .current = &objective == currentObjective(state, progress),
                       .wantsSquad = wantsTheSquad(state, objective),
                       .inHand = state.has(objective.carrier) || (people.underWay > 0 && people.waiting == 0),
                       .worked = shareOf(objective.worked, rule.work),
                       .spoiled = shareOf(objective.spoiled, rule.spoil),
                       .timeLeft = progress.timeLeft(rule, state.now),
                       .peopleSafe = people.safe,
                       .peopleAlive = people.alive()};
    if (!rule.isAboutPeople()) {
        view.spots = {objective.at};
        view.shields = shieldsOf(state, objective);
        return view;
    }
    for (const PeopleGroup& group : objective.groups) {
        if (const std::optional<Spot> at = placeOf(state, group); at && !group.reached) {
            view.spots.push_back(*at);
            view.worked = std::max(view.worked, shareOf(group.worked, rule.work));
        }
    }
    if (rule.to != rules::Whereabouts::Transport) {
        view.destination = objective.destination;
    }
    return view;
}

} // namespace

EngagementView viewOf(const BattleState& state, const EngagementProgress& progress) {
    EngagementView view{.rule = progress.rule,
                        .zones = progress.zones,
                        .reconnaissance = progress.reconnaissance,
                        .plan = {progress.zone, progress.firstObjective, state.tempo},
                        .alarm = progress.alarmAt.has_value()};
    for (const ObjectiveProgress& objective : progress.objectives) {
        view.objectives.push_back(objectiveView(state, progress, objective));
    }
    return view;
}

} // namespace lw::battle
