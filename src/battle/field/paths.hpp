/// A* over the field, up and down its stairs and over its open edges, with a cost for being in sight of known enemies.
#pragma once

#include "battle/field/sight.hpp"
#include "battle/field/vehicle_footprint.hpp"
#include "rules/battle/ai_rules.hpp"

#include <deque>
#include <optional>
#include <span>

namespace lw::battle {

/// The cells still to be entered, with the next one last.
using Path = std::vector<Cell>;

/// Holds only working memory and what it can derive from the field, so it is never saved.
class Pathfinder {
public:
    /// Nothing if `to` cannot be reached. Only the first few `threats` count, so give the worst first. It goes
    /// some way round to keep out of the `shunned` rooms, and clear of `vehicles`.
    std::optional<Path> find(const Field& field, Cell from, Cell to, rules::Care care = rules::Care::Direct,
                             std::span<const Spot> threats = {}, std::span<const RoomNumber> shunned = {},
                             std::span<const VehicleFootprint> vehicles = {});

private:
    struct SearchNode {
        std::uint32_t search = 0; ///< The other members are left over from an earlier search unless this is current.
        std::uint32_t cost = 0;
        std::uint32_t cameFrom = 0; ///< The index of a cell.
        std::uint16_t risk = 0;
        bool walkable = false;
        bool closed = false;
    };
    struct CachedViewshed {
        Cell from;
        CellSet seen;
    };
    struct Request;

    void forgetStaleViewsheds(const Field& field);
    const CellSet& seenFrom(const Field& field, Cell cell);
    void expand(const Field& field, Cell cell, const Request& request);
    void changeLevel(const Field& field, Cell cell, const Request& request);
    SearchNode& nodeAt(const Field& field, Cell cell, const Request& request);
    void offer(const Field& field, Cell from, Cell next, std::uint32_t stepCost, const Request& request);
    Path walkBack(const Field& field, Cell from, Cell to) const;

    std::vector<SearchNode> nodes_;
    std::vector<std::uint64_t> open_;
    std::uint32_t search_ = 0;
    std::deque<CachedViewshed> viewsheds_; ///< A search points into it while it grows.
    std::uint32_t viewshedsRevision_ = 0;
};

/// Puts threats in the order that Pathfinder::find() wants.
void sortNearestFirst(std::vector<Spot>& threats, Spot here);

} // namespace lw::battle
