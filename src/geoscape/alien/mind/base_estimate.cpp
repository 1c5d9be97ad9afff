#include "geoscape/alien/mind/base_estimate.hpp"

#include "core/maths.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace lw::geoscape {
namespace {

/// The spacing of the places that are tried along each bearing.
constexpr Km candidateStep{160};

struct BearingLine {
    earth::Vec3 origin;
    earth::Vec3 ahead;
    earth::Vec3 aside;
    double weight = 0;

    explicit BearingLine(const Bearing& bearing)
        : origin(bearing.from.vector()),
          ahead(earth::travel(bearing.from, bearing.course, earth::halfwayRound / 2).vector()),
          aside(cross(origin, ahead)), weight(bearing.weight) {}

    /// From `weight` for a place on the line, to nothing for one well off it. `longest` is in Earth radii.
    double support(earth::Vec3 place, double longest, double bearingError) const {
        const double forward = dot(place, ahead);
        if (forward <= 0 || forward > longest || dot(place, origin) <= 0) {
            return 0;
        }
        const double miss = dot(place, aside) / (forward * bearingError + candidateStep / earth::radius / 2);
        return weight / (1 + miss * miss);
    }
};

struct Guess {
    earth::Position place;
    double score = 0;
};

double scoreOf(earth::Position place, std::span<const BearingLine> lines, std::span<const EmptySearch> searches,
               const rules::Temperament& temperament) {
    const double longest = temperament.longestSortie / earth::radius;
    double score = 0;
    for (const BearingLine& line : lines) {
        score += line.support(place.vector(), longest, temperament.bearingError);
    }
    for (const EmptySearch& search : searches) {
        score *= earth::isWithin(search.centre, place, search.radius) ? 1 - search.weight * temperament.searchTrust : 1;
    }
    return score;
}

} // namespace

std::optional<BaseEstimate> estimateBase(std::span<const Bearing> bearings, std::span<const EmptySearch> searches,
                                         const rules::Temperament& temperament,
                                         const std::function<bool(earth::Position)>& isLand) {
    const std::vector<BearingLine> lines(bearings.begin(), bearings.end());
    std::vector<Guess> guesses;
    for (Km out = candidateStep; out <= temperament.longestSortie; out += candidateStep) {
        const double along = maths::cos(out / earth::radius);
        const double across = maths::sin(out / earth::radius);
        for (const BearingLine& line : lines) {
            const auto place = earth::Position::along(line.origin * along + line.ahead * across);
            if (isLand(place)) {
                guesses.push_back({place, scoreOf(place, lines, searches, temperament)});
            }
        }
    }
    if (guesses.empty()) {
        return std::nullopt;
    }
    const Guess best = *std::ranges::max_element(guesses, {}, &Guess::score);
    double likelihoods = 0;
    double squares = 0;
    for (const Guess& guess : guesses) {
        // Places much further off belong to some other base.
        if (const Km off = earth::distance(best.place, guess.place); off <= temperament.longestSortie) {
            const double likelihood = maths::exp(3 * (guess.score - best.score));
            likelihoods += likelihood;
            squares += likelihood * off.value * off.value;
        }
    }
    return BaseEstimate{best.place, std::max(candidateStep, Km{std::sqrt(squares / likelihoods)})};
}

} // namespace lw::geoscape
