/// All that the Overmind knows of the humans. Only what its UFOs observed comes in, and all of it fades.
#pragma once

#include "core/history.hpp"
#include "geoscape/alien/mind/base_estimate.hpp"
#include "geoscape/craft/machine/airspace.hpp"
#include "rules/geo/geo_rules.hpp"

namespace lw::geoscape {

/// An aircraft within the sensors of a UFO.
struct Sighting {
    CraftId aircraft;
    Track track;
    earth::Position observer;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, aircraft, track, observer); }
};

/// Something that was learnt at a place, and how much of it is still believed.
struct Memory {
    earth::Position place;
    double weight = 1;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, place, weight); }
};

/// What the Overmind has done to a bloc.
struct Foothold {
    Ref<rules::BlocRule> bloc;
    double knowledge = 0; ///< From 0 to 1.
    double pressure = 0;  ///< The panic that it has caused.
    bool infiltrated = false;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, bloc, knowledge, pressure, infiltrated); }
};

class Beliefs {
public:
    /// The most of each kind of memory that it keeps, however slowly they fade.
    static constexpr std::size_t mostMemories = 400;

    /// Must be called before anything else, and again after loading. Adds a foothold for each bloc that has none.
    void useRules(const rules::GeoRules& rules);

    /// The aircraft that are in sight now. One that appears flying at a UFO, or vanishes flying away, gives a bearing.
    void see(std::vector<Sighting> sightings);
    void noteLoss(earth::Position place) { addDroppingOldest(losses_, {place}, mostMemories); }
    void noteSafeFlight(earth::Position place) { addDroppingOldest(safeFlights_, {place}, mostMemories); }
    /// It also gives up any base that it took to be there.
    void noteEmptySearch(earth::Position centre, Km radius);
    void noteBearing(earth::Position from, Degrees course);

    /// A report from one front weighs down the earlier ones from that front.
    void learn(rules::Front front, const rules::Habits& shown, const rules::LearningRules& learning);
    void fadeHabits(double kept);
    const rules::Habits& habits() const { return habits_; }

    /// Returns whether the base was unknown until now.
    bool noteBase(earth::Position place);
    void noteBaseDestroyed(earth::Position place);

    /// Multiplies the weight of everything by `kept`, and forgets what is too faint.
    void fade(double kept);

    /// The chance that a UFO sent to this place is lost.
    double risk(earth::Position place) const;

    /// The summed weight of the losses that it remembers.
    double grievance() const;

    /// Where it believes a base to be: the latest that a scout found, or else where the bearings point.
    std::optional<BaseEstimate> likeliestBase(const Airspace& sky) const;

    const std::vector<Sighting>& inSight() const { return inSight_; }
    const std::vector<Memory>& losses() const { return losses_; }
    const std::vector<Memory>& foundBases() const { return bases_; }
    const std::vector<Foothold>& footholds() const { return footholds_; }

    /// Null over the open sea.
    Foothold* footholdIn(Ref<rules::BlocRule> bloc);

    void serialize(auto& archive, unsigned version) {
        fields(archive, inSight_, bearings_, searches_, losses_, safeFlights_, bases_, footholds_);
        if (version >= 2) {
            fields(archive, habits_);
        }
        if constexpr (isLoading<decltype(archive)>) {
            estimate_.reset();
        }
    }

private:
    Ref<rules::Temperament> temperament_; ///< Not saved.
    std::vector<Sighting> inSight_;
    std::vector<Bearing> bearings_;
    std::vector<EmptySearch> searches_;
    std::vector<Memory> losses_;
    std::vector<Memory> safeFlights_;
    std::vector<Memory> bases_;
    std::vector<Foothold> footholds_;
    rules::Habits habits_;

    /// Caches `estimateBase` until the bearings or searches change, since a wave that waits for funds asks every sweep.
    mutable std::optional<std::optional<BaseEstimate>> estimate_;
};

} // namespace lw::geoscape
