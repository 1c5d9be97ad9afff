/// How the Overmind plans, and how it weighs what it has observed. docs/geoscape-rules.md describes each figure.
#pragma once

#include "core/time.hpp"
#include "core/units.hpp"

namespace lw::rules {

struct Temperament {
    // Choosing a task.
    Duration planningPeriod{};
    int placesWeighed = 0;
    double whim = 0; ///< The most by which chance raises or lowers a score, as a share.

    int confidenceHalfLives = 0;     ///< How far back it counts successes and failures, in half-lives of a belief.
    double knowledgeThatDoubles = 0; ///< The knowledge of a bloc that would double a task's gain there.

    // Risks, as chances of losing a UFO.
    double negligibleRisk = 0;
    double escortRisk = 0;
    double callOffRisk = 0;

    // Beliefs.
    Km memoryReach;            ///< A memory counts for half at this distance.
    double benefitOfDoubt = 0; ///< The safe flights that it assumes for every place.
    double faintestBelief = 0; ///< A belief that has faded below this weight is forgotten.
    Km longestSortie;          ///< How far from its base it supposes that an aircraft can fight.
    double bearingError = 0;   ///< The sine of the angle by which it expects a bearing to be off.
    double searchTrust = 0;    ///< The share of the evidence for a place that an empty search there cancels.
};

} // namespace lw::rules
