#include "campaign/views/urgency.hpp"
#include "cli/batch.hpp"
#include "cli/roster_report.hpp"
#include "cli/trace.hpp"
#include "game/game_state.hpp"
#include "geoscape/common/clock.hpp"
#include "platform/process.hpp"
#include "save/save_file.hpp"
#include "save/state_hash.hpp"

#include <fmt/ranges.h>

#include <cmath>
#include <map>
#include <set>

namespace lw::cli {
namespace {

using commander::CommanderKind;

constexpr Duration longestCampaign = 1500 * oneDay;

/// What is measured of a run as it goes, and is in no save.
struct RunFigures {
    double geoscapeS = 0;
    double battleS = 0;
    std::vector<int> deadByBattle;
    std::map<std::string, int> engagementsWon;
    std::map<std::string, int> engagementsDead;
    std::map<std::string, int> openings;  ///< How many battles began with each run of phases.
    std::vector<std::string_view> phases; ///< The first few of the battle that is under way.
    int alerts = 0;
    std::set<geoscape::ContactId> announced;
    std::map<std::string, int> alertsByKind; ///< Each stop counts under its first cause.
    std::map<std::string, int> operationsWon;

    /// For the notices with which the clock has stopped. A battle and a dogfight that is watched stop it too.
    void note(std::span<const geoscape::Notice> notices, const campaign::PlayerView& view) {
        using enum geoscape::NoticeKind;
        constexpr campaign::Urgencies usual = campaign::usualUrgencies();
        bool stopped = false;
        for (const geoscape::Notice& notice : notices) {
            const bool again = notice.kind == UfoDetected && !announced.insert(notice.contact->id).second;
            const bool stops =
                notice.kind == BattleDue || urgencyOf(notice, view, usual, again) == campaign::Urgency::Pause ||
                (notice.kind == DogfightStarted && notice.count == 0 && isWatched(notice.contact->id, view, usual));
            if (stops && !std::exchange(stopped, true)) {
                ++alerts;
                ++alertsByKind[std::string(nameOf(notice.kind))];
            }
        }
    }

    void note(const geoscape::AlienEvent& event) {
        if (event.kind == geoscape::AlienEventKind::OperationSucceeded) {
            ++operationsWon[event.operation->id];
        }
    }

    void note(const battle::Event& event) {
        constexpr std::size_t opening = 6;
        const auto* began = std::get_if<battle::PhaseBegan>(&event.what);
        if (began && began->side == battle::Faction::Squad && phases.size() < opening) {
            phases.push_back(nameOf(began->phase));
        }
        if (std::holds_alternative<battle::Ended>(event.what)) {
            ++openings[fmt::format("{}", fmt::join(std::exchange(phases, {}), " "))];
        }
    }
};

Result<game::Game> startOrLoad(const campaign::StaticData& staticData, const SimOptions& options, Seed seed) {
    if (!options.load.empty()) {
        return save::loadGame(staticData, options.load);
    }
    return save::newGame(staticData, {seed, staticData.rules->geo.difficulties.find(options.difficulty),
                                      options.overmind.value_or(geoscape::OvermindKind::Adaptive)});
}

GameTime endOf(const game::Game& game, std::optional<double> days) {
    if (!days) {
        return game.now() - game.view().elapsed + longestCampaign;
    }
    return game.now() + std::llround(*days * static_cast<double>(oneDay / geoscape::tickLength)) * geoscape::tickLength;
}

/// Nothing unless a battle is under way, and has one.
Ref<rules::EngagementRule> engagementOf(const geoscape::Theatre& theatre) {
    if (!theatre.encounter) {
        return {};
    }
    return theatre.sites.find(theatre.encounter->site)->engagement;
}

/// A battle that is under way is always fought to its end, since no time passes on the globe meanwhile. The
/// invariants are checked whenever the clock stops.
Result<RunFigures> play(game::Game& game, GameTime end, Duration frame, Trace& trace) {
    const campaign::Campaign& campaign = game.state().campaign;
    RunFigures figures;
    while (!trace.hasFailed() && campaign.isRunning() && (campaign.battle() != nullptr || game.now() < end)) {
        const bool inBattle = campaign.battle() != nullptr;
        const Ref<rules::EngagementRule> engagement = engagementOf(campaign.theatre());
        const int wonBefore = campaign.theatre().humans.log.battles.allWon();
        const int lostBefore = campaign.theatre().humans.log.soldiersLost;
        const double before = platform::threadCpuTime().count();
        while (!game.update(frame, end) && campaign.isRunning() && (inBattle || game.now() < end)) {
        }
        (inBattle ? figures.battleS : figures.geoscapeS) += platform::threadCpuTime().count() - before;
        if (inBattle) {
            figures.deadByBattle.push_back(campaign.theatre().humans.log.soldiersLost - lostBefore);
        }
        if (engagement) {
            figures.engagementsWon[engagement->id] += campaign.theatre().humans.log.battles.allWon() - wonBefore;
            figures.engagementsDead[engagement->id] += campaign.theatre().humans.log.soldiersLost - lostBefore;
        }
        const std::vector<battle::Event> events = game.takeAllBattleEvents();
        std::ranges::for_each(events, [&](const battle::Event& event) { figures.note(event); });
        trace.write(events);
        const std::vector<geoscape::AlienEvent> decisions = game.takeAlienEvents();
        const std::vector<geoscape::Notice> notices = game.takeNotices();
        std::ranges::for_each(decisions, [&](const geoscape::AlienEvent& event) { figures.note(event); });
        figures.note(notices, game.view());
        trace.write(decisions, notices);
        if (const Result<> sound = checkInvariants(campaign.theatre()); !sound) {
            return fail("the campaign is unsound at " + formatIsoTime(game.now()) + ": " + sound.error().cause);
        }
    }
    return figures;
}

template <NamedEnum Kind>
Report::Counts countsOf(const PerEnum<Kind, int>& counts) {
    Report::Counts named;
    for (const Kind kind : allOf<Kind>()) {
        named.emplace_back(nameOf(kind), counts[kind]);
    }
    return named;
}

Report reportOn(const game::Game& game, const RunFigures& figures) {
    const geoscape::Theatre& theatre = game.state().campaign.theatre();
    const geoscape::Journal& journal = theatre.overmind.journal();
    const geoscape::BattleTally& battles = theatre.humans.log.battles;
    const campaign::PlayerView view = game.view();
    const auto counts = [](const std::map<std::string, int>& byId) { return Report::Counts(byId.begin(), byId.end()); };
    std::vector<std::string> countermeasures;
    std::ranges::transform(journal.tally().countermeasures, std::back_inserter(countermeasures),
                           [](auto measure) { return measure->id; });
    return Report()
        .add("seed", theatre.setting.setup.seed.value)
        .add("day", inDays(view.elapsed))
        .addText("outcome", nameOf(view.standing))
        .add("hash", save::formatHash(game.hash()))
        .add("funds", view.funds.dollars)
        .add("ufos_launched", journal.tally().ufosLaunched)
        .add("ufos_downed", journal.tally().ufosLost)
        .add("alien_gain", journal.tally().gain)
        .add("tasks_started", countsOf(journal.tally().tasksStarted))
        .add("tasks_succeeded", countsOf(journal.tally().tasksSucceeded))
        .add("battles", countsOf(battles.fought))
        .add("battles_won", view.battlesWon)
        .add("engagements", counts(battles.engagements))
        .add("engagements_won", counts(figures.engagementsWon))
        .add("least_crew", battles.leastAliens ? Report::Value(*battles.leastAliens) : Report::Value())
        .add("engagements_dead", counts(figures.engagementsDead))
        .add("dead_by_battle", figures.deadByBattle)
        .add("openings", counts(figures.openings))
        .add("operations_started", counts(journal.tally().operationsBegun))
        .add("operations_won", counts(figures.operationsWon))
        .add("operations_foiled", journal.tally().operationsFoiled)
        .add("operations_succeeded", journal.tally().operationsSucceeded)
        .add("operations_warned", theatre.humans.analysts.foreseen())
        .add("design", view.design)
        .add("technology", theatre.overmind.assets().technology)
        .add("wardens_fallen", static_cast<int>(theatre.overmind.assets().wardensFallen.size()))
        .add("countermeasures", countermeasures)
        .add("dogfights", theatre.humans.log.air.dogfights)
        .add("aircraft_lost", theatre.humans.log.air.aircraftLost)
        .add("base_attacks", theatre.humans.log.baseAttacks)
        .add("alerts", figures.alerts)
        .add("alerts_by_cause", counts(figures.alertsByKind))
        .add("defeat", view.defeat ? Report::Value(std::string(nameOf(*view.defeat))) : Report::Value())
        .add("bases", static_cast<int>(view.bases.size()))
        .add("blocs_left", theatre.blocs.count(&geoscape::Bloc::left))
        .add("discoveries", static_cast<int>(theatre.humans.research.discoveries().size()))
        .add("soldiers_lost", theatre.humans.log.soldiersLost)
        .add("geoscape_cpu_s", figures.geoscapeS)
        .add("battle_cpu_s", figures.battleS);
}

Result<Report> playOne(game::Game& game, const rules::Ruleset& rules, const SimOptions& options) {
    Trace trace(options.trace);
    if (const Result<> opened = trace.flush(); !opened) {
        return fail(opened.error());
    }
    if (options.tactic) {
        game.setTactic(*options.tactic);
    }
    const CommanderKind saved = game.state().commander.kind();
    game.setCommander(options.commander.value_or(saved == CommanderKind::Person ? CommanderKind::Standard : saved));
    if (const campaign::PlayerView view = game.view();
        view.bases.empty() && view.standing == geoscape::Standing::Running) {
        return fail("the first base cannot be placed; does it cost more than the starting funds?");
    }
    const Result<RunFigures> figures = play(game, endOf(game, options.days), scaled(1s, options.frameS), trace);
    if (!figures) {
        return fail(figures.error());
    }

    const save::Summary loaded =
        options.load.empty() ? save::Summary() : save::readSummary(options.load).value_or(save::Summary());
    const auto now = std::chrono::floor<Duration>(std::chrono::system_clock::now());
    // Each file is tried, so that one bad path does not cost the others.
    const std::array written{options.save.empty() ? Result<>()
                                                  : save::saveGame(game, options.save, loaded.keeping, loaded.thumbnail,
                                                                   {now, std::max(now, loaded.stamp.order + 1ms)}),
                             options.record.empty() ? Result<>() : save::saveRecording(game, options.record),
                             trace.flush()};
    for (const Result<>& file : written) {
        if (!file) {
            return fail(file.error());
        }
    }
    const geoscape::Humans& humans = game.state().campaign.theatre().humans;
    Report report = reportOn(game, *figures).add("roster", rosterOf(humans, rules, options.diaries));
    return options.diaries ? report.add("memorial", memorialOf(humans, rules)) : report;
}

bool isSameFile(const std::string& one, const std::string& other) {
    namespace fs = std::filesystem;
    std::error_code unknown;
    const auto resolved = [&](const std::string& path) {
        return fs::weakly_canonical(fs::absolute(path, unknown), unknown);
    };
    return !one.empty() && !other.empty() && (fs::equivalent(one, other, unknown) || resolved(one) == resolved(other));
}

/// The checks of the flags that need the rules or the file system.
Result<> checkUsage(const campaign::StaticData& staticData, const SimOptions& options) {
    for (const std::string& campaignFile : {options.load, options.save}) {
        if (isSameFile(campaignFile, options.record) || isSameFile(campaignFile, options.trace)) {
            return fail("--record or --trace would overwrite this save", campaignFile);
        }
    }
    if (isSameFile(options.record, options.trace)) {
        return fail("--record and --trace need a file each", options.record);
    }
    return options.load.empty()
               ? ruleNamed(staticData.rules->geo.difficulties, options.difficulty).map([](auto /*rule*/) {})
               : Result<>();
}

} // namespace

ExitStatus runSim(const CommonOptions& common, const SimOptions& options) {
    return withStaticData(common, [&](const campaign::StaticData& staticData) {
        if (const Result<> usage = checkUsage(staticData, options); !usage) {
            return printUsageError(usage.error());
        }
        warnOfFlaws(common, *staticData.atlas);
        if (!options.load.empty()) {
            warnOfModOrder(*staticData.rules, options.load);
        }
        return runBatch(common, options.batch, [&](Seed seed) {
            return startOrLoad(staticData, options, seed).and_then([&](game::Game&& game) {
                return playOne(game, *staticData.rules, options);
            });
        });
    });
}

} // namespace lw::cli
