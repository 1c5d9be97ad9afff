/// The game: reads the flags, loads the rules and the Earth, and hands the window to the screens.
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
    auto* script = app.add_option("--script", flags.script, "Play a UI script, then quit")->type_name("FILE");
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

Result<> showScreens(ui::Session& session, const Flags& flags, const std::string& modTrouble) {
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
    const auto app = ui::App::open(session, {size, userConfigFolder() / "settings.xml"});
    if (!app) {
        return fail(app.error());
    }
    ui::Shell& shell = (*app)->shell();
    if (!modTrouble.empty()) {
        shell.ui().screens().open<ui::MessageDialog>("Your mods are not in use", modTrouble);
    }
    const auto termination = ui::watchForTermination();
    Result<> played;
    if (flags.script) {
        played = playScript(*script, shell);
    } else {
        shell.run();
    }
    return termination.wasSignalled() ? session.saveBeforeLeaving() : played;
}

/// Mods that were switched on and have since broken or gone must not keep the player from the menu that mends that.
rules::Checked<ui::Content> firstContent(const rules::InstalledMods& shelf, const earth::Atlas& atlas,
                                         std::string& trouble) {
    if (const std::vector<std::string> names = shelf.switchedOn(); !names.empty()) {
        const auto paths = shelf.pathsOf(names);
        auto content = paths ? ui::loadContent(*paths, atlas)
                             : tl::unexpected(std::vector{Error{"The choice " + paths.error().cause + "."}});
        if (content) {
            return content;
        }
        trouble = ui::inBrief(content.error()) + "\n\nChoose again under Mods.";
    }
    return ui::loadContent(shelf.pathsOf({}).value(), atlas);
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
    const rules::InstalledMods shelf(userDataFolder() / "mods", userConfigFolder() / "mods.txt",
                                     {flags.mods.begin(), flags.mods.end()});
    std::string modTrouble;
    auto content = firstContent(shelf, *atlas, modTrouble);
    if (!content) {
        return report(content.error());
    }
    if (const auto& scenarios = content->rules->battle.scenarios; flags.scenario && !scenarios.find(*flags.scenario)) {
        fmt::print(stderr, "there is no scenario '{}'{}\n", *flags.scenario,
                   didYouMean(*flags.scenario, scenarios.ids()));
        return badUsage;
    }
    if (!content->mods.empty()) {
        std::vector<Error> warnings = content->rules->warnings;
        std::ranges::move(rules::findFlaws(dataFolder(), content->mods, *atlas), std::back_inserter(warnings));
        for (const Error& flaw : warnings) {
            fmt::print(stderr, "{}\n", Error{"warning: " + flaw.cause, flaw.file, flaw.line}.describe());
        }
    }
    ui::Session session(*atlas, std::move(*content), shelf,
                        save::SaveFolder(userDataFolder(),
                                         [] { return std::chrono::floor<Duration>(std::chrono::system_clock::now()); }),
                        flags.script || flags.benchmark ? flags.seed.value_or(Seed{}) : flags.seed);
    if (flags.benchmark) {
        const auto figures = runBenchmark(*flags.benchmark, session, flags.window.value_or(ui::WindowSize{1920, 1080}));
        const Result<> printed = figures.map([](const std::string& line) { fmt::print("{}\n", line); });
        return printed ? 0 : report({&printed.error(), 1});
    }
    const Result<> played =
        openWhatWasAskedFor(session, flags).and_then([&] { return showScreens(session, flags, modTrouble); });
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
