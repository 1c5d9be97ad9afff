#include "ui/battlefield/terrain/transport.hpp"

#include "ui/battlefield/art/noise.hpp"
#include "ui/battlefield/art/pixels.hpp"
#include "ui/kit/paint/theme.hpp"

namespace lw::ui::battlefield {
namespace {

constexpr Colour skin{0x7F8E9C};
constexpr Colour gunmetal{0x2A323A};

void paintWing(Brush& brush, const ModelTransform& transform, float side) {
    const auto at = [&](float ahead, float out, float up) { return transform({ahead, out * side, up}); };
    brush.face({at(1.3F, 0, 2), at(1, 4.6F, 2), at(-0.5F, 4.6F, 2), at(-0.9F, 0, 2)}, lit(skin, 1.08F));
    brush.face({at(-0.4F, 1.4F, 2), at(-0.1F, 4, 2), at(-0.55F, 4, 2), at(-0.8F, 1.4F, 2)}, lit(skin, 0.78F));
    brush.stroke(at(1.05F, 3.3F, 2), at(-0.2F, 3.3F, 2), 0.4F, palette::accent);
    brush.face({at(-3.3F, 0, 2), at(-3.9F, 2.3F, 2), at(-4.7F, 2.3F, 2), at(-4.5F, 0, 2)}, lit(skin, 1.05F));
    brush.limb(at(-3.7F, 2.3F, 2), at(-4.7F, 2.3F, 2.9F), 0.16F, palette::accent);
}

void paintRotor(Brush& brush, const ModelTransform& transform, float side) {
    const Point3 hub = transform({0.4F, 4.8F * side, 2.9F});
    brush.limb(transform({-0.5F, 4.8F * side, 1.9F}), transform({0.7F, 4.8F * side, 2.1F}), 0.55F, lit(skin, 0.85F));
    brush.disc(hub, 2.5F, gunmetal.faded(0.12F));
    for (const float blade : {0.0F, 1.0F, 2.0F}) {
        const Point3 out = radial(side * 0.5F + fullTurn * blade / 3, 2.4F);
        brush.limb(hub, hub + out, 0.11F, gunmetal);
        brush.limb(hub + out * 0.9F, hub + out, 0.11F, palette::warning);
    }
    brush.ball(hub, 0.28F, lit(skin, 1.3F));
}

} // namespace

void paintTransport(Brush& brush, const battle::Landmark& landmark) {
    constexpr float modelHalfLengthM = 4.5F;
    const Point half = pointOf(landmark.halfSize);
    const ModelTransform transform{pointOf(landmark.centre), pointOf(landmark.heading),
                                   std::max(half.x, half.y) / modelHalfLengthM};
    brush.face({transform({-3.6F, -0.9F, 0.6F}), transform({-3.6F, 0.9F, 0.6F}), transform({-6, 1, 0}),
                transform({-6, -1, 0})},
               lit(gunmetal, 1.7F));
    for (const float side : {-1.0F, 1.0F}) {
        brush.stroke(transform({-3.6F, 0.85F * side, 0.6F}), transform({-6, 0.95F * side, 0}), 0.12F, palette::warning);
        brush.limb(transform({-1.4F, 1.15F * side, 0.5F}), transform({1.2F, 1.15F * side, 0.5F}), 0.55F,
                   lit(skin, 0.75F));
    }
    brush.limb(transform({2.6F, 0, 1}), transform({3.9F, 0, 0.8F}), 0.85F, lit(skin, 0.9F));
    brush.limb(transform({-3.1F, 0, 1.2F}), transform({2.3F, 0, 1.2F}), 1.3F, skin);
    brush.limb(transform({3, -0.3F, 1.5F}), transform({3, 0.3F, 1.5F}), 0.58F, {0x1D4560});
    brush.haze(transform({3, 0, 1.9F}), 0.45F, {0xCFEFFF, 0.7F});
    for (const float side : {-1.0F, 1.0F}) {
        paintWing(brush, transform, side);
        paintRotor(brush, transform, side);
    }
    brush.limb(transform({-2.4F, 0, 2.1F}), transform({1.2F, 0, 2.2F}), 0.45F, lit(skin, 1.12F));
}

} // namespace lw::ui::battlefield
