/// A dome, a saucer or the like, whose height follows the distance from a smoothed outline of its cells.
#pragma once

#include "ui/battlefield/terrain/scenery/roof.hpp"
#include "ui/battlefield/terrain/solids/patterns.hpp"

namespace lw::ui::battlefield {

class RoundedRoof : public Roof {
public:
    struct Skin {
        Point3 normal;
        Texel texel;
        float glass = 0; ///< The share that is a saucer's cupola.
    };

    RoundedRoof(RoofPlan roofPlan, const Survey& survey);

    void addOver(Solids& solids, const Survey& survey, Cell cell) const override;
    float heightAt(Point metres) const override;

    Skin skinAt(Point metres, float pixelM) const;

private:
    /// How far a point is within the outline. It is negative under the eaves.
    float depthAt(Point metres) const { return depths_.at((metres - corner_) * 2); }
    Point inwardsAt(Point metres) const;
    float riseAt(float depthM) const;
    std::optional<float> liftOfSquare(const Survey& survey, Point middle) const;
    void addSquare(Solids& solids, Point corner, float liftM) const;
    Texel saucerAt(Point metres, float pixelM) const;

    Point corner_; ///< Of the maps, which have two cells to the metre.
    Point centre_;
    CellMap depths_;
    CellMap heights_;
    float deepestM_ = 1;
    float riseM_ = 0;
    bool skirt_ = false; ///< It lies round a higher deck.
};

} // namespace lw::ui::battlefield
