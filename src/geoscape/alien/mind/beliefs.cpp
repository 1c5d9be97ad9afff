#include "geoscape/alien/mind/beliefs.hpp"

#include <algorithm>

namespace lw::geoscape {
namespace {

constexpr std::size_t mostBearings = 24;
constexpr Km sameBase{1};

/// A memory tells half as much about a place this far away.
constexpr Km reachOfMemory{2000};

bool includes(const std::vector<Sighting>& sightings, CraftId aircraft) {
    return std::ranges::find(sightings, aircraft, &Sighting::aircraft) != sightings.end();
}

/// Positive if the aircraft is closing on the UFO that sees it, negative if it is drawing away.
Km closingOf(const Sighting& sighting) {
    return earth::distance(sighting.track.position, sighting.observer) -
           earth::distance(sighting.track.after(1s), sighting.observer);
}

double weightNear(const std::vector<Memory>& memories, earth::Position place) {
    constexpr double scale = reachOfMemory / earth::radius;
    double sum = 0;
    for (const Memory& memory : memories) {
        const earth::Vec3 chord = memory.place.vector() - place.vector();
        const double squared = dot(chord, chord) / (scale * scale);
        sum += memory.weight / (1 + squared * squared);
    }
    return sum;
}

template <class Belief>
void fadeAll(std::vector<Belief>& beliefs, double kept) {
    constexpr double faintest = 0.1;
    for (Belief& belief : beliefs) {
        belief.weight *= kept;
    }
    std::erase_if(beliefs, [](const Belief& belief) { return belief.weight < faintest; });
}

} // namespace

void Beliefs::chart(const rules::GeoRules& rules) {
    for (const rules::BlocRule& bloc : rules.blocs) {
        if (!footholdIn(bloc)) {
            footholds_.push_back({.bloc = bloc});
        }
    }
}

void Beliefs::see(std::vector<Sighting> sightings) {
    for (const Sighting& sighting : sightings) {
        if (!includes(inSight_, sighting.aircraft) && closingOf(sighting) > Km{}) {
            noteBearing(sighting.track.position, sighting.track.heading + Degrees{180});
        }
    }
    for (const Sighting& sighting : inSight_) {
        if (!includes(sightings, sighting.aircraft) && closingOf(sighting) < Km{}) {
            noteBearing(sighting.track.position, sighting.track.heading);
        }
    }
    inSight_ = std::move(sightings);
}

void Beliefs::noteBearing(earth::Position from, Degrees course) {
    // A wing, or an aircraft going home the way it came, draws one line twice, which is no better than once.
    constexpr Km sameLine{300};
    const earth::Position ahead = earth::travel(from, course, reachOfMemory);
    std::erase_if(bearings_, [&](const Bearing& known) {
        return earth::distance(known.from, from) < sameLine &&
               earth::distance(earth::travel(known.from, known.course, reachOfMemory), ahead) < sameLine;
    });
    if (bearings_.size() >= mostBearings) {
        bearings_.erase(bearings_.begin());
    }
    bearings_.push_back({from, course});
    estimate_.reset();
}

void Beliefs::noteEmptySearch(earth::Position centre, Km radius) {
    addDroppingOldest(searches_, {centre, radius}, mostMemories);
    estimate_.reset();
}

bool Beliefs::noteBase(earth::Position place) {
    const auto known =
        std::erase_if(bases_, [&](const Memory& base) { return earth::distance(base.place, place) < sameBase; });
    bases_.push_back({place});
    return known == 0;
}

void Beliefs::noteBaseDestroyed(earth::Position place) {
    const auto isExplained = [&](earth::Position seen) { return earth::distance(seen, place) < reachOfMemory * 2; };
    std::erase_if(bases_, [&](const Memory& base) { return earth::distance(base.place, place) < sameBase; });
    std::erase_if(bearings_, [&](const Bearing& bearing) { return isExplained(bearing.from); });
    std::erase_if(losses_, [&](const Memory& loss) { return isExplained(loss.place); });
    estimate_.reset();
}

void Beliefs::fade(double kept) {
    estimate_.reset();
    fadeAll(bearings_, kept);
    fadeAll(searches_, kept);
    fadeAll(losses_, kept);
    fadeAll(safeFlights_, kept);
    fadeAll(bases_, kept);
    for (Foothold& foothold : footholds_) {
        foothold.knowledge *= kept;
        foothold.pressure *= kept;
    }
}

double Beliefs::risk(earth::Position place) const {
    // With nothing to go on, a place is taken to be as safe as this many flights would have shown.
    constexpr double benefitOfDoubt = 1.5;
    const double lost = weightNear(losses_, place);
    return lost / (lost + weightNear(safeFlights_, place) + benefitOfDoubt);
}

double Beliefs::grievance() const {
    double sum = 0;
    for (const Memory& loss : losses_) {
        sum += loss.weight;
    }
    return sum;
}

std::optional<BaseEstimate> Beliefs::likeliestBase(const Airspace& sky) const {
    if (!bases_.empty()) {
        return BaseEstimate{bases_.back().place, Km{}};
    }
    if (!estimate_) {
        estimate_.emplace(estimateBase(bearings_, searches_, [&](earth::Position place) { return sky.isLand(place); }));
    }
    return *estimate_;
}

Foothold* Beliefs::footholdIn(Ref<rules::BlocRule> bloc) {
    const auto found = std::ranges::find(footholds_, bloc, &Foothold::bloc);
    return found == footholds_.end() ? nullptr : &*found;
}

} // namespace lw::geoscape
