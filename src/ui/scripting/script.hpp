/// UI scripts as they are read from a file: one step a line. docs/ui-scripts.md lists the steps.
#pragma once

#include "core/names.hpp"
#include "core/result.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace lw::ui {

enum class Verb : std::uint8_t {
    Click,
    ClickAt,
    RightClickAt,
    ClickGlobe,
    Drag,
    Hover,
    Wheel,
    Type,
    Compose,
    KeyPress,
    Wait,
    WaitFor,
    Expect,
    ExpectNo,
    ExpectPicture,
    ExpectFit,
    ExpectLegible,
    ExpectTips,
    ExpectClicks,
    CountClicks,
    Resize,
    Screenshot,
    Quit
};

constexpr auto namesOf(Verb /*tag*/) {
    return names("click", "click-at", "right-click-at", "click-globe", "drag", "hover", "wheel", "type", "compose",
                 "key", "wait", "wait-for", "expect", "expect-no", "expect-picture", "expect-fit", "expect-legible",
                 "expect-tips", "expect-clicks", "count-clicks", "resize", "screenshot", "quit");
}

struct Step {
    Verb verb = Verb::Quit;
    std::string text;
    std::vector<double> numbers;
    std::vector<std::string> clicking; ///< What `wait-for` clicks whenever it can.
    int line = 0;
};

struct Script {
    std::string file;
    std::vector<Step> steps;
};

/// Checks the whole script, so that a slip in its last line is found before the first is played.
Result<Script> parseScript(std::string_view text, const std::string& file);

} // namespace lw::ui
