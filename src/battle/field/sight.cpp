#include "battle/field/sight.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

constexpr double dimmingByFoliage = 0.3;
constexpr double dimmingBySmoke = 0.25;

/// Samples a line at most a cell apart on either axis, so that no unbroken wall can be stepped over. The samples are
/// the same from either end, which makes sight mutual.
struct Ray {
    Ray(AirPoint from, AirPoint to) : start(from) {
        const Vec2 span = to.at - from.at;
        steps = static_cast<int>(std::max(std::abs(span.x), std::abs(span.y))) + 1;
        stride = span * (1.0 / steps);
        climbM = (to.altitudeM - from.altitudeM) / steps;
    }

    Cell cell(int step) const { return cellAt(start.at + stride * step); }

    /// For a line whose ends are both on the field.
    Cell cellOnField(int step) const {
        const Spot point = start.at + stride * step;
        return {static_cast<int>(point.x), static_cast<int>(point.y)};
    }

    double altitudeM(int step) const { return start.altitudeM + climbM * step; }

    AirPoint start;
    int steps = 1;
    Vec2 stride;
    double climbM = 0;
};

void sweepRay(const Field& field, AirPoint eye, Vec2 stride, double rangeM, CellSet& seen) {
    const int steps = static_cast<int>(rangeM / std::sqrt(dot(stride, stride)));
    double horizon = -1e9;
    int leaves = 0;
    for (int step = 1; step <= steps && leaves < 4; ++step) {
        const Cell cell = cellAt(eye.at + stride * step);
        if (!Field::contains(cell)) {
            return;
        }
        const FeatureTraits& traits = field.traitsOf(field[cell].feature);
        const double groundM = field[cell].heightM() - eye.altitudeM;
        if (groundM + heightOf(rules::BodyPosture::Crouch) >= horizon * step) {
            seen[Field::indexOf(cell)] = true;
        }
        if (traits.solidM >= highCoverM) {
            return;
        }
        if (groundM + traits.solidM > horizon * step) {
            horizon = (groundM + traits.solidM) / step;
        }
        leaves += traits.foliageM > heightOf(rules::BodyPosture::Crouch) ? 1 : 0;
    }
}

} // namespace

double clarity(const Field& field, AirPoint from, AirPoint to) {
    Obstacle unknown;
    return clarity(field, from, to, unknown);
}

double clarity(const Field& field, AirPoint from, AirPoint to, Obstacle& last) {
    const Ray ray(from, to);
    if (last.step > 0 && last.step < ray.steps) {
        const Tile& tile = field[ray.cellOnField(last.step)];
        if (ray.altitudeM(last.step) - tile.heightM() < field.traitsOf(tile.feature).solidM) {
            return 0;
        }
    }
    double left = 1;
    for (int step = 1; step <= ray.steps; ++step) {
        const Tile& tile = field[ray.cellOnField(step)];
        const FeatureTraits& traits = field.traitsOf(tile.feature);
        const double clearanceM = ray.altitudeM(step) - tile.heightM();
        if (clearanceM < traits.solidM && step < ray.steps) {
            last.step = static_cast<std::uint8_t>(step);
            return 0;
        }
        // Leaves at arm's length can be looked through.
        if (clearanceM < traits.foliageM && step > 2) {
            left -= dimmingByFoliage;
        }
        if (tile.smoke > 0) {
            left -= dimmingBySmoke;
        }
        if (left <= 0) {
            return 0;
        }
    }
    return left;
}

double reach(const Field& field, AirPoint from, AirPoint to) {
    const Ray ray(from, to);
    for (int step = 1; step < ray.steps; ++step) {
        const Cell cell = ray.cell(step);
        if (!Field::contains(cell) ||
            ray.altitudeM(step) < field[cell].heightM() + field.traitsOf(field[cell].feature).solidM) {
            return distance(from.at, to.at) * (step - 0.5) / ray.steps;
        }
    }
    return distance(from.at, to.at);
}

bool lineOfFire(const Field& field, Spot from, Spot to) {
    return clarity(field, eyeAt(field, from, rules::BodyPosture::Crouch),
                   eyeAt(field, to, rules::BodyPosture::Crouch)) > 0;
}

CellSet viewshed(const Field& field, Spot from, double rangeM) {
    CellSet seen;
    seen[Field::indexOf(cellAt(from))] = true;
    const AirPoint eye = eyeAt(field, from, rules::BodyPosture::Stand);
    const int rays = static_cast<int>(rangeM) + 1;
    for (int i = -rays; i < rays; ++i) {
        const double slant = static_cast<double>(i) / rays;
        for (const Vec2 stride : {Vec2{1, slant}, Vec2{-slant, 1}, Vec2{-1, -slant}, Vec2{slant, -1}}) {
            sweepRay(field, eye, stride, rangeM, seen);
        }
    }
    return seen;
}

} // namespace lw::battle
