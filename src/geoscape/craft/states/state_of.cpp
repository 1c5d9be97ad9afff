#include "geoscape/craft/states/state_of.hpp"

#include "geoscape/craft/states/departure.hpp"
#include "geoscape/craft/states/dogfighting.hpp"
#include "geoscape/craft/states/escorting.hpp"
#include "geoscape/craft/states/final_states.hpp"
#include "geoscape/craft/states/in_base.hpp"
#include "geoscape/craft/states/intercepting.hpp"
#include "geoscape/craft/states/landed.hpp"
#include "geoscape/craft/states/move_to_position.hpp"
#include "geoscape/craft/states/patrolling.hpp"
#include "geoscape/craft/states/returning_to_base.hpp"
#include "geoscape/craft/states/searching.hpp"
#include "geoscape/craft/states/shadowing.hpp"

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
