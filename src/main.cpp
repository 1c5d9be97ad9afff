/// The game: reads the flags, loads the rules and the Earth, and hands the window to the screens.
#include "core/files.hpp"
#include "core/text.hpp"
#include "core/version.hpp"
#include "ui/screens/common/game_menu.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/screens/stage.hpp"
#include "ui/shell/script_player.hpp"
#include "ui/shell/shell.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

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
    app.set_version_flag("--version", fmt::format("longwatch {}", version()));
    app.add_option_function<std::string>("--seed", readSeed,
                                         "Seed of new campaigns and scenarios (default: a fresh one; 1 in a script)")
        ->type_name("N");
    auto* load = app.add_option("--load", flags.load, "Go on with a saved campaign")->type_name("FILE");
    app.add_option("--scenario", flags.scenario, "Fight one battle, such as cove")->type_name("NAME")->excludes(load);
    app.add_option("--mod", flags.mods, "Add a mod: an XML file or a folder of them; may be repeated")
        ->type_name("PATH")
        ->allow_extra_args(false);
    app.add_option_function<std::string>("--window", readWindow, "Size of the window, such as 1920x1080")
        ->type_name("WxH");
    app.add_option("--script", flags.script, "Play a UI script, then quit")->type_name("FILE");
}

Result<> openWhatWasAskedFor(ui::Session& session, const Flags& flags) {
    if (flags.load) {
        return session.load(*flags.load);
    }
    if (flags.scenario) {
        const auto& scenarios = session.rules().battle.scenarios;
        const auto scenario = scenarios.find(*flags.scenario);
        if (!scenario) {
            return fail(fmt::format("there is no scenario '{}'{}", *flags.scenario,
                                    didYouMean(*flags.scenario, scenarios.ids())));
        }
        session.startScenario(*scenario);
    }
    return {};
}

Result<> showScreens(ui::Session& session, const Flags& flags) {
    Result<ui::Script> script;
    if (flags.script) {
        script = readFile(*flags.script, 16 * mebibyte).and_then([&](const std::string& text) {
            return ui::parseScript(text, *flags.script);
        });
    }
    auto stencils = ui::Stencils::load(dataFolder() / "fonts");
    if (!script || !stencils) {
        return fail(script ? stencils.error() : script.error());
    }
    // A script must meet the same layout on any desktop.
    auto window = ui::Window::open(flags.script ? flags.window.value_or(ui::WindowSize{1280, 720}) : flags.window);
    if (!window) {
        return fail(window.error());
    }
    ui::Shell shell(std::move(*window), std::move(*stencils), [&](ui::Ui& ui) { askToQuit(ui, session); });
    shell.ui().screens().open<ui::Stage>(session);
    if (flags.script) {
        return playScript(*script, shell);
    }
    shell.run();
    return {};
}

Result<> play(const rules::Ruleset& rules, const Flags& flags) {
    const auto atlas = earth::Atlas::load(dataFolder() / "earth");
    auto globe =
        atlas.and_then([&](const earth::Atlas& loaded) { return ui::Globe::load(dataFolder() / "earth", loaded); });
    if (!globe) {
        return fail(globe.error());
    }
    ui::Session session({rules, *atlas}, std::move(*globe), flags.script ? flags.seed.value_or(Seed{}) : flags.seed);
    return openWhatWasAskedFor(session, flags).and_then([&] { return showScreens(session, flags); });
}

int report(std::span<const Error> errors) {
    for (const Error& error : errors) {
        fmt::print(stderr, "{}\n", error.describe());
    }
    return badInput;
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
    const std::vector<std::filesystem::path> mods(flags.mods.begin(), flags.mods.end());
    const auto rules = rules::loadRuleset(dataFolder(), mods);
    if (!rules) {
        return report(rules.error());
    }
    const Result<> played = play(**rules, flags);
    return played ? 0 : report({&played.error(), 1});
}

} // namespace
} // namespace lw

int main(int argc, char** argv) try { return lw::run(argc, argv); } catch (const std::exception& fault) {
    std::fputs("longwatch: internal error: ", stderr);
    std::fputs(fault.what(), stderr);
    std::fputs("\n", stderr);
    return lw::badInput;
}
