#include "ui/battlefield/terrain/scenery/rounded_roof.hpp"

#include "ui/battlefield/art/noise.hpp"
#include "ui/battlefield/art/relief.hpp"

namespace lw::ui::battlefield {
namespace {

using rules::RoofShape;

constexpr int marginCells = 4;
constexpr float cupolaFrom = 0.7F;

Cell cellUnder(Point metres, int level) {
    return {wholeBelow(metres.x), wholeBelow(metres.y), level};
}

/// The cells of a roof, with those of any deck that it lies round.
class RoofOutline {
public:
    RoofOutline(const RoofPlan& plan, const Survey& survey) : plan_(plan), survey_(survey) {
        int misfits = 0;
        int cells = 0;
        plan.box.forEach(plan.first.level, [&](Cell cell) {
            cells += has(cell) ? 1 : 0;
            misfits += has(cell) != (depthInOval(middleOf(cell)) > 0) ? 1 : 0;
            hasDeck_ = hasDeck_ || (has(cell) && !plan.has(cell.x, cell.y));
            for (const Cell side : fourSides) {
                if (has(cell) && !has(cell + side)) {
                    edge_.push_back(middleOf(cell) + pointOf(side) * 0.5F);
                }
            }
        });
        isOval_ = misfits * 11 < cells || cells < 12;
    }

    bool isOval() const { return isOval_; }
    bool hasDeck() const { return hasDeck_; }
    Point half() const {
        return pointOf(Cell{plan_.box.east - plan_.box.west, plan_.box.south - plan_.box.north}) * 0.5F;
    }
    Point centre() const { return pointOf(Cell{plan_.box.west, plan_.box.north}) + half(); }

    float depthAt(Point metres) const {
        if (isOval_) {
            return depthInOval(metres);
        }
        float least = Extent::far;
        for (const Point edge : edge_) {
            least =
                std::min(least, (edge.x - metres.x) * (edge.x - metres.x) + (edge.y - metres.y) * (edge.y - metres.y));
        }
        return has(cellUnder(metres, plan_.first.level)) ? std::sqrt(least) : -std::sqrt(least);
    }

private:
    bool has(Cell cell) const {
        const CellBox box = plan_.box;
        const bool inBox = cell.x >= box.west && cell.x < box.east && cell.y >= box.north && cell.y < box.south;
        const bool deck =
            (survey_.roomAt(cell) != 0 && survey_.hasFloor(cell)) || survey_.traitsAt(cell).dividesRooms();
        return plan_.has(cell.x, cell.y) ||
               (inBox && deck && survey_[cell].structure == survey_[plan_.first].structure);
    }

    float depthInOval(Point metres) const {
        const Point offset = metres - centre();
        return (1 - length({offset.x / half().x, offset.y / half().y})) * std::min(half().x, half().y);
    }

    const RoofPlan& plan_;
    const Survey& survey_;
    std::vector<Point> edge_;
    bool isOval_ = false;
    bool hasDeck_ = false;
};

/// A thin plate through three points.
Solid facetThrough(const std::array<Point3, 3>& corners, const Material& material) {
    constexpr float thicknessM = 0.22F;
    Solid solid{.material = material};
    const Point3 across = cross(corners[1] - corners[0], corners[2] - corners[0]);
    const float turn = across.z < 0 ? -1 : 1;
    solid.cut(Plane::through(corners[0], across * turn));
    solid.cut(Plane::through(corners[0] - Point3{0, 0, thicknessM}, across * -turn));
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Point3 edge = corners[(i + 1) % corners.size()] - corners[i];
        const Plane side = Plane::through(corners[i], Point3{edge.y, -edge.x, 0} * turn);
        solid.cut({side.normal, side.offset + 0.002F});
        solid.extent.add({corners[i] - Point3{0, 0, thicknessM}, corners[i]});
    }
    return solid;
}

} // namespace

RoundedRoof::RoundedRoof(RoofPlan roofPlan, const Survey& survey) : Roof(std::move(roofPlan)) {
    const CellBox box = plan().box;
    const RoofOutline outline(plan(), survey);
    corner_ = pointOf(Cell{box.west - marginCells, box.north - marginCells});
    centre_ = outline.centre();
    skirt_ = outline.hasDeck();
    const int width = 2 * (box.east - box.west + 2 * marginCells);
    const int height = 2 * (box.south - box.north + 2 * marginCells);
    const auto placeOf = [&](Cell cell) { return corner_ + middleOf(cell) * 0.5F; };
    depths_ = CellMap(width, height, [&](Cell cell) {
                  return outline.depthAt(placeOf(cell));
              }).blurred(outline.isOval() ? 0 : 7);
    CellBox{0, 0, width, height}.forEach(0, [&](Cell cell) { deepestM_ = std::max(deepestM_, depths_[cell]); });
    riseM_ = std::min(plan().art->pitch * deepestM_, skirt_ ? 1.6F : highestRoofM);
    const float lumpsM = plan().art->roof == RoofShape::Mound ? 1.1F : 0;
    heights_ = CellMap(width, height, [&](Cell cell) {
        const float lump = (noiseAt(placeOf(cell) * 0.33F) - 0.4F) * ramp(depths_[cell], 0, 3);
        return floorHeightM(plan().first.level) + riseAt(depths_[cell]) + lumpsM * lump;
    });
}

float RoundedRoof::riseAt(float depthM) const {
    const float share = std::min(depthM / deepestM_, 1.0F);
    const float out = 1 - share;
    switch (plan().art->roof) {
    case RoofShape::Cone: return riseM_ * share + 0.1F;
    case RoofShape::Saucer: {
        const float within = std::max(share - cupolaFrom, 0.0F) / (1 - cupolaFrom);
        const float cupolaM = skirt_ ? 0 : 0.45F * riseM_ * within * (2 - within);
        return depthM < 0 ? depthM * (0.3F - 0.3F * depthM) : 0.55F * riseM_ * (1 - out * out) + cupolaM;
    }
    default: return depthM < 0 ? depthM * 1.3F : riseM_ * (1 - out * out * (0.45F + 0.55F * out * out));
    }
}

float RoundedRoof::heightAt(Point metres) const {
    return heights_.at((metres - corner_) * 2);
}

Point RoundedRoof::inwardsAt(Point metres) const {
    const Point way{depthAt(metres + Point{0.5F, 0}) - depthAt(metres - Point{0.5F, 0}),
                    depthAt(metres + Point{0, 0.5F}) - depthAt(metres - Point{0, 0.5F})};
    return way * (1 / std::max(length(way), 0.01F));
}

/// Nothing if the square is left out. A saucer that is cut open keeps its rim, which is lowered with its walls.
std::optional<float> RoundedRoof::liftOfSquare(const Survey& survey, Point middle) const {
    constexpr float loweredM = -1.8F;
    const float depthM = depthAt(middle);
    const Point inwards = inwardsAt(middle);
    Cell over = cellUnder(middle, plan().first.level);
    // Eaves go with the first cell that they hang from, and the roof reaches in under the walls of a deck.
    const bool eaves = depthM < 1;
    for (int step = 1; !plan().has(over.x, over.y) && step <= (eaves ? 7 : 1); ++step) {
        over = cellUnder(middle + inwards * (static_cast<float>(step) * (eaves ? 0.5F : -0.5F)), over.level);
    }
    const Cell below = over - battle::oneLevel;
    const bool hatch = depthM < 0.2F && survey.traitsAt(below).kind == battle::FeatureKind::Door;
    if (hatch || !plan().has(over.x, over.y) || !survey.hasFloor(over)) {
        return std::nullopt;
    }
    if (survey.isShown(over)) {
        return 0;
    }
    const bool rim = plan().art->roof == RoofShape::Saucer && depthM < 0.45F && survey.isCut(below) &&
                     survey.traitsAt(below).kind != battle::FeatureKind::Door;
    return rim ? std::optional(loweredM) : std::nullopt;
}

void RoundedRoof::addSquare(Solids& solids, Point corner, float liftM) const {
    const float edgeM = -plan().art->eavesM;
    const float innerM = liftM < 0 ? 0.1F : Extent::far;
    std::array<Point3, 4> corners{};
    std::array<bool, 4> inside{};
    for (std::size_t i = 0; i < corners.size(); ++i) {
        Point place = corner + Point{i == 1 || i == 2 ? 0.5F : 0, i >= 2 ? 0.5F : 0};
        const float depthM = depthAt(place);
        // Corners beyond the edge are drawn in to it, which makes it smooth.
        inside[i] = depthM > edgeM && depthM < innerM;
        place = inside[i] ? place : place + inwardsAt(place) * (std::clamp(depthM, edgeM, innerM) - depthM);
        corners[i] = point3Of(place, heightAt(place) + liftM);
    }
    Material material = plan().material;
    material.rounded = this;
    for (const std::size_t far : {1U, 3U}) {
        const std::array facet{corners[0], corners[far], corners[2]};
        if ((inside[0] || inside[far] || inside[2]) &&
            std::abs(cross(facet[1] - facet[0], facet[2] - facet[0]).z) > 1e-3F) {
            solids.push_back(facetThrough(facet, material));
        }
    }
}

void RoundedRoof::addOver(Solids& solids, const Survey& survey, Cell cell) const {
    for (const Point quarter : {Point{0, 0}, Point{0.5F, 0}, Point{0, 0.5F}, Point{0.5F, 0.5F}}) {
        const Point middle = pointOf(cell) + quarter + Point{0.25F, 0.25F};
        if (depthAt(middle) > -plan().art->eavesM - 0.5F) {
            if (const std::optional<float> liftM = liftOfSquare(survey, middle)) {
                addSquare(solids, pointOf(cell) + quarter, *liftM);
            }
        }
    }
}

/// Rings of plates, and a dark band with lamps round the rim.
Texel RoundedRoof::saucerAt(Point metres, float pixelM) const {
    const Point offset = metres - centre_;
    const float turn = std::atan2(offset.y, offset.x) / fullTurn;
    const float roundM = fullTurn * length(offset);
    const float depthM = depthAt(metres);
    const float ringM = cupolaFrom * deepestM_ / 3;
    const float plates = deepestM_ > 7 ? 24 : 16;
    const float staggered = turn * plates + 0.5F * static_cast<float>(wholeBelow(depthM / ringM));
    const float seamM = std::min(offMultiple(staggered, 1) * roundM / plates, offMultiple(depthM, ringM));
    const float offBandM = std::abs(depthM + plan().art->eavesM * 0.4F);
    const float offLampM = length({offMultiple(turn * plates * 2, 1) * roundM / plates / 4, offBandM});
    const float band = lineCover(offBandM, 0.6F, pixelM);
    const float shade = 0.96F + 0.09F * hashNoiseAt(wholeBelow(staggered), wholeBelow(depthM / ringM));
    return {shade, std::max(lineCover(seamM, 0.07F, pixelM), 1.9F * band),
            0.3F * ramp(offLampM, 0.55F, 0) + 0.7F * lineCover(offLampM, 0.3F, pixelM)};
}

RoundedRoof::Skin RoundedRoof::skinAt(Point metres, float pixelM) const {
    const auto fallAlong = [&](Point way) {
        return (heightAt(metres - way * 0.25F) - heightAt(metres + way * 0.25F)) * 2;
    };
    Skin skin{normalised({fallAlong({1, 0}), fallAlong({0, 1}), 1})};
    const Material& material = plan().material;
    const float depthM = depthAt(metres);
    if (plan().art->roof == RoofShape::Saucer) {
        skin.texel = saucerAt(metres, pixelM);
        skin.glass = skirt_ ? 0 : std::clamp((depthM - cupolaFrom * deepestM_) / pixelM, 0.0F, 1.0F);
        return skin;
    }
    // Patterns run round it, but those with no grain are laid on from above.
    const Point offset = metres - centre_;
    const bool grained =
        material.pattern != Pattern::Flesh && material.pattern != Pattern::Plates && !rules::isLand(material.pattern);
    const float girthM = 6 * std::round(deepestM_ * 0.8F + 0.5F);
    const Point at = grained ? Point{std::atan2(offset.y, offset.x) / fullTurn * girthM, depthM} : metres;
    skin.texel = texelOf(material.pattern, at * (1 / material.scale), pixelM / material.scale);
    return skin;
}

} // namespace lw::ui::battlefield
