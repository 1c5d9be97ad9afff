/// Where the cells of a prefab's plan fall on the field, once it is turned and mirrored.
#pragma once

#include "battle/generation/stamp.hpp"

namespace lw::battle {

class PlanFrame {
public:
    PlanFrame(const rules::Blueprint& blueprint, Placement placement)
        : placement_(placement), east_(stepTowards(facingOf(rules::Compass::East))),
          south_(stepTowards(facingOf(rules::Compass::South))) {
        const Cell farCorner = cellOf({blueprint.width - 1, blueprint.depth - 1});
        origin_ = {placement.corner.x - std::min(farCorner.x, 0), placement.corner.y - std::min(farCorner.y, 0)};
    }

    Cell cellOf(rules::PlanPoint at) const {
        return origin_ + Cell{at.x * east_.x + at.y * south_.x, at.x * east_.y + at.y * south_.y, at.level};
    }

    Facing facingOf(rules::Compass side) const {
        const rules::Compass seen = placement_.mirrored && !runsNorthOrSouth(side) ? opposite(side) : side;
        // A plan's front is south, which is a quarter turn from east.
        return static_cast<Facing>(turnedClockwise(seen, static_cast<unsigned>(placement_.front) + 3));
    }

    /// Stands a feature whose north-west corner on the plan is `corner`.
    void place(Field& field, rules::PlanPoint corner, Feature feature, rules::Compass facing) const {
        const Cell one = cellOf(corner);
        const Cell other = cellOf(corner + sizeOnPlan(field.traitsOf(feature), facing) + rules::PlanPoint{-1, -1});
        field.place({std::min(one.x, other.x), std::min(one.y, other.y), one.level}, feature, facingOf(facing));
    }

    static rules::PlanPoint sizeOnPlan(const FeatureTraits& traits, rules::Compass facing) {
        return runsNorthOrSouth(facing) ? rules::PlanPoint{traits.width, traits.length}
                                        : rules::PlanPoint{traits.length, traits.width};
    }

private:
    Placement placement_;
    Cell east_; ///< A step east on the plan.
    Cell south_;
    Cell origin_;
};

} // namespace lw::battle
