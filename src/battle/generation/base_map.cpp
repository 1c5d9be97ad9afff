#include "battle/generation/layouts.hpp"
#include "battle/generation/structures.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

constexpr int widestModule = 18;

int squaresBetween(const BaseModule& a, const BaseModule& b) {
    return std::abs(a.column - b.column) + std::abs(a.row - b.row);
}

/// Makes sure of a way in and of somewhere else to defend, and moves the grid to the origin.
void complete(BaseLayout& modules) {
    if (std::ranges::none_of(modules, &BaseModule::entrance)) {
        const int row = modules.empty() ? 0 : std::ranges::min(modules, {}, &BaseModule::row).row - 1;
        modules.push_back({modules.empty() ? 0 : modules.front().column, row, {RoomKind::Shaft}, true});
    }
    if (std::ranges::all_of(modules, &BaseModule::entrance)) {
        const BaseModule last = std::ranges::max(modules, {}, &BaseModule::row);
        modules.push_back({last.column, last.row + 1, {RoomKind::Shelter}, false});
    }
    const int left = std::ranges::min(modules, {}, &BaseModule::column).column;
    const int top = std::ranges::min(modules, {}, &BaseModule::row).row;
    for (BaseModule& module : modules) {
        module.column -= left;
        module.row -= top;
    }
}

} // namespace

void layOutBase(GeneratedMap& site, BaseLayout modules, Random& random) {
    complete(modules);
    Field& field = site.field;
    const Cell squares{std::ranges::max(modules, {}, &BaseModule::column).column + 1,
                       std::ranges::max(modules, {}, &BaseModule::row).row + 1};
    const int pitch = std::min(widestModule, (usualField - 4) / std::max(squares.x, squares.y));
    const Cell origin{(usualField - squares.x * pitch) / 2, (usualField - squares.y * pitch) / 2};
    const auto plotOf = [&](const BaseModule& module) {
        const Cell corner = origin + Cell{module.column * pitch, module.row * pitch};
        return Plot{corner, corner + Cell{pitch, pitch}};
    };

    for (std::size_t i = 0; i < std::size_t{usualField * usualField}; ++i) {
        field.reshape(field.cellOf(i)) = {Ground::Rock, Feature::Cliff};
    }
    for (const BaseModule& module : modules) {
        const Plot inside = plotOf(module).grown(-1);
        for (const Cell cell : plotOf(module).cells()) {
            field.reshape(cell) = {Ground::Floor, inside.holds(cell) ? Feature::None : Feature::Wall};
        }
        addRoom(field, inside, Feature::Crate, {.purpose = module.purpose, .furnishing = module.furnishing}, random);
        if (module.entrance) {
            site.entrances.push_back(centreOf(cellAt(inside.centre())));
        }
    }
    for (const BaseModule& module : modules) {
        const Plot plot = plotOf(module);
        cutDoor(field, {{plot.last.x, plot.first.y}, plot.last}, random);
        cutDoor(field, {{plot.first.x, plot.last.y}, plot.last}, random);
    }

    const auto depth = [&](const BaseModule& module) {
        int least = usualField;
        for (const BaseModule& other : modules) {
            least = other.entrance ? std::min(least, squaresBetween(module, other)) : least;
        }
        return least;
    };
    site.start = centreOf(cellAt(plotOf(std::ranges::max(modules, {}, depth)).centre()));
    field.rally = field.objective = site.start;
    field.exit = std::ranges::min(site.entrances, {}, [&](Spot entrance) { return distance(entrance, site.start); });
}

} // namespace lw::battle
