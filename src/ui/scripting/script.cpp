#include "ui/scripting/script.hpp"

#include "core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace lw::ui {
namespace {

/// What follows a verb: one text, or else a number within each range.
struct Grammar {
    struct Range {
        double least;
        double most;
    };

    std::string_view usage;
    bool takesText = false;
    std::vector<Range> numbers;
};

Grammar grammarOf(Verb verb) {
    constexpr Grammar::Range fraction{0, 1};
    switch (verb) {
    case Verb::Click:
    case Verb::Hover: return {"\"LABEL\"", true};
    case Verb::ClickAt:
    case Verb::RightClickAt: return {"X Y, as fractions of the window", false, {fraction, fraction}};
    case Verb::ClickGlobe: return {"LATITUDE LONGITUDE, within 90 and 180 degrees", false, {{-90, 90}, {-180, 180}}};
    case Verb::Drag: return {"X Y X Y, as fractions of the window", false, {fraction, fraction, fraction, fraction}};
    case Verb::Wheel: return {"NOTCHES, from -100 to 100", false, {{-100, 100}}};
    case Verb::ExpectPicture:
    case Verb::KeyPress: return {"NAME", true};
    case Verb::Wait: return {"SECONDS, up to 3600", false, {{0, 3600}}};
    case Verb::WaitFor: return {R"("TEXT" [clicking "LABEL"...])", true};
    case Verb::Type:
    case Verb::Compose:
    case Verb::Expect:
    case Verb::ExpectNo: return {"\"TEXT\"", true};
    case Verb::Screenshot: return {"FILE", true};
    case Verb::ExpectClicks: return {"MOST, up to 1000", false, {{0, 1000}}};
    case Verb::Resize: return {"WIDTH HEIGHT, from 640 360 to 7680 4320", false, {{640, 7680}, {360, 4320}}};
    case Verb::ExpectFit:
    case Verb::ExpectLegible:
    case Verb::ExpectTips:
    case Verb::CountClicks:
    case Verb::Quit: break;
    }
    return {"with nothing after it"};
}

/// Reads from just after an opening quote to just after the closing one. A backslash keeps the next character.
Result<std::string> takeQuoted(std::string_view& line) {
    std::string word;
    for (std::size_t i = 0; i < line.size(); ++i) {
        if (line[i] == '"') {
            line.remove_prefix(i + 1);
            return word;
        }
        if (line[i] == '\\' && i + 1 < line.size()) {
            ++i;
        }
        word += line[i];
    }
    return fail("a closing quote is missing");
}

Result<std::vector<std::string>> wordsOf(std::string_view line) {
    std::vector<std::string> words;
    for (line = trim(line); !line.empty() && !line.starts_with('#'); line = trim(line)) {
        if (line.starts_with('"')) {
            line.remove_prefix(1);
            auto word = takeQuoted(line);
            if (!word) {
                return fail(word.error());
            }
            words.push_back(std::move(*word));
        } else {
            words.emplace_back(line.substr(0, line.find_first_of(" \t")));
            line.remove_prefix(words.back().size());
        }
    }
    return words;
}

Result<Step> stepOf(std::span<const std::string> words) {
    const auto verb = parseName<Verb>(words.front());
    if (!verb) {
        return fail(fmt::format("there is no step '{}'{}", words.front(), didYouMean(words.front(), allNames<Verb>)));
    }
    const Grammar grammar = grammarOf(*verb);
    const auto misused = fail(fmt::format("expected: {} {}", words.front(), grammar.usage));
    std::span<const std::string> given = words.subspan(1);
    Step step{.verb = *verb};
    if (*verb == Verb::WaitFor && given.size() > 2 && given[1] == "clicking") {
        step.clicking.assign(given.begin() + 2, given.end());
        given = given.first(1);
    }
    if (given.size() != (grammar.takesText ? 1 : grammar.numbers.size())) {
        return misused;
    }
    if (grammar.takesText) {
        step.text = given.front();
        return step.text.empty() ? Result<Step>(misused) : step;
    }
    for (std::size_t i = 0; i < given.size(); ++i) {
        const auto number = parseNumber(given[i]);
        if (!number || *number < grammar.numbers[i].least || *number > grammar.numbers[i].most) {
            return misused;
        }
        step.numbers.push_back(*number);
    }
    return step;
}

} // namespace

Result<Script> parseScript(std::string_view text, const std::string& file) {
    Script script{.file = file};
    if (text.starts_with("\uFEFF")) {
        text.remove_prefix(3);
    }
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        if (!isUtf8(line)) {
            return fail("the line is not UTF-8", file, number);
        }
        const auto words = wordsOf(line);
        if (words && words->empty()) {
            continue;
        }
        auto step = words.and_then(stepOf);
        if (!step) {
            return fail(step.error().cause, file, number);
        }
        step->line = number;
        script.steps.push_back(std::move(*step));
    }
    return script;
}

} // namespace lw::ui
