/// A blueprint in the making: one mix of a prefab's plans, in which rooms are found, roofs added and mistakes named.
#pragma once

#include "rules/maps/prefab.hpp"

#include <functional>
#include <span>

namespace lw::rules {

/// What can be relied on, whatever a key's luck.
struct KeyNature {
    bool hasGround : 1 = false; ///< Of its own, or by keeping what it finds.
    bool keeps : 1 = false;
    bool firm : 1 = false; ///< Its ground can be walked on.
    bool outdoors : 1 = false;
    bool plainFloor : 1 = false;
    bool hasFeature : 1 = false;
    bool blocks : 1 = false; ///< Its feature might bar the way.
    bool divides : 1 = false;
    bool door : 1 = false;
    bool opening : 1 = false; ///< It might be a door or a window.
    bool stairs : 1 = false;
    bool bears : 1 = false; ///< It holds up a floor.
    bool marksRoom : 1 = false;
    bool post : 1 = false;
    std::uint8_t width = 1;
    std::uint8_t length = 1;
};

KeyNature natureOf(const Key& key, const TerrainTypes& types);

/// The keys of one variant of a prefab: one for each letter of its alphabet, and then those that the game adds.
struct DraftKeys {
    std::vector<std::shared_ptr<const Key>> keys;
    std::vector<KeyNature> natures;
    std::uint8_t air = 0;
    std::uint8_t clearedLand = 0;
    std::uint8_t floor = 0;
    std::optional<std::uint8_t> roof;
};

struct Square {
    PlanCell cell;
    KeyNature is;            ///< `hasGround` and `firm` follow the ground that it is given.
    bool border : 1 = false; ///< It is just outside the plan.
    bool air : 1 = false;
    bool indoors : 1 = false; ///< It is in a room, or is a room's wall.
    bool seen : 1 = false;    ///< By the step in hand.
    bool reached : 1 = false;

    bool passable() const { return is.firm && !is.blocks; }
};

/// A square's place in a draft. A border round each level gives every square of the plan all its neighbours.
using SquareIndex = int;

class Draft {
public:
    using Reject = std::function<void(PlanPoint at, std::string cause)>;

    /// Each storey is row by row, of places in `keys`. If `cutShort`, the stairs of the last are left out.
    Draft(int width, int depth, std::span<const std::span<const std::uint8_t>> storeys, bool cutShort,
          const DraftKeys& keys, Reject reject);

    /// Works out the rest, and rejects what is wrong. `unmarked` furnishes the rooms that no key marks.
    Blueprint finish(PrefabKind kind, const Choice<Ref<FurnishingRule>>& unmarked) &&;

private:
    // In draft_rooms.cpp.
    void findRooms(int level, const Choice<Ref<FurnishingRule>>& unmarked);
    void settleSpace(std::span<const SquareIndex> space, const Choice<Ref<FurnishingRule>>& unmarked);
    std::vector<RoomMark> marksIn(std::span<const SquareIndex> space,
                                  const Choice<Ref<FurnishingRule>>& unmarked) const;
    bool isUnderSky(SquareIndex index) const;
    void rejectGap(SquareIndex inside, std::string_view what);
    void addRoofs(int level);
    void lendGrounds();
    std::optional<SquareIndex> lenderTo(SquareIndex index) const;
    void findStructures(PrefabKind kind);

    // In draft_features.cpp.
    void standFeatures();
    void standLarge(SquareIndex corner);
    bool isDrawnWhole(SquareIndex corner, int across, int down) const;
    int facingMerit(SquareIndex corner, Compass facing) const;
    int outlookMerit(SquareIndex index, Compass facing) const;
    void keepWaysClear();

    // In draft_ways.cpp.
    bool addLandings();
    void checkDoors();
    void checkSupport();
    void findWays();
    void checkReach(int levels);

    Square& at(SquareIndex index) { return squares_[static_cast<std::size_t>(index)]; }
    const Square& at(SquareIndex index) const { return squares_[static_cast<std::size_t>(index)]; }
    const Key& keyAt(SquareIndex index) const { return *keys_->keys[at(index).cell.key]; }
    SquareIndex indexOf(PlanPoint point) const { return point.level * up_ + (point.y + 1) * south_ + point.x + 1; }
    PlanPoint pointOf(SquareIndex index) const { return {index % south_ - 1, index % up_ / south_ - 1, index / up_}; }
    SquareIndex stepTo(Compass side) const { return sides_[static_cast<std::size_t>(side)]; }
    bool hasLevelAbove(SquareIndex index) const { return index + up_ < std::ssize(squares_); }
    void lay(SquareIndex index, std::uint8_t key);
    void giveGround(SquareIndex index, std::uint8_t key);
    void forgetSeen();
    void reject(SquareIndex index, std::string cause) const { reject_(pointOf(index), std::move(cause)); }

    template <class Visit>
    void forSquares(int level, Visit visit) {
        for (int y = 0; y < blueprint_.depth; ++y) {
            const SquareIndex first = indexOf({0, y, level});
            for (SquareIndex index = first; index < first + blueprint_.width; ++index) {
                visit(index, at(index));
            }
        }
    }

    /// Marks as seen, and lists, the squares of the start's level that are joined to it by those that `joins`.
    /// The list lasts until the next flood.
    template <class Joins>
    std::span<const SquareIndex> flood(SquareIndex start, Joins joins) {
        flooded_.assign(1, start);
        at(start).seen = true;
        for (std::size_t i = 0; i < flooded_.size(); ++i) {
            for (const SquareIndex step : sides_) {
                if (const SquareIndex next = flooded_[i] + step;
                    !at(next).seen && !at(next).border && joins(at(next))) {
                    at(next).seen = true;
                    flooded_.push_back(next);
                }
            }
        }
        return flooded_;
    }

    Ref<DraftKeys> keys_;
    Reject reject_;
    Blueprint blueprint_;
    int storeys_;
    SquareIndex south_;
    SquareIndex up_;
    std::array<SquareIndex, 4> sides_;
    std::vector<Square> squares_;
    std::vector<SquareIndex> standing_;    ///< The squares that are drawn with a feature or a post, in order.
    std::vector<SquareIndex> roomSamples_; ///< For each room, the square to name in a message.
    std::vector<SquareIndex> flooded_;
};

} // namespace lw::rules
