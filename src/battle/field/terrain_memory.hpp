/// The terrain as one side last saw it. Heights and the places of rooms are known to all, and so are smoke and fire,
/// which show from afar.
#pragma once

#include "battle/field/sight.hpp"

namespace lw::battle {

class TerrainMemory {
public:
    /// What the side plans on.
    const Field& field() const { return field_; }

    void knowEverything(const Field& truth);

    /// As from the air: whatever is inside a structure's outer walls is taken for bare floor. So a way that exists
    /// is never thought to be blocked.
    void knowOnlyOutside(const Field& truth);

    /// The cell has changed. If it no longer matches, the side's picture of it stays as it was until it is seen.
    void noteChange(const Field& truth, Cell cell);

    /// Learns what can be seen from `eye`.
    void look(const Field& truth, AirPoint eye, double rangeM);

    /// Learns a cell and its neighbours, by touch.
    void learnAround(const Field& truth, Cell cell);

    /// Learns a room, as numbered in the tiles, and its walls.
    void learnRoom(const Field& truth, std::size_t room);

    /// Only the mistakes are saved, so this must follow a load.
    void rebuild(const Field& truth);

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, mistakes_); }

private:
    /// What is believed of a cell that is really otherwise.
    struct Mistake {
        Cell cell;
        Ground ground = Ground::Grass;
        Feature feature = Feature::None;
        int room = 0;

        void serialize(auto& archive, unsigned /*version*/) { fields(archive, cell, ground, feature, room); }
    };

    template <class Learnt>
    void correct(const Field& truth, Learnt isLearnt);

    std::vector<Mistake> mistakes_;
    Field field_;
    CellSet mistaken_;
};

} // namespace lw::battle
