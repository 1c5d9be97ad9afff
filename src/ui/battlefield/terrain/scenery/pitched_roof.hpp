/// A roof with straight eaves. Each of the largest rectangles that fit its plan has a roof of its own, and where these
/// run into each other they make the valleys.
#pragma once

#include "ui/battlefield/terrain/scenery/roof.hpp"

namespace lw::ui::battlefield {

class PitchedRoof : public Roof {
public:
    explicit PitchedRoof(RoofPlan roofPlan);

    void addOver(Solids& solids, const Survey& survey, Cell cell) const override;
    float heightAt(Point metres) const override;

private:
    /// Part of a wing, under some planes.
    struct Piece {
        Rect area;
        std::vector<Plane> slopes;
    };
    struct Wing {
        CellBox cells;
        Rect walls;
        bool eastWest = false; ///< The way that its ridge runs.
        std::vector<Piece> pieces;
    };

    bool isHipped() const;
    std::vector<Plane> hipsOver(Rect walls, float pitch, float liftM) const;
    void shape(Wing& wing) const;
    void shapeInStrips(Wing& wing, Rect eaves) const;
    float stripHeightM(float acrossM, float middleM, float spanM) const;
    Solid solidUnder(const Piece& piece, Rect area, float dropM, const Material& material) const;
    void addGable(Solids& solids, const Survey& survey, const Wing& wing, const Piece& piece, Cell cell) const;

    float footM_;
    float pitch_ = 0;
    std::vector<Wing> wings_;
};

} // namespace lw::ui::battlefield
