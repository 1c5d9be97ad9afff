#include "ui/shell/script_player.hpp"

#include "ui/kit/utf8.hpp"
#include "ui/shell/shell.hpp"

#include <SDL_events.h>
#include <fmt/core.h>

namespace lw::ui {
namespace {

constexpr Duration scriptFrame = 50ms;
constexpr int mostFramesToWait = 25'000;

class ScriptPlayer {
public:
    explicit ScriptPlayer(Shell& shell) : shell_(shell), ui_(shell.ui()) {}

    Result<> play(const Step& step) {
        switch (step.verb) {
        case Verb::Click: return click(step.text);
        case Verb::ClickAt: clickAt(pointOf(step, 0), SDL_BUTTON_LEFT); break;
        case Verb::RightClickAt: clickAt(pointOf(step, 0), SDL_BUTTON_RIGHT); break;
        case Verb::ClickGlobe: return clickGlobe(earth::Position::at(step.numbers[0], step.numbers[1]));
        case Verb::Drag: drag(pointOf(step, 0), pointOf(step, 2)); break;
        case Verb::Hover: return hover(step.text);
        case Verb::Wheel: turnWheel(static_cast<float>(step.numbers[0])); break;
        case Verb::Type: type(step.text); break;
        case Verb::KeyPress: return press(step.text);
        case Verb::Wait: wait(scaled(1s, step.numbers[0])); break;
        case Verb::WaitFor: return waitFor(step);
        case Verb::Expect: return shows(step.text) ? Result<>() : fail(fmt::format("\"{}\" is not shown", step.text));
        case Verb::ExpectNo: return shows(step.text) ? fail(fmt::format("\"{}\" is shown", step.text)) : Result<>();
        case Verb::ExpectFit: shell_.frame({}, true); return ui_.proofreader().check();
        case Verb::Screenshot:
            shell_.frame({}, true);
            return savePng(shell_.picture(), step.text).map_error([](const Error& e) { return Error{e.describe()}; });
        case Verb::Quit: ui_.screens().quit(); break;
        }
        return {};
    }

    /// Lets the screen take in what was done and paints it, without letting time pass.
    void settle() {
        shell_.frame({}, false);
        shell_.frame({}, true);
    }

    std::string whatIsShown() const {
        std::string list = "\nControls:";
        for (const Ui::Placed& placed : ui_.controls()) {
            if (const Control& control = placed.control; !control.label.empty()) {
                list += fmt::format("\n  \"{}\"{}", control.label,
                                    control.refusal.empty() ? "" : " (disabled: " + control.refusal + ")");
            }
        }
        list += "\nText:";
        for (const std::string& text : ui_.texts()) {
            list += "\n  " + text;
        }
        return list;
    }

private:
    bool shows(std::string_view wanted) const {
        return std::ranges::any_of(ui_.texts(), [&](const auto& text) { return text.find(wanted) != text.npos; });
    }

    /// The one control with this label. A label that ends in `*` finds the first control that starts that way.
    Result<Ui::Placed> find(std::string_view label) const {
        std::vector<Ui::Placed> found;
        std::ranges::copy_if(ui_.controls(), std::back_inserter(found), [&](const Ui::Placed& placed) {
            const std::string& own = placed.control.label;
            const bool named = label.ends_with('*') ? own.starts_with(label.substr(0, label.size() - 1)) : own == label;
            return named && !own.empty() && !placed.area.empty();
        });
        if (found.empty()) {
            return fail(fmt::format("no control is labelled \"{}\"", label));
        }
        if (found.size() > 1 && !label.ends_with('*')) {
            return fail(fmt::format("{} controls are labelled \"{}\"", found.size(), label));
        }
        return found.front();
    }

    Point pointOf(const Step& step, std::size_t first) const {
        return {static_cast<float>(step.numbers[first]) * ui_.area().w,
                static_cast<float>(step.numbers[first + 1]) * ui_.area().h};
    }

    void send(SDL_Event event) {
        SDL_PushEvent(&event);
        shell_.frame({}, false);
    }

    void sendPointer(SDL_EventType type, Point place, std::uint8_t button = SDL_BUTTON_LEFT) {
        const auto x = static_cast<int>(std::lround(place.x * shell_.pointsPerUnit()));
        const auto y = static_cast<int>(std::lround(place.y * shell_.pointsPerUnit()));
        send(type == SDL_MOUSEMOTION ? SDL_Event{.motion = {.type = type, .x = x, .y = y}}
                                     : SDL_Event{.button = {.type = type, .button = button, .x = x, .y = y}});
    }

    void clickAt(Point place, std::uint8_t button) {
        sendPointer(SDL_MOUSEMOTION, place);
        sendPointer(SDL_MOUSEBUTTONDOWN, place, button);
        sendPointer(SDL_MOUSEBUTTONUP, place, button);
    }

    Result<> click(std::string_view label) {
        const auto placed = find(label);
        if (placed && !placed->control.refusal.empty()) {
            return fail(fmt::format("\"{}\" is disabled: {}", label, placed->control.refusal));
        }
        return placed.map([&](const Ui::Placed& target) { clickAt(target.area.centre(), SDL_BUTTON_LEFT); });
    }

    Result<> clickGlobe(earth::Position place) {
        const auto point = ui_.screens().top().turnGlobeTo(place);
        if (!point) {
            return fail("there is no globe to click");
        }
        clickAt(*point, SDL_BUTTON_LEFT);
        return {};
    }

    Result<> hover(std::string_view label) {
        return find(label).map([&](const Ui::Placed& target) {
            sendPointer(SDL_MOUSEMOTION, target.area.centre());
            wait(500ms);
        });
    }

    void drag(Point from, Point to) {
        sendPointer(SDL_MOUSEMOTION, from);
        sendPointer(SDL_MOUSEBUTTONDOWN, from);
        sendPointer(SDL_MOUSEMOTION, to);
        sendPointer(SDL_MOUSEBUTTONUP, to);
    }

    void turnWheel(float notches) {
        send({.wheel = {.type = SDL_MOUSEWHEEL, .y = static_cast<int>(notches), .preciseY = notches}});
    }

    void type(std::string_view text) {
        while (!text.empty()) {
            SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
            text.remove_prefix(text.copy(std::data(event.text.text), characterAfter(text, 0)));
            send(event);
        }
    }

    Result<> press(std::string name) {
        SDL_Keysym symbol{};
        for (const auto& [prefix, modifier] : {std::pair{"Ctrl+", KMOD_LCTRL}, std::pair{"Shift+", KMOD_LSHIFT}}) {
            if (name.starts_with(prefix)) {
                name.erase(0, std::string_view(prefix).size());
                symbol.mod |= static_cast<Uint16>(modifier);
            }
        }
        symbol.sym = SDL_GetKeyFromName(name.c_str());
        if (symbol.sym == SDLK_UNKNOWN) {
            return fail(fmt::format("there is no key '{}'", name));
        }
        send({.key = {.type = SDL_KEYDOWN, .keysym = symbol}});
        symbol.mod = KMOD_NONE;
        send({.key = {.type = SDL_KEYUP, .keysym = symbol}});
        return {};
    }

    void wait(Duration span) {
        for (; span > Duration{}; span -= scriptFrame) {
            shell_.frame(scriptFrame, false);
        }
    }

    Result<> waitFor(const Step& step) {
        for (int frames = 0; !shows(step.text); ++frames) {
            if (frames == mostFramesToWait || ui_.screens().empty()) {
                return fail(fmt::format("\"{}\" was not shown within {} frames", step.text, frames));
            }
            for (const std::string& label : step.clicking) {
                if (click(label)) {
                    break;
                }
            }
            if (!shows(step.text)) {
                wait(scriptFrame);
            }
        }
        return {};
    }

    Shell& shell_;
    Ui& ui_;
};

} // namespace

Result<> playScript(const Script& script, Shell& shell) {
    ScriptPlayer player(shell);
    player.settle();
    for (const Step& step : script.steps) {
        if (shell.ui().screens().empty() && step.verb != Verb::Quit) {
            return fail("the game has already quit", script.file, step.line);
        }
        if (const Result<> done = player.play(step); !done) {
            return fail(done.error().cause + player.whatIsShown(), script.file, step.line);
        }
        if (step.verb == Verb::Quit) {
            break;
        }
        if (step.verb != Verb::Expect && step.verb != Verb::ExpectNo) {
            player.settle();
        }
    }
    return {};
}

} // namespace lw::ui
