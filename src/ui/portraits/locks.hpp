/// Paints hair a lock at a time.
#pragma once

#include "ui/portraits/features.hpp"
#include "ui/portraits/layer.hpp"

namespace lw::ui::portraits {

/// A smooth line runs through these, from the root to the tip.
using LockPath = std::array<Point, 6>;

/// The rounded mass on which locks lie. Below its centre it hangs straight down.
struct HairMass {
    Point centre;
    Point radii{1, 1};
    float depth = 0;
    float base = 0;

    float heightAt(Point at) const;
};

struct Lock {
    LockPath path;
    float width = 0.5F; ///< From the middle to one edge.
    float shade = 1;
    float wave = 0;
    bool plaited = false;
};

/// The locks that fill the space between two paths.
struct Sheaf {
    LockPath inner;
    LockPath outer;
    int count = 20;
    float untidiness = 0.2F;
    float wave = 0;
    float shade = 1;
};

class HairBrush {
public:
    HairBrush(Layer& layer, const Features& face, const HairMass& mass)
        : layer_(&layer), hair_(face.hair), mass_(mass), dice_(face.looks.face, "locks") {}

    void paintLock(const Lock& lock);
    void paintSheaf(const Sheaf& sheaf);

    /// One ringlet, seen from its end.
    void paintCurl(Point centre, float radius, float shade);

private:
    /// A place on a lock's middle line.
    struct Joint {
        Point at;
        Point heading;
        float along = 0; ///< From 0 at the root to 1.
        float distance = 0;
        float slant = 0; ///< How far the hair is from the angle at which it mirrors the key light.
    };

    void paintStretch(const Lock& lock, const Joint& from, const Joint& to, Rgb colour, float grain);
    Rgb drawColour();

    Layer* layer_;
    Hair hair_;
    HairMass mass_;
    Dice dice_;
};

/// A path that bends once, towards `control`.
LockPath arcThrough(Point root, Point control, Point tip);

} // namespace lw::ui::portraits
