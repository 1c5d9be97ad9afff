#include "ui/kit/keymap.hpp"

#include <SDL_keyboard.h>

#include <utility>

namespace lw::ui {
namespace {

constexpr PerEnum<Action, ActionFacts> actionTable{{{
    {Action::Help, Scope::Everywhere, "Help", SDLK_F1},
    {Action::Options, Scope::Everywhere, "Settings", SDLK_F10},
    {Action::Quicksave, Scope::Everywhere, "Quicksave", SDLK_F5},
    {Action::Quickload, Scope::Everywhere, "Quickload", SDLK_F9},
    {Action::Fullscreen, Scope::Everywhere, "Fullscreen", SDLK_F11},
    {Action::Mute, Scope::Everywhere, "Mute", SDLK_F8},
    {Action::Pause, Scope::Maps, "Pause or resume", SDLK_SPACE},
    {Action::Speed1, Scope::Maps, "Speed 1", SDLK_1},
    {Action::Speed2, Scope::Maps, "Speed 2", SDLK_2},
    {Action::Speed3, Scope::Maps, "Speed 3", SDLK_3},
    {Action::Speed4, Scope::Maps, "Speed 4", SDLK_4},
    {Action::Speed5, Scope::Maps, "Speed 5, on the globe", SDLK_5},
    {Action::PanUp, Scope::Maps, "Look north", SDLK_w},
    {Action::PanLeft, Scope::Maps, "Look west", SDLK_a},
    {Action::PanDown, Scope::Maps, "Look south", SDLK_s},
    {Action::PanRight, Scope::Maps, "Look east", SDLK_d},
    {Action::ZoomIn, Scope::Maps, "Zoom in", SDLK_PLUS},
    {Action::ZoomOut, Scope::Maps, "Zoom out", SDLK_MINUS},
    {Action::NextEvent, Scope::Globe, "Run to the next event", SDLK_n},
    {Action::NextContact, Scope::Globe, "Next contact or site", SDLK_c},
    {Action::NextAircraft, Scope::Globe, "Next aircraft", SDLK_v},
    {Action::PanicLayer, Scope::Globe, "Panic layer", SDLK_p},
    {Action::Bases, Scope::Globe, "Bases", SDLK_b},
    {Action::GlobeResearch, Scope::Globe, "Research", SDLK_r},
    {Action::Intelligence, Scope::Globe, "Intelligence", SDLK_i},
    {Action::BackToGlobe, Scope::Centre, "Back to the globe", SDLK_b},
    {Action::Overview, Scope::Centre, "Overview", SDLK_o},
    {Action::Facilities, Scope::Centre, "Facilities", SDLK_f},
    {Action::Hangars, Scope::Centre, "Hangars", SDLK_h},
    {Action::Staff, Scope::Centre, "Staff", SDLK_t},
    {Action::Soldiers, Scope::Centre, "Soldiers", SDLK_s},
    {Action::Loadouts, Scope::Centre, "Loadouts", SDLK_l},
    {Action::Supplies, Scope::Centre, "Supplies", SDLK_u},
    {Action::Manufacture, Scope::Centre, "Manufacture", SDLK_m},
    {Action::Research, Scope::Centre, "Research", SDLK_r},
    {Action::Funding, Scope::Centre, "Funding", SDLK_g},
    {Action::Accounts, Scope::Centre, "Accounts", SDLK_a},
    {Action::Encyclopedia, Scope::Centre, "Encyclopedia", SDLK_e},
    {Action::Memorial, Scope::Centre, "Memorial", SDLK_n},
    {Action::Rename, Scope::Centre, "Rename a soldier", SDLK_F2},
    {Action::Demolish, Scope::Centre, "Demolish a facility", SDLK_DELETE},
    {Action::Base1, Scope::Centre, "Base 1", SDLK_1},
    {Action::Base2, Scope::Centre, "Base 2", SDLK_2},
    {Action::Base3, Scope::Centre, "Base 3", SDLK_3},
    {Action::Base4, Scope::Centre, "Base 4", SDLK_4},
    {Action::Base5, Scope::Centre, "Base 5", SDLK_5},
    {Action::Base6, Scope::Centre, "Base 6", SDLK_6},
    {Action::Base7, Scope::Centre, "Base 7", SDLK_7},
    {Action::Base8, Scope::Centre, "Base 8", SDLK_8},
    {Action::SelectAll, Scope::Battle, "Select everyone", SDLK_e},
    {Action::SelectCover, Scope::Battle, "Select Cover", SDLK_c},
    {Action::SelectBreach, Scope::Battle, "Select Breach", SDLK_b},
    {Action::NextSoldier, Scope::Battle, "Next soldier", SDLK_n},
    {Action::Run, Scope::Battle, "Run to", SDLK_r},
    {Action::Walk, Scope::Battle, "Walk to", SDLK_m},
    {Action::Fire, Scope::Battle, "Fire at", SDLK_t},
    {Action::Stand, Scope::Battle, "Stand", SDLK_q},
    {Action::Crouch, Scope::Battle, "Crouch", SDLK_z},
    {Action::Prone, Scope::Battle, "Lie prone", SDLK_x},
    {Action::HandBack, Scope::Battle, "Hand back", SDLK_BACKSPACE},
    {Action::Hold, Scope::Battle, "Hold the go", SDLK_h},
    {Action::Go, Scope::Battle, "Go", SDLK_g},
    {Action::LeaderDecides, Scope::Battle, "Leader decides", SDLK_l},
    {Action::SkipBattle, Scope::Battle, "Skip to result", SDLK_END},
    {Action::Follow, Scope::Battle, "Follow the action", SDLK_f},
    {Action::ShowPlan, Scope::Battle, "Show the plan", SDLK_p},
    {Action::ShowStates, Scope::Battle, "Show states", SDLK_o},
    {Action::ShowSight, Scope::Battle, "Show sight cones", SDLK_i},
    {Action::Earlier, Scope::Review, "Earlier decision", SDLK_COMMA},
    {Action::Later, Scope::Review, "Later decision", SDLK_PERIOD},
}}};
static_assert(std::ranges::equal(actionTable.values, allOf<Action>(), {}, &ActionFacts::action));

bool worksMenus(Key key) {
    constexpr std::array<Key, 9> fixed{SDLK_RETURN, SDLK_ESCAPE, SDLK_TAB,    SDLK_UP,      SDLK_DOWN,
                                       SDLK_LEFT,   SDLK_RIGHT,  SDLK_PAGEUP, SDLK_PAGEDOWN};
    return std::ranges::count(fixed, key) > 0 || isModifier(key);
}

} // namespace

const ActionFacts& factsOf(Action action) {
    return actionTable[action];
}

bool overlap(Scope one, Scope other) {
    const auto [wider, narrower] = std::minmax(one, other);
    return wider == narrower || wider == Scope::Everywhere || (wider == Scope::Maps && narrower != Scope::Centre);
}

std::string nameOfKey(Key key) {
    return SDL_GetKeyName(key);
}

Keymap::Keymap() {
    std::ranges::transform(actionTable.values, keys_.values.begin(), &ActionFacts::usualKey);
}

Result<std::vector<Action>> Keymap::bind(Action action, Key key) {
    if (worksMenus(key)) {
        return fail(nameOfKey(key) + " works the menus, and cannot be given to anything else");
    }
    if (key != SDLK_UNKNOWN && SDL_GetKeyFromName(SDL_GetKeyName(key)) != key) {
        return fail("that key has no name by which it could be remembered");
    }
    std::vector<Action> rivals = rivalsFor(action, key);
    const Key freed = std::exchange(keys_[action], key);
    for (const Action rival : rivals) {
        keys_[rival] = rivalsFor(rival, freed).empty() ? freed : SDLK_UNKNOWN;
    }
    return rivals;
}

std::vector<Action> Keymap::rivalsFor(Action action, Key key) const {
    std::vector<Action> rivals;
    for (const Action other : allOf<Action>()) {
        if (key != SDLK_UNKNOWN && other != action && keys_[other] == key &&
            overlap(factsOf(action).scope, factsOf(other).scope)) {
            rivals.push_back(other);
        }
    }
    return rivals;
}

} // namespace lw::ui
