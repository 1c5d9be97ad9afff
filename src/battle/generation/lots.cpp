#include "battle/generation/lots.hpp"

#include "battle/generation/landscape.hpp"

namespace lw::battle {
namespace {

constexpr int doorstepM = 2;

void clearWayFrom(Field& field, const Entrance& entrance, const Lot& lot) {
    const Cell step = stepTowards(entrance.out);
    const bool toStreet = lot.path && entrance.out == lot.footprint.front;
    Cell cell = entrance.door;
    while (lot.footprint.plot.holds(cell)) {
        cell = cell + step;
    }
    for (int metres = 0; metres < (toStreet ? std::max(lot.setbackM, doorstepM) : doorstepM); ++metres) {
        if (!field.contains(cell) || field[cell].structure != 0 || field.hasStairs(cell)) {
            return;
        }
        if (!field.traitsAt(cell).walkable) {
            clearFeature(field, cell);
        }
        if (toStreet && metres < lot.setbackM) {
            clearFeature(field, cell);
            field.reshape(cell).ground = *lot.path;
        }
        cell = cell + step;
    }
}

} // namespace

Lot lotAround(Vec2 centre, const rules::PrefabRule& prefab, Facing front) {
    return {.prefab = prefab, .footprint = {Plot::around(centre, footprintOf(prefab, front)), front}};
}

void vacate(std::vector<Lot>& lots, const Plot& plot) {
    std::erase_if(lots, [&](const Lot& lot) { return lot.footprint.plot.sharedWith(plot).area() > 0; });
}

Stamped build(GeneratedMap& site, const Lot& lot, const rules::StyleRule& style, Random& random) {
    Field& field = site.field;
    forCellsOf(field, lot.footprint.plot, [&](Cell cell) { clearFeature(field, cell); });
    Stamped stamped =
        stamp(field, *lot.prefab, {lot.footprint.plot.first, lot.footprint.front, lot.mirrored}, style, random);
    for (const Entrance& entrance : stamped.entrances) {
        clearWayFrom(field, entrance, lot);
    }
    site.posts.insert(site.posts.end(), stamped.posts.begin(), stamped.posts.end());
    site.prefabIds.push_back(lot.prefab->id);
    return stamped;
}

std::vector<PrefabPicker::Candidate>& PrefabPicker::candidatesFor(std::string_view use) {
    if (const auto known = candidates_.find(use); known != candidates_.end()) {
        return known->second;
    }
    std::vector<Candidate> own;
    std::vector<Candidate> common;
    std::vector<Candidate> foreign;
    for (const rules::PrefabRule& prefab : maps_.prefabs) {
        if (prefab.serves(use)) {
            std::vector<Candidate>& styled = prefab.belongsIn(style_) ? own : foreign;
            (prefab.styles.empty() ? common : styled).push_back({prefab, prefab.weight});
        }
    }
    const std::vector<Candidate>& borrowed = common.empty() ? foreign : common;
    return candidates_[std::string(use)] = own.empty() ? borrowed : own;
}

Ref<rules::PrefabRule> PrefabPicker::pick(std::string_view use, int mostWidthM, int mostDepthM, Random& random) {
    std::vector<Candidate>& candidates = candidatesFor(use);
    std::vector<double> weights;
    weights.reserve(candidates.size());
    for (const auto& [prefab, weight] : candidates) {
        weights.push_back(prefab->width <= mostWidthM && prefab->depth <= mostDepthM ? weight : 0);
    }
    if (std::ranges::none_of(weights, [](double weight) { return weight > 0; })) {
        return {};
    }
    Candidate& picked = candidates[random.weightedIndex(weights)];
    picked.weight = std::max(picked.weight * 0.5, 1e-6);
    return picked.prefab;
}

Ref<rules::PrefabRule> PrefabPicker::pickHull(std::string_view ufoId, int radiusM, Random& random) {
    if (const Ref<rules::PrefabRule> own = pick("ufo-" + std::string(ufoId), random)) {
        return own;
    }
    const auto misfitOf = [&](Ref<rules::PrefabRule> hull) {
        return std::abs(std::max(hull->width, hull->depth) / 2 - radiusM);
    };
    std::vector<Ref<rules::PrefabRule>> hulls;
    for (const rules::PrefabRule& prefab : maps_.prefabs) {
        if (prefab.kind == rules::PrefabKind::Ufo) {
            hulls.emplace_back(prefab);
        }
    }
    if (hulls.empty()) {
        return {};
    }
    const int least = misfitOf(std::ranges::min(hulls, {}, misfitOf));
    std::erase_if(hulls, [&](Ref<rules::PrefabRule> hull) { return misfitOf(hull) > least; });
    return random.pick(hulls);
}

} // namespace lw::battle
