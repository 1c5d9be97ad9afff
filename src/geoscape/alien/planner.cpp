#include "geoscape/alien/planner.hpp"

#include <ranges>

namespace lw::geoscape {
namespace {

struct ScoredChoice {
    TaskChoice choice;
    double score = 0;
    double risk = 0;
};

/// The share of its recent tasks of this kind that succeeded, with one assumed success added.
double confidence(rules::TaskKind kind, const TaskContext& context) {
    const GameTime since =
        context.sky.now() - context.rules.temperament.confidenceHalfLives * context.rules.overmind.memory;
    double successes = 1;
    double attempts = 1;
    for (const AlienEvent& event : context.journal.history() | std::views::reverse) {
        if (event.time < since) {
            break;
        }
        if (event.rule && event.rule->kind == kind) {
            const bool succeeded = event.kind == AlienEventKind::TaskSucceeded;
            const bool failed = event.kind == AlienEventKind::TaskFailed || event.kind == AlienEventKind::TaskCalledOff;
            successes += succeeded ? 1 : 0;
            attempts += succeeded || failed ? 1 : 0;
        }
    }
    return successes / attempts;
}

/// The score is the expected gain divided by the expected cost, which allows for the refund on UFOs that return.
ScoredChoice weigh(const InvasionTask& task, const rules::TaskRule& rule, const Objective& objective,
                   TaskContext& context) {
    const rules::Temperament& temperament = context.rules.temperament;
    const Appeal appeal = task.appeal(context, rule, objective);
    const Foothold* foothold = context.beliefs.footholdIn(objective.bloc);
    const double familiarity = 1 + (foothold ? foothold->knowledge : 0) / temperament.knowledgeThatDoubles;
    const double risk = context.beliefs.risk(objective.place);
    // A task that seeks danger takes its chance from its kind's record, and any other from the place's risk.
    const double chance = task.courtsDanger() ? confidence(rule.kind, context) : (1 - risk) * (1 - risk);
    const double gain = (rule.worth + appeal.bonus) * familiarity * chance;
    const double refund = context.rules.overmind.refund;
    const double loss = static_cast<double>(costOf(rule, context)) * (1 - refund + refund * risk);
    return {{rule, objective, appeal.reason},
            gain / std::max(loss, 1.0) * context.random.between(1 - temperament.whim, 1 + temperament.whim),
            risk};
}

std::optional<ScoredChoice> bestPlaceFor(const rules::TaskRule& rule, TaskContext& context) {
    const std::unique_ptr<InvasionTask> task = makeTask(rule.kind);
    std::optional<ScoredChoice> best;
    double worstRisk = 0;
    for (int i = 0; i < (task->courtsDanger() ? 1 : context.rules.temperament.placesWeighed); ++i) {
        if (const auto objective = task->propose(context, rule)) {
            const ScoredChoice scored = weigh(*task, rule, *objective, context);
            worstRisk = std::max(worstRisk, scored.risk);
            best = best && best->score >= scored.score ? best : scored;
        }
    }
    if (best && best->choice.reason == Reason::None) {
        const double negligibleRisk = context.rules.temperament.negligibleRisk;
        const Reason safe = worstRisk > 2 * negligibleRisk ? Reason::AvoidingDanger : Reason::SafeGround;
        best->choice.reason = best->risk > negligibleRisk ? Reason::WorthTheRisk : safe;
    }
    return best;
}

} // namespace

std::optional<TaskChoice> chooseByScript(TaskRules open, TaskContext& context) {
    std::vector<double> weights;
    std::ranges::transform(open, std::back_inserter(weights), [](auto rule) { return rule->weight; });
    while (std::ranges::any_of(weights, [](double weight) { return weight > 0; })) {
        const std::size_t drawn = context.random.weightedIndex(weights);
        if (const auto objective = makeTask(open[drawn]->kind)->propose(context, *open[drawn])) {
            return TaskChoice{open[drawn], *objective, Reason::Scripted};
        }
        weights[drawn] = 0;
    }
    return std::nullopt;
}

std::optional<TaskChoice> chooseByScore(TaskRules open, TaskContext& context, std::vector<Weighing>& weighed) {
    weighed.clear();
    std::optional<ScoredChoice> best;
    for (const auto& rule : open) {
        const auto scored = bestPlaceFor(*rule, context);
        if (scored) {
            weighed.push_back({.task = rule, .place = scored->choice.objective.place, .score = scored->score});
        }
        if (scored && (!best || scored->score > best->score)) {
            best = scored;
        }
    }
    return best ? std::optional(best->choice) : std::nullopt;
}

} // namespace lw::geoscape
