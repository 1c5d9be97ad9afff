/// What lies under a dogfight: the real ground, the names of its cities, and clouds that stream past.
#pragma once

#include "ui/globe/ground_below.hpp"

#include <optional>

namespace lw::ui {

class Session;
class Ui;

class SkyBackdrop {
public:
    /// The ground is that of the place that is first given, and then drifts.
    void advance(earth::Position place, Degrees course, GameTime time, float seconds);
    void paint(Ui& ui, Rect area, Session& session);

    float daylight() const { return daylight_; }

    /// Where a place lay when it was last painted, from the corner of the picture and within it.
    Point pointOf(earth::Position place) const;

private:
    void paintCities(Ui& ui, Rect area, const Session& session, Point centre) const;

    std::optional<GroundMap> map_;
    float daylight_ = 1;
    float flownSeconds_ = 0; ///< Over this map.
    Image ground_;
    Rect shown_;
    Point centre_; ///< Of the map, from the corner of the picture.
    Mask clouds_;
};

} // namespace lw::ui
