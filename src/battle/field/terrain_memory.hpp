/// The terrain as one side last saw it. Heights, stairs and the places of rooms are known to all, and so are smoke and
/// fire, which show from afar.
#pragma once

#include "battle/field/sight.hpp"

namespace lw::battle {

class TerrainMemory {
public:
    /// What the side plans on.
    const Field& field() const { return field_; }
    /// The side takes this for the middle of the site from now on.
    void setObjective(Spot objective) { field_.objective = objective; }

    void knowEverything(const Field& truth);

    /// As from the air: whatever is inside a structure's outer walls, but its stairs, is taken for bare floor. So a
    /// way that exists is never thought to be blocked.
    void knowOnlyOutside(const Field& truth);

    /// The cell has changed. If it no longer matches, the side's picture of it stays as it was until it is seen.
    void noteChange(const Field& truth, Cell cell);

    /// Learns what can be seen from `eye`.
    void look(const Field& truth, AirPoint eye, double rangeM);

    /// Learns a cell and its neighbours, on its level and the two next to it, by touch.
    void learnAround(const Field& truth, Cell cell);

    /// Learns a room, as numbered in the tiles, and its walls.
    void learnRoom(const Field& truth, std::size_t room);

    /// A load goes between these two.
    void useTypes(const rules::TerrainTypes& types) { field_.useTypes(types); }
    void rebuild(const Field& truth);

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, field_); }

private:
    void learn(const Field& truth, Cell cell);
    void lookIndoors(const Field& truth, Cell from);
    /// False if smoke cut it short.
    bool learnAlong(const Field& truth, Cell from, Vec2 stride);

    Field field_;

    // Caches, which never change what is learnt.
    std::vector<Cell> mistakenOutdoors_; ///< They can be seen from afar. Some may have been learnt since.
    bool mayBeMistakenIndoors_ = true;
    CellSet lookedFrom_;                 ///< Looking again from these would teach nothing,
    std::uint32_t lookedAtRevision_ = 0; ///< while the true field is at this revision.
};

} // namespace lw::battle
