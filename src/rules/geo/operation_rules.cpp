#include "rules/geo/operation_rules.hpp"

#include <span>

namespace lw::rules {

Duration OperationRule::usualSpan(std::size_t firstStage) const {
    Duration span{};
    for (const Stage& stage : std::span(stages).subspan(firstStage)) {
        for (const Wave& wave : stage.usual.task->waves) {
            span += (wave.leastGap + wave.mostGap) / 2 + wave.stay;
        }
    }
    return span;
}

} // namespace lw::rules
