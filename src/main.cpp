/// The game: reads the flags, loads the rules and the Earth, and hands the window to the screens.
#include "core/failures.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "core/version.hpp"
#include "platform/process.hpp"
#include "ui/app/app.hpp"
#include "ui/app/benchmark.hpp"
#include "ui/kit/widgets/dialog.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/scripting/script_player.hpp"
#include "ui/shell/termination.hpp"
#include "words/errors.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <charconv>

namespace lw {
namespace {

constexpr int badInput = 1;
constexpr int badUsage = 2;

struct Flags {
    std::optional<Seed> seed;
    std::optional<ui::WindowSize> window;
    std::optional<std::string> load;
    std::optional<std::string> scenario;
    std::optional<std::string> script;
    std::optional<std::string> transcript;
    std::string language{words::englishCode};
    std::optional<ui::Benchmark> benchmark;
    std::vector<std::string> mods;
};

void declareFlags(CLI::App& app, Flags& flags) {
    const auto readSeed = [&](std::string_view text) {
        Seed& seed = flags.seed.emplace();
        if (const auto [end, error] = std::from_chars(text.begin(), text.end(), seed.value);
            error != std::errc() || end != text.end()) {
            throw CLI::ValidationError("--seed", "expected a whole number from 0 to 18446744073709551615");
        }
    };
    const auto readWindow = [&](std::string_view text) {
        flags.window = ui::parseWindowSize(text);
        if (!flags.window) {
            throw CLI::ValidationError("--window", fmt::format("expected a size from {}x{} to {}x{}",
                                                               ui::smallestWindow.width, ui::smallestWindow.height,
                                                               ui::largestWindow.width, ui::largestWindow.height));
        }
    };
    const auto readBenchmark = [&](std::string_view text) {
        flags.benchmark = parseName<ui::Benchmark>(text);
        if (!flags.benchmark) {
            throw CLI::ValidationError("--benchmark", "expected globe or battle");
        }
    };
    app.set_version_flag("--version", fmt::format("longwatch {}", version()));
    app.add_option_function<std::string>("--seed", readSeed,
                                         "Seed of new campaigns and scenarios (default: a fresh one; 1 in a script)")
        ->type_name("N");
    auto* load = app.add_option("--load", flags.load, "Go on with a saved campaign")->type_name("FILE");
    auto* scenario = app.add_option("--scenario", flags.scenario, "Fight one battle, such as cove")
                         ->type_name("NAME")
                         ->excludes(load);
    app.add_option("--mod", flags.mods, "Add a mod: an XML file or a folder of them; may be repeated")
        ->type_name("PATH")
        ->allow_extra_args(false);
    app.add_option_function<std::string>("--window", readWindow, "Size of the window, such as 1920x1080")
        ->type_name("WxH");
    app.add_option("--language", flags.language, "Language of the text, by the code of its catalogue (default: en)")
        ->type_name("CODE");
    auto* script = app.add_option("--script", flags.script, "Play a UI script, then quit")->type_name("FILE");
    app.add_option("--transcript", flags.transcript, "Write out each text that the script met")
        ->type_name("FILE")
        ->needs(script);
    app.add_option_function<std::string>("--benchmark", readBenchmark, "Time the frames of a screen, and print JSON")
        ->type_name("globe|battle")
        ->excludes(load, scenario, script);
}

Result<> openWhatWasAskedFor(ui::Session& session, const Flags& flags) {
    if (flags.load) {
        return session.load(*flags.load);
    }
    if (flags.scenario) {
        session.startScenario(*session.rules().battle.scenarios.find(*flags.scenario));
    }
    return {};
}

/// The transcript is written even if a step fails.
Result<> playAndTranscribe(const ui::Script& script, ui::Shell& shell, const std::optional<std::string>& file) {
    ui::Transcript transcript;
    const Result<> played = playScript(script, shell, file ? &transcript : nullptr);
    const Result<> written = file ? replaceFile(*file, transcript.lines()) : Result<>();
    return played ? written : played;
}

void reportUnusedMods(ui::ScreenStack& screens, std::span<const Error> problems) {
    const Text what = failureIn<failure::ModsNotFound>(problems.front()) ? explainBrokenModChoice(problems.front())
                                                                         : ui::inBrief(problems);
    screens.open<ui::MessageDialog>(tr("Your mods are not in use"),
                                    joined({what, tr("Choose again under Mods.")}, "\n\n"));
}

Result<> showScreens(ui::Session& session, const Flags& flags, const ui::LanguageChoice& language,
                     std::span<const Error> modProblems) {
    Result<ui::Script> script;
    if (flags.script) {
        script = readFile(*flags.script, 16 * mebibyte).and_then([&](const std::string& text) {
            return ui::parseScript(text, *flags.script);
        });
    }
    if (!script) {
        return fail(script.error());
    }
    // A script must meet the same layout on any desktop.
    const auto size = flags.script ? flags.window.value_or(ui::WindowSize{1280, 720}) : flags.window;
    const auto app = ui::App::open(session, {size, userConfigFolder() / "settings.xml", language});
    if (!app) {
        return fail(app.error());
    }
    ui::Shell& shell = (*app)->shell();
    if (!modProblems.empty()) {
        reportUnusedMods(shell.ui().screens(), modProblems);
    }
    const auto termination = ui::watchForTermination();
    Result<> played;
    if (flags.script) {
        played = playAndTranscribe(*script, shell, flags.transcript);
    } else {
        shell.run();
    }
    return termination.wasSignalled() ? session.saveBeforeLeaving() : played;
}

/// If the mods that are switched on have since broken or gone, the game starts without them and `problems` says why.
rules::Checked<ui::Content> firstContent(const rules::InstalledMods& installed, const earth::Atlas& atlas,
                                         std::vector<Error>& problems) {
    if (const std::vector<std::string> names = installed.switchedOn(); !names.empty()) {
        const auto paths = installed.pathsOf(names);
        auto content = paths ? ui::loadContent(*paths, atlas) : tl::unexpected(std::vector{paths.error()});
        if (content) {
            return content;
        }
        problems = std::move(content.error());
    }
    return ui::loadContent(installed.pathsOf({}).value(), atlas);
}

int report(std::span<const Error> errors) {
    for (const Error& error : errors) {
        fmt::print(stderr, "{}\n", error.describe());
    }
    return badInput;
}

int play(const Flags& flags) {
    const auto atlas = earth::Atlas::load(dataFolder() / "earth");
    if (!atlas) {
        return report({&atlas.error(), 1});
    }
    const rules::InstalledMods installed(userDataFolder() / "mods", userConfigFolder() / "mods.txt",
                                         {flags.mods.begin(), flags.mods.end()});
    std::vector<Error> modProblems;
    auto content = firstContent(installed, *atlas, modProblems);
    if (!content) {
        return report(content.error());
    }
    if (const auto& scenarios = content->rules->battle.scenarios; flags.scenario && !scenarios.find(*flags.scenario)) {
        fmt::print(stderr, "there is no scenario '{}'{}\n", *flags.scenario,
                   didYouMean(*flags.scenario, scenarios.ids()));
        return badUsage;
    }
    ui::LanguageChoice language(flags.language);
    if (const Result<> known = language.checkKnown(content->mods); !known) {
        report({&known.error(), 1});
        return badUsage;
    }
    language.useWith(content->mods);
    if (!content->mods.empty()) {
        std::vector<Error> warnings = content->rules->warnings;
        std::ranges::move(rules::findFlaws(dataFolder(), content->mods, *atlas), std::back_inserter(warnings));
        for (const Error& flaw : warnings) {
            fmt::print(stderr, "{}\n", Error{"warning: " + flaw.cause, flaw.file, flaw.line}.describe());
        }
    }
    ui::Session session(*atlas, std::move(*content), installed,
                        save::SaveFolder(userDataFolder(),
                                         [] { return std::chrono::floor<Duration>(std::chrono::system_clock::now()); }),
                        flags.script || flags.benchmark ? flags.seed.value_or(Seed{}) : flags.seed);
    if (flags.benchmark) {
        const auto figures = runBenchmark(*flags.benchmark, session, flags.window.value_or(ui::WindowSize{1920, 1080}));
        const Result<> printed = figures.map([](const std::string& line) { fmt::print("{}\n", line); });
        return printed ? 0 : report({&printed.error(), 1});
    }
    const Result<> played = openWhatWasAskedFor(session, flags).and_then([&] {
        return showScreens(session, flags, language, modProblems);
    });
    return played ? 0 : report({&played.error(), 1});
}

int run(int argc, char** argv) {
    Flags flags;
    CLI::App app("Longwatch: defend the Earth against an invasion that plans and learns.", "longwatch");
    declareFlags(app, flags);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& outcome) {
        return app.exit(outcome) == 0 ? 0 : badUsage;
    }
    platform::prepareProcess();
    platform::holdTerminationRequests();
    return play(flags);
}

} // namespace
} // namespace lw

int main(int argc, char** argv) try { return lw::run(argc, argv); } catch (const std::exception& fault) {
    std::fputs("longwatch: internal error: ", stderr);
    std::fputs(fault.what(), stderr);
    std::fputs("\n", stderr);
    return lw::badInput;
}
