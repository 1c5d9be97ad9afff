/// The flags of each subcommand, and the function that carries it out.
#pragma once

#include "battle/setup.hpp"
#include "commander/commander_kind.hpp"
#include "core/time.hpp"
#include "earth/sphere.hpp"
#include "geoscape/common/setup.hpp"

#include <optional>
#include <string>
#include <vector>

namespace lw::cli {

/// `BadUsage` is for a wrong flag or value, including an id that the rules lack. `BadInput` is for a fault in a file.
enum class ExitStatus : std::uint8_t { Success, BadInput, BadUsage };

struct CommonOptions {
    bool json = false;
    std::vector<std::string> mods;
};

struct BatchOptions {
    std::uint64_t seed = 1;
    std::size_t runs = 1;
    std::size_t jobs = 1;
};

/// An empty path stands for a flag that was not given.
struct SimOptions {
    BatchOptions batch;
    std::optional<double> days;
    std::string difficulty = "veteran";
    std::optional<commander::CommanderKind> commander;
    std::optional<geoscape::OvermindKind> overmind;
    std::optional<battle::Tactic> tactic;
    double frameS = 3600;
    bool diaries = false;
    std::string load;
    std::string save;
    std::string record;
    std::string trace;
};

struct BattleOptions {
    BatchOptions batch;
    std::string scenario;
    std::optional<rules::SiteKind> site;
    std::optional<earth::Biome> biome;
    std::string place;
    std::optional<earth::Position> at;
    std::string style;
    std::optional<rules::Weather> weather;
    bool night = false;
    std::optional<battle::Tactic> tactic;
    std::optional<int> covers;
    std::string race;
    bool studied = false;
    std::string wanted;
    std::string trace;
    std::string engagement;
    bool listsPlans = false;
    std::string plan;
    std::optional<std::uint64_t> dice;
    std::string orders;
    std::vector<std::string> vehicles;
    std::vector<std::string> traits;
    std::vector<std::string> perks;
};

struct GeoOptions {
    std::optional<earth::Position> at;
    std::optional<earth::Position> to;
    std::optional<GameTime> time;
};

/// At most one is given.
struct CheckOptions {
    std::string show;
    std::string list;
};

ExitStatus runSim(const CommonOptions& common, const SimOptions& options);
ExitStatus runBattle(const CommonOptions& common, const BattleOptions& options);
ExitStatus runGeo(const CommonOptions& common, const GeoOptions& options);
ExitStatus runInspect(const CommonOptions& common, const std::string& file);
ExitStatus runReplay(const CommonOptions& common, const std::string& file);
ExitStatus runCheck(const CommonOptions& common, const CheckOptions& options);
ExitStatus runGraph(const CommonOptions& common, const std::string& only);

} // namespace lw::cli
