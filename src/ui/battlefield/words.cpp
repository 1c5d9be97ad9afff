#include "ui/battlefield/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace lw::ui::battlefield {
namespace {

std::string_view phaseSummaryOf(const battle::PlanView& plan) {
    using enum battle::Phase;
    if (plan.sprung) {
        return plan.phase == Ambush ? "The trap is sprung. Everyone fires from where they lie."
                                    : "The squad has opened fire, and is overrunning the enemy.";
    }
    if (plan.awaitingGo) {
        return plan.goHeld ? "Everyone is in position, and waits for your go." : "Everyone is in position.";
    }
    switch (plan.phase) {
    case Rally: return "The squad gathers at the rally point.";
    case Scout: return "The Scout creeps forward to find the enemy, and comes back to report. The rest wait.";
    case Plan: return "The Leader picks a weak point from the Scout's report.";
    case MoveUp: return "Cover bounds up to the line to pin the enemy. Breach slips round the flank, holding fire.";
    case Go: return "Breach hits the position with heavy weapons.";
    case Breach: return "Breach clears the position, and the rest follow.";
    case Patrol: return "The squad moves in formation, looking for the enemy.";
    case Ambush: return "The squad lies hidden, and opens fire when the enemy reaches the killing ground.";
    case Raid: return "The squad creeps up to the line, opens fire together and overruns the enemy.";
    case ClearRooms: return "The squad splits up and clears the rooms one by one.";
    case Advance: return "Everyone goes straight at the enemy, firing at will.";
    case Capture: return "A pair with batons runs in to take one alive. The rest fire over its head.";
    case Withdraw: break;
    }
    return "The squad falls back under covering fire.";
}

} // namespace

std::string inWords(std::string_view name) {
    std::string words(name);
    std::ranges::replace(words, '-', ' ');
    if (!words.empty()) {
        words.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(words.front())));
    }
    return words;
}

std::string wordsOf(battle::CallOut callOut) {
    using enum battle::Signal;
    if (callOut.gesture) {
        return fmt::format("{} (by hand)", inWords(callOut.signal));
    }
    switch (callOut.signal) {
    case Rally: return "On me!";
    case Scout: return "Scout, take a look.";
    case Recall: return "Scout, come back.";
    case Execute: return "Here is the plan.";
    case YourTurn: return "Your move!";
    case Go: return "Go, go, go!";
    case Breach: return "Get in there!";
    case Patrol: return "Move out. Eyes open.";
    case Ambush: return "Down, and let them come.";
    case Raid: return "Close in. Quietly.";
    case Clear: return "Room by room.";
    case Seize: return "Take it alive!";
    case Pin: return "Fire high!";
    case Abort: return "Fall back!";
    case Ready: return "Ready.";
    case Report: return "Found them.";
    case InPosition: return "In position.";
    default: return inWords(callOut.signal) + "!";
    }
}

std::string stateOf(const battle::SquadMemberView& soldier) {
    switch (soldier.figure.status) {
    case battle::Status::Active: break;
    case battle::Status::Down: return soldier.figure.carried ? "Being carried" : "Down";
    case battle::Status::Escaped: return "Got out";
    default: return inWords(soldier.figure.status);
    }
    if (soldier.layer == battle::Layer::Panic) {
        return "Panicking";
    }
    if (soldier.takenOver) {
        return soldier.hasTurn ? "Your turn to move" : "Under orders";
    }
    return inWords(soldier.state);
}

std::string summaryOf(const battle::PlanView& plan) {
    const std::string summary(phaseSummaryOf(plan));
    const bool hurried = !plan.haste.empty() && plan.phase <= battle::Phase::Go;
    return hurried ? fmt::format("{}, so everyone fights from where they are. {}", plan.haste, summary) : summary;
}

std::string adviceOn(const rules::UnitRule& unit, const battle::BattleView& view) {
    const bool studied = std::ranges::find(view.studied, Ref(unit)) != view.studied.end();
    return studied && !unit.weakness.note.empty() ? fmt::format("{} Studied: {}", unit.counter, unit.weakness.note)
                                                  : unit.counter;
}

std::string minutesAndSeconds(Duration span) {
    return fmt::format("{}:{:02}", span / 1min, span / 1s % 60);
}

} // namespace lw::ui::battlefield
