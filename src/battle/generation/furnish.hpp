/// Furnishes a room of a prefab that has been stamped, and never closes a way through it.
#pragma once

#include "battle/generation/palette.hpp"
#include "battle/generation/plan_frame.hpp"

namespace lw::battle {

class Furnisher {
public:
    Furnisher(Field& field, const rules::Blueprint& blueprint, const PlanFrame& frame, Palette& palette, Random& random)
        : field_(field), blueprint_(blueprint), frame_(frame), palette_(palette), random_(random) {}

    /// Furnishes the part of the room that is nearest to one of its marks.
    void furnish(const rules::PlanRoom& room, const rules::RoomMark& mark, const rules::FurnishingRule& furnishing);

private:
    /// A piece of furniture where it might stand, on the plan as it is drawn.
    struct Piece {
        Feature feature = Feature::None;
        rules::Compass facing = rules::Compass::South;
        rules::PlanPoint corner;
        rules::PlanPoint size;
    };

    Piece pieceOf(Feature feature, rules::Compass facing, rules::PlanPoint corner) const;
    Feature pick(const rules::Choice<Feature>& choice) { return palette_(choice.pick(random_.fraction())); }
    void scatter(const rules::Furniture& furniture, int count);
    void lineUp(const rules::Furniture& furniture, int count);
    std::optional<Piece> pieceAt(rules::PlanPoint at, Feature feature, const rules::Furniture& furniture);
    std::optional<Piece> pieceAtWall(rules::PlanPoint at, Feature feature, const rules::Furniture& furniture) const;
    rules::Compass facingInTheOpen(const rules::Furniture& furniture) const;
    bool isFree(rules::PlanPoint at) const;
    bool fits(const Piece& piece, bool clearAllRound = false) const;
    bool isBackedByWall(const Piece& piece) const;
    void put(const Piece& piece, const rules::Furniture& furniture);

    Field& field_;
    const rules::Blueprint& blueprint_;
    const PlanFrame& frame_;
    Palette& palette_;
    Random& random_;
    rules::PlanBox part_;
    std::uint8_t roomNumber_ = 0;
    std::vector<rules::PlanPoint> spots_; ///< The part's cells that are not kept clear, shuffled.
};

} // namespace lw::battle
