#include "ui/kit/input/keymap.hpp"

#include <SDL_keyboard.h>

namespace lw::ui {
namespace {

struct ActionRow {
    Action action{};
    Scope scope{};
    Phrase words;
    Key usualKey = SDLK_UNKNOWN;
    KeyedBy by = KeyedBy::Symbol;
};

constexpr PerEnum<Action, ActionRow> actionTable{{{
    {Action::Help, Scope::Everywhere, phraseIn("action of a key", "Help"), SDLK_F1},
    {Action::Options, Scope::Everywhere, phraseIn("action of a key", "Settings"), SDLK_F10},
    {Action::Quicksave, Scope::Everywhere, phraseIn("action of a key", "Quicksave"), SDLK_F5},
    {Action::Quickload, Scope::Everywhere, phraseIn("action of a key", "Quickload"), SDLK_F9},
    {Action::Fullscreen, Scope::Everywhere, phraseIn("action of a key", "Fullscreen"), SDLK_F11},
    {Action::Mute, Scope::Everywhere, phraseIn("action of a key", "Mute"), SDLK_F8},
    {Action::Pause, Scope::Maps, phraseIn("action of a key", "Pause or resume"), SDLK_SPACE},
    {Action::Speed1, Scope::Maps, phraseIn("action of a key", "Speed 1"), SDLK_1, KeyedBy::Place},
    {Action::Speed2, Scope::Maps, phraseIn("action of a key", "Speed 2"), SDLK_2, KeyedBy::Place},
    {Action::Speed3, Scope::Maps, phraseIn("action of a key", "Speed 3"), SDLK_3, KeyedBy::Place},
    {Action::Speed4, Scope::Maps, phraseIn("action of a key", "Speed 4"), SDLK_4, KeyedBy::Place},
    {Action::Speed5, Scope::Maps, phraseIn("action of a key", "Speed 5, on the globe"), SDLK_5, KeyedBy::Place},
    {Action::PanUp, Scope::Maps, phraseIn("action of a key", "Look north"), SDLK_w, KeyedBy::Place},
    {Action::PanLeft, Scope::Maps, phraseIn("action of a key", "Look west"), SDLK_a, KeyedBy::Place},
    {Action::PanDown, Scope::Maps, phraseIn("action of a key", "Look south"), SDLK_s, KeyedBy::Place},
    {Action::PanRight, Scope::Maps, phraseIn("action of a key", "Look east"), SDLK_d, KeyedBy::Place},
    {Action::ZoomIn, Scope::Maps, phraseIn("action of a key", "Zoom in"), SDLK_PLUS, KeyedBy::Place},
    {Action::ZoomOut, Scope::Maps, phraseIn("action of a key", "Zoom out"), SDLK_MINUS, KeyedBy::Place},
    {Action::NextEvent, Scope::Globe, phraseIn("action of a key", "Run to the next event"), SDLK_n},
    {Action::NextContact, Scope::Globe, phraseIn("action of a key", "Next contact or site"), SDLK_c},
    {Action::NextAircraft, Scope::Globe, phraseIn("action of a key", "Next aircraft"), SDLK_v},
    {Action::PanicLayer, Scope::Globe, phraseIn("action of a key", "Panic layer"), SDLK_p},
    {Action::Bases, Scope::Globe, phraseIn("action of a key", "Bases"), SDLK_b},
    {Action::GlobeResearch, Scope::Globe, phraseIn("action of a key", "Research"), SDLK_r},
    {Action::Intelligence, Scope::Globe, phraseIn("action of a key", "Intelligence"), SDLK_i},
    {Action::WarRoom, Scope::Globe, phraseIn("action of a key", "War room"), SDLK_o},
    {Action::BackToGlobe, Scope::Centre, phraseIn("action of a key", "Back to the globe"), SDLK_b},
    {Action::Overview, Scope::Centre, phraseIn("action of a key", "Overview"), SDLK_o},
    {Action::Facilities, Scope::Centre, phraseIn("action of a key", "Facilities"), SDLK_f},
    {Action::Hangars, Scope::Centre, phraseIn("action of a key", "Hangars"), SDLK_h},
    {Action::Staff, Scope::Centre, phraseIn("action of a key", "Staff"), SDLK_t},
    {Action::Soldiers, Scope::Centre, phraseIn("action of a key", "Soldiers"), SDLK_s},
    {Action::Loadouts, Scope::Centre, phraseIn("action of a key", "Loadouts"), SDLK_l},
    {Action::Supplies, Scope::Centre, phraseIn("action of a key", "Supplies"), SDLK_u},
    {Action::Manufacture, Scope::Centre, phraseIn("action of a key", "Manufacture"), SDLK_m},
    {Action::Research, Scope::Centre, phraseIn("action of a key", "Research"), SDLK_r},
    {Action::Funding, Scope::Centre, phraseIn("action of a key", "Funding"), SDLK_g},
    {Action::Accounts, Scope::Centre, phraseIn("action of a key", "Accounts"), SDLK_a},
    {Action::Encyclopedia, Scope::Centre, phraseIn("action of a key", "Encyclopedia"), SDLK_e},
    {Action::Memorial, Scope::Centre, phraseIn("action of a key", "Memorial"), SDLK_n},
    {Action::Rename, Scope::Centre, phraseIn("action of a key", "Rename a soldier"), SDLK_F2},
    {Action::Demolish, Scope::Centre, phraseIn("action of a key", "Demolish a facility"), SDLK_DELETE},
    {Action::Base1, Scope::Centre, phraseIn("action of a key", "Base 1"), SDLK_1, KeyedBy::Place},
    {Action::Base2, Scope::Centre, phraseIn("action of a key", "Base 2"), SDLK_2, KeyedBy::Place},
    {Action::Base3, Scope::Centre, phraseIn("action of a key", "Base 3"), SDLK_3, KeyedBy::Place},
    {Action::Base4, Scope::Centre, phraseIn("action of a key", "Base 4"), SDLK_4, KeyedBy::Place},
    {Action::Base5, Scope::Centre, phraseIn("action of a key", "Base 5"), SDLK_5, KeyedBy::Place},
    {Action::Base6, Scope::Centre, phraseIn("action of a key", "Base 6"), SDLK_6, KeyedBy::Place},
    {Action::Base7, Scope::Centre, phraseIn("action of a key", "Base 7"), SDLK_7, KeyedBy::Place},
    {Action::Base8, Scope::Centre, phraseIn("action of a key", "Base 8"), SDLK_8, KeyedBy::Place},
    {Action::SelectAll, Scope::Battle, phraseIn("action of a key", "Select everyone"), SDLK_e},
    {Action::SelectCover, Scope::Battle, phraseIn("action of a key", "Select Cover"), SDLK_c},
    {Action::SelectBreach, Scope::Battle, phraseIn("action of a key", "Select Breach"), SDLK_b},
    {Action::NextSoldier, Scope::Battle, phraseIn("action of a key", "Next soldier"), SDLK_n},
    {Action::Run, Scope::Battle, phraseIn("action of a key", "Run to"), SDLK_r},
    {Action::Walk, Scope::Battle, phraseIn("action of a key", "Walk to"), SDLK_m},
    {Action::Fire, Scope::Battle, phraseIn("action of a key", "Fire at"), SDLK_t},
    {Action::Stand, Scope::Battle, phraseIn("action of a key", "Stand"), SDLK_q, KeyedBy::Place},
    {Action::Crouch, Scope::Battle, phraseIn("action of a key", "Crouch"), SDLK_z, KeyedBy::Place},
    {Action::Prone, Scope::Battle, phraseIn("action of a key", "Lie prone"), SDLK_x, KeyedBy::Place},
    {Action::HandBack, Scope::Battle, phraseIn("action of a key", "Hand back"), SDLK_BACKSPACE},
    {Action::Hold, Scope::Battle, phraseIn("action of a key", "Hold the go"), SDLK_h},
    {Action::Go, Scope::Battle, phraseIn("action of a key", "Go"), SDLK_g},
    {Action::LeaderDecides, Scope::Battle, phraseIn("action of a key", "Leader decides"), SDLK_l},
    {Action::SkipBattle, Scope::Battle, phraseIn("action of a key", "Skip to result"), SDLK_END},
    {Action::Follow, Scope::Battle, phraseIn("action of a key", "Follow the action"), SDLK_f},
    {Action::ShowPlan, Scope::Battle, phraseIn("action of a key", "Show the plan"), SDLK_p},
    {Action::ShowStates, Scope::Battle, phraseIn("action of a key", "Show states"), SDLK_o},
    {Action::ShowSight, Scope::Battle, phraseIn("action of a key", "Show sight cones"), SDLK_i},
    {Action::TakeCover, Scope::Battle, phraseIn("action of a key", "Move to cover"), SDLK_k},
    {Action::Watch, Scope::Battle, phraseIn("action of a key", "Watch an arc"), SDLK_y},
    {Action::Suppress, Scope::Battle, phraseIn("action of a key", "Suppress an arc"), SDLK_u},
    {Action::Stack, Scope::Battle, phraseIn("action of a key", "Stack on a door"), SDLK_j},
    {Action::Team1, Scope::Battle, phraseIn("action of a key", "Team 1"), SDLK_6, KeyedBy::Place},
    {Action::Team2, Scope::Battle, phraseIn("action of a key", "Team 2"), SDLK_7, KeyedBy::Place},
    {Action::Team3, Scope::Battle, phraseIn("action of a key", "Team 3"), SDLK_8, KeyedBy::Place},
    {Action::CodeA, Scope::Battle, phraseIn("action of a key", "Give code A"), SDLK_F2},
    {Action::CodeB, Scope::Battle, phraseIn("action of a key", "Give code B"), SDLK_F3},
    {Action::CodeC, Scope::Battle, phraseIn("action of a key", "Give code C"), SDLK_F4},
    {Action::LevelUp, Scope::Battle, phraseIn("action of a key", "Level up"), SDLK_PERIOD, KeyedBy::Place},
    {Action::LevelDown, Scope::Battle, phraseIn("action of a key", "Level down"), SDLK_COMMA, KeyedBy::Place},
    {Action::AutomaticLevels, Scope::Battle, phraseIn("action of a key", "Automatic levels"), SDLK_v},
    {Action::Earlier, Scope::Review, phraseIn("action of a key", "Earlier decision"), SDLK_COMMA, KeyedBy::Place},
    {Action::Later, Scope::Review, phraseIn("action of a key", "Later decision"), SDLK_PERIOD, KeyedBy::Place},
}}};
static_assert(std::ranges::equal(actionTable.values, allOf<Action>(), {}, &ActionRow::action));

bool worksMenus(Key key) {
    constexpr std::array<Key, 9> fixed{SDLK_RETURN, SDLK_ESCAPE, SDLK_TAB,    SDLK_UP,      SDLK_DOWN,
                                       SDLK_LEFT,   SDLK_RIGHT,  SDLK_PAGEUP, SDLK_PAGEDOWN};
    return std::ranges::count(fixed, key) > 0 || isModifier(key);
}

bool canBeSaved(Key key) {
    return key == SDLK_UNKNOWN || SDL_GetKeyFromName(SDL_GetKeyName(key)) == key;
}

Result<> checkBindable(Key key) {
    if (worksMenus(key)) {
        return fail(nameOfKey(key) + " works the menus, and cannot be given to anything else");
    }
    return canBeSaved(key) ? Result<>() : fail("that key has no name by which it could be remembered");
}

} // namespace

ActionFacts factsOf(Action action) {
    const ActionRow& facts = actionTable[action];
    return {action, facts.scope, translate(facts.words), facts.usualKey, facts.by};
}

Text headingOf(Scope scope) {
    static constexpr PerEnum<Scope, Phrase> headings{
        {phraseIn("group of keys", "Everywhere"), phraseIn("group of keys", "Time and view"),
         phraseIn("group of keys", "The globe"), phraseIn("group of keys", "Bases"),
         phraseIn("group of keys", "Battle"), phraseIn("group of keys", "Campaign review")}};
    return translate(headings[scope]);
}

bool overlap(Scope one, Scope other) {
    const auto [wider, narrower] = std::minmax(one, other);
    return wider == narrower || wider == Scope::Everywhere || (wider == Scope::Maps && narrower != Scope::Centre);
}

std::string nameOfKey(Key key) {
    return SDL_GetKeyName(key);
}

Keymap::Keymap() {
    assignKeys();
}

Result<std::vector<Action>> Keymap::bind(Action action, Key key) {
    return checkBindable(layout_.placeOf(key).value_or(key)).map([&] {
        std::vector<Action> rivals = rivalsFor(action, key);
        const Key freed = keys_[action];
        choose(action, key);
        for (const Action rival : rivals) {
            choose(rival, rivalsFor(rival, freed).empty() ? freed : SDLK_UNKNOWN);
        }
        assignKeys();
        return rivals;
    });
}

Text Keymap::refusalFor(Key key) const {
    const Key place = layout_.placeOf(key).value_or(key);
    if (worksMenus(place)) {
        return tr("{key} works the menus, and cannot be given to anything else.", {{"key", layout_.nameOf(place)}});
    }
    return canBeSaved(place) ? Text() : tr("That key has no name by which it could be remembered.");
}

void Keymap::choose(Action action, Key key) {
    keys_[action] = key;
    // A letter is remembered by its symbol, as it may be the action's initial. Any other key is remembered by its
    // place.
    const std::optional<Key> place = layout_.placeOf(key);
    const bool byPlace = place && (actionTable[action].by == KeyedBy::Place || !isLetterKey(key));
    const KeyChoice choice = byPlace ? KeyChoice{*place, KeyedBy::Place} : KeyChoice{key};
    choices_[action] = key == usualKeyOf(action) ? std::nullopt : std::optional(choice);
}

Result<> Keymap::restore(Action action, KeyChoice choice) {
    return checkBindable(choice.key).map([&] {
        choices_[action] = choice;
        assignKeys();
    });
}

void Keymap::setLayout(const KeyboardLayout& layout) {
    if (layout != layout_) {
        layout_ = layout;
        assignKeys();
    }
}

Key Keymap::meaningOf(Key key) const {
    if (std::ranges::count(keys_.values, key) > 0) {
        return key;
    }
    for (const Action action : {Action::ZoomIn, Action::ZoomOut}) {
        const Key usual = actionTable[action].usualKey;
        if (!choices_[action] && (key == layout_.keyFor(usual) || key == layout_.keyAt(usual))) {
            return keys_[action];
        }
    }
    return key;
}

std::optional<Key> Keymap::keyFor(KeyChoice choice) const {
    return choice.by == KeyedBy::Place ? layout_.keyAt(choice.key) : layout_.keyFor(choice.key);
}

Key Keymap::usualKeyOf(Action action) const {
    const ActionRow& facts = actionTable[action];
    const Key atPlace = layout_.keyAt(facts.usualKey);
    // A dead key is avoided, since the help could not show its name.
    const bool byPlace = facts.by == KeyedBy::Place && layout_.knowsNameOf(atPlace);
    return byPlace ? atPlace : layout_.keyFor(facts.usualKey).value_or(atPlace);
}

/// For an action whose usual key is taken: the usual key of what took it, or else the one in its own US place, or else
/// the first letter that is free.
Key Keymap::spareKeyFor(Action action) const {
    std::vector<Key> spares;
    for (const Action rival : rivalsFor(action, usualKeyOf(action))) {
        spares.push_back(usualKeyOf(rival));
    }
    spares.push_back(layout_.keyAt(actionTable[action].usualKey));
    for (const char symbol : std::string_view("abcdefghijklmnopqrstuvwxyz67890[];'/")) {
        spares.push_back(layout_.keyFor(symbol).value_or(SDLK_UNKNOWN));
    }
    const auto spare = std::ranges::find_if(spares, [&](Key key) {
        return key != SDLK_UNKNOWN && layout_.knowsNameOf(key) && rivalsFor(action, key).empty();
    });
    return spare == spares.end() ? SDLK_UNKNOWN : *spare;
}

/// The player's choices come first, then the keys that are wanted for their place, and then those wanted for their
/// symbol.
void Keymap::assignKeys() {
    keys_ = {};
    PerEnum<Action, bool> settled;
    const auto offer = [&](Action action, std::optional<Key> key) {
        if (!settled[action] && key && rivalsFor(action, *key).empty()) {
            keys_[action] = *key;
            settled[action] = true;
        }
    };
    for (const Action action : allOf<Action>()) {
        offer(action, choices_[action] ? keyFor(*choices_[action]) : std::nullopt);
    }
    for (const KeyedBy by : {KeyedBy::Place, KeyedBy::Symbol}) {
        for (const Action action : allOf<Action>()) {
            if (actionTable[action].by == by) {
                offer(action, usualKeyOf(action));
            }
        }
    }
    for (const Action action : allOf<Action>()) {
        if (!settled[action]) {
            keys_[action] = spareKeyFor(action);
        }
    }
}

std::vector<Action> Keymap::rivalsFor(Action action, Key key) const {
    std::vector<Action> rivals;
    for (const Action other : allOf<Action>()) {
        if (key != SDLK_UNKNOWN && other != action && keys_[other] == key &&
            overlap(actionTable[action].scope, actionTable[other].scope)) {
            rivals.push_back(other);
        }
    }
    return rivals;
}

} // namespace lw::ui
