#include "ui/battlefield/figures/aliens.hpp"

#include "ui/battlefield/art/noise.hpp"
#include "ui/battlefield/art/pixels.hpp"

namespace lw::ui::battlefield {
namespace {

/// A rod that glows at its tip, as long as the shape of the weapon says.
void addAlienGun(Model& model, const Pose& pose, const rules::UnitRule& unit, Colour colour) {
    constexpr PerEnum<rules::GunShape, float> lengthsM{{0.3F, 0.5F, 0.62F, 1.05F, 0.45F, 0.45F}};
    if (!unit.weapon) {
        return;
    }
    const rules::GunShape shape = unit.weapon->look.shape;
    const float radiusM = shape >= rules::GunShape::MachineGun ? 0.07F : 0.04F;
    const Point3 tip = pose.grip + pose.barrel * lengthsM[shape];
    model.push_back({pose.grip - pose.barrel * 0.15F, tip, radiusM, colour});
    model.push_back(ballAt(tip, radiusM * 1.3F, emberGlow));
}

void addEyes(Model& model, const Pose& pose, float headM, Colour colour) {
    for (const float side : bothSides) {
        model.push_back(asDetail(ballAt(pose.head + Point3{0.75F, 0.5F * side, 0.1F} * headM, headM * 0.33F, colour)));
    }
}

Model ashen(const Pose& pose, const rules::UnitRule& unit) {
    Model model = biped(pose, {0.74F, 0.19F, {0xA49CAC}, {0xB4ACBC}, {0xD8D2DC}, {0x7C3C54}, 0.11F});
    addEyes(model, pose, 0.19F, {0x140C18});
    addAlienGun(model, pose, unit, {0x8C3048});
    return model;
}

/// It sings with its arms spread.
Model cantor(Pose pose, const Motion& motion) {
    constexpr Colour robe{0x7A48B8};
    const float singing = motion.aiming * (1 - motion.fallen);
    for (std::size_t i = 0; i < 2; ++i) {
        pose.hands[i] = pose.hands[i] + Point3{0.2F, 0.25F * bothSides[i], 0.65F} * singing;
    }
    Model model = biped(pose, {0.85F, 0.16F, robe, robe, lit(robe, 0.7F), {0xE0C060}, 0.1F});
    for (const float bearing : {0.6F, 1.9F, 3.14F, 4.4F, 5.7F}) {
        model.push_back({pose.hips, (pose.feet[0] + pose.feet[1]) * 0.5F + radial(bearing, 0.2F), 0.13F, robe});
        model.push_back(ballAt(pose.head + radial(bearing, 0.28F) + pose.up() * 0.28F, 0.045F, {0xF0C8FF}));
    }
    addEyes(model, pose, 0.16F, {0xF0C8FF});
    return model;
}

Model husk(Pose pose, const Motion& motion) {
    const float swipe = 0.3F * motion.recoil;
    if (motion.fallen < 0.5F) {
        pose.hands = {pose.chest + Point3{0.55F, swipe - 0.25F, -0.1F},
                      pose.chest + Point3{0.5F, 0.28F - swipe, -0.25F}};
        pose.head = pose.head + Point3{0.1F, 0.09F, -0.08F};
    }
    Model model = biped(pose, {1, 0.14F, {0x77804E}, {0x8C9460}, {0xB4C08C}, {0xB8482C}});
    model.push_back({pose.chest, pose.chest + pose.up() * 0.4F - pose.front() * 0.38F, 0.04F, {0xF0DCB4}});
    return model;
}

Model veil(const Pose& pose, const rules::UnitRule& unit) {
    constexpr Colour shimmer{0xA8E4F0, 0.45F};
    Model model = biped(pose, {0.68F, 0.125F, shimmer, shimmer, shimmer, shimmer});
    model.push_back({pose.chest, pose.hips - pose.front() * 0.35F - pose.up() * 0.3F, 0.22F, shimmer.faded(0.6F)});
    addEyes(model, pose, 0.125F, emberGlow);
    addAlienGun(model, pose, unit, {0xE8F8FF});
    return model;
}

Model knit(Pose pose, const rules::UnitRule& unit) {
    pose.head = pose.head + pose.front() * 0.16F - pose.up() * 0.08F;
    Model model = biped(pose, {1.55F, 0.14F, {0xB85C6C}, {0xA85060}, {0xE8B4A8}, {0xDC8C8C}, 0.095F});
    for (const float side : bothSides) {
        const Point3 growth = pose.chest - pose.front() * 0.18F + pose.across * (0.12F * side) + pose.up() * 0.16F;
        model.push_back(ballAt(growth, 0.11F, {0xB4E878}));
    }
    addAlienGun(model, pose, unit, {0xF0E0C0});
    return model;
}

Model warden(Pose pose, const rules::UnitRule& unit) {
    constexpr Colour mantle{0x2C6C70};
    constexpr Colour gilt{0xE8C468};
    pose.head = pose.head + pose.up() * 0.16F;
    Model model = biped(pose, {1.12F, 0.17F, {0x34303F}, {0x443E54}, {0xD8D2DC}, gilt, 0.1F});
    const Point3 hem = (pose.feet[0] + pose.feet[1]) * 0.5F + Point3{-0.28F, 0, 0.18F};
    for (const float side : {-1.0F, 0.0F, 1.0F}) {
        model.push_back({pose.chest + Point3{-0.15F, 0.15F * side}, hem + Point3{0, 0.25F * side}, 0.125F, mantle});
        model.push_back({pose.head, pose.head + Point3{-0.15F, 0.28F * side} + pose.up() * 0.42F, 0.038F, gilt});
    }
    addEyes(model, pose, 0.17F, emberGlow);
    addAlienGun(model, pose, unit, gilt);
    return model;
}

// Of those below, `swing` is the phase of the walk, from -1 to 1, and `lift` sinks from 1 as they die.

Model burr(float swing, float lift) {
    constexpr Colour chitin{0xB8482C};
    const Point3 waist{0, 0, 0.55F * lift};
    Model model{{waist - Point3{0.45F}, waist, 0.27F, chitin},
                {waist + Point3{0.3F}, waist + Point3{0.42F}, 0.18F, lit(chitin, 0.7F)}};
    for (const float side : bothSides) {
        for (const float leg : {-1.0F, 0.0F, 1.0F}) {
            const float ahead = 0.4F * leg + 0.18F * swing * side * (leg == 0 ? -1.0F : 1.0F);
            const Point3 knee{ahead, 0.45F * side, 0.75F * lift};
            // Dead, its legs curl up over it.
            const float curl = ramp(lift, 1, 0.3F);
            const Point3 foot{ahead * (1.5F - 0.9F * curl), (0.7F - 0.5F * curl) * side, 0.7F * curl};
            model.push_back({waist, knee, 0.05F, lit(chitin, 0.6F)});
            model.push_back({knee, foot, 0.04F, lit(chitin, 0.5F)});
            const Point3 base = waist + Point3{0.2F * leg - 0.25F, 0.08F * side, 0.2F};
            model.push_back({base, base + Point3{-0.25F, 0.14F * side, 0.5F}, 0.035F, {0xF0DCB4}});
        }
        model.push_back({waist + Point3{0.5F, 0.15F * side}, waist + Point3{0.85F, 0.07F * side}, 0.045F, {0xF0DCB4}});
    }
    return model;
}

Model bulwark(float swing, float lift) {
    constexpr Colour armour{0x5C5878};
    const Point3 hull{0, 0, 1.5F * lift};
    Model model{{hull - Point3{0.25F}, hull + Point3{0.1F}, 0.52F, armour},
                {hull + Point3{0.55F, -0.42F}, hull + Point3{0.55F, 0.42F}, 0.27F, {0xB4A478}},
                {hull + Point3{0.3F, -0.14F, 0.55F}, hull + Point3{0.3F, 0.14F, 0.55F}, 0.09F, emberGlow}};
    for (const float side : bothSides) {
        for (const float end : bothSides) {
            const Point3 knee{0.55F * end + 0.2F * swing * side * end, 0.72F * side, lift};
            model.push_back({hull - Point3{0, 0, 0.3F}, knee, 0.14F, lit(armour, 0.75F)});
            model.push_back({knee, {knee.x * 1.2F, knee.y * 1.1F, 0}, 0.16F, lit(armour, 0.9F)});
        }
        model.push_back(
            {hull + Point3{-0.2F, 0.5F * side, 0.5F}, hull + Point3{0.95F, 0.5F * side, 0.5F}, 0.1F, gunSteel});
    }
    return model;
}

/// A trunk with a glowing crown, on roots that writhe. Dead, it slumps and goes dark.
Model root(float swing, float lift) {
    constexpr Colour flesh{0x7C3860};
    constexpr int limbs = 9;
    const Colour glow =
        Colour{0xFFD8E8}.mixed(emberGlow, 0.3F + 0.3F * swing).mixed(lit(flesh, 0.6F), ramp(lift, 1, 0.3F));
    const Point3 heart{0, 0, 1.5F * lift};
    const Point3 crown{0, 0, 3.5F * lift};
    Model model{{{0, 0, 0.4F}, heart, 0.95F, flesh},
                {heart, crown, 0.5F, lit(flesh, 1.2F)},
                {crown, crown, 0.62F + 0.05F * swing, glow}};
    for (int limb = 0; limb < limbs; ++limb) {
        const float bearing = fullTurn * static_cast<float>(limb) / limbs;
        const float sway = (limb % 2 == 0 ? 0.09F : -0.09F) * swing;
        const Point3 knuckle = radial(bearing + 0.15F, 1.7F) + Point3{0, 0, 0.5F * lift};
        const Point3 elbow = radial(bearing - 0.1F + sway, 2.6F) + Point3{0, 0, 0.1F};
        const Point3 bough = radial(bearing + sway, 1.25F) + crown + Point3{0, 0, 0.2F * lift};
        const Point3 pod = radial(bearing, 0.92F) + heart;
        model.insert(model.end(),
                     {{radial(bearing, 0.6F) + Point3{0, 0, 0.8F * lift}, knuckle, 0.28F, lit(flesh, 0.85F)},
                      {knuckle, elbow, 0.18F, lit(flesh, 0.75F)},
                      {elbow, radial(bearing + 0.12F + 2 * sway, 3.4F), 0.09F, lit(flesh, 0.65F)},
                      {(heart + crown) * 0.5F, bough, 0.09F, lit(flesh, 1.1F)},
                      {bough, bough, 0.13F, glow},
                      {pod, pod, 0.17F, glow}});
    }
    return model;
}

/// Scales it, and shoves it ahead.
Model adjusted(Model model, float size, float aheadM) {
    for (ModelPart& part : model) {
        part = {part.from * size + Point3{aheadM}, part.to * size + Point3{aheadM}, part.radiusM * size, part.colour};
    }
    return model;
}

Model physiqueModel(const rules::UnitRule& unit, const Motion& motion) {
    using enum rules::Physique;
    const float lift = 1 - 0.7F * ramp(std::max(motion.fallen, motion.surrendered), 0, 1);
    const float moving = ramp(motion.speedMps, 0, 0.6F);
    const auto pose = [&](bool armed) { return poseOf(motion, armed && unit.weapon); };
    switch (unit.physique) {
    case Trooper: break;
    case Robed: return cantor(pose(false), motion);
    case Crawler: return adjusted(burr(moving * std::sin(2 * motion.strideRadians), lift), 0.8F, 0.3F * motion.recoil);
    case Shambler: return husk(pose(false), motion);
    case Walker: return adjusted(bulwark(moving * std::sin(motion.strideRadians), lift), 0.9F, -0.06F * motion.recoil);
    case Wraith: return veil(pose(true), unit);
    case Brute: return knit(pose(true), unit);
    case Officer: return warden(pose(true), unit);
    case Growth: return root(lift * std::sin(motion.strideRadians), lift);
    }
    return ashen(pose(true), unit);
}

} // namespace

Model alienModel(const rules::UnitRule& unit, const Motion& motion) {
    Model model = physiqueModel(unit, motion);
    for (ModelPart& part : model) {
        part.colour = hueTurned(part.colour, static_cast<float>(unit.hueDegrees));
    }
    return model;
}

Model mountedGunModel() {
    constexpr Colour housing{0x6C6488};
    const Point3 pivot{0.6F, 0, 0.9F};
    Model model{{pivot - Point3{0.1F}, pivot + Point3{0.25F}, 0.22F, housing}};
    for (const float bearing : {1.05F, 3.14F, 5.24F}) {
        model.push_back({pivot - Point3{0, 0, 0.2F}, Point3{pivot.x} + radial(bearing, 0.5F), 0.05F, gunSteel});
    }
    for (const float side : bothSides) {
        const Point3 muzzle = pivot + Point3{1, 0.1F * side, 0.1F};
        model.push_back({pivot + Point3{0.2F, 0.1F * side, 0.1F}, muzzle, 0.06F, gunSteel});
        model.push_back({muzzle, muzzle, 0.08F, emberGlow});
    }
    return model;
}

} // namespace lw::ui::battlefield
