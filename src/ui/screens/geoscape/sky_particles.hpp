/// Smoke, fire, flares and sparks, which the wind of a dogfight carries off to the left.
#pragma once

#include "core/random.hpp"
#include "ui/kit/paint/canvas.hpp"

namespace lw::ui {

class SkyParticles {
public:
    void advance(float seconds);
    void paint(Canvas& canvas, Point origin, float daylight) const;
    void clear() { particles_.clear(); }

    /// These two are for a trail: each adds as much as falls due in so many seconds.
    void trailSmoke(Point at, Colour colour, float size, float seconds);
    void trailFire(Point at, float size, float seconds);

    void burst(Point at, float size);
    void releaseFlares(Point at, Colour colour);

private:
    struct Particle {
        Point at;
        Point velocity;
        float radius = 0;
        float growth = 0; ///< In a second.
        float lifeSeconds = 0;
        Colour colour;
        bool shines = false;
        bool smokes = false;
        float age = 0; ///< As a share of its life.
    };

    Point scatter(float most);
    int dueIn(float seconds, float perSecond);

    std::vector<Particle> particles_;
    Random random_{Seed{}, "sky"};
};

} // namespace lw::ui
