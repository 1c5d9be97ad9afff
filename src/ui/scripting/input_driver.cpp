#include "ui/scripting/input_driver.hpp"

#include "core/utf8.hpp"

#include <SDL_events.h>

namespace lw::ui {

void InputDriver::send(const SDL_Event& event) {
    shell_.handle(event);
    shell_.frame({}, false);
}

void InputDriver::sendPointer(std::uint32_t type, Point place, MouseButton button) {
    const auto x = static_cast<int>(std::lround(place.x * shell_.pointsPerUnit()));
    const auto y = static_cast<int>(std::lround(place.y * shell_.pointsPerUnit()));
    const Uint8 which = button == MouseButton::Left ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT;
    send(type == SDL_MOUSEMOTION ? SDL_Event{.motion = {.type = type, .x = x, .y = y}}
                                 : SDL_Event{.button = {.type = type, .button = which, .x = x, .y = y}});
}

void InputDriver::point(Point place) {
    sendPointer(SDL_MOUSEMOTION, place);
}

void InputDriver::click(Point place, MouseButton button) {
    ++acts_;
    point(place);
    sendPointer(SDL_MOUSEBUTTONDOWN, place, button);
    sendPointer(SDL_MOUSEBUTTONUP, place, button);
}

void InputDriver::drag(Point from, Point to) {
    ++acts_;
    point(from);
    sendPointer(SDL_MOUSEBUTTONDOWN, from);
    point(to);
    sendPointer(SDL_MOUSEBUTTONUP, to);
}

void InputDriver::turnWheel(float notches) {
    send({.wheel = {.type = SDL_MOUSEWHEEL, .y = static_cast<int>(notches), .preciseY = notches}});
}

void InputDriver::type(std::string_view text) {
    while (!text.empty()) {
        SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
        text.remove_prefix(text.copy(std::data(event.text.text), characterAfter(text, 0)));
        send(event);
    }
}

void InputDriver::compose(const std::string& text) {
    // Whoever handles the event frees its text.
    send({.editExt = {.type = SDL_TEXTEDITING_EXT, .text = SDL_strdup(text.c_str()), .start = -1}});
}

Result<> InputDriver::press(std::string name, Duration held) {
    SDL_Keysym symbol{};
    for (const auto& [prefix, modifier] : {std::pair{"Ctrl+", KMOD_LCTRL}, std::pair{"Shift+", KMOD_LSHIFT}}) {
        if (name.starts_with(prefix)) {
            name.erase(0, std::string_view(prefix).size());
            symbol.mod |= static_cast<Uint16>(modifier);
        }
    }
    symbol.sym = SDL_GetKeyFromName(name.c_str());
    if (symbol.sym == SDLK_UNKNOWN) {
        return fail("there is no key '" + name + "'");
    }
    ++acts_;
    send({.key = {.type = SDL_KEYDOWN, .keysym = symbol}});
    wait(held);
    symbol.mod = KMOD_NONE;
    send({.key = {.type = SDL_KEYUP, .keysym = symbol}});
    return {};
}

void InputDriver::wait(Duration span) {
    for (; span > Duration{}; span -= frameLength) {
        shell_.frame(frameLength, false);
    }
}

void InputDriver::settle() {
    shell_.frame({}, false);
    shell_.frame({}, true);
}

} // namespace lw::ui
