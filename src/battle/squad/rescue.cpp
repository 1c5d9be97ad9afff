#include "battle/squad/rescue.hpp"

#include "battle/field/sight.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

constexpr double rescuerMps = 3.6;
/// To hear the order and to bind the wounds.
constexpr Duration aidTime = 3500ms;

constexpr Duration stillAiming = 6s;
constexpr double killingGroundM = 8;
constexpr Duration smokeRisesIn = 4s;
constexpr Duration smokeAgainAfter = 15s;

// A rescuer counts as this much farther off for being badly hurt, and for being the one whom the plan waits on.
constexpr double badlyHurtShare = 0.3;
constexpr double badlyHurtCostM = 10;
constexpr double neededCostM = 4;

bool isSpare(const SquadControl& control, const SquadMember& member) {
    const auto isTendedBy = [&](const SquadMember& mate) {
        return mate.down && mate.medic == member.id && mate.isAttended(control.now);
    };
    return member.active && !member.auxiliary && !member.takenOver && !member.seizing &&
           std::ranges::none_of(control.board.members, isTendedBy);
}

/// The spare member within `rangeM` of the fallen one who `suits` and is best placed. Null if there is none.
const SquadMember* nearestHelper(const SquadControl& control, const SquadMember& fallen, double rangeM, auto suits) {
    const SquadMember* nearest = nullptr;
    double leastM = 0;
    for (const SquadMember& member : control.board.members) {
        const double walkM = roughWalkM(member.position, fallen.position);
        const double costM = walkM + (member.aid.health < badlyHurtShare ? badlyHurtCostM : 0) +
                             (member.hasTurn || member.id == control.board.leader ? neededCostM : 0);
        if (walkM <= rangeM && (!nearest || costM < leastM) && isSpare(control, member) && suits(member)) {
            nearest = &member;
            leastM = costM;
        }
    }
    return nearest;
}

/// The enemies lately reported within `rangeM` who could see someone kneeling at the spot.
int gunsBearingOn(const SquadControl& control, Spot spot, double rangeM) {
    return static_cast<int>(std::ranges::count_if(control.board.sightings(), [&](const EnemyReport& enemy) {
        return control.now - enemy.at < stillAiming && within(enemy.position, spot, rangeM) &&
               lineOfFire(control.field, enemy.position, spot);
    }));
}

/// Two who lie close together were probably shot by the same guns, which would get a third.
bool liesByAnother(const SquadControl& control, const SquadMember& fallen) {
    return std::ranges::any_of(control.board.members, [&](const SquadMember& other) {
        return other.down && other.id != fallen.id && within(other.position, fallen.position, killingGroundM);
    });
}

void callForSmoke(SquadControl& control, SquadMember& fallen, AgentId butNot) {
    if (fallen.aid.screenedAt && control.now - *fallen.aid.screenedAt < smokeAgainAfter) {
        return;
    }
    const SquadMember* thrower =
        nearestHelper(control, fallen, control.doctrine.rescueRangeM,
                      [&](const SquadMember& member) { return member.aid.smokes > 0 && member.id != butNot; });
    if (thrower) {
        fallen.aid.screenedAt = control.now;
        control.tell(*thrower, Signal::Screen, fallen.id);
    }
}

void seeTo(SquadControl& control, SquadMember& fallen) {
    const rules::DoctrineRule& doctrine = control.doctrine;
    const SquadMember* rescuer = nearestHelper(control, fallen, doctrine.rescueRangeM, [&](const SquadMember& member) {
        return member.aid.medkits + fallen.aid.medkits > 0;
    });
    if (!rescuer || gunsBearingOn(control, fallen.position, doctrine.rescueClearM) > 0) {
        return;
    }
    const Duration left = *fallen.aid.bleedsOutAt - control.now;
    const Duration spare = left - aidTime - scaled(1s, roughWalkM(rescuer->position, fallen.position) / rescuerMps);
    // The run is only a guess, so one that seems a little too long is still tried.
    if (spare < -1s) {
        return;
    }
    const int guns = gunsBearingOn(control, fallen.position, control.field.sky.sight * daySightM);
    const bool goes = guns == 0 || (spare < doctrine.rescueSpare && guns <= doctrine.rescueMostGuns &&
                                    !liesByAnother(control, fallen));
    if (guns > 0 && left > smokeRisesIn) {
        callForSmoke(control, fallen, goes ? rescuer->id : AgentId{});
    }
    if (goes) {
        fallen.medic = rescuer->id;
        fallen.medicHeardAt = control.now;
        control.tell(*rescuer, Signal::Rescue, fallen.id);
        control.events.record(RescueOrdered{rescuer->id, fallen.id});
    }
}

} // namespace

void rescueTheFallen(SquadControl& control) {
    std::vector<SquadMember*> waiting;
    for (SquadMember& member : control.board.members) {
        if (member.down && member.aid.bleedsOutAt && !member.isAttended(control.now)) {
            waiting.push_back(&member);
        }
    }
    std::ranges::sort(waiting, {}, [](const SquadMember* each) { return std::pair(*each->aid.bleedsOutAt, each->id); });
    for (SquadMember* fallen : waiting) {
        seeTo(control, *fallen);
    }
}

} // namespace lw::battle
