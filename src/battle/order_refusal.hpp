/// Why an order cannot be given. words/battle_words.hpp puts it into a sentence.
#pragma once

#include "battle/comms/terms.hpp"
#include "rules/battle/force_rules.hpp"

#include <tl/expected.hpp>

#include <string>

namespace lw::battle {

enum class OrderProblem : std::uint8_t {
    BattleOver,
    // With an order to the Leader.
    TooFewForAssault,
    NoRooms,
    NoBreachPoint,
    NoCoverLine,
    NobodyAwaitsGo,
    AlreadyWithdrawing,
    LeaderAlreadyDecides,
    NobodyHasBaton,
    NobodyToCapture,
    NoSuchObjective,
    ObjectiveOver,
    NoSuchZone,
    AlreadyLanded,
    NobodyAwaitsCode,
    // With whom or where it names.
    NobodySelected,
    NotASoldier,
    NoneTakenOver,
    OffField,
    NoStandingRoom,
    EnemyNotInSight,
    CannotBeStunned,
    PatientNotASoldier,
    NoSuchTeam,
    TooManySteps,
    NoDoor,
    NoVehicle,
    NoSeat,
    // With one soldier.
    OutOfFight,
    NotOnFoot,
    Panicking,
    Unarmed,
    OutOfRange,
    NoLineOfFire,
    NoBaton,
    NoMedkit,
    NotBleeding,
    NoOrdnance,
    ThrowTooFar,
    ThrowBlocked,
    FriendInBlast
};

struct OrderRefusal {
    OrderProblem problem = OrderProblem::BattleOver;
    std::string soldier;                   ///< The name of the one who has the problem, if it is one soldier's.
    Ordnance ordnance = Ordnance::Grenade; ///< For `NoOrdnance` and `ThrowTooFar`.
    double rangeM = 0;                     ///< For `ThrowTooFar`.
    Ref<rules::UnitRule> vehicle;          ///< In place of the soldier.

    friend bool operator==(const OrderRefusal&, const OrderRefusal&) = default;
};

using OrderVerdict = tl::expected<void, OrderRefusal>;

inline OrderVerdict refuse(OrderRefusal refusal) {
    return tl::unexpected(std::move(refusal));
}

} // namespace lw::battle
