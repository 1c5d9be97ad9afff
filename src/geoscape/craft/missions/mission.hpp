/// What a craft is trying to do: one table from state and outcome to the next state, and the handlers that all its
/// states share. An event goes to the state first, and to the mission if the state lets it pass.
#pragma once

#include "geoscape/craft/machine/mission_state.hpp"

#include <memory>
#include <span>

namespace lw::geoscape {

struct Transition {
    StateKind from;
    Outcome outcome;
    StateKind to;
};

/// A mission with data of its own derives through WithOwnFields, which saves it, and changes it in `note`.
class Mission : public ICraftEvents, public OwnFields {
public:
    virtual MissionKind kind() const = 0;

    /// Unlike `nameOf`, these also work for a CustomMission and its states.
    virtual std::string_view name() const { return nameOf(kind()); }
    virtual std::string_view nameOfState(StateKind state) const { return nameOf(state); }

    /// The first row starts from the state in which the mission begins. An outcome with no row changes nothing.
    virtual std::span<const Transition> table() const = 0;

    /// The table, and the rows by which being destroyed leads from every live state to Crashed.
    std::vector<Transition> transitions() const;

    /// An aircraft launches at once if its mission has a row for that, and otherwise stands by or flies home.
    void begin(Flight& flight, const Airspace& sky);

    /// Both return whether it entered a state.
    bool update(Flight& flight, const Airspace& sky);
    bool receive(CraftEvent event, Flight& flight, const Airspace& sky);

    /// Goes straight to a state, whatever the table says.
    void enter(StateKind state, Flight& flight, const Airspace& sky);

    StateKind state() const { return state_; }

    /// Whether it has finished its work at its destination.
    bool accomplished() const { return accomplished_; }

    Outcome onDamaged() const override { return Outcome::BreakOff; }
    Outcome onCraftDestroyed() const override { return Outcome::Destroyed; }

    /// Throws std::logic_error for a CustomMission, which loading could not make again.
    void checkSavable() const;

    void serialize(auto& archive, unsigned version) {
        fields(archive, state_, accomplished_);
        if constexpr (isLoading<decltype(archive)>) {
            checkLoaded(has(state_), "a craft is in a state that its mission does not have");
            current_.reset();
        }
        OwnFields::serialize(archive, version);
        current().serialize(archive, version);
    }

protected:
    /// A mission may have its own class for a state.
    virtual std::unique_ptr<MissionState> makeState(StateKind state) const;
    /// Where a mission changes its own data. Called for each row that it follows, before the new state is entered.
    virtual void note(const Transition& /*row*/, const Flight& /*flight*/, const Airspace& /*sky*/) {}

private:
    MissionState& current();
    bool has(StateKind state) const;
    std::optional<StateKind> next(StateKind from, Outcome outcome) const;
    bool follow(Outcome outcome, Flight& flight, const Airspace& sky);

    StateKind state_ = StateKind::InBase;
    std::unique_ptr<MissionState> current_; ///< The instance of `state_`. Null until first used.
    bool accomplished_ = false;
};

std::unique_ptr<Mission> makeMission(MissionKind kind);

} // namespace lw::geoscape
