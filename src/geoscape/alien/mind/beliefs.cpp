#include "geoscape/alien/mind/beliefs.hpp"

#include <algorithm>

namespace lw::geoscape {
namespace {

constexpr std::size_t mostBearings = 24;
constexpr Km sameBase{1};

bool includes(const std::vector<Sighting>& sightings, CraftId aircraft) {
    return std::ranges::find(sightings, aircraft, &Sighting::aircraft) != sightings.end();
}

/// Positive if the aircraft is closing on the UFO that sees it, negative if it is drawing away.
Km closingOf(const Sighting& sighting) {
    return earth::distance(sighting.track.position, sighting.observer) -
           earth::distance(sighting.track.after(1s), sighting.observer);
}

/// Sums the memories' weights, each falling with its distance from `place`, to half at `reach`.
double weightNear(const std::vector<Memory>& memories, earth::Position place, Km reach) {
    const double scale = reach / earth::radius;
    double sum = 0;
    for (const Memory& memory : memories) {
        const earth::Vec3 chord = memory.place.vector() - place.vector();
        const double squared = dot(chord, chord) / (scale * scale);
        sum += memory.weight / (1 + squared * squared);
    }
    return sum;
}

template <class Belief>
void fadeAll(std::vector<Belief>& beliefs, double kept, double faintest) {
    for (Belief& belief : beliefs) {
        belief.weight *= kept;
    }
    std::erase_if(beliefs, [&](const Belief& belief) { return belief.weight < faintest; });
}

} // namespace

void Beliefs::useRules(const rules::GeoRules& rules) {
    temperament_ = rules.temperament;
    estimate_.reset();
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
    // A wing, or an aircraft going home the way it came, repeats a bearing. The repeat replaces the old one.
    constexpr Km sameLine{300};
    const earth::Position ahead = earth::travel(from, course, temperament_->memoryReach);
    std::erase_if(bearings_, [&](const Bearing& known) {
        return earth::distance(known.from, from) < sameLine &&
               earth::distance(earth::travel(known.from, known.course, temperament_->memoryReach), ahead) < sameLine;
    });
    if (bearings_.size() >= mostBearings) {
        bearings_.erase(bearings_.begin());
    }
    bearings_.push_back({from, course});
    estimate_.reset();
}

void Beliefs::noteEmptySearch(earth::Position centre, Km radius) {
    addDroppingOldest(searches_, {centre, radius}, mostMemories);
    std::erase_if(bases_, [&](const Memory& base) { return earth::isWithin(centre, base.place, radius); });
    estimate_.reset();
}

bool Beliefs::noteBase(earth::Position place) {
    const auto known =
        std::erase_if(bases_, [&](const Memory& base) { return earth::distance(base.place, place) < sameBase; });
    bases_.push_back({place});
    return known == 0;
}

void Beliefs::noteBaseDestroyed(earth::Position place) {
    const auto isExplained = [&](earth::Position seen) {
        return earth::distance(seen, place) < temperament_->memoryReach * 2;
    };
    std::erase_if(bases_, [&](const Memory& base) { return earth::distance(base.place, place) < sameBase; });
    std::erase_if(bearings_, [&](const Bearing& bearing) { return isExplained(bearing.from); });
    std::erase_if(losses_, [&](const Memory& loss) { return isExplained(loss.place); });
    estimate_.reset();
}

void Beliefs::fade(double kept) {
    estimate_.reset();
    const double faintest = temperament_->faintestBelief;
    fadeAll(bearings_, kept, faintest);
    fadeAll(searches_, kept, faintest);
    fadeAll(losses_, kept, faintest);
    fadeAll(safeFlights_, kept, faintest);
    fadeAll(bases_, kept, faintest);
    for (Foothold& foothold : footholds_) {
        foothold.knowledge *= kept;
        foothold.pressure *= kept;
    }
}

void Beliefs::learn(rules::Front front, const rules::Habits& shown, const rules::LearningRules& learning) {
    for (const rules::Habit habit : allOf<rules::Habit>()) {
        if (frontOf(habit) == front) {
            habits_[habit] = habits_[habit] * learning.kept + shown[habit];
        }
    }
}

void Beliefs::fadeHabits(double kept) {
    for (double& weight : habits_.values) {
        weight *= kept;
    }
}

double Beliefs::risk(earth::Position place) const {
    const Km reach = temperament_->memoryReach;
    const double lost = weightNear(losses_, place, reach);
    return lost / (lost + weightNear(safeFlights_, place, reach) + temperament_->benefitOfDoubt);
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
        estimate_.emplace(estimateBase(bearings_, searches_, *temperament_,
                                       [&](earth::Position place) { return sky.isLand(place); }));
    }
    return *estimate_;
}

Foothold* Beliefs::footholdIn(Ref<rules::BlocRule> bloc) {
    const auto found = std::ranges::find(footholds_, bloc, &Foothold::bloc);
    return found == footholds_.end() ? nullptr : &*found;
}

} // namespace lw::geoscape
