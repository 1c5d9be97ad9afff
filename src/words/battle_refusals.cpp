#include "words/battle_words.hpp"

#include <fmt/format.h>

namespace lw {
namespace {

Placeholder soldierIn(const battle::OrderRefusal& refusal) {
    return {"soldier", refusal.vehicle ? shownName(*refusal.vehicle) : verbatim(refusal.soldier)};
}

Text wordNoOrdnance(const battle::OrderRefusal& refusal) {
    const Placeholder soldier = soldierIn(refusal);
    switch (refusal.ordnance) {
    case battle::Ordnance::Grenade: return tr("{soldier} has no grenade", {soldier});
    case battle::Ordnance::Smoke: return tr("{soldier} has no smoke", {soldier});
    case battle::Ordnance::Rocket: break;
    }
    return tr("{soldier} has no rocket", {soldier});
}

Text wordThrowTooFar(const battle::OrderRefusal& refusal) {
    const Placeholder soldier = soldierIn(refusal);
    const Placeholder metres{"metres", verbatim(fmt::format("{:.0f}", refusal.rangeM))};
    switch (refusal.ordnance) {
    case battle::Ordnance::Grenade: return tr("{soldier} cannot send a grenade beyond {metres} m", {soldier, metres});
    case battle::Ordnance::Smoke: return tr("{soldier} cannot send a smoke beyond {metres} m", {soldier, metres});
    case battle::Ordnance::Rocket: break;
    }
    return tr("{soldier} cannot send a rocket beyond {metres} m", {soldier, metres});
}

} // namespace

Text wordRefusal(const battle::OrderRefusal& refusal) {
    using enum battle::OrderProblem;
    const Placeholder soldier = soldierIn(refusal);
    switch (refusal.problem) {
    case BattleOver: return tr("The battle is over");
    case TooFewForAssault: return tr("An Assault takes at least three soldiers");
    case NoRooms: return tr("There are no rooms here");
    case NoBreachPoint: return tr("Only an Assault that has not yet gone in has a breach point");
    case NoCoverLine: return tr("Only an Ambush, or an Assault that has not yet gone in, has a cover line");
    case NobodyAwaitsGo: return tr("Nobody is waiting for the go");
    case AlreadyWithdrawing: return tr("The squad is already withdrawing");
    case LeaderAlreadyDecides: return tr("The Leader already decides everything");
    case NobodyHasBaton: return tr("Nobody under the Leader has a baton");
    case NobodyToCapture: return tr("No enemy that could be taken has been reported");
    case NoSuchObjective: return tr("This battle has no such objective");
    case ObjectiveOver: return tr("There is nothing more to be done there");
    case NoSuchZone: return tr("There is no landing zone there");
    case AlreadyLanded: return tr("The squad has already landed");
    case NobodyAwaitsCode: return tr("Nobody is waiting for that code");
    case NoSuchTeam: return tr("There is no such team");
    case TooManySteps: return tr("Nobody can remember so many steps");
    case NoDoor: return tr("There is no door into a room there");
    case NoVehicle: return tr("There is no vehicle of ours to board");
    case NoSeat: return tr("It has too few seats for them");
    case NotOnFoot: return tr("Only a soldier on foot can do that");
    case NobodySelected: return tr("No soldier is selected");
    case NotASoldier: return tr("Only the squad takes orders");
    case NoneTakenOver: return tr("None of them is under your orders");
    case OffField: return tr("That is off the field");
    case NoStandingRoom: return tr("Nobody can stand there");
    case EnemyNotInSight: return tr("No such enemy is in sight");
    case CannotBeStunned: return tr("No baton can stun that");
    case PatientNotASoldier: return tr("Only a soldier can be given first aid");
    case OutOfFight: return tr("{soldier} is out of the fight", {soldier});
    case Panicking: return tr("{soldier} is panicking", {soldier});
    case Unarmed: return tr("{soldier} is unarmed", {soldier});
    case OutOfRange: return tr("{soldier} is out of range", {soldier});
    case NoLineOfFire: return tr("{soldier} has no line of fire", {soldier});
    case NoBaton: return tr("{soldier} has no baton", {soldier});
    case NoMedkit: return tr("{soldier} has no medkit", {soldier});
    case NotBleeding: return tr("{soldier} is not bleeding", {soldier});
    case ThrowBlocked: return tr("{soldier} has something in the way", {soldier});
    case FriendInBlast: return tr("{soldier} would catch a friend in the blast", {soldier});
    case NoOrdnance: return wordNoOrdnance(refusal);
    case ThrowTooFar: break;
    }
    return wordThrowTooFar(refusal);
}

} // namespace lw
