#include "battle/decision/height.hpp"

#include "battle/comms/safe_ground.hpp"
#include "battle/field/overlooks.hpp"
#include "battle/field/queries.hpp"

namespace lw::battle {
namespace {

/// Of the range of sight, the share at which an enemy is soon made out.
constexpr double vantageSightShare = 0.7;
constexpr double nightVantageShare = 0.6;
/// The shares of the range between which a vantage is looked for, first in the open and then in a street.
constexpr double openVantageShare = 0.8;
constexpr double streetVantageShare = 0.55;

constexpr double climbToVantageM = 30;
constexpr double higherWindowWorthM = 10;

std::optional<Spot> bestOverlook(const Field& field, const OverlookSearch& search) {
    const std::vector<Spot> found = findOverlooks(field, search, 1);
    return found.empty() ? std::nullopt : std::optional(found.front());
}

} // namespace

std::optional<Spot> vantageOn(const Situation& situation, Spot mark, double rangeM, const std::vector<Spot>& taken) {
    const Field& field = situation.field;
    const Spot here = situation.self.body.position;
    const double outerM =
        std::min(rangeM * (field.night ? nightVantageShare : 1), vantageSightShare * daySightM * field.sky.sight);
    const Spot centre = onLevel(mark, 0);
    std::optional<Spot> ground = highestPoint(field, {centre, outerM, outerM * openVantageShare, taken}, mark, here);
    if (!ground) {
        ground =
            highestPoint(field, {centre, outerM * openVantageShare, outerM * streetVantageShare, taken}, mark, here);
    }

    const std::optional<Spot> aloft =
        bestOverlook(field, {.from = ground.value_or(nearestFreeSpot(field, centre + direction(mark, here) * outerM)),
                             .mostWalkM = climbToVantageM,
                             .mayEnter = safeGround(situation, mark),
                             .target = mark,
                             .leastRangeM = outerM * streetVantageShare,
                             .mostRangeM = outerM / openVantageShare,
                             .lowestLevel = 1,
                             .storeyWorthM = higherWindowWorthM,
                             .taken = taken});
    return aloft ? aloft : ground;
}

std::optional<Spot> windowOn(const Situation& situation, Spot threat, double walkM, const std::vector<Spot>& taken) {
    const Field& field = situation.field;
    const Spot here = situation.self.body.position;
    const std::uint8_t building = field.at(here).structure;
    const double sightM = daySightM * field.sky.sight;
    if (building == 0 || (field.at(threat).structure == building && field.at(threat).room != 0) ||
        !within(here, threat, sightM + walkM / 2)) {
        return std::nullopt;
    }
    if (here.level > 0 && isAtWindow(field, here, threat) && overlooks(field, here, threat)) {
        return here;
    }
    return bestOverlook(field, {.from = here,
                                .mostWalkM = walkM,
                                .mayEnter = [&](Cell cell) { return field[cell].structure == building; },
                                .target = threat,
                                .mostRangeM = sightM,
                                .storeyWorthM = higherWindowWorthM,
                                .taken = taken});
}

bool mustStandToFire(const Field& field, Spot from, Spot threat) {
    return from.level > threat.level && !lineOfFire(field, from, threat) && overlooks(field, from, threat);
}

} // namespace lw::battle
