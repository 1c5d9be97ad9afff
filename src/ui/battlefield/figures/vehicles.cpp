#include "ui/battlefield/figures/vehicles.hpp"

#include "ui/battlefield/figures/model.hpp"

#include <algorithm>

namespace lw::ui::battlefield {
namespace {

constexpr Colour tyre{0x16181C};
constexpr Colour glass{0x24384A};
constexpr Colour charred{0x2A2624};

/// Measured as a `ModelPart` is. Its top is smaller than its bottom by `slopeM` at each end, and a third of that at
/// each side.
struct VehicleBox {
    float backM = 0;
    float frontM = 0;
    float halfWidthM = 0;
    float bottomM = 0;
    float topM = 0;
    float slopeM = 0;
    Colour sides;
    Colour top;
};

class VehiclePainter {
public:
    VehiclePainter(const Brush& brush, const battle::AgentView& vehicle, const Motion& motion)
        : brush_(brush), rule_(*vehicle.unit->vehicle), motion_(motion), hull_{{}, pointOf(vehicle.heading), 1},
          turret_{{}, pointOf(vehicle.facing), 1}, halfLengthM_(static_cast<float>(rule_.lengthM / 2)),
          halfWidthM_(static_cast<float>(rule_.widthM / 2)), heightM_(static_cast<float>(rule_.heightM)) {}

    void armouredCar(Colour trim) {
        constexpr Colour olive{0x5E6A52};
        const float deckM = heightM_ * 0.72F;
        wheels({-0.65F, 0, 0.65F}, 0.5F);
        box(hull_, {-halfLengthM_, halfLengthM_, halfWidthM_ - 0.08F, 0.5F, 1.1F, 0, lit(olive, 0.85F), olive});
        box(hull_,
            {-halfLengthM_, halfLengthM_ - 0.25F, halfWidthM_ - 0.08F, 1.1F, deckM, 0.45F, olive, lit(olive, 1.1F)});
        box(hull_, {-halfLengthM_ + 0.55F, -halfLengthM_ + 1.05F, 0.7F, deckM, deckM + 0.05F, 0, trim, trim});
        limb(hull_,
             {{halfLengthM_ - 0.6F, -0.5F, deckM - 0.12F}, {halfLengthM_ - 0.6F, 0.5F, deckM - 0.12F}, 0.1F, glass});
        const ModelPart barrel{
            {0.5F, 0, heightM_ - 0.28F}, {2.1F - 0.15F * motion_.recoil, 0, heightM_ - 0.28F}, 0.08F, gunSteel};
        limb(turret_, barrel);
        box(turret_, {-0.7F, 0.75F, 0.62F, deckM, heightM_, 0.25F, lit(olive, 0.95F), lit(olive, 1.25F)});
        if (turret_.ahead.y > 0) {
            limb(turret_, barrel);
        }
    }

    void car(Colour paint) {
        const float beltM = heightM_ * 0.6F;
        wheels({-0.62F, 0.62F}, 0.32F);
        box(hull_, {-halfLengthM_, halfLengthM_, halfWidthM_, 0.28F, beltM, 0.08F, paint, lit(paint, 1.1F)});
        box(hull_, {-halfLengthM_ * 0.72F, halfLengthM_ * 0.48F, halfWidthM_ - 0.08F, beltM, heightM_, 0.42F, glass,
                    lit(paint, 1.2F)});
        lamps(beltM - 0.15F);
    }

    /// It is drawn larger than life, over a line down to its shadow.
    void drone(Colour trim) {
        const float upM = static_cast<float>(rule_.altitudeM) * (1 - motion_.fallen) + 0.15F;
        brush_.rod({}, {0, 0, upM}, 0.025F, trim.faded(0.45F));
        for (const float ahead : bothSides) {
            for (const float side : bothSides) {
                const Point3 rotor{0.5F * ahead, 0.5F * side, upM};
                limb(hull_, {{0, 0, upM}, rotor, 0.06F, gunSteel});
                brush_.rod(hull_(rotor), hull_(rotor), 0.3F, Colour{0xD8E0E8, 0.5F * (1 - motion_.fallen)});
            }
        }
        limb(hull_, {{-0.15F, 0, upM}, {0.2F, 0, upM}, 0.2F, trim});
    }

    void strider() {
        constexpr Colour shell{0x686288};
        const float bellyM = heightM_ * (0.58F - 0.45F * motion_.fallen);
        const float swing = std::min(1.0F, motion_.speedMps) * std::sin(motion_.strideRadians);
        for (const float end : bothSides) {
            for (const float side : bothSides) {
                const Point3 foot{end * halfLengthM_ + 0.5F * swing * side * end, side * halfWidthM_ * 1.15F, 0};
                const Point3 knee{foot.x * 1.1F, foot.y * 1.25F, bellyM + 0.5F};
                limb(hull_, {foot, knee, 0.13F, lit(shell, 0.7F)});
                limb(hull_, {knee, {0.6F * end, 0.5F * side, bellyM + 0.3F}, 0.19F, lit(shell, 0.85F)});
            }
        }
        limb(hull_, {{-halfLengthM_, -0.3F, bellyM + 0.5F}, {-halfLengthM_, 0.3F, bellyM + 0.5F}, 0.36F, {0x7CF5D0}});
        box(hull_, {-halfLengthM_ * 0.8F, halfLengthM_, halfWidthM_ * 0.75F, bellyM, bellyM + 1.1F, 0.5F, shell,
                    lit(shell, 1.2F)});
        limb(hull_, {{halfLengthM_ * 0.85F, -0.6F, bellyM + 0.6F},
                     {halfLengthM_ * 0.85F, 0.6F, bellyM + 0.6F},
                     0.34F,
                     {0xB4A478}});
        limb(turret_, {{0, 0, bellyM + 1.3F}, {1.5F, 0, bellyM + 1.3F}, 0.16F, gunSteel});
        limb(turret_, ballAt({1.55F, 0, bellyM + 1.3F}, 0.2F, emberGlow));
    }

    void shadow() {
        const auto corner = [&](float ahead, float side) {
            return hull_({ahead * halfLengthM_, side * halfWidthM_, 0}) + point3Of(shadowFall) * 0.5F;
        };
        brush_.quad({corner(1, 1), corner(1, -1), corner(-1, -1), corner(-1, 1)}, {0x060A14, 0.35F});
    }

private:
    Colour aged(Colour colour) const { return colour.mixed(charred, 0.8F * motion_.fallen); }

    void limb(const ModelTransform& transform, const ModelPart& part) {
        brush_.limb(transform(part.from), transform(part.to), part.radiusM, aged(part.colour));
    }

    /// `axles` are shares of half its length.
    void wheels(std::initializer_list<float> axles, float radiusM) {
        for (const float axle : axles) {
            for (const float side : bothSides) {
                limb(hull_,
                     ballAt({axle * halfLengthM_, side * (halfWidthM_ - radiusM * 0.6F), radiusM}, radiusM, tyre));
            }
        }
    }

    void lamps(float upM) {
        for (const float side : bothSides) {
            limb(hull_, ballAt({halfLengthM_ - 0.08F, side * (halfWidthM_ - 0.25F), upM}, 0.11F, {0xFFF4D0}));
        }
    }

    /// The sides that look south come after those that look north, and the top last.
    void box(const ModelTransform& transform, const VehicleBox& shape) {
        const auto ring = [&](float insetM, float upM) {
            const float sideM = shape.halfWidthM - insetM / 3;
            return std::array{
                transform({shape.frontM - insetM, -sideM, upM}), transform({shape.frontM - insetM, sideM, upM}),
                transform({shape.backM + insetM, sideM, upM}), transform({shape.backM + insetM, -sideM, upM})};
        };
        const std::array low = ring(0, shape.bottomM);
        const std::array high = ring(shape.slopeM, shape.topM);
        for (const bool southern : {false, true}) {
            Point out = transform.ahead;
            for (std::size_t i = 0; i < low.size(); ++i, out = {-out.y, out.x}) {
                const std::size_t next = (i + 1) % low.size();
                if ((out.y > 0) == southern) {
                    brush_.quad({low[i], low[next], high[next], high[i]},
                                lit(aged(shape.sides), 0.72F - 0.2F * out.x + 0.1F * out.y));
                }
            }
        }
        brush_.quad(high, aged(shape.top));
    }

    Brush brush_;
    const rules::VehicleRule& rule_;
    const Motion& motion_;
    ModelTransform hull_;
    ModelTransform turret_;
    float halfLengthM_;
    float halfWidthM_;
    float heightM_;
};

} // namespace

void paintVehicle(const Brush& brush, const battle::AgentView& vehicle, const Motion& motion, Colour trim) {
    constexpr std::array<Colour, 5> paints{{{0xB8443C}, {0xD8D4C8}, {0x3C6CA4}, {0xD8B048}, {0x4C8468}}};
    const Colour paint = paints.at(motion.variant % paints.size());
    VehiclePainter painter(brush, vehicle, motion);
    painter.shadow();
    switch (vehicle.unit->vehicle->shape) {
    case rules::VehicleShape::ArmouredCar: painter.armouredCar(trim); break;
    case rules::VehicleShape::Car: painter.car(paint); break;
    case rules::VehicleShape::Drone: painter.drone(trim); break;
    case rules::VehicleShape::Strider: painter.strider(); break;
    }
}

} // namespace lw::ui::battlefield
