/// The rooms that a side has still to check: those that it was told to suspect, and those in which it has seen or
/// heard an enemy. The list is short however many rooms a town has.
#pragma once

#include "battle/comms/signals.hpp"
#include "battle/field/room_shapes.hpp"

#include <span>

namespace lw::battle {

struct UncheckedRoom {
    RoomNumber number = 0;
    bool suspected = false;           ///< It stays on the list when its enemy has fallen or left.
    std::optional<EnemyReport> enemy; ///< The last that was reported in it.
    bool approached = false;          ///< Someone has come near enough to tell where its corners are.
    std::vector<Spot> unseen;         ///< The corners and the middle, until each has been seen to be empty.
    Duration putOffUntil{};           ///< No way to it was found.

    /// Whether an enemy has been seen or heard in it just now.
    bool isHeldAt(Duration now) const { return enemy && now - enemy->at <= 3s; }

    /// Where a searcher should look next.
    Spot spotToSee(const Field& field) const;

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, number, suspected, enemy, approached, unseen, putOffUntil);
    }
};

class RoomSearch {
public:
    /// Adds the suspected rooms, and any of a base, the first time that it is called.
    void brief(const Field& field);

    /// Null if the room is clear, as far as the side knows.
    const UncheckedRoom* find(RoomNumber number) const;
    bool isUnchecked(RoomNumber number) const { return number != 0 && find(number) != nullptr; }
    std::span<UncheckedRoom> rooms() { return rooms_; }
    std::span<const UncheckedRoom> rooms() const { return rooms_; }

    /// Lists the rooms that the enemies are in, and drops those that they have left.
    void follow(const Field& field, std::span<const EnemyReport> sightings);
    void forgetEnemy(AgentId enemy);
    void markChecked(RoomNumber number);
    void putOff(RoomNumber number, Duration now);

    /// The room to go to next from `from`, among those that are not put off and that `suits`. One with an enemy in it
    /// counts as nearer, and one on another storey as further. Null if there is none.
    template <class Suits>
    const UncheckedRoom* nearest(const Field& field, Spot from, Duration now, Suits suits) const {
        const UncheckedRoom* best = nullptr;
        for (const UncheckedRoom& room : rooms_) {
            if (room.putOffUntil <= now && (!best || costOf(field, room, from) < costOf(field, *best, from)) &&
                suits(room)) {
                best = &room;
            }
        }
        return best;
    }

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, rooms_, briefed_, checkedBeforeBriefing); }

    /// Format 1 saved the rooms that had been checked, and not those that had not.
    std::vector<int> checkedBeforeBriefing;

private:
    static double costOf(const Field& field, const UncheckedRoom& room, Spot from);
    UncheckedRoom& listed(RoomNumber number);

    std::vector<UncheckedRoom> rooms_;
    bool briefed_ = false;
};

} // namespace lw::battle
