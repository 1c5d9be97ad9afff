/// The labels, call-outs and summaries of the battle screen. words/battle_words.hpp has what the battle itself says.
#pragma once

#include "words/battle_words.hpp"

namespace lw::ui::battlefield {

struct FieldScene;

// Otherwise functions of these names in lw::ui would hide them.
using lw::activityOf;
using lw::reasonOf;
using lw::stateOf;

Text labelOf(battle::Role role);
/// For a vehicle, how full it is. With the player's team, if it is in one.
Text roleOf(const battle::SquadMemberView& soldier);
Text labelOf(battle::Manoeuvre manoeuvre);
Text labelOf(earth::Biome biome);
Text labelOf(rules::Weather weather);

/// "Rain: sight 80%, hearing 60%", with only what the weather changes.
Text describeSky(const battle::Sky& sky);

/// "Ground floor".
Text nameOfLevel(int level);

/// "Roof" or "Level 2". Empty on the ground.
Text nameOfFloor(battle::Spot place, const battle::Field& field);

/// Why an order is refused. Empty if it is allowed.
Text refusalText(const battle::OrderVerdict& verdict);

/// What a soldier says or signs with a signal.
Text wordsOf(battle::CallOut callOut);

/// What the squad is doing, in a sentence or two.
Text summaryOf(const battle::PlanView& plan);

/// "3:07".
Text minutesAndSeconds(Duration span);

/// How to beat it, with its weakness if that has been studied.
Text adviceOn(const rules::UnitRule& unit, const FieldScene& scene);

/// As far as the squad can name it.
Text nameOfFigure(const battle::AgentView& figure, const FieldScene& scene);

} // namespace lw::ui::battlefield
