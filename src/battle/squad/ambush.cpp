#include "battle/squad/ambush.hpp"

#include "battle/field/queries.hpp"
#include "battle/field/sight.hpp"
#include "battle/squad/firefight.hpp"
#include "battle/squad/ways_in.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

/// Sends the nearest of those who are `waiting` to each post of a way in.
void manWayIn(SquadControl& control, std::vector<SquadMember*>& waiting, const WayIn& way) {
    for (const Spot post : way.posts) {
        if (!waiting.empty()) {
            const auto nearest = std::ranges::min_element(
                waiting, {}, [&](const SquadMember* member) { return roughWalkM(member->position, post); });
            control.task(**nearest, Signal::Ambush, post, way.killingGround);
            waiting.erase(nearest);
        }
    }
}

/// False if the ground offers nothing.
bool coverTheWaysIn(SquadControl& control, Spot enemy) {
    std::vector<SquadMember*> waiting = control.board.team();
    const std::vector<WayIn> ways = siteWaysIn(control, control.field.objective, enemy, waiting.size());
    if (ways.empty()) {
        return false;
    }
    for (const WayIn& way : ways) {
        manWayIn(control, waiting, way);
    }
    const WayIn& main = ways.front();
    for (SquadMember* member : waiting) {
        control.task(*member, Signal::Ambush, main.posts.back(), main.killingGround);
    }
    control.plan.target = main.killingGround;
    control.plan.coverCentre = main.posts.front();
    return true;
}

} // namespace

void beginAmbush(SquadControl& control) {
    control.enter(Phase::Ambush);
    control.plan.sprung = false;
    const std::optional<EnemyReport> known = control.nearestEnemy();
    const Spot enemy = known ? known->position : control.expectedEnemy();
    // There is time to choose the ground only while the enemy is out of sight.
    if (control.leadership.repertoire.holdsGround && !control.plan.coverCentre &&
        !control.enemySeenWithin(control.doctrine.lull, 2 * daySightM) && coverTheWaysIn(control, enemy)) {
        return;
    }
    const Spot from = control.plan.coverCentre.value_or(control.centre());
    const Spot ground = control.lastInSight(from, enemy);
    control.plan.target = ground;
    if (control.plan.coverCentre) {
        control.taskAbreast(control.board.team(), Signal::Ambush, from, ground, control.doctrine.firingLineSpacingM);
        return;
    }
    control.plan.coverCentre = from;
    for (SquadMember* member : control.board.team()) {
        control.task(*member, Signal::Ambush, member->position, ground);
    }
}

bool continueAmbush(SquadControl& control) {
    const rules::DoctrineRule& doctrine = control.doctrine;
    const bool indefinite = control.plan.reason == PlanReason::Ordered;
    if (control.plan.sprung) {
        if (indefinite && !control.enemySeenWithin(2 * doctrine.lull, daySightM) && control.inPhase() > doctrine.lull) {
            beginAmbush(control);
        }
        return indefinite || firefightGoesOn(control);
    }
    const bool hasty = control.plan.reason == PlanReason::EnemyClosing;
    if (control.plan.reason == PlanReason::HoldingGround && waitsForTheEnemy(control)) {
        control.plan.phaseBegan = control.now;
    }
    return openFireIfDue(control, control.enemySeenWithin(2s, hasty ? daySightM : doctrine.killingGroundM)) ||
           indefinite || control.inPhase() < (hasty ? doctrine.hastyAmbushMost : doctrine.ambushMost);
}

bool waitsForTheEnemy(const SquadControl& control) {
    const Leadership& leadership = control.leadership;
    if (leadership.repertoire.breaks) {
        return control.board.sightings().empty();
    }
    return control.now - leadership.contactAt < control.doctrine.holdQuiet && control.now < control.doctrine.wearyAfter;
}

} // namespace lw::battle
