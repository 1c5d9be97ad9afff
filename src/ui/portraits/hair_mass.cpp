#include "ui/portraits/hair_mass.hpp"

#include "ui/portraits/close_hair.hpp"
#include "ui/portraits/head.hpp"

namespace lw::ui::portraits {

HairMass massAround(const Features& face, float volume) {
    return {{0, -2}, {face.skull.width + volume + 0.4F, crownHeight - 1.6F + volume}, faceDepth + 0.5F, 0};
}

Point onOutline(const Features& face, float angle, float volume) {
    const float squareness = 1 + 0.1F * squared(std::sin(angle) * std::cos(angle));
    return {squareness * std::sin(angle) * (face.skull.width + volume * (1 - 0.35F * std::abs(angle))),
            -2.5F - squareness * std::cos(angle) * (crownHeight - 2.5F + volume)};
}

Point onHairline(const Features& face, float angle) {
    const Point start{0, -1.5F};
    const Point end = onOutline(face, angle, 0);
    float share = 0.3F;
    while (share < 1 && insideHairline(face, mix(start, end, share)) < 0) {
        share += 0.02F;
    }
    return mix(start, end, share);
}

void paintBackOfHead(Layer& layer, const Features& face) {
    const Point radii{face.skull.width + 0.35F, crownHeight - 2.5F};
    layer.paint({-9, -12, 18, 13}, [&](Point at, Sample& sample) {
        Sample top;
        top.cover = layer.coverOf((1 - ellipseRadius(at, {0, -2.8F}, radii)) * 8) * rise(at.y, 0.5F, -0.5F);
        top.height = 0.6F;
        top.colour = face.hair.colour * 0.5F;
        sample.overlay(top);
    });
}

void paintUnderHair(Layer& layer, const Features& face, float volume) {
    const HairMass mass = massAround(face, volume);
    layer.paint({-12, -16, 24, 16}, [&](Point at, Sample& sample) {
        const Point radii{face.skull.width + volume * 0.55F, crownHeight - 2.5F + volume};
        const float inside = (1 - ellipseRadius(at, {0, -2.5F}, radii)) * 8;
        if (inside > 0) {
            sample.cover = rise(inside, 0, 0.4F) * rise(insideHairline(face, at), 0.3F, 1.2F) * rise(at.y, 0, -2);
            sample.height = mass.heightAt(at);
            sample.colour = face.hair.colour * 0.55F;
        }
    });
}

void paintNape(Layer& layer, const Features& face, float end) {
    const float width = face.skull.width + 0.7F;
    layer.paint({-width - 1, -1, 2 * width + 2, end + 2}, [&](Point at, Sample& sample) {
        const float strands = mottle(Point{at.x * 3, at.y * 0.2F} + face.grain);
        sample.cover =
            rise(softMin(width - std::abs(at.x) - rise(at.y, 3, -1), end - at.y + 0.5F * strands, 3), 0, 0.5F);
        sample.height = 1;
        sample.colour = face.hair.colour * (0.5F + 0.2F * strands);
        sample.glow = sample.colour * 0.12F;
    });
}

} // namespace lw::ui::portraits
