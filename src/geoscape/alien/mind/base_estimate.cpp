#include "geoscape/alien/mind/base_estimate.hpp"

#include "core/maths.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace lw::geoscape {
namespace {

/// How far from home the Overmind supposes that an aircraft can fight.
constexpr Km furthestSortie{4000};
constexpr Km candidateStep{160};

/// The sine of the angle by which a bearing is trusted to be off.
constexpr double bearingError = 0.1;

struct Ray {
    earth::Vec3 origin;
    earth::Vec3 ahead;
    earth::Vec3 aside;
    double weight = 0;

    explicit Ray(const Bearing& bearing)
        : origin(bearing.from.vector()),
          ahead(earth::travel(bearing.from, bearing.course, earth::halfwayRound / 2).vector()),
          aside(cross(origin, ahead)), weight(bearing.weight) {}

    /// From `weight` for a place on the ray, to nothing for one well off it.
    double support(earth::Vec3 place) const {
        const double forward = dot(place, ahead);
        if (forward <= 0 || forward > furthestSortie / earth::radius || dot(place, origin) <= 0) {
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

double scoreOf(earth::Position place, std::span<const Ray> rays, std::span<const EmptySearch> searches) {
    double score = 0;
    for (const Ray& ray : rays) {
        score += ray.support(place.vector());
    }
    for (const EmptySearch& search : searches) {
        score *= earth::isWithin(search.centre, place, search.radius) ? 1 - search.weight / 2 : 1;
    }
    return score;
}

} // namespace

std::optional<BaseEstimate> estimateBase(std::span<const Bearing> bearings, std::span<const EmptySearch> searches,
                                         const std::function<bool(earth::Position)>& isLand) {
    const std::vector<Ray> rays(bearings.begin(), bearings.end());
    std::vector<Guess> guesses;
    for (Km out = candidateStep; out <= furthestSortie; out += candidateStep) {
        const double along = maths::cos(out / earth::radius);
        const double across = maths::sin(out / earth::radius);
        for (const Ray& ray : rays) {
            const auto place = earth::Position::along(ray.origin * along + ray.ahead * across);
            if (isLand(place)) {
                guesses.push_back({place, scoreOf(place, rays, searches)});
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
        if (const Km off = earth::distance(best.place, guess.place); off <= furthestSortie) {
            const double likelihood = maths::exp(3 * (guess.score - best.score));
            likelihoods += likelihood;
            squares += likelihood * off.value * off.value;
        }
    }
    return BaseEstimate{best.place, std::max(candidateStep, Km{std::sqrt(squares / likelihoods)})};
}

} // namespace lw::geoscape
