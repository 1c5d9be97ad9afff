#include "ui/battlefield/figures/model.hpp"

#include "ui/battlefield/art/noise.hpp"
#include "ui/battlefield/art/pixels.hpp"

#include <array>

namespace lw::ui::battlefield {
namespace {

using battle::BodyPosture;
using battle::Status;

constexpr Colour steel{0x23282E};
constexpr Colour ember{0xFF5A6E};
constexpr std::array<float, 2> bothSides{-1, 1};

/// The joints of anything that goes on two legs. Arms and legs are given for the left, then the right.
struct Pose {
    Point3 hips;
    Point3 chest;
    Point3 head;
    std::array<Point3, 2> feet;
    std::array<Point3, 2> hands;
    bool armed = true;
};

Pose poseOf(const battle::AgentView& figure, float swing) {
    const float step = 0.4F * swing;
    if (figure.status == Status::Surrendered) {
        return {{0, 0, 0.5F},
                {0, 0, 1},
                {0, 0, 1.3F},
                {{{-0.5F, -0.15F, 0}, {-0.5F, 0.15F, 0}}},
                {{{0, -0.45F, 1.8F}, {0, 0.45F, 1.8F}}},
                false};
    }
    if (figure.status != Status::Active) {
        return {{-0.15F, 0, 0.1F},
                {0.25F, 0.08F, 0.1F},
                {0.56F, 0.18F, 0.1F},
                {{{-0.85F, -0.3F, 0}, {-0.7F, 0.35F, 0}}},
                {{{0.6F, -0.5F, 0}, {0, 0.6F, 0}}},
                false};
    }
    switch (figure.stance) {
    case BodyPosture::Prone:
        return {{-0.3F, 0, 0.12F},
                {0.12F, 0, 0.16F},
                {0.4F, 0, 0.3F},
                {{{step / 2 - 1, -0.24F, 0}, {-step / 2 - 1, 0.24F, 0}}},
                {{{0.75F, 0.05F, 0.2F}, {0.5F, 0.16F, 0.2F}}}};
    case BodyPosture::Crouch:
        return {{-0.18F, 0, 0.4F},
                {0.04F, 0, 0.8F},
                {0.16F, 0, 1.1F},
                {{{0.25F + step / 2, -0.2F, 0}, {-0.4F - step / 2, 0.2F, 0}}},
                {{{0.55F, 0.08F, 0.8F}, {0.3F, 0.16F, 0.78F}}}};
    case BodyPosture::Stand: break;
    }
    return {{0, 0, 1},
            {0.03F, 0, 1.5F},
            {0.06F, 0, 1.95F},
            {{{step, -0.15F, 0}, {-step, 0.15F, 0}}},
            {{{0.52F, 0.08F, 1.4F}, {0.26F, 0.17F, 1.35F}}}};
}

struct BodyShape {
    float girth = 1;
    float headM = 0.17F;
    Colour body;
    Colour head;
    Colour shoulders;
};

Model biped(const Pose& pose, const BodyShape& shape) {
    Model model{{pose.hips, pose.chest, 0.21F * shape.girth, shape.body},
                {pose.head, pose.head, shape.headM, shape.head}};
    for (std::size_t i = 0; i < 2; ++i) {
        const Point3 shoulder = pose.chest + Point3{0, 0.24F * bothSides[i] * shape.girth, 0.08F};
        model.push_back({pose.hips + Point3{0, 0.1F * bothSides[i], -0.1F}, pose.feet[i], 0.1F * shape.girth,
                         lit(shape.body, 0.8F)});
        model.push_back({shoulder, pose.hands[i], 0.075F * shape.girth, shape.body});
        model.push_back({shoulder, shoulder, 0.12F * shape.girth, shape.shoulders});
    }
    return model;
}

void addGun(Model& model, const Pose& pose, float lengthM, Colour colour) {
    if (pose.armed) {
        const Point3 grip = pose.hands[1] + Point3{0, -0.04F, 0.1F};
        model.push_back({grip - Point3{0.1F}, grip + Point3{lengthM}, 0.055F, colour});
    }
}

void addEyes(Model& model, const Pose& pose, float headM, Colour colour) {
    for (const float side : bothSides) {
        const Point3 eye = pose.head + Point3{0.75F, 0.5F * side, 0.2F} * headM;
        model.push_back({eye, eye, headM * 0.33F, colour});
    }
}

Model soldier(const Pose& pose, std::string_view kit, Colour trim) {
    Model model = biped(
        pose, {kit == "scout" ? 0.88F : 1.05F, 0.19F, Colour{0x50647C}.mixed(trim, 0.42F), trim, lit(trim, 0.88F)});
    const Point3 back = (pose.hips + pose.chest) * 0.5F + Point3{-0.2F, 0, 0.12F};
    model.push_back({back, back + Point3{0, 0, 0.15F}, 0.15F, {0x38424C}});
    model.push_back(
        {pose.head + Point3{0.14F, -0.08F, -0.03F}, pose.head + Point3{0.14F, 0.08F, -0.03F}, 0.07F, steel});
    addGun(model, pose, kit == "cover" ? 0.7F : 0.5F, lit(steel, 1.5F));
    if (kit == "leader") {
        model.push_back({back, back + Point3{-0.15F, -0.15F, 1.2F}, 0.025F, {0xE8E8E8}});
    } else if (kit == "breach") {
        model.push_back({back + Point3{-0.1F, -0.42F, 0.4F}, back + Point3{-0.1F, 0.42F, 0}, 0.1F, {0x77804C}});
    }
    return model;
}

/// Empty hands hang and swing.
Pose unarmed(Pose pose) {
    if (pose.armed && pose.hips.z > 0.3F) {
        pose.hands = {pose.hips + Point3{pose.feet[1].x * 0.7F, -0.34F},
                      pose.hips + Point3{pose.feet[0].x * 0.7F, 0.34F}};
    }
    return pose;
}

Model civilian(const Pose& pose, battle::AgentId id) {
    constexpr std::array<Colour, 5> coats{{{0xE6E0D2}, {0xD88CA8}, {0xC8B04C}, {0x8C9CD8}, {0xB86848}}};
    constexpr std::array<Colour, 3> hair{{{0x4A3424}, {0xB89058}, {0x282424}}};
    const Colour coat = coats[id.number % coats.size()];
    return biped(unarmed(pose), {0.85F, 0.16F, coat, hair[id.number % hair.size()], coat});
}

Model ashen(const Pose& pose) {
    Model model = biped(pose, {0.68F, 0.25F, {0xA49CAC}, {0xD8D2DC}, {0x7C3C54}});
    addEyes(model, pose, 0.25F, {0x140C18});
    addGun(model, pose, 0.6F, ember);
    return model;
}

Model cantor(const Pose& pose) {
    constexpr Colour robe{0x7A48B8};
    Model model = biped(pose, {0.8F, 0.2F, robe, lit(robe, 0.7F), {0xE0C060}});
    for (const float bearing : {0.6F, 1.9F, 3.14F, 4.4F, 5.7F}) {
        model.push_back({pose.hips, (pose.feet[0] + pose.feet[1]) * 0.5F + radial(bearing, 0.3F), 0.17F, robe});
        const Point3 mote = pose.head + radial(bearing, 0.36F) + Point3{0, 0, 0.35F};
        model.push_back({mote, mote, 0.06F, {0xF0C8FF}});
    }
    addEyes(model, pose, 0.2F, {0xF0C8FF});
    return model;
}

Model husk(Pose pose) {
    pose.hands = {pose.chest + Point3{0.7F, -0.25F, -0.1F}, pose.chest + Point3{0.6F, 0.28F, -0.3F}};
    pose.head = pose.head + Point3{0.12F, 0.12F, -0.12F};
    Model model = biped(pose, {1, 0.17F, {0x77804E}, {0xB4C08C}, {0xB8482C}});
    model.push_back({pose.chest, pose.chest + Point3{-0.45F, 0.1F, 0.5F}, 0.05F, {0xF0DCB4}});
    return model;
}

Model veil(const Pose& pose) {
    constexpr Colour shimmer{0xA8E4F0, 0.45F};
    Model model = biped(pose, {0.62F, 0.15F, shimmer, shimmer, shimmer});
    model.push_back({pose.chest, pose.hips + Point3{-0.5F, 0, -0.3F}, 0.3F, shimmer.faded(0.6F)});
    addEyes(model, pose, 0.15F, ember);
    addGun(model, pose, 1.25F, {0xE8F8FF});
    return model;
}

Model knit(Pose pose) {
    pose.head = pose.head + Point3{0.25F, 0, -0.15F};
    Model model = biped(pose, {1.65F, 0.17F, {0xB85C6C}, {0xE8B4A8}, {0xDC8C8C}});
    for (const float side : bothSides) {
        const Point3 growth = pose.chest + Point3{-0.22F, 0.16F * side, 0.25F};
        model.push_back({growth, growth, 0.14F, {0xB4E878}});
    }
    addGun(model, pose, 0.4F, {0xF0E0C0});
    return model;
}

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
            const Point3 foot =
                lift < 1 ? Point3{ahead * 0.6F, 0.2F * side, 0.7F} : Point3{ahead * 1.5F, 0.7F * side, 0};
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
                {hull + Point3{0.3F, -0.14F, 0.55F}, hull + Point3{0.3F, 0.14F, 0.55F}, 0.09F, ember}};
    for (const float side : bothSides) {
        for (const float end : bothSides) {
            const Point3 knee{0.55F * end + 0.2F * swing * side * end, 0.72F * side, lift};
            model.push_back({hull - Point3{0, 0, 0.3F}, knee, 0.14F, lit(armour, 0.75F)});
            model.push_back({knee, {knee.x * 1.2F, knee.y * 1.1F, 0}, 0.16F, lit(armour, 0.9F)});
        }
        model.push_back(
            {hull + Point3{-0.2F, 0.5F * side, 0.5F}, hull + Point3{0.95F, 0.5F * side, 0.5F}, 0.1F, steel});
    }
    return model;
}

Model warden(Pose pose) {
    constexpr Colour mantle{0x2C6C70};
    constexpr Colour gilt{0xE8C468};
    pose.head = pose.head + Point3{0, 0, pose.head.z > 1 ? 0.25F : 0};
    Model model = biped(pose, {1.15F, 0.22F, {0x34303F}, {0xD8D2DC}, gilt});
    const Point3 hem = (pose.feet[0] + pose.feet[1]) * 0.5F + Point3{-0.4F, 0, 0.2F};
    for (const float side : {-1.0F, 0.0F, 1.0F}) {
        model.push_back({pose.chest + Point3{-0.18F, 0.2F * side}, hem + Point3{0, 0.36F * side}, 0.17F, mantle});
        model.push_back({pose.head, pose.head + Point3{-0.2F, 0.38F * side, 0.55F}, 0.05F, gilt});
    }
    addEyes(model, pose, 0.22F, ember);
    addGun(model, pose, 0.9F, gilt);
    return model;
}

/// A trunk with a glowing crown, on roots that writhe. Dead, it slumps and goes dark.
Model root(float swing, float lift) {
    constexpr Colour flesh{0x7C3860};
    constexpr int limbs = 9;
    const Colour glow = lift < 1 ? lit(flesh, 0.6F) : Colour{0xFFD8E8}.mixed(ember, 0.3F + 0.3F * swing);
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

Model alien(const battle::AgentView& figure, const Pose& pose, float swing) {
    using enum rules::Physique;
    const float lift = figure.status == Status::Active ? 1 : 0.3F;
    switch (figure.unit->physique) {
    case Trooper: break;
    case Robed: return cantor(pose);
    case Crawler: return burr(swing, lift);
    case Shambler: return husk(pose);
    case Walker: return bulwark(swing, lift);
    case Wraith: return veil(pose);
    case Brute: return knit(pose);
    case Officer: return warden(pose);
    case Growth: return root(swing, lift);
    }
    return ashen(pose);
}

Model withHueTurned(Model model, double degrees) {
    for (ModelPart& part : model) {
        part.colour = hueTurned(part.colour, static_cast<float>(degrees));
    }
    return model;
}

} // namespace

Model modelOf(const battle::AgentView& figure, float swing, Colour trim) {
    const Pose pose = poseOf(figure, swing);
    switch (figure.side) {
    case battle::Faction::Squad: return soldier(pose, figure.unit->id, trim);
    case battle::Faction::Civilians: return civilian(pose, figure.id);
    case battle::Faction::Aliens: break;
    }
    return withHueTurned(alien(figure, pose, swing), figure.unit->hueDegrees);
}

Model mountedGunModel() {
    constexpr Colour housing{0x6C6488};
    const Point3 pivot{0.6F, 0, 0.9F};
    Model model{{pivot - Point3{0.1F}, pivot + Point3{0.25F}, 0.22F, housing}};
    for (const float bearing : {1.05F, 3.14F, 5.24F}) {
        model.push_back({pivot - Point3{0, 0, 0.2F}, Point3{pivot.x} + radial(bearing, 0.5F), 0.05F, steel});
    }
    for (const float side : bothSides) {
        const Point3 muzzle = pivot + Point3{1, 0.1F * side, 0.1F};
        model.push_back({pivot + Point3{0.2F, 0.1F * side, 0.1F}, muzzle, 0.06F, steel});
        model.push_back({muzzle, muzzle, 0.08F, ember});
    }
    return model;
}

} // namespace lw::ui::battlefield
