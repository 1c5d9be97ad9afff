/// What a battle shows, in words.
#pragma once

#include "battle/order_refusal.hpp"
#include "battle/result.hpp"
#include "battle/view.hpp"
#include "words/text.hpp"

namespace lw {

Text shownName(const battle::AgentView& agent); ///< What kind of alien, civilian or soldier it is.
Text shownName(const battle::SquadMemberView& soldier);
Text shownName(const battle::SoldierResult& soldier);
Text shownName(const battle::Room& room); ///< Empty unless `room.isInBase()`.

/// "Moving up": the character's state, unless something graver has taken its place, such as "Panicking".
Text stateOf(const battle::SquadMemberView& soldier);

/// "Taking cover", or "Dead".
Text activityOf(const battle::SquadMemberView& soldier);

/// The whole line, "Why: under fire". Empty for one who is out of the fight.
Text reasonOf(const battle::SquadMemberView& soldier);

/// Why the Leader chose the manoeuvre: "the enemy holds a strong position".
Text reasonOf(const battle::PlanView& plan);

/// "Cover is taking losses, so everyone fights from where they are." Empty unless an Assault dug in short of its posts.
Text hasteOf(const battle::PlanView& plan);

/// It has no full stop.
Text wordRefusal(const battle::OrderRefusal& refusal);

} // namespace lw
