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

    /// On level 0.
    Cell cell(double step) const { return cellAt(onLevel(start.at + stride * step, 0)); }

    /// For a line whose ends are both on the field.
    Cell cellOnField(int step) const {
        const Vec2 point = start.at + stride * step;
        return {static_cast<int>(point.x), static_cast<int>(point.y)};
    }

    double altitudeM(int step) const { return start.altitudeM + climbM * step; }

    AirPoint start;
    int steps = 1;
    Vec2 stride;
    double climbM = 0;
};

int levelAtHeight(double heightM) {
    static_assert(mostLevels == 4);
    return (heightM >= storeyM ? 1 : 0) + (heightM >= 2 * storeyM ? 1 : 0) + (heightM >= 3 * storeyM ? 1 : 0);
}

/// The cell whose feature is solid at this height above a cell of level 0. A tree reaches up through the levels.
inline std::optional<Cell> solidAbove(const Field& field, Cell lowest, double heightM) {
    if (field.traitsAt(lowest).isSolidAt(heightM)) {
        return lowest;
    }
    if (heightM < storeyM) {
        return std::nullopt;
    }
    const Cell upper{lowest.x, lowest.y, levelAtHeight(heightM)};
    return field.traitsAt(upper).isSolidAt(heightM - upper.level * storeyM) ? std::optional(upper) : std::nullopt;
}

/// Most steps of a line are over a bare tile, and under the first floor.
inline bool isInLowAir(const Tile& tile, double beforeM, double heightM) {
    return tile.feature == Feature::None && heightM >= 0 && std::max(beforeM, heightM) < storeyM;
}

/// Whether a floor lies between a sample and the one before it, given their heights above the land.
bool crossesFloor(const Field& field, const Ray& ray, int step, double beforeM, double heightM) {
    for (int level = levelAtHeight(std::min(beforeM, heightM)) + 1; level <= levelAtHeight(std::max(beforeM, heightM));
         ++level) {
        const double share = std::clamp((level * storeyM - beforeM) / (heightM - beforeM), 0.0, 1.0);
        const Cell crossed = ray.cell(step - 1 + share) + Cell{0, 0, level};
        if (field.contains(crossed) && !field.isOpenBelow(crossed)) {
            return true;
        }
    }
    return false;
}

/// For the outer half of its range, a ray stands for the cell `beside` it too.
void sweepRay(const Field& field, Spot from, double eyeM, Vec2 stride, Cell beside, double rangeM, CellSet& seen) {
    const int steps = static_cast<int>(rangeM / std::sqrt(dot(stride, stride)));
    double horizon = -1e9;
    int leaves = 0;
    for (int step = 1; step <= steps && leaves < 4; ++step) {
        const Cell level = cellAt(from + stride * step);
        if (!field.contains(level)) {
            return;
        }
        const Cell cell = field.floorUnder(level);
        const double floorM = field.altitudeM(cell) - eyeM;
        const double hiddenBelowM = horizon * step;
        if (floorM + heightOf(rules::BodyPosture::Crouch) >= hiddenBelowM) {
            seen.add(cell);
            if (2 * step > rangeM && field.contains(cell + beside)) {
                seen.add(cell + beside);
            }
        }
        if (field[cell].feature == Feature::None) {
            horizon = floorM > hiddenBelowM ? floorM / step : horizon;
            continue;
        }
        const FeatureTraits& traits = field.traitsAt(cell);
        if (traits.solidM >= storeyM && cell.level == from.level) {
            return;
        }
        if (floorM + traits.solidM > hiddenBelowM) {
            horizon = (floorM + traits.solidM) / step;
        }
        leaves += traits.foliageM > heightOf(rules::BodyPosture::Crouch) && cell.level == from.level ? 1 : 0;
    }
}

/// `gap` is the number of cells between two rays at the end of the range: 0 or 1.
CellSet sweep(const Field& field, Spot from, double rangeM, int gap) {
    CellSet seen;
    seen.add(cellAt(from));
    const double eyeM = eyeAt(field, from, rules::BodyPosture::Stand).altitudeM;
    const int rays = static_cast<int>(rangeM) / (1 + gap) + 1;
    for (int i = -rays; i < rays; ++i) {
        const double slant = static_cast<double>(i) / rays;
        sweepRay(field, from, eyeM, {1, slant}, {0, gap}, rangeM, seen);
        sweepRay(field, from, eyeM, {-slant, 1}, {-gap, 0}, rangeM, seen);
        sweepRay(field, from, eyeM, {-1, -slant}, {0, -gap}, rangeM, seen);
        sweepRay(field, from, eyeM, {slant, -1}, {gap, 0}, rangeM, seen);
    }
    return seen;
}

} // namespace

Spot spotOf(const Field& field, AirPoint point) {
    const Spot lowest = field.clamped(onLevel(point.at, 0));
    return onLevel(lowest, levelAtHeight(point.altitudeM - field.at(lowest).heightM()));
}

double clarity(const Field& field, AirPoint from, AirPoint to) {
    Obstacle unknown;
    return clarity(field, from, to, unknown);
}

double clarity(const Field& field, AirPoint from, AirPoint to, Obstacle& last) {
    const Ray ray(from, to);
    if (last.step > 0 && last.step < ray.steps) {
        const Cell cell = ray.cellOnField(last.step);
        if (solidAbove(field, cell, ray.altitudeM(last.step) - field[cell].heightM())) {
            return 0;
        }
    }
    double left = 1;
    double beforeM = from.altitudeM - field[ray.cellOnField(0)].heightM();
    for (int step = 1; step <= ray.steps; ++step) {
        const Cell cell = ray.cellOnField(step);
        const Tile& tile = field[cell];
        const double heightM = ray.altitudeM(step) - tile.heightM();
        if (tile.smoke == 0 && isInLowAir(tile, beforeM, heightM)) {
            beforeM = heightM;
            continue;
        }
        if (step < ray.steps && solidAbove(field, cell, heightM)) {
            last.step = static_cast<std::uint8_t>(step);
            return 0;
        }
        const bool aloft = std::max(beforeM, heightM) >= storeyM;
        if (aloft && levelAtHeight(beforeM) != levelAtHeight(heightM) &&
            crossesFloor(field, ray, step, beforeM, heightM)) {
            return 0;
        }
        beforeM = heightM;
        // Leaves at arm's length can be looked through.
        if (heightM < field.traitsOf(tile.feature).foliageM && step > 2) {
            left -= dimmingByFoliage;
        }
        if ((aloft ? field[{cell.x, cell.y, levelAtHeight(heightM)}] : tile).smoke > 0) {
            left -= dimmingBySmoke;
        }
        if (left <= 0) {
            return 0;
        }
    }
    return left;
}

ShotPath pathOfShot(const Field& field, AirPoint from, AirPoint to) {
    const Ray ray(from, to);
    const auto stoppedAt = [&](int step, std::optional<Cell> struck) {
        return ShotPath{false, distance(from.at, to.at) * (step - 0.5) / ray.steps, struck};
    };
    double beforeM = from.altitudeM - field.at(field.clamped(onLevel(from.at, 0))).heightM();
    for (int step = 1; step <= ray.steps; ++step) {
        const Cell cell = ray.cell(step);
        if (!field.contains(cell)) {
            return step < ray.steps ? stoppedAt(step, {}) : ShotPath{true, distance(from.at, to.at)};
        }
        const double heightM = ray.altitudeM(step) - field[cell].heightM();
        if (isInLowAir(field[cell], beforeM, heightM)) {
            beforeM = heightM;
            continue;
        }
        if (std::max(beforeM, heightM) >= storeyM && crossesFloor(field, ray, step, beforeM, heightM)) {
            return stoppedAt(step, {});
        }
        if (const std::optional<Cell> solid = solidAbove(field, cell, heightM); solid && step < ray.steps) {
            return stoppedAt(step, heightM >= 0 ? solid : std::nullopt);
        }
        beforeM = heightM;
    }
    return {true, distance(from.at, to.at)};
}

bool lineOfFire(const Field& field, Spot from, Spot to) {
    return clarity(field, eyeAt(field, from, rules::BodyPosture::Crouch),
                   eyeAt(field, to, rules::BodyPosture::Crouch)) > 0;
}

CellSet viewshed(const Field& field, Spot from, double rangeM) {
    return sweep(field, from, rangeM, 0);
}

CellSet roughViewshed(const Field& field, Spot from, double rangeM) {
    return sweep(field, from, rangeM, 1);
}

} // namespace lw::battle
