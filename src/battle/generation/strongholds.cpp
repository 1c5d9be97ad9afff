#include "battle/generation/strongholds.hpp"

#include <algorithm>
#include <tuple>

namespace lw::battle {
namespace {

constexpr std::size_t mostSuspectedRooms = 20;

struct Stronghold {
    bool alien = false;
    double distanceM = 0;           ///< From the objective to its nearest wall.
    std::vector<std::size_t> rooms; ///< The nearest to the objective first.
};

/// Those that have rooms: first what aliens have built, and otherwise the nearest first.
std::vector<Stronghold> structuresByDistance(const Field& field) {
    std::vector<Stronghold> structures;
    for (const Landmark& landmark : field.landmarks) {
        const Vec2 offset = landmark.centre - field.objective;
        const Vec2 gap{std::max(0.0, std::abs(offset.x) - landmark.halfSize.x),
                       std::max(0.0, std::abs(offset.y) - landmark.halfSize.y)};
        structures.push_back({landmark.kind != Landmark::Kind::Building, distance(gap, {})});
    }
    for (std::size_t i = 0; i < field.rooms.size(); ++i) {
        if (const std::size_t structure = field.at(field.rooms[i].centre).structure; structure != 0) {
            structures[structure - 1].rooms.push_back(i);
        }
    }
    std::erase_if(structures, [](const Stronghold& each) { return each.rooms.empty(); });
    std::ranges::sort(structures, {}, [](const Stronghold& each) {
        return std::tuple(!each.alien, each.distanceM, each.rooms.front());
    });
    for (Stronghold& structure : structures) {
        std::ranges::sort(structure.rooms, {}, [&](std::size_t room) {
            return std::pair(distance(field.rooms[room].centre, field.objective), room);
        });
    }
    return structures;
}

} // namespace

std::vector<Spot> roomsAtObjective(const Field& field) {
    std::vector<Spot> centres;
    if (const std::vector<Stronghold> structures = structuresByDistance(field); !structures.empty()) {
        for (const std::size_t room : structures.front().rooms) {
            centres.push_back(field.rooms[room].centre);
        }
    }
    return centres;
}

std::vector<Spot> groundFloorRoomsAtObjective(const Field& field) {
    std::vector<Spot> centres = roomsAtObjective(field);
    std::erase_if(centres, [](Spot centre) { return centre.level > 0; });
    return centres;
}

void suspectRoomsNearObjective(Field& field, int radiusM, bool raid) {
    const std::size_t enough = raid ? 10 : 5;
    const double reachM = radiusM + (raid ? 20 : 8);
    for (Room& room : field.rooms) {
        room.suspected = false;
    }
    std::size_t count = 0;
    for (const Stronghold& structure : structuresByDistance(field)) {
        const bool wanted = count < enough && structure.distanceM <= reachM &&
                            count + structure.rooms.size() <= (raid ? mostSuspectedRooms : 2 * enough);
        if (!structure.alien && !wanted && count > 0) {
            continue;
        }
        // Of a very large building, they hold the part nearest to the objective.
        const std::size_t held = std::min(structure.rooms.size(), structure.alien ? mostRooms : mostSuspectedRooms);
        for (const std::size_t room : std::span(structure.rooms).first(held)) {
            field.rooms[room].suspected = true;
        }
        count += held;
    }
}

} // namespace lw::battle
