/// The game: reads the flags, loads the rules and the Earth, and hands the window to the screens.
#include "core/failures.hpp"
#include "core/files.hpp"
#include "core/version.hpp"
#include "platform/browser.hpp"
#include "platform/process.hpp"
#include "ui/app/app.hpp"
#include "ui/app/benchmark.hpp"
#include "ui/app/lone_battle.hpp"
#include "ui/kit/widgets/dialog.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/scripting/script_player.hpp"
#include "ui/shell/termination.hpp"
#include "words/errors.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>

namespace lw {
namespace {

constexpr int badInput = 1;
constexpr int badUsage = 2;

struct Flags {
    std::optional<Seed> seed;
    std::optional<ui::WindowSize> window;
    std::optional<std::string> load;
    ui::LoneBattle battle;
    std::optional<std::string> script;
    std::optional<std::string> transcript;
    bool scenes = false;
    std::optional<std::string> language;
    std::optional<ui::Benchmark> benchmark;
    std::vector<std::string> mods;
};

/// `parse` gives nothing for a value that is not as `expected` says.
template <class Value, class Parse>
CLI::Option* addParsed(CLI::App& app, const std::string& flag, std::optional<Value>& value, Parse parse,
                       const std::string& expected, const std::string& help) {
    const auto read = [&value, flag, parse, expected](std::string_view text) {
        value = parse(text);
        if (!value) {
            throw CLI::ValidationError(flag, "expected " + expected);
        }
    };
    return app.add_option_function<std::string>(flag, read, help);
}

template <NamedEnum Choice>
CLI::Option* addChoice(CLI::App& app, const std::string& flag, std::optional<Choice>& value, const std::string& help) {
    const std::span names(allNames<Choice>);
    const std::string expected = fmt::format("{} or {}", fmt::join(names.first(names.size() - 1), ", "), names.back());
    return addParsed(app, flag, value, parseName<Choice>, expected, help)
        ->type_name(fmt::format("{}", fmt::join(names, "|")));
}

/// Returns them, since none goes with a saved campaign or a benchmark.
std::vector<CLI::Option*> declareBattleFlags(CLI::App& app, ui::LoneBattle& battle) {
    auto* scenario = app.add_option("--scenario", battle.scenario, "Fight one battle, such as cove")->type_name("NAME");
    return {
        scenario,
        addChoice(app, "--site", battle.site, "Fight one battle at this kind of site (default: crash)")
            ->excludes(scenario),
        app.add_option("--engagement", battle.engagement, "Fight one battle with these objectives, such as seize-core")
            ->type_name("ID")
            ->excludes("--scenario", "--site"),
        app.add_option("--place", battle.place, "Fight it in this kind of place, such as farm or port")
            ->type_name("ID"),
        addParsed(app, "--at", battle.at, earth::parsePosition, "LAT,LON in degrees, with a latitude from -90 to 90",
                  "Fight it here on Earth")
            ->type_name("LAT,LON"),
        addChoice(app, "--weather", battle.weather, "Fight it in this weather"),
        app.add_flag("--night", battle.night, "Fight it by night")};
}

void declareFlags(CLI::App& app, Flags& flags) {
    const auto readSeed = [&](std::string_view text) {
        Seed& seed = flags.seed.emplace();
        if (const auto [end, error] = std::from_chars(text.begin(), text.end(), seed.value);
            error != std::errc() || end != text.end()) {
            throw CLI::ValidationError("--seed", "expected a whole number from 0 to 18446744073709551615");
        }
    };
    const std::string sizes = fmt::format("a size from {}x{} to {}x{}", ui::smallestWindow.width,
                                          ui::smallestWindow.height, ui::largestWindow.width, ui::largestWindow.height);
    app.set_version_flag("--version", fmt::format("longwatch {}", version()));
    app.add_option_function<std::string>("--seed", readSeed,
                                         "Seed of new campaigns and scenarios (default: a fresh one; 1 in a script)")
        ->type_name("N");
    auto* load = app.add_option("--load", flags.load, "Go on with a saved campaign")->type_name("FILE");
    const std::vector<CLI::Option*> battleFlags = declareBattleFlags(app, flags.battle);
    app.add_option("--mod", flags.mods, "Add a mod: an XML file or a folder of them; may be repeated")
        ->type_name("PATH")
        ->allow_extra_args(false);
    addParsed(app, "--window", flags.window, ui::parseWindowSize, sizes, "Size of the window, such as 1920x1080")
        ->type_name("WxH");
    app.add_option("--language", flags.language, "Language of the text, by the code of its catalogue, such as de")
        ->type_name("CODE");
    auto* script = app.add_option("--script", flags.script, "Play a UI script, then quit")->type_name("FILE");
    app.add_option("--transcript", flags.transcript, "Write out each text that the script met")
        ->type_name("FILE")
        ->needs(script);
    app.add_flag("--scenes", flags.scenes, "Show a script the opening, first sights and the epilogue")->needs(script);
    auto* benchmark = addChoice(app, "--benchmark", flags.benchmark, "Time the frames of a screen, and print JSON")
                          ->excludes(load, script);
    for (CLI::Option* flag : battleFlags) {
        flag->excludes(load, benchmark);
    }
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

/// A script names controls by their labels, and so runs in English unless it is told otherwise.
std::optional<std::string> languageOf(const Flags& flags) {
    return flags.script && !flags.language ? std::optional<std::string>(words::englishCode) : flags.language;
}

/// In a browser, these go on after `main` has returned.
struct Program {
    earth::Atlas atlas;
    std::optional<ui::Session> session;
    std::unique_ptr<ui::App> app;
};

Result<> showScreens(const std::shared_ptr<Program>& program, ui::Session& session, const Flags& flags,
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
    auto app = ui::App::open(
        session, {size, userConfigFolder() / "settings.xml", languageOf(flags), flags.scenes || !flags.script});
    if (!app) {
        return fail(app.error());
    }
    if (flags.battle.isAskedFor()) {
        flags.battle.start(session);
    }
    program->app = std::move(*app);
    ui::Shell& shell = program->app->shell();
    if (!modProblems.empty()) {
        reportUnusedMods(shell.ui().screens(), modProblems);
    }
    if (platform::Browser* browser = platform::browser()) {
        shell.turn(true);
        browser->run({.frame = [program](bool hasNews) { program->app->shell().turn(hasNews); },
                      // The page would not be seen to say that this had failed.
                      .onHidden = [&session] { std::ignore = session.saveBeforeLeaving(); }});
        return {};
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
    std::string lines;
    for (const Error& error : errors) {
        lines += error.describe() + "\n";
    }
    platform::tellWhyNotStarted(lines);
    return badInput;
}

int play(const Flags& flags) {
    auto loaded = earth::Atlas::load(dataFolder() / "earth");
    if (!loaded) {
        return report({&loaded.error(), 1});
    }
    const auto program = std::make_shared<Program>(Program{std::move(*loaded)});
    const earth::Atlas& atlas = program->atlas;
    const rules::InstalledMods installed(userDataFolder() / "mods", userConfigFolder() / "mods.txt",
                                         {flags.mods.begin(), flags.mods.end()});
    std::vector<Error> modProblems;
    auto content = firstContent(installed, atlas, modProblems);
    if (!content) {
        return report(content.error());
    }
    if (const Result<> known = flags.battle.check(content->rules->battle); !known) {
        report({&known.error(), 1});
        return badUsage;
    }
    if (const Result<> known = flags.language ? ui::checkLanguage(*flags.language, content->mods) : Result<>();
        !known) {
        report({&known.error(), 1});
        return badUsage;
    }

    if (!content->mods.empty()) {
        std::vector<Error> warnings = content->rules->warnings;
        std::ranges::move(rules::findFlaws(dataFolder(), content->mods, atlas), std::back_inserter(warnings));
        for (const Error& flaw : warnings) {
            fmt::print(stderr, "{}\n", Error{"warning: " + flaw.cause, flaw.file, flaw.line}.describe());
        }
    }
    ui::Session& session = program->session.emplace(
        atlas, std::move(*content), installed,
        save::SaveFolder(userDataFolder(),
                         [] { return std::chrono::floor<Duration>(std::chrono::system_clock::now()); }),
        flags.script || flags.benchmark ? flags.seed.value_or(Seed{}) : flags.seed);
    if (flags.benchmark) {
        ui::LoadedLanguage().follow(flags.language.value_or(std::string(words::englishCode)), session.modsInUse());
        const auto figures = runBenchmark(*flags.benchmark, session, flags.window.value_or(ui::WindowSize{1920, 1080}));
        const Result<> printed = figures.map([](const std::string& line) { fmt::print("{}\n", line); });
        return printed ? 0 : report({&printed.error(), 1});
    }
    const Result<> played = (flags.load ? session.load(*flags.load) : Result<>()).and_then([&] {
        return showScreens(program, session, flags, modProblems);
    });
    return played ? 0 : report({&played.error(), 1});
}

int run(int argc, char** argv) {
    platform::prepareProcess();
    Flags flags;
    CLI::App app("Longwatch: defend the Earth against an invasion that plans and learns.", "longwatch");
    declareFlags(app, flags);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& outcome) {
        return app.exit(outcome) == 0 ? 0 : badUsage;
    }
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
