#include "battle/field/overlooks.hpp"

#include "battle/field/queries.hpp"
#include "battle/field/sight.hpp"
#include "battle/field/walks.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

constexpr double overlookSpacingM = 1.9;
constexpr std::size_t mostLinesTried = 80;
/// An open edge is this much farther to walk to than a sill or a parapet that shields.
constexpr double openEdgeCostM = 8;

Cell cellTowards(Spot at, Spot target) {
    return cellAt(at + direction(at, target) * 0.9);
}

/// How much worse than a window the spot is to fire from, or nothing if it has no outlook that way.
std::optional<double> outlookCostM(const Field& field, Spot at, Spot target) {
    const Cell ahead = cellTowards(at, target);
    if (!field.contains(ahead)) {
        return std::nullopt;
    }
    const FeatureTraits& traits = field.traitsAt(ahead);
    const bool underSky = at.level > 0 && field.at(at).room == 0;
    if (traits.kind == FeatureKind::Window || (underSky && traits.solidM > 0 && traits.solidM < highCoverM)) {
        return 0;
    }
    return field.hasFloor(ahead) ? std::nullopt : std::optional(openEdgeCostM);
}

} // namespace

bool isAtWindow(const Field& field, Spot at, Spot target) {
    const Cell ahead = cellTowards(at, target);
    return field.contains(ahead) && field.traitsAt(ahead).kind == FeatureKind::Window;
}

bool overlooks(const Field& field, Spot from, Spot target) {
    const auto stance = from.level > target.level ? rules::BodyPosture::Stand : rules::BodyPosture::Crouch;
    return clarity(field, eyeAt(field, from, stance), eyeAt(field, target, rules::BodyPosture::Crouch)) > 0;
}

std::vector<Spot> findOverlooks(const Field& field, const OverlookSearch& search, std::size_t count) {
    const Walks walks(field, search.from, search.mostWalkM, search.mayEnter);
    std::vector<std::pair<double, std::size_t>> costs;
    for (const Walks::Reached& each : walks.reached()) {
        const Spot spot = centreOf(each.cell);
        if (spot.level < search.lowestLevel || !within(spot, search.target, search.mostRangeM) ||
            within(spot, search.target, search.leastRangeM)) {
            continue;
        }
        if (const auto costM = outlookCostM(field, spot, search.target); costM && isFitToStand(field, each.cell)) {
            costs.emplace_back(each.metres + *costM - search.storeyWorthM * spot.level, field.indexOf(each.cell));
        }
    }
    std::ranges::sort(costs);
    costs.resize(std::min(costs.size(), mostLinesTried));

    std::vector<Spot> found;
    for (auto each = costs.begin(); each != costs.end() && found.size() < count; ++each) {
        const Spot spot = centreOf(field.cellOf(each->second));
        const auto crowds = [&](Spot other) { return withinOnLevel(other, spot, overlookSpacingM); };
        if (std::ranges::none_of(search.taken, crowds) && std::ranges::none_of(found, crowds) &&
            overlooks(field, spot, search.target)) {
            found.push_back(spot);
        }
    }
    return found;
}

} // namespace lw::battle
