#include "rules/battle/precautions.hpp"

#include "rules/battle/readers.hpp"

#include <fmt/format.h>

namespace lw::rules {

Precautions readPrecautions(const Element& element, const BattleRules& rules) {
    Precautions precautions{.pickets = element.whole("pickets", {0, 12}, 0),
                            .spacingM = element.number("spacing-m", {0, 10}, 0),
                            .crewShare = element.number("crew-share", {0.25, 2}, 1),
                            .adds = optionalRef(element, "adds", rules.units)};
    for (const Habit habit : allOf<Habit>()) {
        if (isWayOfHitting(habit)) {
            precautions.resists[habit] = element.number(fmt::format("resists-{}", nameOf(habit)), {-2, 0.9}, 0);
        }
    }
    for (const Element& gear : element.children("gear")) {
        precautions.gear = readGear(gear, rules);
    }
    return precautions;
}

} // namespace lw::rules
