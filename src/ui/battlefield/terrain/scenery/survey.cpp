#include "ui/battlefield/terrain/scenery/survey.hpp"

#include "ui/battlefield/art/noise.hpp"
#include "ui/battlefield/art/pixels.hpp"

namespace lw::ui::battlefield {
namespace {

constexpr Pixel unpainted = 0xA8A49C;

static_assert(allNames<rules::StructureKind> == allNames<battle::Landmark::Kind>);

} // namespace

Pixel Palette::operator()(const rules::ArtColour& colour) const {
    // In the order of the sources.
    const std::array sources{paint,
                             trim.value_or(lit({paint}, 0.7F).rgb),
                             wall,
                             biome->leaf.rgb,
                             biome->lush.rgb,
                             biome->dry.rgb,
                             biome->soil.rgb,
                             biome->stone.rgb,
                             biome->shallows.rgb,
                             colour.rgb};
    return lit({sources[static_cast<std::size_t>(colour.source)]}, colour.light).rgb;
}

Material Palette::materialOf(const rules::TerrainArt& art, Material::Use use) const {
    const bool alien = art.pattern >= Pattern::Plates;
    const Pixel dark = lit({paint}, 0.62F).rgb;
    return {.colour = paint,
            .trim = trim.value_or(dark),
            .joints = use == Material::Use::Floor && !alien ? trim.value_or(dark) : dark,
            .pattern = art.pattern,
            .use = use,
            .scale = art.scale,
            .trimGlow = art.glow};
}

Survey::Survey(const battle::BattleView& view)
    : field_(view.field), biome_(view.biome), underground_(view.site == rules::SiteKind::Base || view.underground),
      biomeLook_(underground_ ? underground : lookOf(biome_)), roomsSeen_(view.roomsSeen) {
    for (const rules::FeatureRule& feature : field_->types().features) {
        walling_.push_back(feature.art->wall || feature.art->opening ? 1 : 0);
    }
}

bool Survey::follow(const battle::BattleView& view, const Cutaway& cutaway) {
    field_ = view.field;
    if (view.roomsSeen == roomsSeen_ && cutaway == cutaway_) {
        return false;
    }
    roomsSeen_ = view.roomsSeen;
    cutaway_ = cutaway;
    return true;
}

bool Survey::isSnowy() const {
    return !underground_ && (field_->sky.weather == rules::Weather::Snow || biome_ == earth::Biome::Ice);
}

battle::RoomNumber Survey::roomAt(Cell cell) const {
    if (!field_->contains(cell)) {
        return 0;
    }
    return (*field_)[cell].room != 0 ? (*field_)[cell].room : (*field_)[field_->floorUnder(cell)].room;
}

Cell Survey::ownerOfQuarter(Cell cell, Cell corner) const {
    for (const Cell step : {Cell{corner.x, 0}, Cell{0, corner.y}, corner}) {
        if (!isWalling(cell + step)) {
            return cell + step;
        }
    }
    return cell;
}

bool Survey::suits(const rules::ArtVariant& variant, Cell cell) const {
    const battle::Tile& tile = (*this)[cell];
    const auto isInLandmark = [&](rules::StructureKind kind) {
        return tile.structure != 0 && nameOf(field_->landmarks[tile.structure - 1U].kind) == nameOf(kind);
    };
    return (variant.biomes.empty() || std::ranges::find(variant.biomes, biome_) != variant.biomes.end()) &&
           variant.underground.value_or(underground_) == underground_ &&
           variant.ground.value_or(tile.ground) == tile.ground &&
           (!variant.landmark || isInLandmark(*variant.landmark)) &&
           (!variant.furnishing ||
            (tile.room != 0 && field_->rooms[tile.room - 1U].furnishing == variant.furnishing)) &&
           CellRandom(cell, 20 + static_cast<int>(variant.like)).chance(variant.chance);
}

template <class Rule>
const auto& Survey::artOf(const rules::Catalog<Rule>& catalog, std::size_t number, Cell cell) const {
    for (const rules::ArtVariant& variant : catalog[number].art->variants) {
        if (suits(variant, cell)) {
            return *catalog[variant.like].art;
        }
    }
    return *catalog[number].art;
}

const GroundArt& Survey::groundArt(Cell cell) const {
    return artOf(field_->types().grounds, static_cast<std::size_t>((*this)[cell].ground), cell);
}

const FeatureArt& Survey::featureArt(Cell cell) const {
    return artOf(field_->types().features, static_cast<std::size_t>((*this)[cell].feature), cell);
}

Palette Survey::paletteOf(const rules::TerrainArt& art, Cell cell, rules::PaintBy usually) const {
    const battle::Tile& tile = (*this)[cell];
    const rules::PaintBy by = art.paintBy.value_or(usually);
    // A structure goes by where it stands, so that the first of every field is not always the same colour.
    const Cell structure =
        tile.structure == 0 ? Cell{} : cellAt(onLevel(field_->landmarks[tile.structure - 1U].centre, 0));
    const Cell key =
        by == rules::PaintBy::Thing ? cell : structure + Cell{by == rules::PaintBy::Room ? tile.room : 0, 0};
    CellRandom random(key, 7 + key.level + static_cast<int>(art.pattern));
    const auto oneOf = [&](const std::vector<rules::ArtColour>& colours) {
        return colours[static_cast<std::size_t>(random.between(0, 0.999F) * static_cast<float>(colours.size()))];
    };
    Palette palette{.biome = &biomeLook_, .paint = unpainted, .wall = biomeLook_.stone.rgb};
    if (!art.paints.empty()) {
        palette.paint = palette(oneOf(art.paints));
    }
    if (!art.trims.empty()) {
        palette.trim = palette(oneOf(art.trims));
    }
    return palette;
}

} // namespace lw::ui::battlefield
