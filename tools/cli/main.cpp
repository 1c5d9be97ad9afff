/// longwatch-cli: reads the flags and runs one subcommand. CLI11 is slow to compile, so only this file includes it.

#include "cli/options.hpp"
#include "core/text.hpp"
#include "core/version.hpp"
#include "platform/process.hpp"

#include <CLI/CLI.hpp>

#include <charconv>
#include <cmath>
#include <cstdio>

namespace lw::cli {
namespace {

/// A flag whose text goes through `parse`, which gives nothing for text that is not what `expected` says. CLI11's own
/// conversions would wrap a negative seed, and read `010` as eight.
template <class Target, class Parse>
CLI::Option* addFlag(CLI::App& app, const std::string& name, Target& target, Parse parse, const std::string& expected,
                     const std::string& help) {
    const auto store = [&target, parse, name, expected](const std::string& text) {
        const auto value = parse(text);
        if (!value) {
            throw CLI::ValidationError(name, "'" + text + "' is not " + expected);
        }
        target = *value; // NOLINT(bugprone-optional-value-conversion): only some targets are optional
    };
    return app.add_option_function<std::string>(name, store, help);
}

template <class Whole, class Target>
CLI::Option* addWhole(CLI::App& app, const std::string& name, Target& target, Whole least, Whole most,
                      const std::string& help) {
    const auto parse = [least, most](std::string_view text) {
        Whole value = 0;
        const auto [stop, error] = std::from_chars(text.begin(), text.end(), value);
        return error == std::errc{} && stop == text.end() && value >= least && value <= most ? std::optional(value)
                                                                                             : std::nullopt;
    };
    const std::string expected = "a whole number from " + std::to_string(least) + " to " + std::to_string(most);
    return addFlag(app, name, target, parse, expected, help)->type_name("N");
}

constexpr const char* aPosition = "LAT,LON in degrees, with a latitude from -90 to 90";

auto numberWithin(double least, double most) {
    return [least, most](std::string_view text) {
        const std::optional<double> value = parseNumber(text);
        return value >= least && value <= most ? value : std::nullopt;
    };
}

template <NamedEnum E>
CLI::Option* addChoice(CLI::App& app, const std::string& name, std::optional<E>& target, const std::string& help,
                       std::optional<E> except = {}) {
    std::string choices;
    for (const E value : allOf<E>()) {
        if (value != except) {
            choices.append(choices.empty() ? "" : "|").append(nameOf(value));
        }
    }
    const auto parse = [except](std::string_view text) {
        return parseName<E>(text) == except ? std::nullopt : parseName<E>(text);
    };
    return addFlag(app, name, target, parse, "one of " + choices, help)->type_name(choices);
}

std::optional<std::string> nonEmpty(const std::string& text) {
    return text.empty() ? std::nullopt : std::optional(text);
}

CLI::Option* addText(CLI::App& app, const std::string& name, std::string& target, const std::string& type,
                     const std::string& help) {
    return addFlag(app, name, target, nonEmpty, "a name", help)->type_name(type);
}

class Program {
public:
    Program() {
        app_.set_version_flag("--version", "longwatch-cli " + std::string(version()));
        app_.require_subcommand(1);
        declareSim();
        declareBattle();
        declareGeo();
        addText(declare("inspect", "Load a save in full and describe it",
                        [this] { return runInspect(common_, argument_); }),
                "file", argument_, "FILE", "The save")
            ->required();
        addText(declare("replay", "Rerun a recording, or the one inside a save",
                        [this] { return runReplay(common_, argument_); }),
                "file", argument_, "FILE", "The recording")
            ->required();
        CLI::App& check = declare("check", "Check the rules and mods", [this] { return runCheck(common_, check_); });
        CLI::Option* show = addText(check, "--show", check_.show, "KIND/ID", "Print one merged definition");
        addText(check, "--list", check_.list, "KIND", "Print the id of each rule of a kind, such as prefab")
            ->excludes(show);
        addText(
            declare("graph", "Print the state machines as Graphviz", [this] { return runGraph(common_, argument_); }),
            "--only", argument_, "KIND/ID", "One machine, such as mission/intercept or character/scout");
    }

    ExitStatus run(int argc, char** argv) {
        try {
            app_.parse(argc, argv);
        } catch (const CLI::ParseError& error) {
            return app_.exit(error) == 0 ? ExitStatus::Success : ExitStatus::BadUsage;
        }
        return chosen_();
    }

private:
    CLI::App& declare(const std::string& name, const std::string& help, const std::function<ExitStatus()>& work) {
        CLI::App& command = *app_.add_subcommand(name, help);
        command.add_flag("--json", common_.json, "Print one JSON object a line");
        command.add_option("--mod", common_.mods, "An XML file or a folder of them; may be repeated")
            ->type_name("PATH")
            ->allow_extra_args(false);
        command.callback([this, work] { chosen_ = work; });
        return command;
    }

    static void declareBatch(CLI::App& command, BatchOptions& batch) {
        addWhole<std::uint64_t>(command, "--seed", batch.seed, 0, std::numeric_limits<std::uint64_t>::max(),
                                "The first seed (1)");
        addWhole<std::size_t>(command, "--runs", batch.runs, 1, 1'000'000, "Run this many consecutive seeds");
        addWhole<std::size_t>(command, "--jobs", batch.jobs, 1, 256, "Spread the runs over up to this many threads");
    }

    void declareSim() {
        CLI::App& sim =
            declare("sim", "Play a campaign with a computer player", [this] { return runSim(common_, sim_); });
        declareBatch(sim, sim_.batch);
        addFlag(sim, "--days", sim_.days, numberWithin(0, 100'000), "a number from 0 to 100000",
                "Stop after this long (at the end, or on day 1,500)")
            ->type_name("D");
        addText(sim, "--difficulty", sim_.difficulty, "NAME",
                "recruit, veteran (the default), legend, or one from a mod");
        addChoice(sim, "--commander", sim_.commander, "Who plays (standard, or the one in the save)",
                  {commander::CommanderKind::Person});
        addChoice(sim, "--overmind", sim_.overmind, "How the aliens plan (adaptive)");
        addChoice(sim, "--tactic", sim_.tactic, "How its battles are fought (auto)");
        sim.add_flag("--diaries", sim_.diaries, "Add each soldier's diary, and the memorial");
        addFlag(sim, "--frame", sim_.frameS, numberWithin(0.001, 1e9), "a number from 0.001 to 1e9",
                "The game time handed to each update (3600)")
            ->type_name("SECONDS");
        addText(sim, "--load", sim_.load, "FILE", "Go on from this save")
            ->excludes("--seed", "--difficulty", "--overmind", "--runs");
        addText(sim, "--save", sim_.save, "FILE", "Save the campaign afterwards")->excludes("--runs");
        addText(sim, "--record", sim_.record, "FILE", "Write a recording for replay")->excludes("--runs");
        addText(sim, "--trace", sim_.trace, "FILE", "Write every event as a line of JSON")->excludes("--runs");
    }

    void declareBattle() {
        CLI::App& fight = declare("battle", "Fight one battle", [this] { return runBattle(common_, battle_); });
        declareBatch(fight, battle_.batch);
        CLI::App& where = *fight.add_option_group("Where")->require_option(1);
        addText(where, "--scenario", battle_.scenario, "NAME", "A scenario, such as cove");
        addChoice(where, "--site", battle_.site, "A generated site");
        addText(where, "--engagement", battle_.engagement, "ID", "A battle with objectives, such as seize-core");
        addChoice(fight, "--biome", battle_.biome, "The landscape (drawn from the seed)", {earth::Biome::Ocean});
        addText(fight, "--place", battle_.place, "ID", "The kind of place, such as farm or port (drawn from the seed)");
        addFlag(fight, "--at", battle_.at, earth::parsePosition, aPosition,
                "Where on Earth, which picks the biome, the style and the likely places")
            ->type_name("LAT,LON");
        addText(fight, "--style", battle_.style, "ID", "How people build there, such as nordic (drawn from the seed)");
        addChoice(fight, "--weather", battle_.weather, "The weather (drawn from the seed)");
        fight.add_flag("--night", battle_.night, "Fight in the dark");
        addChoice(fight, "--tactic", battle_.tactic, "How the squad fights (auto)");
        addWhole<int>(fight, "--covers", battle_.covers, 0, battle::mostSoldiers - 4, "The size of the cover team");
        addText(fight, "--race", battle_.race, "NAME", "The aliens of a generated map (drawn from the seed)");
        fight.add_flag("--studied", battle_.studied, "The squad knows the weakness of every alien");
        addText(fight, "--wanted", battle_.wanted, "UNIT", "The Leader tries to take one of these alive");
        fight.add_option("--trait", battle_.traits, "Every soldier has it; may be repeated")
            ->type_name("ID")
            ->allow_extra_args(false);
        fight.add_option("--perk", battle_.perks, "Every soldier of its role has it; may be repeated")
            ->type_name("ID")
            ->allow_extra_args(false);
        fight.add_option("--vehicle", battle_.vehicles, "The squad has one, such as drone; may be repeated")
            ->type_name("UNIT")
            ->allow_extra_args(false);
        addText(fight, "--plan", battle_.plan, "ZONE/OBJECTIVE/TEMPO", "Give this opening plan");
        addWhole<std::uint64_t>(fight, "--dice", battle_.dice, 0, std::numeric_limits<std::uint64_t>::max(),
                                "Keep the seed's map and forces, and draw the luck from this; --runs then steps it");
        addText(fight, "--orders", battle_.orders, "FILE", "A player's orders with their times, as lines of JSON");
        addText(fight, "--trace", battle_.trace, "FILE", "Write every event as a line of JSON")->excludes("--runs");
        fight.add_flag("--plans", battle_.listsPlans, "Fight nothing, and list the plans that the briefing offers")
            ->excludes("--plan", "--orders", "--trace", "--runs");
    }

    void declareGeo() {
        CLI::App& geo = declare("geo", "Look up a place on the Earth", [this] { return runGeo(common_, geo_); });
        addFlag(geo, "--at", geo_.at, earth::parsePosition, aPosition, "The place")->type_name("LAT,LON")->required();
        addFlag(geo, "--to", geo_.to, earth::parsePosition, aPosition, "Add the distance and bearing to here")
            ->type_name("LAT,LON");
        addFlag(geo, "--time", geo_.time, parseIsoTime, "a time like 2030-06-21T12:00:00Z", "Add the sun's elevation")
            ->type_name("TIME");
    }

    CLI::App app_{"Longwatch without a window: campaigns, battles, saves and rules.", "longwatch-cli"};
    std::function<ExitStatus()> chosen_;
    CommonOptions common_;
    SimOptions sim_;
    BattleOptions battle_;
    GeoOptions geo_;
    CheckOptions check_;
    std::string argument_; ///< Of the subcommands that take just one.
};

} // namespace
} // namespace lw::cli

int main(int argc, char** argv) {
    using lw::cli::ExitStatus;
    lw::platform::prepareProcess();
    lw::platform::keepFreedMemory();
    try {
        const ExitStatus status = lw::cli::Program().run(argc, argv);
        if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) {
            return static_cast<int>(status);
        }
        std::fputs("cannot write to standard output\n", stderr);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "longwatch-cli: %s\n", error.what());
    }
    return static_cast<int>(ExitStatus::BadInput);
}
