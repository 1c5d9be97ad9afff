#include "geoscape/alien/operations.hpp"

#include "core/find.hpp"
#include "geoscape/alien/operation_planner.hpp"

namespace lw::geoscape {
namespace {

/// An operation uses only tasks of which the rules allow ordinary ones, by the time that it gets to them.
bool areStagesAllowed(const rules::OperationRule& rule, Duration elapsed) {
    const auto isAllowed = [&](const rules::StageTask& stage) {
        return stage.model->atOnce > 0 && stage.model->fromDay * oneDay <= elapsed + rule.usualSpan();
    };
    return std::ranges::all_of(rule.stages, [&](const rules::Stage& stage) {
        return isAllowed(stage.usual) && (!stage.fallback || isAllowed(*stage.fallback));
    });
}

void takePrize(const Operation& operation, TaskContext& context) {
    const rules::Prize& prize = operation.rule->prize;
    context.assets.resources += prize.resources;
    context.assets.technology += prize.technology;
    context.assets.changeDesign(prize.design);
    if (Foothold* foothold = context.beliefs.footholdIn(operation.aim.bloc)) {
        foothold->pressure += prize.panic + prize.plaguePanic * inDays(prize.plague);
        foothold->infiltrated = foothold->infiltrated || prize.takesBlocAt;
    }
}

} // namespace

bool Operations::isOpen(const rules::OperationRule& rule, const TaskContext& context, Duration elapsed) const {
    const auto resting = restingUntil_.find(rule.id);
    return rule.fromDay * oneDay <= elapsed &&
           (resting == restingUntil_.end() || resting->second <= context.sky.now()) &&
           std::ranges::count(running_, Ref(rule), &Operation::rule) == 0 &&
           (!rule.prize.wins || context.assets.design >= rules::finishedDesign) &&
           (!rule.prize.freesCaptives || context.assets.captivesLost > 0) && areStagesAllowed(rule, elapsed);
}

void Operations::plan(TaskContext& context, Duration elapsed) {
    const rules::PlottingRules& plotting = context.rules.plotting;
    const auto room = std::min<std::int64_t>(plotting.mostAtOnce, plotting.atOnce + elapsed / plotting.oneMoreEvery);
    if (context.sky.now() < nextAt_ || std::ssize(running_) >= room) {
        return;
    }
    std::vector<Ref<rules::OperationRule>> open;
    std::ranges::copy_if(context.rules.operations, std::back_inserter(open),
                         [&](const rules::OperationRule& rule) { return isOpen(rule, context, elapsed); });
    if (const auto chosen = open.empty() ? std::nullopt : chooseOperation(open, context, weighed_)) {
        begin(*chosen, context);
    }
}

OperationId Operations::begin(Operation operation, TaskContext& context) {
    operation.id = context.assets.operationIds.next();
    nextAt_ = context.sky.now() + context.rules.plotting.gap;
    AlienEvent event = operation.event(AlienEventKind::OperationBegun, context.sky.now());
    event.risk = context.beliefs.risk(operation.aim.place);
    if (context.mind == OvermindKind::Scripted) {
        event.reason = Reason::Scripted;
    } else if (operation.rule->aim == rules::OperationAim::Frightened) {
        event.reason = Reason::RipeForTaking;
    } else {
        event.reason = event.risk > context.rules.temperament.negligibleRisk ? Reason::Contesting : Reason::SafeGround;
    }
    context.journal.record(event);
    return running_.emplace_back(operation).id;
}

void Operations::onStageEnded(OperationId id, bool succeeded, TaskContext& context) {
    Operation* operation = findOrNull(running_, id, &Operation::id);
    if (!operation) {
        return;
    }
    operation->stageIsRunning = false;
    if (operation->outcome) {
        return;
    }
    const int bearable = operation->rule->setbacks + (operation->warden ? operation->warden->setbacks : 0);
    operation->retrying = !succeeded;
    if (succeeded && operation->isAtLastStage()) {
        operation->outcome = OperationOutcome::Succeeded;
    } else if (succeeded) {
        ++operation->stage;
    } else if (++operation->setbacks > bearable) {
        operation->outcome = OperationOutcome::Broken;
    } else {
        // What is aimed at the humans follows what it has since learnt of them.
        const rules::OperationAim aim = operation->rule->aim;
        if (aim == rules::OperationAim::Base || aim == rules::OperationAim::Losses) {
            operation->aim = aimOperation(*operation->rule, context).value_or(operation->aim);
        }
        context.journal.record(operation->event(AlienEventKind::OperationReplanned, context.sky.now()));
    }
}

const Operation* Operations::firstFinished() const {
    return findOrNull(running_, true, [](const Operation& each) { return each.outcome && !each.stageIsRunning; });
}

void Operations::conclude(OperationId id, OperationOutcome outcome, TaskContext& context) {
    const auto operation = std::ranges::find(running_, id, &Operation::id);
    const rules::Prize& prize = operation->rule->prize;
    const bool succeeded = outcome == OperationOutcome::Succeeded;
    operation->outcome = outcome;
    if (succeeded) {
        takePrize(*operation, context);
    } else {
        context.assets.changeDesign(prize.wins ? -context.rules.plotting.finalSetback
                                               : -context.rules.plotting.foilSetback);
    }
    if (prize.freesCaptives && (succeeded || outcome == OperationOutcome::NothingThere)) {
        context.assets.captivesLost = 0;
    }
    restingUntil_[operation->rule->id] = context.sky.now() + operation->rule->rest;
    context.journal.record(operation->event(
        succeeded ? AlienEventKind::OperationSucceeded : AlienEventKind::OperationFoiled, context.sky.now()));
    running_.erase(operation);
}

const Operation* Operations::find(OperationId id) const {
    return findOrNull(running_, id, &Operation::id);
}

} // namespace lw::geoscape
