/// Works out where a base probably is from the lines along which its aircraft came and went.
#pragma once

#include "earth/sphere.hpp"
#include "rules/geo/temperament.hpp"

#include <functional>
#include <optional>
#include <span>

namespace lw::geoscape {

/// A base seems to lie somewhere along this great circle.
struct Bearing {
    earth::Position from;
    Degrees course;
    double weight = 1;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, from, course, weight); }
};

/// Ground that scouts have covered without finding anything.
struct EmptySearch {
    earth::Position centre;
    Km radius;
    double weight = 1;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, centre, radius, weight); }
};

struct BaseEstimate {
    earth::Position place;
    Km spread; ///< The root mean square distance of the likely places from that one.

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, place, spread); }
};

/// Nothing if no bearing crosses land.
std::optional<BaseEstimate> estimateBase(std::span<const Bearing> bearings, std::span<const EmptySearch> searches,
                                         const rules::Temperament& temperament,
                                         const std::function<bool(earth::Position)>& isLand);

} // namespace lw::geoscape
