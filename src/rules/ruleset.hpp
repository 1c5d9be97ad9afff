/// All the rules of a game: the base game and the mods, merged and checked. It never changes once loaded, and the
/// state refers into it, so it must outlive every campaign and battle that uses it.
#pragma once

#include "core/result.hpp"
#include "rules/battle/battle_rules.hpp"
#include "rules/geo/geo_rules.hpp"
#include "rules/picture_rules.hpp"

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace lw::earth {
class Atlas;
}

namespace lw::rules {

struct Node;

/// Equirectangular, of any size. The night picture gives the city lights.
struct EarthPictures {
    std::filesystem::path day;
    std::filesystem::path night;
};

struct Ruleset {
    GeoRules geo;
    BattleRules battle;
    EarthPictures earthPictures;
    PictureRules pictures;
    std::vector<std::string> mods; ///< Their names, in order, without the base game.
    std::uint64_t fingerprint = 0; ///< A hash of the merged XML, by which a recording names its rules.
    std::vector<Error> warnings;   ///< About how its files were read. Unlike flaws, they do not fail `check`.

    auto catalogs() const { return std::tuple_cat(geo.catalogs(), battle.catalogs()); }

    template <class Rule>
    const Catalog<Rule>& catalog() const {
        return std::get<const Catalog<Rule>&>(catalogs());
    }
};

/// A failure lists everything that is wrong.
template <class T>
using Checked = tl::expected<T, std::vector<Error>>;

/// The base game in `data`, then each mod in turn, as one unchecked tree.
Checked<Node> mergeRules(const std::filesystem::path& data, std::span<const std::filesystem::path> mods);

/// What is wrong with rules that load, and will spoil the game: an Overmind with nothing to do, say. `check` refuses
/// these too, but playing only warns of them, since a saved campaign may need the mod. Nothing if the rules do not
/// load.
std::vector<Error> findFlaws(const std::filesystem::path& data, std::span<const std::filesystem::path> mods,
                             const earth::Atlas& atlas);

/// `data` is usually `dataFolder()`.
Checked<std::unique_ptr<const Ruleset>> loadRuleset(const std::filesystem::path& data,
                                                    std::span<const std::filesystem::path> mods = {});

} // namespace lw::rules
