#include "geoscape/craft/missions/mission.hpp"

#include "geoscape/craft/states/state_of.hpp"

#include <algorithm>
#include <set>

namespace lw::geoscape {

std::unique_ptr<MissionState> Mission::makeState(StateKind state) const {
    return stateOf(state);
}

MissionState& Mission::current() {
    if (!current_) {
        current_ = makeState(state_);
    }
    return *current_;
}

bool Mission::has(StateKind state) const {
    return state == StateKind::Crashed ||
           std::ranges::any_of(table(), [&](const Transition& row) { return row.from == state || row.to == state; });
}

std::optional<StateKind> Mission::next(StateKind from, Outcome outcome) const {
    if (outcome == Outcome::Destroyed && from != StateKind::Crashed && from != StateKind::Gone) {
        return StateKind::Crashed;
    }
    for (const Transition& row : table()) {
        if (row.from == from && row.outcome == outcome) {
            return row.to;
        }
    }
    return std::nullopt;
}

void Mission::checkSavable() const {
    if (kind() == customMissionKind) {
        throw std::logic_error("a craft is on the custom mission '" + std::string(name()) +
                               "', and a save can hold only the game's own missions");
    }
}

std::vector<Transition> Mission::transitions() const {
    std::set<StateKind> states;
    for (const Transition& row : table()) {
        states.insert({row.from, row.to});
    }
    std::vector<Transition> rows;
    for (const StateKind from : states) {
        for (const Outcome outcome : allOf<Outcome>()) {
            if (const auto to = next(from, outcome)) {
                rows.push_back({from, outcome, *to});
            }
        }
    }
    return rows;
}

void Mission::begin(Flight& flight, const Airspace& sky) {
    const bool away = flight.home && flight.posture != Posture::Docked;
    const StateKind standingBy = away ? StateKind::ReturningToBase : StateKind::InBase;
    enter(flight.home ? next(StateKind::InBase, Outcome::Launch).value_or(standingBy) : table().front().from, flight,
          sky);
}

bool Mission::update(Flight& flight, const Airspace& sky) {
    current().note(flight, sky);
    const Outcome outcome = current().update(flight, sky);
    return outcome != Outcome::Stay && follow(outcome, flight, sky);
}

bool Mission::receive(CraftEvent event, Flight& flight, const Airspace& sky) {
    const Outcome own = (current().*event)();
    const Outcome outcome = own == Outcome::Stay ? (this->*event)() : own;
    return outcome != Outcome::Stay && follow(outcome, flight, sky);
}

bool Mission::follow(Outcome outcome, Flight& flight, const Airspace& sky) {
    const auto to = next(state_, outcome);
    if (!to) {
        return false;
    }
    accomplished_ = accomplished_ || (outcome == Outcome::Done && current().isWork() && !flight.orders.prey);
    if (outcome == Outcome::Attacked || outcome == Outcome::ChaseOver) {
        flight.orders.prey.reset();
    }
    note({state_, outcome, *to}, flight, sky);
    enter(*to, flight, sky);
    return true;
}

void Mission::enter(StateKind state, Flight& flight, const Airspace& sky) {
    state_ = state;
    current_ = makeState(state);
    flight.timer.reset();
    if (!current_->keepsPrey()) {
        flight.orders.prey.reset();
    }
    current_->note(flight, sky);
    current_->enter(flight, sky);
}

} // namespace lw::geoscape
