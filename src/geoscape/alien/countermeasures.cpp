#include "geoscape/alien/countermeasures.hpp"

#include "core/maths.hpp"

namespace lw::geoscape {

void reviewCountermeasures(TaskContext& context) {
    const rules::LearningRules& learning = context.rules.learning;
    std::vector<Ref<rules::CountermeasureRule>>& adopted = context.assets.countermeasures;
    context.beliefs.fadeHabits(maths::exp(-std::numbers::ln2 / inDays(learning.memory)));
    const auto caseFor = [&](const rules::CountermeasureRule& measure) {
        return context.beliefs.habits()[measure.against] / measure.evidence;
    };
    const auto record = [&](AlienEventKind kind, Ref<rules::CountermeasureRule> measure) {
        context.journal.record({.kind = kind, .time = context.sky.now(), .countermeasure = measure});
    };
    for (const Ref<rules::CountermeasureRule> measure : std::vector(adopted)) {
        if (caseFor(*measure) < learning.lapse) {
            std::erase(adopted, measure);
            record(AlienEventKind::CountermeasureDropped, measure);
        } else {
            context.assets.resources = std::max<std::int64_t>(0, context.assets.resources - measure->upkeep);
        }
    }
    if (context.mind != OvermindKind::Adaptive || std::ssize(adopted) >= learning.mostAtOnce) {
        return;
    }
    Ref<rules::CountermeasureRule> best;
    for (const rules::CountermeasureRule& measure : context.rules.countermeasures) {
        if (caseFor(measure) >= (best ? caseFor(*best) : 1) && measure.cost <= context.assets.resources &&
            std::ranges::count(adopted, Ref(measure)) == 0) {
            best = measure;
        }
    }
    if (best) {
        context.assets.resources -= best->cost;
        adopted.push_back(best);
        record(AlienEventKind::CountermeasureAdopted, best);
    }
}

} // namespace lw::geoscape
