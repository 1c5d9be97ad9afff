#include "battle/comms/safe_ground.hpp"

#include <bitset>

namespace lw::battle {

std::function<bool(Cell)> safeGround(const SideContext& side, Spot target) {
    const Field& field = side.field;
    std::bitset<mostLandmarks + 1> held;
    for (std::size_t i = 0; i < std::min(field.landmarks.size(), mostLandmarks); ++i) {
        const Landmark::Kind kind = field.landmarks[i].kind;
        held[i + 1] = kind == Landmark::Kind::Ufo || kind == Landmark::Kind::AlienBuilding;
    }
    held[field.at(field.clamped(target)).structure] = true;
    for (const EnemyReport& enemy : side.board.sightings()) {
        held[field.at(enemy.position).structure] = true;
    }
    held[0] = false;
    return [&side, held](Cell cell) {
        const Tile& tile = side.field[cell];
        return !held[tile.structure] && (tile.room == 0 || !side.board.search.isUnchecked(tile.room));
    };
}

} // namespace lw::battle
