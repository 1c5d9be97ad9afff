#include "ui/battlefield/animator.hpp"

#include "ui/battlefield/art/noise.hpp"

#include <utility>

namespace lw::ui::battlefield {
namespace {

using battle::BodyPosture;
using battle::Status;

/// Long enough for any movement to finish.
constexpr float settlingSeconds = 10;

constexpr float throwSeconds = 0.6F;
constexpr float draggedBehindM = 0.9F;

void approach(float& value, float goal, float most) {
    value += std::clamp(goal - value, -most, most);
}

Point turnedTowards(Point way, Point goal, float share) {
    const Point between = way + (goal - way) * std::min(share, 1.0F);
    return length(between) < 0.1F ? goal : between * (1 / length(between));
}

bool isOnLadder(const AgentView& figure, const FieldScene& scene) {
    if (figure.riseM == 0) {
        return false;
    }
    const Cell foot = cellAt(figure.position) - (figure.riseM < 0 ? battle::oneLevel : Cell{});
    return scene.view.field->contains(foot) && (*scene.view.field)[foot].feature == battle::Feature::Ladder;
}

void easePosture(Motion& motion, const AgentView& figure, const FieldScene& scene, float seconds) {
    const auto ease = [&](float& value, bool wanted, float takesSeconds) {
        approach(value, wanted ? 1 : 0, seconds / takesSeconds);
    };
    const bool lying = !isActive(figure) && figure.status != Status::Surrendered;
    ease(motion.crouched, figure.stance != BodyPosture::Stand, 0.25F);
    ease(motion.prone, figure.stance == BodyPosture::Prone, 0.45F);
    ease(motion.fallen, lying, 0.8F);
    ease(motion.surrendered, figure.status == Status::Surrendered, 0.6F);
    const bool aims = figure.aiming || figure.sinceFiring < 2s;
    ease(motion.aiming, aims, aims ? 0.12F : 0.6F);
    ease(motion.onLadder, isOnLadder(figure, scene), 0.2F);
    ease(motion.dragging, figure.carrying != AgentId{}, 0.4F);
    ease(motion.dragged, figure.carried, 0.4F);
    // A pause on a casualty falls on the very tick of the wound, and should show it.
    motion.fallen = lying ? std::max(motion.fallen, 0.2F) : motion.fallen;
}

void followWeapons(Motion& motion, const AgentView& figure, const FieldScene& scene, float seconds) {
    motion.recoil = ramp(scene.ageOf(scene.view.elapsed - figure.sinceFiring), 0.2F, 0);
    motion.throwing = 0;
    approach(motion.shouldering, 0, seconds / 1.5F);
    for (const battle::Missile& missile : scene.view.effects.missiles) {
        const float age = scene.ageOf(missile.launched);
        if (missile.thrower != figure.id || age >= throwSeconds || missile.from == missile.to) {
            continue;
        }
        if (missile.weapon->delivery == rules::AttackMode::Rocket) {
            motion.shouldering = 1;
        } else {
            motion.throwing = std::max(age / throwSeconds, 0.01F);
        }
    }
}

void followGait(AnimatedFigure& shown, const AgentView& figure, float seconds) {
    constexpr float climbingMps = 1.2F;
    Motion& motion = shown.motion;
    const Point step = isActive(figure) ? pointOf(figure.position - figure.previous) : Point{};
    const float speedMps = length(step) / static_cast<float>(inSeconds(battle::tickLength));
    approach(motion.speedMps, figure.riseM == 0 ? speedMps : climbingMps, 14 * seconds);
    if (speedMps > 0) {
        shown.heading = turnedTowards(shown.heading, step * (1 / length(step)), 10 * seconds);
    }
    shown.ahead = turnedTowards(shown.ahead, pointOf(figure.facing), 18 * seconds);
    motion.way = {shown.heading.x * shown.ahead.x + shown.heading.y * shown.ahead.y,
                  shown.heading.y * shown.ahead.x - shown.heading.x * shown.ahead.y};
    // Strides lengthen with speed. One that is rooted sways instead.
    const float strideM = 0.9F + 0.42F * motion.speedMps;
    const float turnsPerSecond = figure.unit->runMps == 0 ? 0.3F : motion.speedMps / strideM;
    motion.strideRadians = std::fmod(motion.strideRadians + fullTurn * turnsPerSecond * seconds, fullTurn);
}

void advance(AnimatedFigure& shown, const AgentView& figure, const FieldScene& scene, float seconds) {
    constexpr float fallingMps = 6;
    easePosture(shown.motion, figure, scene, seconds);
    followWeapons(shown.motion, figure, scene, seconds);
    followGait(shown, figure, seconds);
    const Point3 feet = scene.feetOf(figure);
    const float gapM = std::abs(feet.z - shown.feet.z);
    approach(shown.feet.z, feet.z, seconds * std::min(fallingMps, 0.5F + 10 * gapM));
    shown.feet = {feet.x, feet.y, shown.feet.z};
}

/// The battle keeps the two on one spot.
void trail(AnimatedFigure& mate, const AnimatedFigure& carrier) {
    mate.ahead = carrier.heading;
    mate.feet = carrier.feet - point3Of(carrier.heading) * (draggedBehindM * mate.motion.dragged);
}

} // namespace

void Animator::follow(const FieldScene& scene) {
    const float since = scene.seconds() - std::exchange(followedAtSeconds_, scene.seconds());
    // A replay can be wound back.
    const float passed = since < -1 ? settlingSeconds : std::max(0.0F, since);
    std::map<AgentId, AnimatedFigure> before = std::exchange(figures_, {});
    scene.forEachFigure([&](const AgentView& figure) {
        const bool known = !scene.view.outcome && figures_.insert(before.extract(figure.id)).inserted;
        AnimatedFigure& shown = figures_[figure.id];
        shown.motion.variant = figure.id.number;
        advance(shown, figure, scene, known ? passed : settlingSeconds);
    });
    scene.forEachFigure([&](const AgentView& figure) {
        if (const auto mate = figures_.find(figure.carrying); figure.carrying != AgentId{} && mate != figures_.end()) {
            trail(mate->second, figures_.at(figure.id));
        }
    });
}

} // namespace lw::ui::battlefield
