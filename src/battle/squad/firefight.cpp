#include "battle/squad/firefight.hpp"

#include "battle/field/sight.hpp"

namespace lw::battle {

bool openFireIfDue(SquadControl& control, bool due) {
    const bool discovered = control.underFire(control.board.team());
    control.plan.goOrdered = control.plan.goOrdered || (discovered && !control.leadership.goHeld);
    control.plan.sprung = control.giveGo(due || discovered);
    if (control.plan.sprung) {
        control.plan.phaseBegan = control.now;
    }
    return control.plan.sprung;
}

bool firefightGoesOn(const SquadControl& control) {
    return control.inPhase() < 3s || (control.enemySeenWithin(control.doctrine.lull, daySightM) &&
                                      control.inPhase() < control.doctrine.firefightMost);
}

} // namespace lw::battle
