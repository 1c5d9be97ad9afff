#include "ui/battlefield/figures/people.hpp"

#include "ui/battlefield/art/pixels.hpp"

namespace lw::ui::battlefield {
namespace {

using rules::ArmourShape;
using rules::Finish;
using rules::GunShape;

struct FinishColours {
    Colour cloth;
    Colour plate;
    Colour gun;
    Colour glow; ///< Clear if there is none.
};

constexpr PerEnum<Finish, FinishColours> finishColours{{{
    {{0x586674}, {0x39424C}, {0x262B32}, {0, 0}},
    {{0x5C8088}, {0xB8CCD0}, {0x8CA0AC}, {0x70F0E0}},
    {{0x483850}, {0x2C2434}, {0x54405C}, {0xFF9848}},
}}};

/// In metres from the grip.
struct GunMeasures {
    float stock = 0;
    float body = 0;
    float muzzle = 0;
    float thickness = 0;
};

constexpr PerEnum<GunShape, GunMeasures> gunMeasures{{{
    {0, 0.16F, 0.22F, 0.032F},
    {0.14F, 0.26F, 0.4F, 0.042F},
    {0.24F, 0.36F, 0.64F, 0.042F},
    {0.28F, 0.34F, 0.98F, 0.036F},
    {0.24F, 0.46F, 0.8F, 0.066F},
    {0.24F, 0.5F, 0.54F, 0.046F},
}}};

void addGunFittings(Model& model, const Pose& pose, GunShape shape, Colour metal) {
    constexpr Colour wood{0x8A5A30};
    const auto along = [&](float metres, float upM = 0) {
        return pose.grip + pose.barrel * metres + Point3{0, 0, upM};
    };
    switch (shape) {
    case GunShape::Pistol: break;
    case GunShape::Carbine:
    case GunShape::Rifle: model.push_back({along(0.13F), along(0.17F, -0.18F), 0.032F, metal}); break;
    case GunShape::LongRifle: model.push_back({along(0.02F, 0.1F), along(0.26F, 0.1F), 0.04F, {0x9CA8B0}}); break;
    case GunShape::MachineGun: model.push_back(ballAt(along(0.16F, -0.12F), 0.1F, {0x7C7C48})); break;
    case GunShape::Shotgun:
        model.push_back({along(0.26F, 0.01F), along(0.4F, 0.01F), 0.052F, wood});
        model.push_back({along(-0.24F, 0.01F), along(-0.06F, 0.01F), 0.052F, wood});
        break;
    }
}

void addHumanGun(Model& model, const Pose& pose, rules::GunLook look) {
    const GunMeasures gun = gunMeasures[look.shape];
    const FinishColours colours = finishColours[look.finish];
    const auto along = [&](float metres) { return pose.grip + pose.barrel * metres; };
    model.push_back({along(-gun.stock), along(gun.body), gun.thickness, colours.gun});
    model.push_back({along(gun.body), along(gun.muzzle), gun.thickness * 0.6F, gunSteel});
    addGunFittings(model, pose, look.shape, colours.gun);
    if (colours.glow.opacity > 0) {
        const Point3 over{0, 0, 0.03F};
        model.push_back(
            {along(gun.body * 0.8F) + over, along((gun.body + gun.muzzle) / 2) + over, 0.03F, colours.glow});
    }
}

/// Slung across the back, until it is swung on to the shoulder.
void addLauncher(Model& model, const Pose& pose, bool shouldered) {
    const Point3 middle = shouldered ? pose.chest + pose.across * 0.2F + Point3{0.1F, 0, 0.16F}
                                     : pose.chest - pose.up() * 0.16F - pose.front() * 0.3F;
    const Point3 half = shouldered ? Point3{0.5F} : pose.up() * 0.36F + pose.across * 0.22F;
    model.push_back({middle - half, middle + half, 0.062F, {0x77804C}});
    model.push_back(ballAt(middle + half, 0.078F, {0x4C5434}));
}

void addArmour(Model& model, const Pose& pose, rules::ArmourLook look, float girth) {
    const FinishColours colours = finishColours[look.finish];
    const Point3 breast = pose.chest - pose.up() * 0.16F + pose.front() * (0.11F * girth);
    if (look.shape >= ArmourShape::Medium) {
        const Point3 half = pose.across * (0.06F * girth);
        model.push_back({breast - half, breast + half, 0.115F * girth, colours.plate});
    }
    if (look.shape == ArmourShape::Heavy) {
        for (std::size_t i = 0; i < 2; ++i) {
            const Point3 knee = pose.knee(i) + Point3{0.03F, 0, 0.03F};
            model.push_back({knee, (knee + pose.hips) * 0.5F + Point3{0.04F}, 0.085F * girth, colours.plate});
        }
    }
    if (colours.glow.opacity > 0) {
        model.push_back(asDetail(ballAt(breast + pose.front() * 0.1F + pose.up() * 0.06F, 0.045F, colours.glow)));
    }
}

void addHelmet(Model& model, const Pose& pose, rules::ArmourLook look, Colour skin) {
    const FinishColours colours = finishColours[look.finish];
    const bool closed = look.shape == ArmourShape::Heavy || look.finish != Finish::Plain;
    const Colour visor = colours.glow.opacity > 0 ? colours.glow : gunSteel;
    const Point3 face = pose.head + Point3{0.095F, 0, -0.035F};
    const Point3 half{0, closed ? 0.05F : 0.015F, 0};
    model.push_back(asDetail({face - half, face + half, closed ? 0.052F : 0.07F, closed ? visor : skin}));
}

Colour skinOf(const Motion& motion) {
    constexpr std::array<Colour, 4> skins{{{0xE8BC98}, {0x8C5C3C}, {0xC8946C}, {0x5C3C28}}};
    return skins[motion.variant % skins.size()];
}

} // namespace

Model soldierModel(const battle::SquadMemberView& soldier, const Motion& motion, Colour trim) {
    constexpr PerEnum<ArmourShape, float> girths{{0.88F, 0.92F, 1, 1.12F}};
    constexpr PerEnum<ArmourShape, float> shouldersM{{0.07F, 0.075F, 0.09F, 0.115F}};
    const battle::AgentView& figure = soldier.figure;
    const rules::ArmourLook armour = figure.armour;
    const FinishColours colours = finishColours[armour.finish];
    const Colour cloth = colours.cloth.mixed(trim, 0.3F);
    const Colour vest = armour.shape == ArmourShape::None ? cloth : colours.plate.mixed(trim, 0.18F);
    const float girth = girths[armour.shape];
    const Pose pose = poseOf(motion, static_cast<bool>(figure.weapon));

    Model model =
        biped(pose, {girth, 0.145F, vest, cloth, lit(trim, 0.9F), lit(trim, 0.68F), shouldersM[armour.shape]});
    addArmour(model, pose, armour, girth);
    addHelmet(model, pose, armour, skinOf(motion));
    const Point3 pack = pose.chest - pose.up() * 0.14F - pose.front() * (0.17F * girth);
    model.push_back({pack, pack - pose.up() * 0.14F, 0.105F * girth, lit(colours.plate, 0.9F)});
    if (soldier.role == battle::Role::Leader) {
        model.push_back({pack, pack + pose.up() * 0.85F - pose.across * 0.14F, 0.014F, {0xE8E8E8}});
    }
    const bool shouldered = motion.shouldering > 0.3F && motion.fallen == 0;
    if (shouldered || soldier.ordnance[battle::Ordnance::Rocket] > 0) {
        addLauncher(model, pose, shouldered);
    }
    if (figure.weapon && !shouldered) {
        addHumanGun(model, pose, figure.weapon->look);
    }
    return model;
}

Model civilianModel(const Motion& motion) {
    constexpr std::array<Colour, 5> coats{{{0xE6E0D2}, {0xD88CA8}, {0xC8B04C}, {0x8C9CD8}, {0xB86848}}};
    constexpr std::array<Colour, 3> hair{{{0x4A3424}, {0xB89058}, {0x282424}}};
    const Colour coat = coats[motion.variant % coats.size()];
    const Pose pose = poseOf(motion, false);
    Model model = biped(pose, {0.88F, 0.125F, coat, lit(coat, 0.72F), hair[motion.variant % hair.size()], coat});
    model.push_back(asDetail(ballAt(pose.head + Point3{0.06F, 0, -0.035F}, 0.085F, skinOf(motion))));
    return model;
}

} // namespace lw::ui::battlefield
