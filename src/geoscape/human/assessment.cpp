#include "geoscape/human/assessment.hpp"

#include "core/maths.hpp"

#include <cmath>

namespace lw::geoscape {
namespace {

/// The weight of an operation that does not explain a clue, which may after all be a mistake.
constexpr double unexplained = 0.02;

bool couldSeem(Ref<rules::CraftType> ordered, Ref<rules::CraftType> seen) {
    for (Ref<rules::CraftType> type = ordered; type; type = type->successor) {
        if (type == seen || type->posesAs == seen) {
            return true;
        }
    }
    return false;
}

bool explains(const rules::TaskRule& task, const Clue& clue) {
    const auto flies = [&](const rules::Wave& wave) { return couldSeem(wave.craft, clue.ufo); };
    return clue.task.value_or(task.kind) == task.kind && (!clue.ufo || std::ranges::any_of(task.waves, flies));
}

/// How the clues would fall on an operation's stages, which go only forwards.
struct StageFit {
    double likelihood = 1;
    std::size_t stage = 0;
    GameTime due;
};

StageFit fitOf(const rules::OperationRule& rule, std::span<const Clue> clues) {
    constexpr double stageMissed = 0.35;
    StageFit fit{.due = clues.front().time + rule.usualSpan(1)};
    bool first = true;
    for (const Clue& clue : clues) {
        if (clue.named) {
            fit.likelihood *= clue.named == Ref(rule) ? 1 : unexplained * unexplained;
        }
        const auto suits = [&](const rules::Stage& stage) {
            return explains(*stage.usual.task, clue) || (stage.fallback && explains(*stage.fallback->task, clue));
        };
        const auto from = rule.stages.begin() + static_cast<std::ptrdiff_t>(fit.stage);
        const auto found = std::find_if(from, rule.stages.end(), suits);
        if (found == rule.stages.end()) {
            fit.likelihood *= unexplained;
        } else if (clue.ufo || clue.task) {
            for (std::ptrdiff_t missed = found - from - (first ? 0 : 1); missed > 0; --missed) {
                fit.likelihood *= stageMissed;
            }
            fit.stage = static_cast<std::size_t>(found - rule.stages.begin());
            // A signal comes as a stage begins, and all else as it ends.
            fit.due = clue.time + rule.usualSpan(clue.source == ClueSource::Signal ? fit.stage : fit.stage + 1);
            first = false;
        }
    }
    return fit;
}

double priorOf(const rules::OperationRule& rule, const Assessment& where, const CommonKnowledge& known) {
    constexpr Km doorstep{900};
    if (rule.fromDay * oneDay > known.elapsed ||
        (rule.prize.wins && known.design < rules::finishedDesign - known.rules.plotting.finalSetback)) {
        return unexplained * unexplained;
    }
    const auto isNear = [&](const HumanBase& base) {
        return earth::isWithin(base.position(), where.place, doorstep + where.spread / 2);
    };
    if (rule.aim == rules::OperationAim::Base) {
        return std::ranges::any_of(known.bases, isNear) ? 2 : 0.2;
    }
    return rule.prize.freesCaptives && known.bases.holdings().captives() == 0 ? 0.3 : 1;
}

/// The mean of the clues' places, with the surer ones counting for more.
void locate(std::span<const Clue> clues, Assessment& assessment) {
    earth::Vec3 sum;
    double weights = 0;
    for (const Clue& clue : clues) {
        const double weight = 1 / (clue.error.value * clue.error.value);
        sum = sum + clue.place.vector() * weight;
        weights += weight;
    }
    assessment.place = dot(sum, sum) > 0 ? earth::Position::along(sum * (1 / weights)) : clues.back().place;
    assessment.spread = std::ranges::min(clues, {}, &Clue::error).error;
}

} // namespace

Assessment assess(const Lead& lead, const CommonKnowledge& known) {
    Assessment assessment;
    if (lead.clues.empty()) {
        return assessment;
    }
    locate(lead.clues, assessment);
    double total = 0;
    double best = 0;
    double second = 0;
    for (const rules::OperationRule& rule : known.rules.operations) {
        const StageFit fit = fitOf(rule, lead.clues);
        const double weight = fit.likelihood * priorOf(rule, assessment, known);
        total += weight;
        if (weight > best) {
            second = std::exchange(best, weight);
            assessment.otherwise = std::exchange(assessment.likeliest, rule);
            assessment.due = fit.due;
        } else if (weight > second) {
            second = weight;
            assessment.otherwise = rule;
        }
    }
    // Some weight is kept for what nobody has thought of.
    assessment.confidence = best > 0 ? 0.95 * best / total : 0;
    assessment.otherwise = second > total / 10 ? assessment.otherwise : Ref<rules::OperationRule>();
    return assessment;
}

double dangerTo(const HumanBase& base, const rules::GeoRules& rules, GameTime now) {
    const Secrecy& secrecy = base.secrecy();
    if (secrecy.foundAt && now - *secrecy.foundAt < rules.overmind.memory) {
        return 1;
    }
    return 0.9 * (1 - maths::exp(-std::max(0.0, secrecy.traces) / rules.analysts.tracesThatFind));
}

} // namespace lw::geoscape
