#include "geoscape/craft/states/state_of.hpp"

#include "geoscape/craft/states/all_states.hpp"

namespace lw::geoscape {
namespace {

using MakeState = std::unique_ptr<MissionState> (*)();

template <class... State>
constexpr PerEnum<StateKind, MakeState> indexStates() {
    static_assert(sizeof...(State) == countOf<StateKind>, "every StateKind needs its class");
    PerEnum<StateKind, MakeState> index;
    ((index[State::kind] = []() -> std::unique_ptr<MissionState> { return std::make_unique<State>(); }), ...);
    return index;
}

constexpr auto stateIndex =
    indexStates<InBase, MoveToPosition, Intercepting, Shadowing, Escorting, Dogfighting, Patrolling, ReturningToBase,
                Landed, Searching, Fleeing, Crashed, LeavingEarth, Gone>();

} // namespace

std::unique_ptr<MissionState> stateOf(StateKind kind) {
    return stateIndex[kind]();
}

} // namespace lw::geoscape
