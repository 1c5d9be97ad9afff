#include "ui/screens/geoscape/sky_particles.hpp"

#include "ui/kit/paint/compositing.hpp"

namespace lw::ui {
namespace {

constexpr Point slipstream{-120, 0};
constexpr Colour flame{0xFF9A40};
constexpr Colour whiteHeat{0xFFF4D8};
constexpr Colour soot{0x202024, 0.75F};

} // namespace

Point SkyParticles::scatter(float most) {
    const auto across = static_cast<float>(random_.between(-1.0, 1.0));
    return Point{across, static_cast<float>(random_.between(-1.0, 1.0))} * most;
}

int SkyParticles::dueIn(float seconds, float perSecond) {
    return static_cast<int>(seconds * perSecond + static_cast<float>(random_.fraction()));
}

void SkyParticles::advance(float seconds) {
    std::vector<Point> smoking;
    for (Particle& particle : particles_) {
        particle.velocity = particle.velocity + (slipstream - particle.velocity) * std::min(1.0F, 2 * seconds);
        particle.at = particle.at + particle.velocity * seconds;
        particle.radius += particle.growth * seconds;
        particle.age += seconds / particle.lifeSeconds;
        if (particle.smokes) {
            smoking.push_back(particle.at);
        }
    }
    std::erase_if(particles_, [](const Particle& particle) { return particle.age >= 1; });
    for (const Point at : smoking) {
        trailSmoke(at, {0xE0E0E0, 0.3F}, 2, seconds / 2);
    }
}

void SkyParticles::paint(Canvas& canvas, Point origin, float daylight) const {
    for (const bool shining : {false, true}) {
        for (const Particle& particle : particles_) {
            if (particle.shines != shining) {
                continue;
            }
            const Colour colour = shining ? particle.colour
                                          : Colour{blend(0, particle.colour.rgb, weightOf(0.4F + 0.6F * daylight)),
                                                   particle.colour.opacity};
            paintSoftDisc(canvas, origin + particle.at, particle.radius, colour.faded(1 - particle.age));
            if (shining) {
                paintSoftDisc(canvas, origin + particle.at, particle.radius * 0.5F,
                              whiteHeat.faded(1 - 2 * particle.age));
            }
        }
    }
}

void SkyParticles::trailSmoke(Point at, Colour colour, float size, float seconds) {
    for (int due = dueIn(seconds, 70); due > 0; --due) {
        const Point start = at + scatter(size / 3);
        particles_.push_back({start, slipstream + scatter(8), size, size * 1.4F, 1.3F, colour});
    }
}

void SkyParticles::trailFire(Point at, float size, float seconds) {
    trailSmoke(at, soot, size, seconds);
    for (int due = dueIn(seconds, 50); due > 0; --due) {
        particles_.push_back({at + scatter(size / 2), slipstream, size, -size, 0.3F, flame, true});
    }
}

void SkyParticles::burst(Point at, float size) {
    particles_.push_back({at, {}, 2.4F * size, size, 0.25F, whiteHeat.faded(0.8F), true});
    for (int i = 0; i < 9; ++i) {
        particles_.push_back({at, scatter(2 * size), 0.6F * size, 0.7F * size, 1.5F, soot});
        particles_.push_back({at, scatter(3 * size), 0.5F * size, 0.6F * size, 0.6F, flame, true});
        particles_.push_back({at, scatter(9 * size), 2, -1, 0.8F, flame, true});
    }
}

void SkyParticles::releaseFlares(Point at, Colour colour) {
    for (const float side : {-110.0F, -55.0F, 55.0F, 110.0F}) {
        particles_.push_back({at, Point{-10, side} + scatter(25), 7, -2, 1.4F, colour, true, true});
    }
}

} // namespace lw::ui
