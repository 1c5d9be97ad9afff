#include "battle/generation/stamp.hpp"

#include "battle/generation/furnish.hpp"

#include <limits>

namespace lw::battle {
namespace {

Landmark::Kind landmarkKindOf(rules::PrefabKind kind) {
    switch (kind) {
    case rules::PrefabKind::Ufo: return Landmark::Kind::Ufo;
    case rules::PrefabKind::Transport: return Landmark::Kind::Transport;
    case rules::PrefabKind::AlienBuilding: return Landmark::Kind::AlienBuilding;
    case rules::PrefabKind::Building:
    case rules::PrefabKind::Facility: break;
    }
    return Landmark::Kind::Building;
}

class Stamper {
public:
    Stamper(Field& field, const rules::Blueprint& blueprint, Placement placement, Palette palette, Random& random)
        : field_(field), blueprint_(blueprint), frame_(blueprint, placement), palette_(palette), random_(random),
          once_(random.seed()), stamped_{.firstRoom = field.rooms.size(), .firstLandmark = field.landmarks.size()} {}

    Stamped stamp(Landmark::Kind kind) && {
        pickFurnishings();
        levelLand();
        forCells(blueprint_.levels, [&](rules::PlanPoint at, const rules::PlanCell& cell) { layGround(at, cell); });
        forCells(blueprint_.levels, [&](rules::PlanPoint at, const rules::PlanCell& cell) { standFeature(at, cell); });
        addRooms();
        addLandmarks(kind);
        for (const rules::PlanPoint at : blueprint_.posts) {
            stamped_.posts.push_back(
                {keyOf(blueprint_[at]).post, frame_.cellOf(at), frame_.facingOf(blueprint_[at].facing)});
        }
        for (const rules::PlanPoint at : blueprint_.entrances) {
            stamped_.entrances.push_back({frame_.cellOf(at), frame_.facingOf(blueprint_[at].facing)});
        }
        return std::move(stamped_);
    }

private:
    struct RoomPick {
        Ref<rules::FurnishingRule> furnishing; ///< For its first mark, which also gives the floor.
        Ground floor = Ground::Floor;
    };

    void forCells(int levels, auto visit) const {
        auto cell = blueprint_.cells.begin();
        for (int level = 0; level < levels; ++level) {
            for (int y = 0; y < blueprint_.depth; ++y) {
                for (int x = 0; x < blueprint_.width; ++x) {
                    visit(rules::PlanPoint{x, y, level}, *cell++);
                }
            }
        }
    }

    const rules::Key& keyOf(const rules::PlanCell& cell) const { return *blueprint_.keys[cell.key]; }
    bool isLeftAlone(const rules::PlanCell& cell) const {
        return keyOf(cell).keep == rules::Keep::All && blueprint_.keys[cell.groundKey]->keep == rules::Keep::All;
    }

    /// `purpose` tells apart the draws that one key makes.
    double luckOf(std::uint8_t key, unsigned purpose) {
        return blueprint_.keys[key]->pickedOnce ? fractionOf(once_, key * 4U + purpose) : random_.fraction();
    }

    void pickFurnishings() {
        for (const rules::PlanRoom& room : blueprint_.rooms) {
            RoomPick& pick = roomPicks_.emplace_back();
            if (!room.marks.empty()) {
                pick.furnishing = room.marks.front().furnishing.pick(random_.fraction());
                pick.floor =
                    pick.furnishing->floor.empty() ? pick.floor : pick.furnishing->floor.pick(random_.fraction());
            }
        }
    }

    /// To its mean height, under all that is drawn and all that overhangs.
    void levelLand() {
        const auto isLevelled = [&](const rules::PlanCell& cell) { return !isLeftAlone(cell) || cell.structure != 0; };
        int sumDm = 0;
        int count = 0;
        forCells(1, [&](rules::PlanPoint at, const rules::PlanCell& cell) {
            sumDm += isLevelled(cell) ? field_[frame_.cellOf(at)].heightDm : 0;
            count += isLevelled(cell) ? 1 : 0;
        });
        const auto meanDm = static_cast<std::uint8_t>(sumDm / std::max(count, 1));
        forCells(1, [&](rules::PlanPoint at, const rules::PlanCell& cell) {
            if (isLevelled(cell) && field_[frame_.cellOf(at)].heightDm != meanDm) {
                field_.reshape(frame_.cellOf(at)).heightDm = meanDm;
            }
        });
    }

    /// One of the prefab's numbers as the field's, or 0 if it is past the field's limit.
    static std::size_t renumbered(std::uint8_t number, std::size_t first, std::size_t limit) {
        return number != 0 && first + number <= limit ? first + number : 0;
    }

    void layGround(rules::PlanPoint at, const rules::PlanCell& cell) {
        const bool leftAlone = isLeftAlone(cell);
        if (leftAlone && cell.structure == 0 && cell.room == 0) {
            return;
        }
        const Cell where = frame_.cellOf(at);
        if (!leftAlone && field_[where].feature != Feature::None) {
            field_.replaceFeature(where, Feature::None);
        }
        Tile& tile = field_.reshape(where);
        tile.room = static_cast<RoomNumber>(renumbered(cell.room, stamped_.firstRoom, mostRooms));
        tile.structure = static_cast<std::uint8_t>(renumbered(cell.structure, stamped_.firstLandmark, mostLandmarks));
        if (const rules::Choice<Ground>& grounds = blueprint_.keys[cell.groundKey]->ground; !grounds.empty()) {
            const Ground plain =
                grounds.options.size() == 1 ? grounds.first() : grounds.pick(luckOf(cell.groundKey, 0));
            tile.ground = palette_(plain == Ground::Floor && cell.room != 0 ? roomPicks_[cell.room - 1U].floor : plain);
        }
    }

    void standFeature(rules::PlanPoint at, const rules::PlanCell& cell) {
        if (cell.startsFeature && luckOf(cell.key, 1) < keyOf(cell).chance) {
            frame_.place(field_, at, palette_(keyOf(cell).feature.pick(luckOf(cell.key, 2))), cell.facing);
        }
    }

    void addRooms() {
        Furnisher furnisher(field_, blueprint_, frame_, palette_, random_);
        for (std::size_t i = 0; i < blueprint_.rooms.size(); ++i) {
            const rules::PlanRoom& room = blueprint_.rooms[i];
            for (const rules::RoomMark& mark : room.marks) {
                const bool isFirst = &mark == &room.marks.front();
                furnisher.furnish(room, mark,
                                  isFirst ? *roomPicks_[i].furnishing : *mark.furnishing.pick(random_.fraction()));
            }
            if (field_.rooms.size() < mostRooms) {
                field_.rooms.push_back({.centre = centreOf(middleOf(room))});
            }
        }
    }

    /// The nearest cell to the middle that can be walked on, and if possible not one of a stairway.
    Cell middleOf(const rules::PlanRoom& room) const {
        constexpr int stairsPenalty = 1'000'000;
        rules::PlanBox box{room.floor.front(), room.floor.front()};
        std::ranges::for_each(room.floor, [&](rules::PlanPoint at) { box.include(at); });
        Cell middle;
        int least = std::numeric_limits<int>::max();
        for (const rules::PlanPoint at : room.floor) {
            const int east = 2 * at.x - box.first.x - box.last.x;
            const int south = 2 * at.y - box.first.y - box.last.y;
            const int away = east * east + south * south;
            const Cell cell = frame_.cellOf(at);
            if (away < least && field_.walkable(cell)) {
                const int cost = away + (field_.hasStairs(cell) || field_.isOpenBelow(cell) ? stairsPenalty : 0);
                middle = cost < least ? cell : middle;
                least = std::min(least, cost);
            }
        }
        return middle;
    }

    void addLandmarks(Landmark::Kind kind) {
        const Cell front = stepTowards(frame_.facingOf(rules::Compass::South));
        for (const rules::PlanBox& structure : blueprint_.structures) {
            const Vec2 one = centreOf(frame_.cellOf(structure.first));
            const Vec2 other = centreOf(frame_.cellOf(structure.last));
            if (field_.landmarks.size() < mostLandmarks) {
                field_.landmarks.push_back(
                    {.kind = kind,
                     .centre = (one + other) * 0.5,
                     .halfSize = Vec2{std::abs(one.x - other.x) + 1, std::abs(one.y - other.y) + 1} * 0.5,
                     .heading = {static_cast<double>(front.x), static_cast<double>(front.y)}});
            }
        }
    }

    Field& field_;
    const rules::Blueprint& blueprint_;
    PlanFrame frame_;
    Palette palette_;
    Random& random_;
    Seed once_;
    Stamped stamped_;
    std::vector<RoomPick> roomPicks_;
};

} // namespace

Cell footprintOf(const rules::PrefabRule& prefab, Facing front) {
    return stepTowards(front).x == 0 ? Cell{prefab.width, prefab.depth} : Cell{prefab.depth, prefab.width};
}

Stamped stamp(Field& field, const rules::PrefabRule& prefab, Placement placement, const rules::StyleRule& style,
              Random& random) {
    const rules::Blueprint& blueprint = prefab.blueprints.pick(random.fraction());
    const Palette palette = prefab.kind == rules::PrefabKind::Building ? Palette(style, random.seed()) : Palette();
    return Stamper(field, blueprint, placement, palette, random).stamp(landmarkKindOf(prefab.kind));
}

} // namespace lw::battle
