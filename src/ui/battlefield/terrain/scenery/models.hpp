/// Turns the parts of a ground or a feature into solids.
#pragma once

#include "ui/battlefield/terrain/scenery/survey.hpp"

namespace lw::ui::battlefield {

/// One instance of a model, and what is round it.
struct ModelSite {
    Cell cell;
    Affine frame;
    Palette palette;
    std::array<bool, 4> joins{}; ///< By side.
    std::array<bool, 4> edges{};
    std::array<float, 4> reachM{}; ///< How much farther than its own cell each join must reach.
    std::optional<Point> middle;   ///< Along the strip whose middle it is.
    bool outside = false;
    float cutAtM = Extent::far;
};

bool hasPartsOn(const rules::TerrainArt& art, rules::PartPlacing placing);
void addModel(Solids& solids, const rules::TerrainArt& art, const ModelSite& site);

/// Which sides of its cell the feature joins.
void findJoins(const Survey& survey, ModelSite& site);

/// The feature whose north-west corner is on the cell, standing at `footM`. It must not be walling.
void addThing(Solids& solids, const Survey& survey, Cell cell, float footM, Pixel wall);

/// The parts of a cell's ground.
void addGroundParts(Solids& solids, const Survey& survey, Cell cell, float footM);

} // namespace lw::ui::battlefield
