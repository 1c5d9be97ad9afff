#include "ui/battlefield/terrain/scenery/models.hpp"

#include "ui/battlefield/art/noise.hpp"
#include "ui/battlefield/art/pixels.hpp"

namespace lw::ui::battlefield {
namespace {

using rules::Part;
using rules::PartPlacing;

constexpr float radiansInDegree = fullTurn / 360;

constexpr Point3 fromArt(const rules::ArtVector& vector) {
    return {vector[0], vector[1], vector[2]};
}

/// From the unit box of `solidOf` to the model.
Affine frameOfPart(const Part& part) {
    const Point3 at = fromArt(part.at);
    if (part.shape == rules::PartShape::Rod) {
        const Point3 way = fromArt(part.to) - at;
        const Point3 side = normalised(cross(way, way.x == 0 && way.y == 0 ? Point3{1, 0, 0} : Point3{0, 0, 1}));
        return {side * part.size[0], normalised(cross(way, side)) * part.size[0], way, at};
    }
    constexpr PerEnum<rules::PartAxis, Affine> laid{{{{{0, 1, 0}, {0, 0, 1}, {1, 0, 0}, {-0.5F, 0, 0.5F}},
                                                      {{1, 0, 0}, {0, 0, 1}, {0, 1, 0}, {0, -0.5F, 0.5F}},
                                                      {}}}};
    const Affine sized = Affine::stretching(fromArt(part.size)) * laid[part.axis];
    if (part.turnDegrees == 0 && part.tiltDegrees == 0 && part.rollDegrees == 0) {
        return Affine::moving(at) * sized;
    }
    return Affine::moving(at) * Affine::turning(part.turnDegrees * radiansInDegree) *
           Affine::tilting(part.tiltDegrees * radiansInDegree) * Affine::rolling(part.rollDegrees * radiansInDegree) *
           sized;
}

Material materialOfPart(const Part& part, const Palette& palette) {
    const Pixel colour = palette(part.colour);
    const Pixel dark = lit({colour}, part.pattern == Pattern::Glass ? 1 : 0.62F).rgb;
    const bool alien = part.pattern >= Pattern::Plates;
    return {.colour = colour,
            .trim = part.trim ? palette(*part.trim) : palette.trim.value_or(dark),
            .joints = part.trim && !alien ? palette(*part.trim) : dark,
            .pattern = part.pattern,
            .scale = part.scale,
            .glow = part.glow};
}

std::span<const Point3> reflectionsOf(rules::PartMirror mirror) {
    static constexpr std::array<Point3, 4> all{{{-1, 1, 1}, {1, 1, 1}, {1, -1, 1}, {-1, -1, 1}}};
    switch (mirror) {
    case rules::PartMirror::None: return std::span(all).subspan(1, 1);
    case rules::PartMirror::X: return std::span(all).first(2);
    case rules::PartMirror::Y: return std::span(all).subspan(1, 2);
    case rules::PartMirror::Both: break;
    }
    return all;
}

class PartPlacer {
public:
    PartPlacer(Solids& solids, const ModelSite& site)
        : solids_(solids), site_(site), random_(site.cell, 3 + site.cell.level) {}

    void place(const Part& part) {
        const auto [east, south, west, north] = site_.joins;
        const bool straight = east == west && south == north && east != south;
        if (part.on == PartPlacing::Join || part.on == PartPlacing::Edge) {
            placeOnSides(part);
        } else if (part.on == PartPlacing::Middle && site_.middle) {
            placeCopies(part, Affine::facing(site_.frame.origin, *site_.middle));
        } else if (part.on == PartPlacing::All || (part.on == PartPlacing::Post && !straight) ||
                   (site_.outside && part.on == PartPlacing::Outside) ||
                   (site_.outside && part.on == PartPlacing::Street && site_.cell.level == 0)) {
            placeCopies(part, site_.frame);
        }
    }

private:
    void placeOnSides(const Part& part) {
        const bool joining = part.on == PartPlacing::Join;
        for (std::size_t side = 0; side < fourSides.size(); ++side) {
            if ((joining ? site_.joins : site_.edges)[side]) {
                const Affine reaching = Affine::stretching({joining ? 1 + 2 * site_.reachM[side] : 1, 1, 1});
                placeCopies(part, Affine::facing(site_.frame.origin, pointOf(fourSides[side])) * reaching);
            }
        }
    }

    void placeCopies(const Part& part, const Affine& frame) {
        const Affine model = frame * Affine::stretching(fromArt(part.stretch));
        for (int spoke = 0; spoke < part.ring; ++spoke) {
            const float radians = fullTurn * static_cast<float>(spoke) / static_cast<float>(part.ring);
            const Affine turned = spoke == 0 ? model : model * Affine::turning(radians);
            for (const Point3 reflection : reflectionsOf(part.mirror)) {
                for (int copy = 0; copy < part.repeats; ++copy) {
                    if (random_.chance(part.chance)) {
                        placeCopy(part, turned * Affine::stretching(reflection) *
                                            Affine::moving(fromArt(part.step) * static_cast<float>(copy)));
                    }
                }
            }
        }
    }

    void placeCopy(const Part& part, Affine frame) {
        Material material = materialOfPart(part, site_.palette);
        if (part.jitterM > 0) {
            frame.origin = frame.origin + random_.scatter(part.jitterM);
            material.colour = lit({material.colour}, random_.between(0.92F, 1.08F)).rgb;
        }
        const Point3 ahead = normalised(frame.x);
        material.grain = {ahead.x, ahead.y};
        const auto seed = static_cast<int>(random_.between(0, 1e6F));
        Solid solid = solidOf(part.shape, frame * frameOfPart(part), {part.taper[0], part.taper[1]}, material, seed);
        if (solid.extent.least.z < site_.cutAtM) {
            solid.cutAbove(site_.cutAtM);
            solids_.push_back(solid);
        }
    }

    Solids& solids_;
    const ModelSite& site_;
    CellRandom random_;
};

/// The way that a narrow strip of one ground runs, if the cell is in its middle and is one of two in three.
std::optional<Point> stripThrough(const Survey& survey, Cell cell) {
    constexpr int farthest = 5;
    const auto cellsTowards = [&](Cell step) {
        int cells = 0;
        for (Cell next = cell + step; cells < farthest && survey[next].ground == survey[cell].ground;
             next = next + step) {
            ++cells;
        }
        return cells;
    };
    for (const Cell across : {Cell{1, 0}, Cell{0, 1}}) {
        const Cell along{across.y, across.x};
        const int before = cellsTowards(Cell{} - across);
        const bool isLong = cellsTowards(along) + cellsTowards(Cell{} - along) > 2 * before;
        if (before > 1 && before < farthest && before == cellsTowards(across) && isLong && (cell.x + cell.y) % 3 != 0) {
            return pointOf(along);
        }
    }
    return std::nullopt;
}

/// The frame of a model that stands for a whole landmark, if this is the cell that draws it.
std::optional<Affine> frameOverLandmark(const Survey& survey, Cell cell, float spansM, float footM) {
    for (const battle::Landmark& landmark : survey.field().landmarks) {
        if (cellAt(onLevel(landmark.centre, cell.level)) == cell) {
            const float size = 2 * static_cast<float>(std::max(landmark.halfSize.x, landmark.halfSize.y)) / spansM;
            return Affine::facing(point3Of(landmark.centre, footM), pointOf(landmark.heading)) *
                   Affine::stretching(Point3{1, 1, 1} * std::clamp(size, 0.5F, 2.0F));
        }
    }
    return std::nullopt;
}

Affine frameOfThing(const Survey& survey, Cell cell, const FeatureArt& art, float footM) {
    const battle::Tile& tile = survey[cell];
    const Point middle = pointOf(cell) + pointOf(survey.field().footprintOf(tile.feature, tile.facing)) * 0.5F;
    const Affine frame = Affine::facing(point3Of(middle, footM), pointOf(stepTowards(tile.facing)));
    CellRandom random(cell, 2);
    const float spin = random.between(-art.spinDegrees, art.spinDegrees) * radiansInDegree;
    const float size = 1 + random.between(-art.vary, art.vary);
    return frame * Affine::turning(spin) * Affine::stretching({size, size, size});
}

} // namespace

bool hasPartsOn(const rules::TerrainArt& art, PartPlacing placing) {
    return std::ranges::find(art.parts, placing, &Part::on) != art.parts.end();
}

void addModel(Solids& solids, const rules::TerrainArt& art, const ModelSite& site) {
    PartPlacer placer(solids, site);
    for (const Part& part : art.parts) {
        placer.place(part);
    }
}

void findJoins(const Survey& survey, ModelSite& site) {
    constexpr float toWallFaceM = 0.32F;
    const std::string& word = survey.featureArt(site.cell).joins;
    for (std::size_t side = 0; side < fourSides.size(); ++side) {
        const Cell next = site.cell + fourSides[side];
        const bool alike = survey[next].feature == survey[site.cell].feature ||
                           (!word.empty() && survey.featureArt(next).joins == word);
        const bool wall = !alike && survey.isWalling(next) && survey.traitsAt(next).kind != battle::FeatureKind::Door;
        site.joins[side] = alike || wall;
        site.edges[side] = !alike && survey.field().contains(next);
        site.reachM[side] = wall && !survey.isWalling(site.cell) ? toWallFaceM : 0;
    }
    // What stands along a wall does not reach out to it.
    for (std::size_t side = 0; side < fourSides.size(); ++side) {
        const auto runsOn = [&](std::size_t turn) {
            return site.joins[(side + turn) % 4] && site.reachM[(side + turn) % 4] == 0;
        };
        site.joins[side] = site.joins[side] && (site.reachM[side] == 0 || !(runsOn(1) || runsOn(3)));
    }
}

void addThing(Solids& solids, const Survey& survey, Cell cell, float footM, Pixel wall) {
    const FeatureArt& art = survey.featureArt(cell);
    const std::optional<Affine> frame =
        art.spansM > 0 ? frameOverLandmark(survey, cell, art.spansM, footM) : frameOfThing(survey, cell, art, footM);
    if (!frame) {
        return;
    }
    ModelSite site{.cell = cell, .frame = *frame, .palette = survey.paletteOf(art, cell, rules::PaintBy::Thing)};
    site.palette.wall = wall;
    if (!art.paints.empty() && art.paints.front().source == rules::ArtColour::Source::Wall) {
        site.palette.paint = site.palette(art.paints.front());
    }
    findJoins(survey, site);
    addModel(solids, art, site);
}

void addGroundParts(Solids& solids, const Survey& survey, Cell cell, float footM) {
    const GroundArt& art = survey.groundArt(cell);
    if (art.parts.empty()) {
        return;
    }
    ModelSite site{.cell = cell,
                   .frame = Affine::moving(point3Of(cell, footM)),
                   .palette = survey.paletteOf(art, cell, rules::PaintBy::Structure),
                   .middle = hasPartsOn(art, PartPlacing::Middle) ? stripThrough(survey, cell) : std::nullopt};
    for (std::size_t side = 0; side < fourSides.size(); ++side) {
        // A line runs on off the field, and the field's edge has no kerb.
        const bool off = !survey.field().contains(cell + fourSides[side]);
        const Cell next = off ? cell - fourSides[side] : cell + fourSides[side];
        const GroundArt& other = survey.groundArt(next);
        site.joins[side] =
            survey[next].ground == survey[cell].ground || (!art.joins.empty() && other.joins == art.joins);
        site.edges[side] = !off && (!survey.hasFloor(next) ||
                                    (other.pattern != art.pattern && survey[next].ground != Ground::Scorched));
    }
    addModel(solids, art, site);
}

} // namespace lw::ui::battlefield
