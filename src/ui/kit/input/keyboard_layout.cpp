#include "ui/kit/input/keyboard_layout.hpp"

#include <algorithm>
#include <array>

namespace lw::ui {
namespace {

/// Keys bear capitals. SDL gives them only for A to Z, so this adds Latin-1, Greek and Cyrillic.
Key capitalOf(Key symbol) {
    constexpr Key divisionSign = 0xF7;
    constexpr Key finalSigma = 0x3C2;
    const auto within = [&](Key first, Key last) { return symbol >= first && symbol <= last; };
    if (symbol != divisionSign && symbol != finalSigma &&
        (within(0xE0, 0xFE) || within(0x3B1, 0x3C9) || within(0x430, 0x44F))) {
        return symbol - 0x20;
    }
    return within(0x450, 0x45F) ? symbol - 0x50 : symbol;
}

/// SDL's name for the key, translated if it is one of the common words.
Text printedNameOf(Key key) {
    static constexpr std::array words{
        phraseIn("key", "Return"), phraseIn("key", "Escape"), phraseIn("key", "Backspace"), phraseIn("key", "Tab"),
        phraseIn("key", "Space"),  phraseIn("key", "Delete"), phraseIn("key", "Insert"),    phraseIn("key", "Home"),
        phraseIn("key", "End"),    phraseIn("key", "PageUp"), phraseIn("key", "PageDown"),  phraseIn("key", "Up"),
        phraseIn("key", "Down"),   phraseIn("key", "Left"),   phraseIn("key", "Right"),     phraseIn("key", "CapsLock"),
        phraseIn("key", "Pause")};
    const std::string_view name = SDL_GetKeyName(key);
    const auto* word = std::ranges::find_if(words, [&](Phrase each) { return each.message == name; });
    return word == words.end() ? verbatim(name) : translate(*word);
}

} // namespace

std::vector<KeyboardLayout::Cap> KeyboardLayout::usCaps() {
    constexpr Key yenSign = 0xA5;
    // The last three are the extra keys of European, Brazilian and Japanese keyboards.
    constexpr std::array<std::pair<SDL_Scancode, Key>, 15> others{{{SDL_SCANCODE_0, SDLK_0},
                                                                   {SDL_SCANCODE_MINUS, SDLK_MINUS},
                                                                   {SDL_SCANCODE_EQUALS, SDLK_PLUS},
                                                                   {SDL_SCANCODE_LEFTBRACKET, SDLK_LEFTBRACKET},
                                                                   {SDL_SCANCODE_RIGHTBRACKET, SDLK_RIGHTBRACKET},
                                                                   {SDL_SCANCODE_BACKSLASH, SDLK_BACKSLASH},
                                                                   {SDL_SCANCODE_SEMICOLON, SDLK_SEMICOLON},
                                                                   {SDL_SCANCODE_APOSTROPHE, SDLK_QUOTE},
                                                                   {SDL_SCANCODE_GRAVE, SDLK_BACKQUOTE},
                                                                   {SDL_SCANCODE_COMMA, SDLK_COMMA},
                                                                   {SDL_SCANCODE_PERIOD, SDLK_PERIOD},
                                                                   {SDL_SCANCODE_SLASH, SDLK_SLASH},
                                                                   {SDL_SCANCODE_NONUSBACKSLASH, SDLK_LESS},
                                                                   {SDL_SCANCODE_INTERNATIONAL1, SDLK_UNDERSCORE},
                                                                   {SDL_SCANCODE_INTERNATIONAL3, yenSign}}};
    std::vector<Cap> caps;
    const auto add = [&](int scancode, Key key) {
        caps.push_back({static_cast<SDL_Scancode>(scancode), key, key, key});
    };
    for (Key letter = SDLK_a; letter <= SDLK_z; ++letter) {
        add(SDL_SCANCODE_A + (letter - SDLK_a), letter);
    }
    for (Key digit = SDLK_1; digit <= SDLK_9; ++digit) {
        add(SDL_SCANCODE_1 + (digit - SDLK_1), digit);
    }
    for (const auto& [scancode, key] : others) {
        add(scancode, key);
    }
    return caps;
}

KeyboardLayout::KeyboardLayout() : assumed_(true) {}

KeyboardLayout::KeyboardLayout(const std::function<Key(SDL_Scancode)>& printedOn) {
    constexpr Key lastLatinLetter = 0x24F;
    for (Cap& cap : caps_) {
        cap.key = SDLK_UNKNOWN;
    }
    for (Cap& cap : caps_) {
        const Key symbol = printedOn(cap.scancode);
        cap.printed = isCharacter(symbol) ? symbol : SDLK_UNKNOWN;
        // The digit row is known by its digits even where they take Shift, and the key right of it by its plus. In
        // another alphabet, a letter stands for the Latin one that shares its key.
        const bool keepsUsKey = isDigitKey(cap.place) || (cap.place == SDLK_PLUS && symbol == SDLK_EQUALS) ||
                                (isLetterKey(cap.place) && cap.printed > lastLatinLetter);
        const Key key = keepsUsKey ? cap.place : cap.printed;
        const bool isOwn = key != SDLK_UNKNOWN && capWith(&Cap::key, key) == nullptr;
        cap.key = isOwn ? key : SDL_SCANCODE_TO_KEYCODE(cap.scancode);
    }
}

const KeyboardLayout::Cap* KeyboardLayout::capWith(Key Cap::* member, Key value) const {
    const auto found = std::ranges::find(caps_, value, member);
    return found == caps_.end() || value == SDLK_UNKNOWN ? nullptr : &*found;
}

Key KeyboardLayout::keyOf(const SDL_Keysym& symbol) const {
    const Key key = symbol.sym;
    // A layout may put such a key as Backspace among the letters.
    const bool isNamed = !isCharacter(key) && *SDL_GetKeyName(key) != '\0';
    if (const auto cap = std::ranges::find(caps_, symbol.scancode, &Cap::scancode); cap != caps_.end() && !isNamed) {
        return cap->key;
    }
    switch (key) {
    case SDLK_KP_ENTER: return SDLK_RETURN;
    case SDLK_KP_PLUS:
    case SDLK_EQUALS: return keyAt(SDLK_PLUS);
    case SDLK_KP_MINUS: return keyAt(SDLK_MINUS);
    default: return key >= SDLK_KP_1 && key <= SDLK_KP_9 ? SDLK_1 + (key - SDLK_KP_1) : key;
    }
}

Key KeyboardLayout::keyAt(Key place) const {
    const Cap* cap = capWith(&Cap::place, place);
    return cap ? cap->key : place;
}

std::optional<Key> KeyboardLayout::placeOf(Key key) const {
    const Cap* cap = capWith(&Cap::key, key);
    return cap ? std::optional(cap->place) : std::nullopt;
}

std::optional<Key> KeyboardLayout::keyFor(Key symbol) const {
    // Where no key bears a plus of its own, it shares one with the equals sign.
    const Key sharer = symbol == SDLK_PLUS ? SDLK_EQUALS : symbol;
    for (const Cap* cap : {capWith(&Cap::key, symbol), capWith(&Cap::printed, symbol), capWith(&Cap::printed, sharer),
                           capWith(&Cap::place, symbol)}) {
        if (cap) {
            return cap->key;
        }
    }
    return assumed_ || !isCharacter(symbol) ? std::optional(symbol) : std::nullopt;
}

bool KeyboardLayout::knowsNameOf(Key key) const {
    const Cap* cap = capWith(&Cap::key, key);
    return cap == nullptr || cap->printed != SDLK_UNKNOWN || isDigitKey(key);
}

Text KeyboardLayout::nameOf(Key key) const {
    const Cap* cap = capWith(&Cap::key, key);
    if (!cap || isDigitKey(key) || key == SDLK_PLUS) {
        return printedNameOf(key);
    }
    if (!knowsNameOf(key)) {
        // TRANSLATORS: Names a key by what a US keyboard has in its place.
        return tr("US {key}", {{"key", verbatim(SDL_GetKeyName(cap->place))}});
    }
    // Such a key bears both letters, and either alone could mislead: the Russian one on N looks like a T.
    const std::string latin = isLetterKey(key) && key != cap->printed ? std::string(SDL_GetKeyName(key)) + " / " : "";
    return verbatim(latin + SDL_GetKeyName(capitalOf(cap->printed)));
}

} // namespace lw::ui
