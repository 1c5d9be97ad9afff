#include "words/battle_words.hpp"

#include <algorithm>

namespace lw {
namespace {

/// "Moving up" for "moving-up".
std::string asHeading(std::string text) {
    std::ranges::replace(text, '-', ' ');
    if (!text.empty() && text.front() >= 'a' && text.front() <= 'z') {
        text.front() = static_cast<char>(text.front() - 'a' + 'A');
    }
    return text;
}

/// The rules may give a heading in lower case. A translation of it is shown as it was written.
Text ruleHeading(std::string_view id, std::string_view text) {
    const Text found = ruleText(id, text);
    const std::string english = asHeading(found.english());
    return {found.shown() == found.english() ? english : found.shown(), english};
}

Text wordStatus(battle::Status status) {
    switch (status) {
    case battle::Status::Active: return trc("soldier", "Active");
    case battle::Status::Down: return trc("soldier", "Down");
    case battle::Status::Dead: return trc("soldier", "Dead");
    case battle::Status::Stunned: return trc("soldier", "Stunned");
    case battle::Status::Surrendered: return trc("soldier", "Surrendered");
    case battle::Status::Escaped: break;
    }
    return trc("soldier", "Escaped");
}

Text wordAssignment(battle::AssignmentKind kind) {
    switch (kind) {
    case battle::AssignmentKind::None: return trc("soldier", "Holding");
    case battle::AssignmentKind::Move: return trc("soldier", "Moving");
    case battle::AssignmentKind::Throw: return trc("soldier", "Throwing");
    case battle::AssignmentKind::Stun: return tr("Closing in to stun");
    case battle::AssignmentKind::Watch: return tr("Watching an arc");
    case battle::AssignmentKind::Suppress: return tr("Suppressing an arc");
    case battle::AssignmentKind::Board: return trc("soldier", "Boarding");
    case battle::AssignmentKind::GiveAid: break;
    }
    return tr("Giving first aid");
}

Text whyInState(battle::Signal enteredBy) {
    using enum battle::Signal;
    switch (enteredBy) {
    case Done:
    case Ready:
    case Report:
    case InPosition: return tr("Why: waiting for the next order");
    case Failed: return tr("Why: the way is blocked");
    case Pinned: return tr("Why: the enemy has noticed");
    case YourTurn: return tr("Why: it is their turn to move");
    case Go: return tr("Why: the Leader said go");
    case Seize:
    case Pin: return tr("Why: the Leader wants it alive");
    case Abort: return tr("Why: the attack is called off");
    case EnemyFound: return tr("Why: there is an enemy about");
    default: return tr("Why: the Leader's order");
    }
}

Text whyInDanger(battle::Cause cause) {
    using enum battle::Cause;
    switch (cause) {
    case EnemyDetected: return tr("Why: an enemy has been found");
    case Fire: return tr("Why: under fire");
    // TRANSLATORS: The soldier has been hit.
    case Hit: return tr("Why: hit");
    case EnemyNear: return tr("Why: an enemy is very near");
    case Explosion: return tr("Why: an explosion");
    case DeadBodyGroup: return tr("Why: a mate has fallen");
    case DeadBody: return tr("Why: there is a body");
    case Scream: return tr("Why: someone screamed");
    case Blaze: return tr("Why: there is a fire");
    case Dread: return tr("Why: saw the thing that they dread");
    case FriendDown: return tr("Why: a friend is down");
    case CanFire: break;
    }
    return tr("Why: there is a clear shot");
}

} // namespace

Text shownName(const battle::AgentView& agent) {
    return shownName(*agent.unit);
}

Text shownName(const battle::SquadMemberView& soldier) {
    return soldier.auxiliary ? shownName(soldier.figure) : verbatim(soldier.name);
}

Text shownName(const battle::SoldierResult& soldier) {
    return verbatim(soldier.name);
}

Text shownName(const battle::Room& room) {
    using enum battle::RoomKind;
    switch (room.purpose.kind) {
    case Facility: return room.purpose.facility ? shownName(*room.purpose.facility) : trc("room", "Facility");
    case Shaft: return trc("room", "Shaft");
    case Shelter: return trc("room", "Shelter");
    case Lift: return trc("room", "Lift");
    case Hangar: return trc("room", "Hangar");
    case Quarters: return trc("room", "Quarters");
    case Stores: return trc("room", "Stores");
    case Laboratory: return trc("room", "Laboratory");
    case Workshop: return trc("room", "Workshop");
    case Radar: return trc("room", "Radar");
    case Infirmary: return trc("room", "Infirmary");
    case Command: return trc("room", "Command");
    case Ordinary: break;
    }
    return {};
}

Text stateOf(const battle::SquadMemberView& soldier) {
    const battle::Status status = soldier.figure.status;
    if (soldier.figure.carried) {
        return tr("Being carried");
    }
    if (status != battle::Status::Active) {
        return status == battle::Status::Escaped ? trc("soldier", "Got out") : wordStatus(status);
    }
    if (soldier.layer == battle::Layer::Panic) {
        return trc("soldier", "Panicking");
    }
    if (soldier.figure.aboard != battle::AgentId{}) {
        return trc("soldier", "Riding");
    }
    if (soldier.takenOver) {
        return soldier.hasTurn ? tr("Your turn to move") : tr("Under orders");
    }
    if (!soldier.state) {
        return tr("Standing by");
    }
    const rules::StateRule& state = *soldier.state;
    return state.name.empty() ? ruleHeading(state.id, state.id) : shownName(state);
}

Text activityOf(const battle::SquadMemberView& soldier) {
    if (soldier.figure.status != battle::Status::Active) {
        return wordStatus(soldier.figure.status);
    }
    if (soldier.layer == battle::Layer::Order) {
        return wordAssignment(soldier.activity.order);
    }
    const Ref<rules::PipeRule> pipe = soldier.activity.pipe;
    return pipe ? ruleHeading(pipe->id, pipe->doing) : tr("Standing by");
}

Text reasonOf(const battle::SquadMemberView& soldier) {
    if (soldier.figure.status != battle::Status::Active) {
        return {};
    }
    const battle::Activity& activity = soldier.activity;
    switch (soldier.layer) {
    case battle::Layer::Behaviour: return whyInState(activity.prompt);
    case battle::Layer::Conversation:
        return activity.prompt >= battle::Signal::Medic ? tr("Why: someone is bleeding") : tr("Why: a mate called out");
    case battle::Layer::Danger: return activity.danger ? whyInDanger(*activity.danger) : tr("Why: danger");
    case battle::Layer::Order: return tr("Why: your order");
    case battle::Layer::Panic: break;
    }
    return tr("Why: their nerve has gone");
}

Text reasonOf(const battle::PlanView& plan) {
    using enum battle::PlanReason;
    switch (plan.reason) {
    case Briefed: return trc("reason for a manoeuvre", "the briefing calls for it");
    case Ordered: return trc("reason for a manoeuvre", "you ordered it");
    case Delegated: return trc("reason for a manoeuvre", "you began it");
    case Unscouted: return trc("reason for a manoeuvre", "the objective has not been scouted");
    case StrongPosition: return trc("reason for a manoeuvre", "the enemy holds a strong position");
    case WeakPosition: return trc("reason for a manoeuvre", "the enemy is in the open");
    case EnemyClosing: return trc("reason for a manoeuvre", "the enemy is closing in");
    case HoldingGround: return trc("reason for a manoeuvre", "this ground must be held");
    case RoomsUnchecked: return trc("reason for a manoeuvre", "there are rooms to check");
    case NoContact: return trc("reason for a manoeuvre", "no enemy has been reported");
    case NoPlan: return trc("reason for a manoeuvre", "there is no plan");
    case WantedAlive: return trc("reason for a manoeuvre", "one is wanted alive");
    case ObjectiveAhead: return trc("reason for a manoeuvre", "the way to the objective is open");
    case ObjectiveAtHand: return trc("reason for a manoeuvre", "the objective is at hand");
    case TimeToLeave: return trc("reason for a manoeuvre", "it is time to leave");
    case Hopeless: break;
    }
    return trc("reason for a manoeuvre", "too few are left to win");
}

Text hasteOf(const battle::PlanView& plan) {
    switch (plan.haste) {
    case battle::Haste::Discovered: return tr("Breach has been found, so everyone fights from where they are.");
    case battle::Haste::Losses: return tr("Cover is taking losses, so everyone fights from where they are.");
    case battle::Haste::Late: return tr("It has taken too long, so everyone fights from where they are.");
    case battle::Haste::None: break;
    }
    return {};
}

} // namespace lw
