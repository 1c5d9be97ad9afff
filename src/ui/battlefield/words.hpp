/// The battle's terms, as the player reads them.
#pragma once

#include "battle/view.hpp"

namespace lw::ui::battlefield {

/// "Moving up" for "moving-up".
std::string inWords(std::string_view name);

template <NamedEnum E>
std::string inWords(E value) {
    return inWords(nameOf(value));
}

/// What a soldier says or signs with a signal.
std::string wordsOf(battle::CallOut callOut);

/// The character's state, unless something graver has taken its place.
std::string stateOf(const battle::SquadMemberView& soldier);

/// What the squad is about, in a sentence.
std::string summaryOf(const battle::PlanView& plan);

/// "3:07".
std::string minutesAndSeconds(Duration span);

/// How to beat it, with its weakness if that has been studied.
std::string adviceOn(const rules::UnitRule& unit, const battle::BattleView& view);

} // namespace lw::ui::battlefield
