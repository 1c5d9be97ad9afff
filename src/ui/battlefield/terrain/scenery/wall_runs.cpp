#include "ui/battlefield/terrain/scenery/wall_runs.hpp"

#include "ui/battlefield/art/pixels.hpp"
#include "ui/battlefield/art/relief.hpp"

namespace lw::ui::battlefield {
namespace {

constexpr float cutWallM = 1.15F;
constexpr Colour sectionColour{0x2C3038};

bool isFullWall(const Survey& survey, Cell cell) {
    return survey.traitsAt(cell).kind == battle::FeatureKind::Wall && survey.featureArt(cell).wall;
}

/// The cell whose wall a window or a door is set in: the nearest along its run, or else in the storeys below.
std::optional<Cell> hostWallOf(const Survey& survey, Cell opening) {
    constexpr int longestRun = 16;
    for (Cell cell = opening; cell.level >= 0; --cell.level) {
        if (isFullWall(survey, cell)) {
            return cell;
        }
        std::array<bool, battle::neighbours.size()> ended{};
        for (int away = 1; away <= longestRun; ++away) {
            for (std::size_t way = 0; way < (away == 1 ? ended.size() : fourSides.size()); ++way) {
                const Cell next = cell + Cell{battle::neighbours[way].x * away, battle::neighbours[way].y * away};
                ended[way] = ended[way] || !survey.isWalling(next);
                if (!ended[way] && survey.featureArt(next).wall &&
                    (survey.traitsAt(next).dividesRooms() || away > 1 || way == ended.size() - 1)) {
                    return next;
                }
            }
        }
    }
    return std::nullopt;
}

bool isOuterWall(const Survey& survey, Cell cell) {
    return std::ranges::any_of(battle::neighbours, [&](Cell step) {
        return survey.isOpenAir(cell + step) && survey[cell + step].feature != Feature::Rubble;
    });
}

/// The wall at the back of a cut storey hides no room, so it is left standing.
bool isBackWall(const Survey& survey, Cell cell) {
    const auto isOpen = [&](int north) { return survey.isOpenAir(cell - Cell{0, north}); };
    return isOpen(1) && isOpen(2) && !isOpen(-1);
}

float topOfWall(const Survey& survey, Cell cell, const rules::WallArt& shape) {
    const battle::FeatureTraits& traits = survey.traitsAt(cell);
    const float footM = floorHeightM(cell.level);
    if (!traits.dividesRooms()) {
        return footM + shape.heightM.value_or(std::max(static_cast<float>(traits.solidM), 0.3F));
    }
    const float heightM = shape.heightM.value_or(floorHeightM(1));
    const Cell above = cell + battle::oneLevel;
    if (survey.isCut(cell) && (shape.curved || !isBackWall(survey, cell))) {
        return footM + std::min(heightM, cutWallM);
    }
    if (!survey.showsFloor(above) || survey.isWalling(above) || heightM != floorHeightM(1)) {
        return footM + heightM;
    }
    const rules::RoofShape roof = survey.groundArt(above).roof;
    const bool atEdge =
        std::ranges::any_of(battle::neighbours, [&](Cell step) { return !survey.hasFloor(above + step); });
    // It makes a low lip round a flat roof, and stays under a rounded one.
    if (roof == rules::RoofShape::Flat && atEdge) {
        return footM + heightM + 0.2F;
    }
    return footM + heightM - (roof >= rules::RoofShape::Dome ? 0.45F : 0.02F);
}

Material materialOfWall(const Survey& survey, Cell cell, const FeatureArt& art) {
    const Palette palette = survey.paletteOf(art, cell, rules::PaintBy::Structure);
    Material material = palette.materialOf(art, Material::Use::Wall);
    if (art.pattern == Pattern::Brick) {
        material.joints = Colour{material.colour}.mixed({0xC8C0B0}, 0.55F).rgb;
    } else if (art.pattern == Pattern::Glass) {
        material.joints = material.trim;
    }
    const rules::WallArt shape = art.wall.value_or(rules::WallArt{});
    material.top = shape.bandM > 0 && art.glow == 0 ? material.trim : lit({material.colour}, 1.08F).rgb;
    material.inside = shape.inside ? std::optional(palette(*shape.inside)) : std::nullopt;
    return material;
}

} // namespace

WallLook wallLookAt(const Survey& survey, Cell cell) {
    const FeatureArt& own = survey.featureArt(cell);
    const bool borrows = !own.wall || (own.paints.empty() && !survey.traitsAt(cell).dividesRooms());
    const std::optional<Cell> host = borrows ? hostWallOf(survey, own.wall ? cell - battle::oneLevel : cell) : cell;
    const FeatureArt& art = host ? survey.featureArt(*host) : *survey.field().types().ruleOf(Feature::Wall).art;

    WallLook look{own.wall.value_or(art.wall.value_or(rules::WallArt{})),
                  materialOfWall(survey, host.value_or(cell), art)};
    look.footM = floorHeightM(cell.level);
    look.topM = topOfWall(survey, cell, look.shape);
    const bool divides = survey.traitsAt(cell).dividesRooms();
    look.material.plinthUpToM = cell.level == 0 ? look.shape.plinthM : 0;
    if (look.shape.bandM > 0) {
        look.material.bandFromM =
            (divides ? look.footM + look.shape.heightM.value_or(floorHeightM(1)) : look.topM) - look.shape.bandM;
    }
    if (divides && survey.isCut(cell)) {
        look.material.top = sectionColour.mixed({look.material.colour}, look.shape.curved ? 0.75F : 0.3F).rgb;
    }
    return look;
}

Pixel wallColourNear(const Survey& survey, Cell cell) {
    for (const int away : {1, 2, 3}) {
        for (const Cell step : battle::neighbours) {
            if (const Cell next = cell + Cell{step.x * away, step.y * away}; isFullWall(survey, next)) {
                return survey.paletteOf(survey.featureArt(next), next, rules::PaintBy::Structure).paint;
            }
        }
    }
    return survey.biomeLook().stone.rgb;
}

bool wallReaches(const Survey& survey, Cell cell, Cell step) {
    const auto joins = [&](Cell way) {
        return survey.isWalling(cell + way) &&
               (survey.traitsAt(cell + way).dividesRooms() || survey.traitsAt(cell).kind != battle::FeatureKind::Wall);
    };
    const bool diagonal = step.x != 0 && step.y != 0;
    return joins(step) && (!diagonal || (!joins({step.x, 0}) && !joins({0, step.y})));
}

Point curveThrough(const Survey& survey, Cell cell) {
    // The weighted mean of the cells along the wall. An outer wall ignores the inner ones, which would dent it.
    constexpr std::array weights{1.0F, 0.85F, 0.5F, 0.2F};
    const bool outer = isOuterWall(survey, cell);
    std::vector<Cell> found{cell};
    Point sum = middleOf(cell);
    float total = 1;
    std::size_t next = 0;
    for (const float weight : std::span(weights).subspan(1, outer ? 3 : 2)) {
        for (const std::size_t end = found.size(); next < end; ++next) {
            for (const Cell step : battle::neighbours) {
                const Cell other = found[next] + step;
                if (wallReaches(survey, found[next], step) && std::ranges::find(found, other) == found.end() &&
                    (!outer || isOuterWall(survey, other))) {
                    found.push_back(other);
                    sum = sum + middleOf(other) * weight;
                    total += weight;
                }
            }
        }
    }
    constexpr float farthestM = 0.45F;
    const Point shift = sum * (1 / total) - middleOf(cell);
    return middleOf(cell) + shift * std::min(1.0F, farthestM / std::max(length(shift), 0.01F));
}

} // namespace lw::ui::battlefield
