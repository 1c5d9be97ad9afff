#include "battle/field/queries.hpp"
#include "battle/generation/connection.hpp"
#include "battle/generation/landscape.hpp"
#include "battle/generation/lots.hpp"
#include "battle/generation/sites.hpp"
#include "battle/generation/structures.hpp"

namespace lw::battle {
namespace {

/// From one square of the grid to the next. Neighbours share a wall.
constexpr int squareM = 15;

/// The first of the two cells of a doorway, along a square's wall.
constexpr int doorwayM = 7;

constexpr int rockAroundM = 3;
constexpr int mostSquares = (largestField - 2 * rockAroundM) / squareM;

int squaresBetween(const BaseModule& a, const BaseModule& b) {
    return std::max({0, a.column - b.column - b.side + 1, b.column - a.column - a.side + 1}) +
           std::max({0, a.row - b.row - b.side + 1, b.row - a.row - a.side + 1});
}

/// Makes sure of a way in and of somewhere else to defend, and moves the grid to the origin.
BaseLayout completed(BaseLayout modules) {
    if (std::ranges::none_of(modules, &BaseModule::entrance)) {
        const BaseModule first = modules.empty() ? BaseModule() : std::ranges::min(modules, {}, &BaseModule::row);
        modules.push_back({first.column, first.row - 1, {RoomKind::Shaft}, true, rules::Furnishing::Drums});
    }
    if (std::ranges::all_of(modules, &BaseModule::entrance)) {
        const BaseModule last = std::ranges::max(modules, {}, [](const BaseModule& m) { return m.row + m.side; });
        modules.push_back({last.column, last.row + last.side, {RoomKind::Shelter}, false, rules::Furnishing::Bunks});
    }
    const int left = std::ranges::min(modules, {}, &BaseModule::column).column;
    const int top = std::ranges::min(modules, {}, &BaseModule::row).row;
    for (BaseModule& module : modules) {
        module.column -= left;
        module.row -= top;
    }
    std::erase_if(modules, [](const BaseModule& m) { return std::max(m.column, m.row) + m.side > mostSquares; });
    return modules;
}

/// Columns and rows.
Cell extentOf(const BaseLayout& modules) {
    Cell squares;
    for (const BaseModule& module : modules) {
        squares = {std::max(squares.x, module.column + module.side), std::max(squares.y, module.row + module.side)};
    }
    return squares;
}

std::string_view lookAlikeOf(const BaseModule& module) {
    constexpr PerEnum<rules::Furnishing, std::string_view> ids{{"stores", "quarters", "laboratory", "lift"}};
    return module.furnishing == rules::Furnishing::Drums && module.side == 2 ? "hangar" : ids[module.furnishing];
}

class BaseMaker {
public:
    BaseMaker(const SiteSpec& spec, Random& random)
        : spec_(spec), random_(random), picker_(*spec.rules->maps, *spec.style), modules_(completed(spec.base)) {
        const Cell size = times(extentOf(modules_), squareM);
        const int side = std::max(smallestField, (std::max(size.x, size.y) + 2 * rockAroundM + 7) / 8 * 8);
        origin_ = {(side - size.x) / 2, (side - size.y) / 2};
        site_.field = Field(spec.rules->terrainTypes, side);
    }

    GeneratedMap make() && {
        Field& field = site_.field;
        forCellsOf(field, Plot::of(field), [&](Cell cell) { field.reshape(cell) = {Ground::Rock, Feature::Cliff}; });
        for (const BaseModule& module : modules_) {
            buildFacility(module);
        }
        for (const BaseModule& module : modules_) {
            fitDoors(module);
        }
        std::vector<Spot> places;
        for (const Room& room : field.rooms) {
            // An aircraft may stand on the very middle.
            if (room.centre.level == 0) {
                places.push_back(nearestFreeSpot(field, room.centre));
            }
        }
        site_.start = field.rally = field.objective = middleOf(deepest());
        connect(field, site_.start, places);
        for (const BaseModule& module : modules_) {
            if (module.entrance) {
                site_.entrances.push_back(middleOf(module));
            }
        }
        const auto fromStart = [&](Spot entrance) { return distance(entrance, site_.start); };
        field.exit = site_.entrances.empty() ? site_.start : std::ranges::min(site_.entrances, {}, fromStart);
        return std::move(site_);
    }

private:
    Plot plotOf(int column, int row, int side) const {
        return Plot::from(origin_ + times({column, row}, squareM), {side * squareM + 1, side * squareM + 1});
    }
    Plot plotOf(const BaseModule& module) const { return plotOf(module.column, module.row, module.side); }

    /// The floor of a room that is nearest to its middle, in the open.
    Spot middleOf(const BaseModule& module) const {
        const Field& field = site_.field;
        const Spot middle = plotOf(module).centre();
        std::optional<Spot> best;
        forCellsOf(field, plotOf(module), [&](Cell cell) {
            const bool open = field[cell].room != 0 && field.walkable(cell) &&
                              std::ranges::all_of(neighbours, [&](Cell step) { return field.walkable(cell + step); });
            if (open && (!best || distance(centreOf(cell), middle) < distance(*best, middle))) {
                best = centreOf(cell);
            }
        });
        return best.value_or(centreOf(cellAt(middle)));
    }

    /// The farthest from any entrance.
    const BaseModule& deepest() const {
        return *std::ranges::max_element(modules_, {}, [&](const BaseModule& module) {
            int least = 2 * mostSquares;
            for (const BaseModule& other : modules_) {
                least = other.entrance ? std::min(least, squaresBetween(module, other)) : least;
            }
            return least;
        });
    }

    Ref<rules::PrefabRule> prefabFor(const BaseModule& module) {
        const int sideM = plotOf(module).width();
        const Room room{.purpose = module.purpose};
        for (const std::string_view id : {room.purposeId(), lookAlikeOf(module)}) {
            const Ref<rules::PrefabRule> prefab = picker_.pick("facility-" + std::string(id), sideM, sideM, random_);
            if (prefab && prefab->width == sideM && prefab->depth == sideM) {
                return prefab;
            }
        }
        return {};
    }

    void buildFacility(const BaseModule& module) {
        Field& field = site_.field;
        const Plot plot = plotOf(module);
        const std::size_t firstRoom = field.rooms.size();
        if (const Ref<rules::PrefabRule> prefab = prefabFor(module)) {
            const auto front = static_cast<Facing>(random_.index(4));
            forCellsOf(field, plot, [&](Cell cell) { clearFeature(field, cell); });
            stamp(field, *prefab, {plot.first, front}, *spec_.style, random_);
            site_.prefabIds.push_back(prefab->id);
            park(module, front);
        } else {
            forCellsOf(field, plot, [&](Cell cell) {
                field.reshape(cell) = {Ground::Floor, plot.grown(-1).holds(cell) ? Feature::None : Feature::Wall};
            });
            addRoom(field, plot.grown(-1), Feature::Crate, random_);
        }
        for (Room& room : std::span(field.rooms).subspan(firstRoom)) {
            room.purpose = module.purpose;
            room.furnishing = module.furnishing;
        }
    }

    /// The aircraft is part of the hall that it stands in.
    void park(const BaseModule& module, Facing front) {
        const Plot hall = plotOf(module).grown(-3);
        const Ref<rules::PrefabRule> aircraft =
            module.parked
                ? picker_.pick("parked-" + std::string(nameOf(*module.parked)), hall.width(), hall.depth(), random_)
                : Ref<rules::PrefabRule>();
        if (!aircraft) {
            return;
        }
        Field& field = site_.field;
        const RoomNumber room = field.at(hall.centre()).room;
        const Lot lot = lotAround(hall.centre(), *aircraft, front);
        build(site_, lot, *spec_.style, random_);
        forCellsOf(field, lot.footprint.plot,
                   [&](Cell cell) { field.reshape(cell).room = field[cell].room == 0 ? room : field[cell].room; });
    }

    /// Opens each doorway that has a neighbour behind it, and walls up the others.
    void fitDoors(const BaseModule& module) {
        for (const Facing out : allOf<Facing>()) {
            const Frontage wall{plotOf(module), out};
            for (int square = 0; square < module.side; ++square) {
                const Plot doorway = wall.part(square * squareM + doorwayM, 0, 2, 1).plot;
                const Cell beyond = doorway.first + stepTowards(out);
                const bool leads =
                    std::ranges::any_of(modules_, [&](const auto& m) { return plotOf(m).holds(beyond); });
                const Feature solid = site_.field[wall.part(square * squareM, 0, 1, 1).plot.first].feature;
                forCellsOf(site_.field, doorway, [&](Cell cell) { fitDoor(cell, leads, solid); });
            }
        }
    }

    void fitDoor(Cell cell, bool leads, Feature solid) {
        Field& field = site_.field;
        if (leads != (field.traitsAt(cell).kind == FeatureKind::Door)) {
            const Feature wall = field.traitsOf(solid).kind == FeatureKind::Wall ? solid : Feature::Wall;
            field.replaceFeature(cell, leads ? Feature::Door : wall);
        }
    }

    const SiteSpec& spec_;
    Random& random_;
    PrefabPicker picker_;
    BaseLayout modules_;
    Cell origin_;
    GeneratedMap site_;
};

} // namespace

GeneratedMap makeBase(const SiteSpec& spec, Random& random) {
    return BaseMaker(spec, random).make();
}

} // namespace lw::battle
