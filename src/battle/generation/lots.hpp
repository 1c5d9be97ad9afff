/// Chooses prefabs, and builds them where a map's plan has put them.
#pragma once

#include "battle/generation/generated_map.hpp"
#include "battle/generation/plot.hpp"
#include "rules/maps/map_rules.hpp"

#include <map>

namespace lw::battle {

/// A prefab that has its place but is not built yet, so that a UFO or the transport can still have the ground.
struct Lot {
    Ref<rules::PrefabRule> prefab;
    Frontage footprint;
    bool mirrored = false;
    std::optional<Ground> path; ///< It is laid from the front doors to the street.
    int setbackM = 0;           ///< From the street.
    bool objective = false;     ///< The place would have the fight here.
};

Lot lotAround(Vec2 centre, const rules::PrefabRule& prefab, Facing front);

/// Takes away the lots that touch the plot.
void vacate(std::vector<Lot>& lots, const Plot& plot);

/// Clears the lot and the ground before its doors. All of it must be on the field.
Stamped build(GeneratedMap& site, const Lot& lot, const rules::StyleRule& style, Random& random);

/// Picks the prefabs of one map, favouring those that it has seen least of.
class PrefabPicker {
public:
    PrefabPicker(const rules::MapRules& maps, const rules::StyleRule& style) : maps_(maps), style_(style) {}

    /// Nothing if none of that use fits. If the style has no prefab of the use, those of no style serve, and
    /// failing them those of other styles.
    Ref<rules::PrefabRule> pick(std::string_view use, int mostWidthM, int mostDepthM, Random& random);
    Ref<rules::PrefabRule> pick(std::string_view use, Random& random) {
        return pick(use, rules::longestPrefabSide, rules::longestPrefabSide, random);
    }

    /// That of the class of UFO, or else the one nearest in size. Nothing if the rules have no hulls.
    Ref<rules::PrefabRule> pickHull(std::string_view ufoId, int radiusM, Random& random);

private:
    struct Candidate {
        Ref<rules::PrefabRule> prefab;
        double weight = 1;
    };

    std::vector<Candidate>& candidatesFor(std::string_view use);

    const rules::MapRules& maps_;
    const rules::StyleRule& style_;
    std::map<std::string, std::vector<Candidate>, std::less<>> candidates_;
};

} // namespace lw::battle
