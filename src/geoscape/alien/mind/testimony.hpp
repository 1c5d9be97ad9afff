/// What the Overmind's own have seen of how the humans fight. It is worth nothing until it gets home.
#pragma once

#include "rules/common/habit.hpp"

namespace lw::geoscape {

/// The shots that were fired at the UFOs of one wave.
struct AirTestimony {
    rules::Habits shown; ///< Summed over the shots, each by its weight.
    double weight = 0;
    bool relayed = false; ///< An outpost has heard it.

    void add(const rules::Habits& habits, double itsWeight) {
        for (const rules::Habit habit : allOf<rules::Habit>()) {
            shown[habit] += habits[habit] * itsWeight;
        }
        weight += itsWeight;
    }

    /// How much of each habit the fighting showed, from 0 to 1. There must have been some.
    rules::Habits shares() const {
        rules::Habits each = shown;
        for (double& share : each.values) {
            share /= weight;
        }
        return each;
    }

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, shown, weight, relayed); }
};

/// What there was to see in a battle.
struct GroundTestimony {
    rules::Habits shown;
    bool survivors = false;
    int captives = 0;
};

} // namespace lw::geoscape
