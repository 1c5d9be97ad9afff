/// The base class of a mission that is defined outside the game, as in examples/recon.
#pragma once

#include "geoscape/craft/missions/aircraft_missions.hpp"
#include "geoscape/craft/missions/ufo_missions.hpp"

#include <concepts>

namespace lw::geoscape {

template <class State>
concept CustomState = std::derived_from<State, MissionState> && std::default_initializable<State> && requires {
    { State::name } -> std::convertible_to<std::string_view>;
    requires State::kind >= customState(0);
};

/// `Base` is AircraftMission or UfoMission. The table may use the game's states and those listed in `States`.
template <std::derived_from<Mission> Base, CustomState... States>
class CustomMission : public Base {
public:
    MissionKind kind() const final { return customMissionKind; }
    std::string_view name() const override = 0;

    std::string_view nameOfState(StateKind state) const override {
        const KnownState* entry = entryOf(state);
        return entry ? entry->name : Base::nameOfState(state);
    }

protected:
    std::unique_ptr<MissionState> makeState(StateKind state) const override {
        const KnownState* entry = entryOf(state);
        return entry ? entry->make() : Base::makeState(state);
    }

private:
    struct KnownState {
        StateKind kind{};
        std::string_view name;
        std::unique_ptr<MissionState> (*make)() = nullptr;
    };

    template <class State>
    static std::unique_ptr<MissionState> make() {
        return std::make_unique<State>();
    }

    static constexpr std::array<KnownState, sizeof...(States)> entries{
        KnownState{States::kind, States::name, make<States>}...};
    static_assert(((std::ranges::count(entries, States::kind, &KnownState::kind) == 1) && ...),
                  "each state of a mission needs a different customState number");

    /// Null for one of the game's own states.
    const KnownState* entryOf(StateKind state) const {
        if (state < customState(0)) {
            return nullptr;
        }
        const auto entry = std::ranges::find(entries, state, &KnownState::kind);
        if (entry == entries.end()) {
            throw std::logic_error("the mission '" + std::string(name()) +
                                   "' uses a custom state that its CustomMission<...> does not list");
        }
        return &*entry;
    }
};

} // namespace lw::geoscape
