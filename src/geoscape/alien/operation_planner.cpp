#include "geoscape/alien/operation_planner.hpp"

#include "geoscape/alien/tasks/invasion_task.hpp"
#include "geoscape/alien/tasks/targets.hpp"

namespace lw::geoscape {
namespace {

bool isLargeCity(const earth::City& city) {
    return city.population >= 1'000'000;
}

/// The best of a few cities: the one where it expects most resistance, or has caused most fear.
std::optional<Objective> bestCity(const rules::OperationRule& rule, TaskContext& context) {
    const bool courts = rule.aim == rules::OperationAim::Frightened;

    const double whim = context.rules.temperament.whim;
    std::optional<Objective> best;
    double bestMerit = -1;
    const int tries = context.mind == OvermindKind::Scripted ? 1 : context.rules.temperament.placesWeighed;
    for (int i = 0; i < tries; ++i) {
        if (const auto city = pickCity(context, {.pressure = rule.pressure}, courts ? isSeatOfPower : isLargeCity)) {
            const double fear = courts ? context.beliefs.footholdIn(city->bloc)->pressure : 1;
            const double merit = fear * (1 + context.rules.plotting.contest * context.heededRisk(city->place)) *
                                 context.random.between(1 - whim, 1 + whim);
            best = merit > bestMerit ? city : best;
            bestMerit = std::max(bestMerit, merit);
        }
    }
    return best;
}

/// Another large city that is near and in a bloc that has not left, or else the same place.
Objective neighbourOf(const Objective& aim, TaskContext& context) {
    constexpr Km nearest{150};
    constexpr Km farthest{1300};
    std::vector<Objective> near;
    for (const earth::City& city : context.atlas.cities()) {
        if (isLargeCity(city) && earth::isWithin(aim.place, city.position, farthest) &&
            !earth::isWithin(aim.place, city.position, nearest)) {
            const Ref<rules::BlocRule> bloc = context.rules.blocOf(city.countryCode);
            if (bloc && !context.beliefs.footholdIn(bloc)->infiltrated) {
                near.push_back({.place = city.position, .bloc = bloc});
            }
        }
    }
    return near.empty() ? aim : context.random.pick(near);
}

/// The share of its last few tries that succeeded, with one assumed success added.
double recordOf(const rules::OperationRule& rule, const Journal& journal) {
    constexpr int remembered = 3;
    int successes = 1;
    int tries = 1;
    for (auto event = journal.history().rbegin(); event != journal.history().rend() && tries <= remembered; ++event) {
        if (event->operation == Ref(rule) && event->outcome) {
            successes += event->outcome == OperationOutcome::Succeeded ? 1 : 0;
            ++tries;
        }
    }
    return static_cast<double>(successes) / tries;
}

double scoreOf(const Operation& operation, TaskContext& context) {
    const rules::PlottingRules& plotting = context.rules.plotting;
    const rules::OperationRule& rule = *operation.rule;
    const bool favoured = operation.warden && std::ranges::count(operation.warden->favours, rule.aim) > 0;
    const double whim = context.rules.temperament.whim;
    return rule.worth * (1 + plotting.contest * context.beliefs.risk(operation.aim.place)) *
           recordOf(rule, context.journal) * (favoured ? 1 + plotting.favour : 1) *
           context.random.between(1 - whim, 1 + whim);
}

} // namespace

std::optional<Objective> aimOperation(const rules::OperationRule& rule, TaskContext& context) {
    const Beliefs& beliefs = context.beliefs;
    const bool provoked = beliefs.grievance() >= context.rules.overmind.grievance / 2;
    switch (rule.aim) {
    case rules::OperationAim::Base: {
        const auto estimate = provoked ? beliefs.likeliestBase(context.sky) : std::nullopt;
        return estimate ? std::optional(objectiveAt(context, estimate->place)) : std::nullopt;
    }
    case rules::OperationAim::Losses:
        return provoked ? std::optional(objectiveAt(context, beliefs.losses().back().place)) : std::nullopt;
    case rules::OperationAim::Wilds:
        return makeTask(rules::TaskKind::BuildOutpost)->propose(context, {.pressure = rule.pressure});
    default: return bestCity(rule, context);
    }
}

std::optional<Objective> aimStage(const Operation& operation, TaskContext& context) {
    const rules::StageTask& stage = operation.stageTask();
    if (stage.task->kind != rules::TaskKind::SupplyOutpost) {
        return stage.moves ? neighbourOf(operation.aim, context) : operation.aim;
    }
    const auto& outposts = context.assets.outposts;
    const auto own = std::ranges::find(outposts, operation.aim.place, &Outpost::position);
    return own == outposts.end() ? std::nullopt : std::optional(Objective{own->position, operation.aim.bloc, own->id});
}

Ref<rules::WardenRule> wardenAt(earth::Position place, const TaskContext& context) {
    const Ref<rules::WardenRule> warden = context.rules.wardenOf(place);
    return context.assets.hasFallen(warden) ? Ref<rules::WardenRule>() : warden;
}

std::optional<Operation> chooseOperation(std::span<const Ref<rules::OperationRule>> open, TaskContext& context,
                                         std::vector<Weighing>& weighed) {
    const bool scripted = context.mind == OvermindKind::Scripted;
    std::vector<Operation> candidates;
    std::vector<double> scores;
    weighed.clear();
    for (const Ref<rules::OperationRule> rule : open) {
        if (const auto aim = aimOperation(*rule, context)) {
            candidates.push_back({.rule = rule, .warden = wardenAt(aim->place, context), .aim = *aim});
            scores.push_back(scripted ? rule->weight : scoreOf(candidates.back(), context));
            weighed.push_back({.operation = rule, .place = aim->place, .score = scores.back()});
        }
    }
    const auto best = std::ranges::max_element(scores);
    if (best == scores.end() || *best <= 0) {
        return std::nullopt;
    }
    return candidates[scripted ? context.random.weightedIndex(scores)
                               : static_cast<std::size_t>(best - scores.begin())];
}

} // namespace lw::geoscape
