#include "ui/battlefield/figures/pose.hpp"

#include "ui/battlefield/art/noise.hpp"

namespace lw::ui::battlefield {
namespace {

constexpr float legM = 0.88F;
constexpr float armM = 0.58F;

float lengthOf(Point3 way) {
    return std::sqrt(way.x * way.x + way.y * way.y + way.z * way.z);
}

Point3 unitOf(Point3 way) {
    return way * (1 / std::max(lengthOf(way), 1e-4F));
}

Point3 between(Point3 from, Point3 to, float share) {
    return from + (to - from) * share;
}

/// The middle joint of a limb, which gives `way` by as much as the limb is shorter than its full length.
Point3 jointBetween(Point3 from, Point3 to, float fullM, Point3 way) {
    const float spanM = lengthOf(to - from);
    return between(from, to, 0.5F) + unitOf(way) * (std::sqrt(std::max(0.0F, fullM * fullM - spanM * spanM)) / 2);
}

Pose blended(const Pose& from, const Pose& to, float share) {
    const auto at = [eased = ramp(share, 0, 1)](Point3 a, Point3 b) { return between(a, b, eased); };
    return {at(from.hips, to.hips),
            at(from.chest, to.chest),
            at(from.head, to.head),
            {at(from.feet[0], to.feet[0]), at(from.feet[1], to.feet[1])},
            {at(from.hands[0], to.hands[0]), at(from.hands[1], to.hands[1])},
            at(from.kneesBend, to.kneesBend),
            unitOf(at(from.across, to.across)),
            at(from.grip, to.grip),
            unitOf(at(from.barrel, to.barrel))};
}

/// The parts of a walk, each from -1 or 0 to 1.
struct Gait {
    explicit Gait(const Motion& motion)
        : moving(ramp(motion.speedMps, 0, 0.6F)), running(ramp(motion.speedMps, 1.8F, 3.6F)),
          swing(moving * std::sin(motion.strideRadians)), lift(moving * std::cos(motion.strideRadians)),
          way(point3Of(motion.way)) {}

    /// From where the foot on that side would be at rest.
    Point3 step(float side, float lengthM, float heightM) const {
        return way * (side * swing * lengthM) + Point3{0, 0, std::max(0.0F, side * lift) * heightM};
    }

    float moving;
    float running;
    float swing;
    float lift;
    Point3 way;
};

Pose standing(const Gait& gait) {
    const float stepM = 0.32F + 0.24F * gait.running;
    const float liftM = 0.1F + 0.32F * gait.running;
    const float apart = 0.12F * (1 - gait.moving);
    Pose pose{.hips = {0, 0.02F * gait.lift, 0.93F - (0.04F + 0.04F * gait.running) * std::abs(gait.swing)}};
    pose.chest = pose.hips + Point3{0.02F, 0, 0.5F} + gait.way * (0.17F * gait.running);
    pose.head = pose.chest + Point3{0.03F + 0.05F * gait.running, 0, 0.26F};
    pose.feet = {Point3{apart, -0.12F - apart / 3, 0.05F} + gait.step(-1, stepM, liftM),
                 Point3{-apart, 0.12F + apart / 3, 0.05F} + gait.step(1, stepM, liftM)};
    return pose;
}

/// On one knee when still, and stooping on the move.
Pose crouching(const Gait& gait) {
    const float still = 1 - gait.moving;
    Pose pose{.hips = {-0.17F, 0, 0.66F - 0.24F * still}};
    pose.chest = pose.hips + Point3{0.3F - 0.14F * still, 0, 0.38F + 0.08F * still};
    pose.head = pose.chest + Point3{0.11F, 0, 0.23F};
    pose.feet = {Point3{0.24F * still - 0.05F, -0.16F, 0.05F} + gait.step(-1, 0.3F, 0.1F),
                 Point3{-0.42F * still - 0.05F, 0.16F, 0.05F} + gait.step(1, 0.3F, 0.1F)};
    pose.kneesBend = {1, 0.2F, -0.15F};
    return pose;
}

/// Each knee is drawn up in turn.
Pose crawling(const Gait& gait) {
    const float wriggle = 0.06F * gait.swing;
    return {.hips = {-0.25F, -wriggle, 0.13F},
            .chest = {0.24F, wriggle, 0.2F},
            .head = {0.46F, wriggle, 0.32F},
            .feet = {{{-1.08F + 0.3F * std::max(0.0F, gait.swing), -0.24F, 0.05F},
                      {-1.08F + 0.3F * std::max(0.0F, -gait.swing), 0.24F, 0.05F}}},
            .kneesBend = {0, 1, 0}};
}

void swingArms(Pose& pose, const Gait& gait, const Motion& motion) {
    for (std::size_t i = 0; i < 2; ++i) {
        const float ahead = -bothSides[i] * gait.swing * (0.22F + 0.1F * gait.running) + 0.1F * gait.running;
        const Point3 hanging{ahead, 0.27F * bothSides[i], 0.25F * gait.running - 0.54F};
        const Point3 reaching{0.35F + ahead, 0.25F * bothSides[i], -0.15F};
        pose.hands[i] = pose.chest + between(hanging, reaching, motion.prone);
    }
    pose.across = unitOf({-0.2F * gait.swing, 1, 0});
}

/// Across the body, until it is raised to the shoulder.
void holdGun(Pose& pose, const Gait& gait, const Motion& motion) {
    const float raised = ramp(std::max({motion.aiming, motion.prone, motion.shouldering}), 0, 1);
    pose.chest.x -= 0.05F * motion.recoil;
    pose.head = pose.head + Point3{0.05F, 0.04F, -0.03F} * raised - Point3{0.04F * motion.recoil};
    pose.across = unitOf({-0.15F - 0.35F * raised * (1 - motion.prone) - 0.1F * gait.swing * (1 - raised), 1, 0});
    pose.barrel = unitOf(between({0.62F + 0.15F * gait.swing, -0.75F, 0.5F * gait.running - 0.3F},
                                 {1, 0, 0.16F * motion.recoil}, raised));
    pose.grip = pose.chest + between({0.22F, 0.12F, -0.27F}, {0.27F - 0.09F * motion.recoil, 0.11F, 0.02F}, raised);
    pose.hands = {pose.grip + pose.barrel * 0.24F - Point3{0, 0, 0.04F}, pose.grip - Point3{0, 0, 0.06F}};
}

/// Overarm, with the gun held low in the left hand.
Pose throwing(Pose pose, float share) {
    const float arc = 2.5F - 3 * ramp(share, 0, 0.6F);
    pose.chest.x += 0.14F * ramp(share, 0, 0.5F);
    pose.head.x += 0.18F * ramp(share, 0, 0.5F);
    pose.across = unitOf({0.6F * std::cos(arc), 1, 0});
    pose.hands = {pose.chest + Point3{0.05F, -0.34F, -0.3F},
                  pose.chest + Point3{armM * std::cos(arc), 0.28F, armM * std::sin(arc)}};
    pose.grip = pose.hands[0];
    pose.barrel = unitOf({1, -0.2F, -0.2F});
    return pose;
}

/// Leaning into the load, with the left hand on the mate's collar.
Pose hauling(Pose pose, const Gait& gait) {
    pose.hips.z = std::min(pose.hips.z, 0.8F);
    pose.chest = pose.hips + gait.way * 0.24F + Point3{0, 0, 0.42F};
    pose.head = pose.chest + gait.way * 0.12F + Point3{0, 0, 0.22F};
    pose.grip = pose.chest + Point3{0.15F, 0.28F, -0.3F};
    pose.barrel = {1, 0, 0};
    pose.hands = {gait.way * -0.45F + Point3{0, -0.1F, 0.6F}, pose.grip};
    return pose;
}

/// Hand over hand, with the gun slung.
Pose onLadder(const Gait& gait) {
    const float reach = 0.2F * gait.swing;
    return {.hips = {-0.08F, 0, 0.92F},
            .chest = {0.03F, 0, 1.42F},
            .head = {0.03F, 0, 1.68F},
            .feet = {{{0.15F, -0.13F, 0.25F - reach}, {0.15F, 0.13F, 0.25F + reach}}},
            .hands = {{{0.28F, -0.22F, 1.72F + reach}, {0.28F, 0.22F, 1.72F - reach}}},
            .grip = {-0.3F, 0.1F, 1.1F},
            .barrel = unitOf({0, -0.5F, 1})};
}

constexpr Pose handsUp{.hips = {-0.05F, 0, 0.5F},
                       .chest = {0, 0, 1},
                       .head = {0.04F, 0, 1.25F},
                       .feet = {{{-0.5F, -0.14F, 0.05F}, {-0.5F, 0.14F, 0.05F}}},
                       .hands = {{{0.05F, -0.42F, 1.48F}, {0.05F, 0.42F, 1.48F}}},
                       .kneesBend = {1, 0, -0.8F},
                       .grip = {0.6F, 0.2F, 0.04F},
                       .barrel = {0, -1, 0}};

constexpr Pose beingDragged{.hips = {-0.2F, 0, 0.12F},
                            .chest = {0.22F, 0, 0.4F},
                            .head = {0.42F, 0.06F, 0.5F},
                            .feet = {{{-1.06F, -0.12F, 0.05F}, {-1.04F, 0.16F, 0.05F}}},
                            .hands = {{{-0.15F, -0.36F, 0.05F}, {-0.2F, 0.34F, 0.05F}}},
                            .kneesBend = {0, 0.3F, 1},
                            .grip = {0, 0.05F, 0.42F},
                            .barrel = {-1, 0, 0}};

/// The knees go first. `way` is 1 to pitch forwards and -1 to go over backwards, and `side` mirrors the sprawl.
Pose buckling(float way, float side) {
    return {.hips = {-0.1F * way, 0, 0.52F},
            .chest = {0.22F * way, 0.06F * side, 0.92F},
            .head = {0.42F * way, 0.12F * side, 1.08F},
            .feet = {{{-0.3F * way, -0.18F, 0.05F}, {-0.4F * way, 0.18F, 0.05F}}},
            .hands = {{{0.3F, -0.55F, 0.85F}, {0.25F, 0.55F, 0.95F}}},
            .grip = {0.35F, 0.6F, 0.7F},
            .barrel = unitOf({1, 0.3F, 0.3F})};
}

Pose sprawled(float way, float side) {
    return {.hips = {-0.12F * way, 0, 0.1F},
            .chest = {0.36F * way, 0.1F * side, 0.11F},
            .head = {0.6F * way, 0.2F * side, 0.1F},
            .feet = {{{(-0.82F - 0.12F * side) * way, -0.22F, 0.05F}, {(-0.82F + 0.12F * side) * way, 0.22F, 0.05F}}},
            .hands = {{{(0.35F + 0.35F * side) * way, -0.48F, 0.04F}, {(0.35F - 0.35F * side) * way, 0.48F, 0.04F}}},
            .kneesBend = {0, 1, 0},
            .grip = {0.2F * way, 0.68F, 0.03F},
            .barrel = unitOf({way, 0.35F * side, 0})};
}

Pose falling(const Pose& from, const Motion& motion) {
    const float way = motion.variant % 3 == 0 || motion.prone > 0 ? 1 : -1;
    const float side = bothSides[motion.variant % 2];
    const Pose halfway = motion.prone > 0 ? from : buckling(way, side);
    return motion.fallen < 0.5F ? blended(from, halfway, 2 * motion.fallen)
                                : blended(halfway, sprawled(way, side), 2 * motion.fallen - 1);
}

} // namespace

Point3 Pose::knee(std::size_t side) const {
    return jointBetween(hips + Point3{0, 0.09F * bothSides[side]}, feet[side], legM,
                        {kneesBend.x, kneesBend.y * bothSides[side], kneesBend.z});
}

Point3 Pose::elbow(std::size_t side, Point3 shoulder) const {
    Point3 joint = jointBetween(shoulder, hands[side], armM, {-0.4F, 0.55F * bothSides[side], -0.8F});
    joint.z = std::max(joint.z, 0.05F);
    return joint;
}

Point3 Pose::up() const {
    return unitOf(chest - hips);
}

Point3 Pose::front() const {
    const Point3 spine = up();
    return unitOf({across.y * spine.z - across.z * spine.y, across.z * spine.x - across.x * spine.z,
                   across.x * spine.y - across.y * spine.x});
}

Pose poseOf(const Motion& motion, bool armed) {
    const Gait gait(motion);
    Pose pose = blended(blended(standing(gait), crouching(gait), motion.crouched), crawling(gait), motion.prone);
    if (armed) {
        holdGun(pose, gait, motion);
    } else {
        swingArms(pose, gait, motion);
    }
    if (motion.throwing > 0) {
        pose = blended(pose, throwing(pose, motion.throwing), ramp(motion.throwing, 1, 0.7F));
    }
    pose = blended(pose, hauling(pose, gait), motion.dragging);
    pose = blended(pose, onLadder(gait), motion.onLadder);
    pose = blended(pose, handsUp, motion.surrendered);
    return blended(falling(pose, motion), beingDragged, motion.dragged);
}

} // namespace lw::ui::battlefield
