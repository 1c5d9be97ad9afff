/// The fog of war: how much of each cell of each level the squad can see, with soft edges that move smoothly.
#pragma once

#include "ui/battlefield/scene.hpp"
#include "ui/kit/paint/image.hpp"

namespace lw::ui::battlefield {

class SightMap {
public:
    /// Looks again about five times in a second of the player's time.
    void follow(const FieldScene& scene);

    /// From 0, unseen, to 255. The air has the value of what lies under it.
    std::uint8_t operator[](Cell cell) const {
        const auto level = static_cast<std::size_t>(cell.level);
        return static_cast<std::uint8_t>(
            (before_[level].row(cell.y)[cell.x] * (256 - weight_) + after_[level].row(cell.y)[cell.x] * weight_) >> 8U);
    }

private:
    using Levels = std::array<Mask, battle::mostLevels>;

    static Levels look(const battle::BattleView& view);

    Levels before_;
    Levels after_;
    std::uint32_t weight_ = 0; ///< Of `after_`, out of 256.
    std::optional<Duration> lookedAt_;
};

} // namespace lw::ui::battlefield
