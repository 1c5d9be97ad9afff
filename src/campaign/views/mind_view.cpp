#include "campaign/views/viewing.hpp"
#include "geoscape/theatre/theatre.hpp"

namespace lw::campaign {
namespace {

MachineView machineOf(const geoscape::Craft& craft) {
    MachineView view{craft.id(), craft.flight().type, craft.flight().position, craft.mission().kind(),
                     craft.mission().state()};
    for (const geoscape::Transition& row : craft.mission().table()) {
        view.steps.push_back({row.from, row.outcome, row.to});
    }
    return view;
}

std::vector<geoscape::Weighing> bestFirst(std::vector<geoscape::Weighing> scores) {
    std::ranges::sort(scores, std::greater(), &geoscape::Weighing::score);
    return scores;
}

} // namespace

MindView mindOf(const geoscape::Theatre& theatre) {
    const geoscape::Overmind& overmind = theatre.overmind;
    MindView mind{.beliefs = viewOfBeliefs(overmind.snapshot()),
                  .habits = overmind.beliefs().habits(),
                  .countermeasures = overmind.assets().countermeasures,
                  .operationScores = bestFirst(overmind.operations().weighed()),
                  .taskScores = bestFirst(overmind.weighed())};
    for (const geoscape::Operation& operation : overmind.operations().all()) {
        mind.operations.push_back(
            {operation.id, operation.rule, operation.warden, operation.aim.place, operation.stage, operation.setbacks});
    }
    for (const auto& task : overmind.tasks()) {
        const auto& commission = task->commission();
        TaskView& view = mind.tasks.emplace_back(
            TaskView{task->id(), task->rule(), task->objective().place,
                     commission ? std::optional(commission->operation) : std::nullopt, task->wave(), task->dueAt()});
        std::ranges::transform(task->ufos(), std::back_inserter(view.ufos), machineOf);
    }
    for (const geoscape::HumanBase& base : theatre.humans.bases) {
        for (const geoscape::Craft& craft : base.aircraft()) {
            if (!craft.isIn(geoscape::StateKind::InBase)) {
                mind.aircraft.push_back(machineOf(craft));
            }
        }
    }
    return mind;
}

} // namespace lw::campaign
