/// Those who clear one room together, and how far they have got with it.
#pragma once

#include "battle/comms/terms.hpp"
#include "battle/field/tile.hpp"

#include <optional>
#include <vector>

namespace lw::battle {

/// A way into a room.
struct RoomEntry {
    Cell threshold; ///< The doorway, the near end of the stairs, or the wall that is to be blown.
    Cell inside;
    bool throughWall = false;

    bool isByStairs() const { return threshold.level != inside.level; }

    friend bool operator==(const RoomEntry&, const RoomEntry&) = default;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, threshold, inside, throughWall); }
};

enum class DrillStage : std::uint8_t { Stack, Peek, Blow, Throw, Enter };
constexpr auto namesOf(DrillStage /*tag*/) {
    return names("stack", "peek", "blow", "throw", "enter");
}

struct RoomParty {
    std::vector<AgentId> members;
    RoomNumber room = 0;
    std::vector<RoomEntry> entries; ///< One or two.
    DrillStage stage = DrillStage::Stack;
    Duration stageBegan{};
    Duration reviewedAt{};                 ///< When its entries, or its posts inside, were last thought over.
    std::optional<Duration> pairStackedAt; ///< Since when enough have been at the door to go in.
    bool expectsEnemy = false;
    bool triedWall = false;
    AgentId opener; ///< Who throws the grenade or sets the charge.

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, members, room, entries, stage, stageBegan, reviewedAt, pairStackedAt, expectsEnemy, triedWall,
               opener);
    }
};

} // namespace lw::battle
