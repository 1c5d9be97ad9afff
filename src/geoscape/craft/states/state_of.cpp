#include "geoscape/craft/states/state_of.hpp"

#include "geoscape/craft/states/all_states.hpp"

namespace lw::geoscape {
namespace {

template <class State>
const State theState;

template <class... State>
constexpr PerEnum<StateKind, const MissionState*> indexStates() {
    static_assert(sizeof...(State) == countOf<StateKind>, "every StateKind needs its class");
    PerEnum<StateKind, const MissionState*> index;
    ((index[State::kind] = &theState<State>), ...);
    return index;
}

constexpr auto stateIndex =
    indexStates<InBase, MoveToPosition, Intercepting, Shadowing, Escorting, Dogfighting, Patrolling, ReturningToBase,
                Landed, Searching, Fleeing, Crashed, LeavingEarth, Gone>();

} // namespace

const MissionState& stateOf(StateKind kind) {
    return *stateIndex[kind];
}

} // namespace lw::geoscape
