#include "ui/scripting/script_player.hpp"

#include "ui/scripting/input_driver.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace lw::ui {
namespace {

constexpr int mostFramesToWait = 25'000;

class ScriptPlayer {
public:
    explicit ScriptPlayer(Shell& shell) : shell_(shell), ui_(shell.ui()), driver_(shell) {}

    Result<> play(const Step& step) {
        switch (step.verb) {
        case Verb::Click: return click(step.text);
        case Verb::ClickAt: driver_.click(pointOf(step, 0)); break;
        case Verb::RightClickAt: driver_.click(pointOf(step, 0), InputDriver::MouseButton::Right); break;
        case Verb::ClickGlobe: return clickGlobe(earth::Position::at(step.numbers[0], step.numbers[1]));
        case Verb::Drag: driver_.drag(pointOf(step, 0), pointOf(step, 2)); break;
        case Verb::Hover: return hover(step.text);
        case Verb::Wheel: driver_.turnWheel(static_cast<float>(step.numbers[0])); break;
        case Verb::Type: driver_.type(step.text); break;
        case Verb::Compose: driver_.compose(step.text); break;
        case Verb::KeyPress: return driver_.press(step.text);
        case Verb::Wait: driver_.wait(scaled(1s, step.numbers[0])); break;
        case Verb::WaitFor: return waitFor(step);
        case Verb::Expect: return shows(step.text) ? Result<>() : fail(fmt::format("\"{}\" is not shown", step.text));
        case Verb::ExpectNo: return shows(step.text) ? fail(fmt::format("\"{}\" is shown", step.text)) : Result<>();
        case Verb::ExpectPicture: return expectPicture(step.text);
        case Verb::ExpectFit: return proofread(false);
        case Verb::ExpectLegible: return proofread(true);
        case Verb::ExpectTips: return expectTips();
        case Verb::CountClicks: actsBefore_ = driver_.acts(); break;
        case Verb::ExpectClicks: return expectClicks(static_cast<int>(step.numbers[0]));
        case Verb::Resize:
            shell_.window().resize({static_cast<int>(step.numbers[0]), static_cast<int>(step.numbers[1])});
            break;
        case Verb::Screenshot:
            shell_.frame({}, true);
            return savePng(shell_.picture(), step.text).map_error([](const Error& e) { return Error{e.describe()}; });
        case Verb::Quit: ui_.screens().quit(); break;
        }
        return {};
    }

    void settle() { driver_.settle(); }

    std::string whatIsShown() const {
        std::string list = "\nControls:";
        for (const PlacedControl& placed : ui_.controls()) {
            if (const Control& control = placed.control; !control.label.empty()) {
                list += fmt::format("\n  \"{}\"{}", control.label.english(),
                                    control.refusal.empty() ? "" : " (disabled: " + control.refusal.english() + ")");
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
        return std::ranges::any_of(ui_.notedTexts(),
                                   [&](const Text& text) { return text.english().find(wanted) != std::string::npos; });
    }

    /// The one control with this label. A label that ends in `*` finds the first control that starts that way.
    Result<PlacedControl> find(std::string_view label) const {
        std::vector<PlacedControl> found;
        std::ranges::copy_if(ui_.controls(), std::back_inserter(found), [&](const PlacedControl& placed) {
            const std::string& own = placed.control.label.english();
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

    Result<> proofread(bool withContrast) {
        ui_.proofreader().setMeasuring(withContrast);
        shell_.frame({}, true);
        ui_.proofreader().setMeasuring(false);
        return ui_.proofreader().check();
    }

    Result<> expectPicture(const std::string& name) const {
        const std::vector<std::string>& shown = ui_.notedPictures();
        return std::ranges::count(shown, name) > 0
                   ? Result<>()
                   : fail(fmt::format("the picture {} is not among those shown: {}", name, fmt::join(shown, ", ")));
    }

    Result<> expectTips() {
        shell_.frame({}, true);
        std::vector<std::string> faults;
        for (const auto& [text, place] : ui_.proofreader().figures()) {
            const PlacedControl* under = ui_.explainerAt(place);
            if (!under || (under->control.tip.empty() && under->control.refusal.empty())) {
                faults.push_back(fmt::format("\"{}\" has no tip", text));
            }
        }
        return faults.empty() ? Result<>() : fail(fmt::format("{}", fmt::join(faults, "; ")));
    }

    Result<> expectClicks(int most) const {
        const int taken = driver_.acts() - actsBefore_;
        return taken <= most ? Result<>() : fail(fmt::format("that took {} clicks and keys, not {}", taken, most));
    }

    Result<> click(std::string_view label) {
        const auto placed = find(label);
        if (placed && !placed->control.refusal.empty()) {
            return fail(fmt::format("\"{}\" is disabled: {}", label, placed->control.refusal.english()));
        }
        return placed.map([&](const PlacedControl& target) { driver_.click(target.area.centre()); });
    }

    Result<> clickGlobe(earth::Position place) {
        const auto point = ui_.screens().top().turnGlobeTo(place);
        if (!point) {
            return fail("there is no globe to click");
        }
        driver_.click(*point);
        return {};
    }

    Result<> hover(std::string_view label) {
        return find(label).map([&](const PlacedControl& target) {
            driver_.point(target.area.centre());
            driver_.wait(500ms);
        });
    }

    void clickFirstOf(std::span<const std::string> labels) {
        const auto isEnabled = [&](const std::string& label) {
            const auto placed = find(label);
            return placed && placed->control.refusal.empty();
        };
        if (const auto label = std::ranges::find_if(labels, isEnabled); label != labels.end()) {
            // The last frame may have ended its screen, and the click must not land on the one that follows.
            shell_.frame({}, false);
            std::ignore = click(*label);
        }
    }

    Result<> waitFor(const Step& step) {
        for (int frames = 0; !shows(step.text); ++frames) {
            if (frames == mostFramesToWait || ui_.screens().empty()) {
                return fail(fmt::format("\"{}\" was not shown within {} frames", step.text, frames));
            }
            clickFirstOf(step.clicking);
            if (!shows(step.text)) {
                driver_.wait(InputDriver::frameLength);
            }
        }
        return {};
    }

    Shell& shell_;
    Ui& ui_;
    InputDriver driver_;
    int actsBefore_ = 0;
};

} // namespace

Result<> playScript(const Script& script, Shell& shell, Transcript* transcript) {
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
        if (step.verb < Verb::Expect || step.verb > Verb::ExpectClicks) {
            player.settle();
        }
        if (transcript != nullptr) {
            transcript->note(shell.ui(), fmt::format("{}:{}", script.file, step.line));
        }
    }
    return {};
}

} // namespace lw::ui
