#include "battle/generation/stamp.hpp"
#include "generate/sheet/subjects.hpp"
#include "rules/battle/terrain_art.hpp"
#include "rules/maps/map_rules.hpp"
#include "ui/battlefield/art/cell_box.hpp"
#include "ui/battlefield/art/field_projection.hpp"

#include <fmt/format.h>

namespace lw::sheet {
namespace {

using battle::Cell;
using battle::Facing;
using battle::Feature;
using battle::Field;
using battle::Ground;
using ui::battlefield::CellBox;

constexpr int inset = 12;

/// A bare field, with a specimen near its corner.
class Stage {
public:
    Stage(const rules::Ruleset& rules, const Request& request, int side = battle::smallestField)
        : field(rules.battle.terrainTypes, side), request_(request) {
        field.night = request.night;
        field.sky.weather = request.weather.value_or(rules::Weather::Clear);
    }

    /// Walls round a room, with the walling that is given in two sides of it.
    void buildHut(Cell size, Feature wall, Feature opening, Ground roof = Ground::Air) {
        field.rooms.emplace_back();
        CellBox{0, 0, size.x, size.y}.forEach(0, [&](Cell at) {
            const Cell cell = at + Cell{inset, inset};
            const bool edge = at.x == 0 || at.y == 0 || at.x == size.x - 1 || at.y == size.y - 1;
            field.reshape(cell) = {.ground = Ground::Floor, .room = static_cast<battle::RoomNumber>(edge ? 0 : 1)};
            field.reshape(cell + battle::oneLevel).ground = roof;
            if (edge) {
                field.place(cell, (at.y == size.y - 1 && at.x % 2 == 1) || at.y == size.y / 2 ? opening : wall);
            }
        });
    }

    void show(Pages& pages, std::string caption, Cell size, double heightM, float pixelsPerMetre,
              int cutAt = ui::battlefield::Cutaway::whole) const {
        const float aboveM = static_cast<float>(heightM) * ui::battlefield::northPerHeight;
        const ui::Rect area{inset, inset - aboveM, static_cast<float>(size.x), static_cast<float>(size.y) + aboveM};
        pages.add({.field = field, .biome = request_.biome.value_or(earth::Biome::Farmland)},
                  {std::move(caption), area.inset(-1.2F), request_.pixelsPerMetre.value_or(pixelsPerMetre), cutAt});
    }

    Field field;

private:
    const Request& request_;
};

bool joinsUp(const rules::TerrainArt& art) {
    return std::ranges::find(art.parts, rules::PartPlacing::Join, &rules::Part::on) != art.parts.end();
}

/// An L, which shows how things join.
constexpr std::array<Cell, 6> elbow{{{0, 0}, {0, 1}, {0, 2}, {1, 2}, {2, 2}, {3, 2}}};

} // namespace

void showGrounds(Pages& pages, const rules::Ruleset& rules, const Request& request) {
    for (const rules::GroundRule& ground : rules.battle.terrainTypes.grounds) {
        if (ground.number == Ground::Air || !request.wants(ground.id)) {
            continue;
        }
        constexpr Cell size{7, 5};
        Stage stage(rules, request);
        const auto lay = [&](Cell at) { stage.field.reshape(at + Cell{inset, inset}).ground = ground.number; };
        if (ground.art->roof != rules::RoofShape::Flat) {
            stage.buildHut(size, Feature::Wall, Feature::Window, ground.number);
        } else if (joinsUp(*ground.art)) {
            std::ranges::for_each(elbow, lay);
        } else {
            CellBox{0, 0, size.x, size.y}.forEach(0, lay);
        }
        stage.show(pages, ground.id, size, 3, 22);
    }
}

void showFeatures(Pages& pages, const rules::Ruleset& rules, const Request& request) {
    for (const rules::FeatureRule& feature : rules.battle.terrainTypes.features) {
        if (feature.number == Feature::None || feature.art->spansM > 0 || !request.wants(feature.id)) {
            continue;
        }
        const rules::FeatureTraits& traits = feature.traits;
        Stage stage(rules, request);
        Cell size{4, 3};
        if (traits.dividesRooms()) {
            const bool wall = traits.kind == rules::FeatureKind::Wall;
            size = {5, 4};
            stage.buildHut(size, wall ? feature.number : Feature::Wall, wall ? Feature::Window : feature.number);
        } else if (feature.art->wall || (joinsUp(*feature.art) && traits.width * traits.length == 1)) {
            for (const Cell at : elbow) {
                stage.field.place(at + Cell{inset, inset}, feature.number);
            }
        } else {
            size = {traits.length + 1 + traits.width, std::max(traits.length, traits.width)};
            stage.field.place({inset, inset + size.y - traits.width}, feature.number, Facing::East);
            stage.field.place({inset + traits.length + 1, inset + size.y - traits.length}, feature.number,
                              Facing::South);
        }
        stage.show(pages, feature.id, size, std::max({traits.solidM, traits.foliageM, 3.0}), size.x > 12 ? 16 : 28);
    }
}

void showPrefabs(Pages& pages, const rules::Ruleset& rules, const Request& request) {
    const rules::MapRules& maps = *rules.battle.maps;
    const Ref<rules::StyleRule> asked = maps.styles.find(request.style);
    for (const rules::PrefabRule& prefab : maps.prefabs) {
        if (!request.wants(prefab.id) ||
            (asked && request.ids.empty() && (prefab.styles.empty() || !prefab.belongsIn(*asked)))) {
            continue;
        }
        const rules::StyleRule& own = prefab.styles.empty() ? maps.styleOf("") : *prefab.styles.front();
        const rules::StyleRule& style = asked ? *asked : own;
        Stage stage(rules, request, rules::longestPrefabSide + 2 * inset);
        Random random(Seed{request.seed}, prefab.id);
        stamp(stage.field, prefab, {{inset, inset}}, style, random);
        int top = -1;
        for (const battle::Room& room : stage.field.rooms) {
            top = std::max(top, room.centre.level);
        }
        const Cell size{prefab.width, prefab.depth};
        const int whole = ui::battlefield::Cutaway::whole;
        stage.show(pages, prefab.id, size, (top + 2) * rules::storeyM, 16, request.cutAt.value_or(whole));
        for (int level = top; level >= 0 && !request.cutAt; --level) {
            stage.show(pages, fmt::format("level {}", level), size, (top + 2) * rules::storeyM, 16, level);
        }
    }
}

} // namespace lw::sheet
