/// A small field as the battle screen sees it, on which a test builds houses and stands figures, with no battle behind
/// it.
#pragma once

#include "support/rules/shipped_rules.hpp"
#include "ui/battlefield/scene.hpp"

namespace lw::test {

struct StagedScene : ui::battlefield::FieldScene {
    explicit StagedScene(const rules::BattleRules& given = shippedRules().battle, int side = battle::smallestField)
        : rules(given), field(given.terrainTypes, side) {
        view.field = field;
        tickShare = 0;
        // So that the references which are returned below stay good.
        view.soldiers.reserve(16);
        view.others.reserve(16);
    }
    StagedScene(const StagedScene&) = delete;
    StagedScene& operator=(const StagedScene&) = delete;

    /// Ten metres square, with one room on each storey and a flat roof. Returns the number of the structure.
    std::uint8_t buildHouse(battle::Cell corner, int storeys) {
        constexpr int sideM = 10;
        field.landmarks.push_back({.centre = {corner.x + sideM / 2.0, corner.y + sideM / 2.0}, .halfSize = {5, 5}});
        const auto structure = static_cast<std::uint8_t>(field.landmarks.size());
        for (int level = 0; level <= storeys; ++level) {
            field.rooms.push_back({.centre = centreOf(corner + battle::Cell{5, 5, level})});
            view.roomsSeen.push_back(true);
            for (int i = 0; i < sideM * sideM; ++i) {
                const battle::Cell offset{i % sideM, i / sideM, level};
                const bool edge = offset.x % (sideM - 1) == 0 || offset.y % (sideM - 1) == 0;
                battle::Tile& tile = field.reshape(corner + offset);
                tile.structure = structure;
                tile.ground = battle::Ground::Floor;
                tile.feature = edge && level < storeys ? battle::Feature::Wall : battle::Feature::None;
                tile.room = static_cast<battle::RoomNumber>(edge || level == storeys ? 0 : field.rooms.size());
            }
        }
        return structure;
    }

    /// With a rifle, facing east.
    battle::AgentView& addSoldier(battle::Cell at) {
        view.soldiers.push_back({.figure = figureOf(battle::Faction::Squad, "cover", at), .sightM = 55});
        view.watchers.push_back({centreOf(at), 55});
        return view.soldiers.back().figure;
    }

    battle::AgentView& addAlien(battle::Cell at, std::string_view unit = "ashen") {
        return view.others.emplace_back(figureOf(battle::Faction::Aliens, unit, at));
    }

    static void put(battle::AgentView& figure, battle::Cell at) { figure.position = figure.previous = centreOf(at); }

    const rules::BattleRules& rules;
    battle::Field field;

private:
    battle::AgentView figureOf(battle::Faction side, std::string_view unit, battle::Cell at) {
        const auto kind = rules.units.find(unit);
        return {.id = {++figures_},
                .side = side,
                .unit = kind,
                .position = centreOf(at),
                .previous = centreOf(at),
                .facing = {1, 0},
                .weapon = kind->weapon};
    }

    std::uint32_t figures_ = 0;
};

/// Of the green channel, which is allowed to be off by a rounding.
inline int pixelsUnlike(const ui::Image& a, const ui::Image& b) {
    int count = 0;
    for (int i = 0; i < a.width() * a.height(); ++i) {
        const auto green = [i](const ui::Image& image) { return static_cast<int>((image.row(0)[i] >> 8U) & 0xFFU); };
        count += std::abs(green(a) - green(b)) > 2 ? 1 : 0;
    }
    return count;
}

} // namespace lw::test
