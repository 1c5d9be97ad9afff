#include "rules/battle/terrain_art.hpp"

#include "rules/battle/readers.hpp"
#include "rules/battle/terrain_art_parts.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace lw::rules {
namespace {

constexpr std::size_t mostPaints = 12;
constexpr std::size_t mostArtVariants = 16;
constexpr Bounds withinStorey{0, storeyM};
constexpr Bounds modelStretch{0.05, 10};

std::vector<earth::Biome> biomesOfVariant(const Element& element) {
    const auto& known = allNames<earth::Biome>;
    std::vector<earth::Biome> biomes;
    for (const std::string& word : artWords(element, "biomes")) {
        const auto place = std::ranges::find(known, word) - known.begin();
        if (place == std::ssize(known)) {
            element.reject("biomes", fmt::format("may hold only these: {}", fmt::join(known, ", ")));
            break;
        }
        biomes.push_back(static_cast<earth::Biome>(place));
    }
    return biomes;
}

template <class Rule>
ArtVariant readArtVariant(const Element& element, const Catalog<Rule>& catalog, const TerrainTypes& types) {
    const Ref<Rule> like = element.ref("like", catalog);
    return {.like = like ? static_cast<std::size_t>(like->number) : 0,
            .biomes = biomesOfVariant(element),
            .underground = element.has("underground") ? std::optional(element.flag("underground")) : std::nullopt,
            .ground = terrainNumber(element, "ground", types.grounds),
            .landmark = optionalChoice<StructureKind>(element, "landmark"),
            .furnishing = optionalChoice<Furnishing>(element, "furnishing"),
            .chance = artNumber(element, "chance", zeroToOne, 1)};
}

/// Each value falls back on what the art has borrowed.
void readSharedArt(const Element& element, TerrainArt& art) {
    art.pattern = element.choice<Pattern>("pattern", art.pattern);
    art.scale = artNumber(element, "scale", patternScale, art.scale);
    art.glow = artNumber(element, "glow", zeroToOne, art.glow);
    art.joins = element.text("joins", art.joins);
    if (element.has("paint")) {
        art.paints = artColours(element, "paint", mostPaints);
    }
    if (element.has("trim")) {
        art.trims = artColours(element, "trim", mostPaints);
    }
    if (element.has("paint-by")) {
        art.paintBy = element.choice<PaintBy>("paint-by");
    }
    const ArtVector stretch = artSize(element, modelStretch);
    for (Part& part : art.parts) {
        std::ranges::transform(part.stretch, stretch, part.stretch.begin(), [](float before, float factor) {
            return std::clamp(before * factor, static_cast<float>(modelStretch.least),
                              static_cast<float>(modelStretch.most));
        });
    }
    readParts(element, art.parts);
}

void readOwnArt(const Element& element, const GroundRule& /*rule*/, GroundArt& art) {
    art.roof = element.choice<RoofShape>("roof", art.roof);
    art.pitch = artNumber(element, "pitch", {0.05, 2}, art.pitch);
    art.eavesM = artNumber(element, "eaves-m", {0, 2}, art.eavesM);
}

WallArt readWallArt(const Element& element, WallArt wall) {
    if (element.has("height-m")) {
        wall.heightM = artNumber(element, "height-m", {0.1, mostLevels * storeyM}, 0);
    }
    wall.thicknessM = artNumber(element, "thickness-m", {0.05, 1.5}, wall.thicknessM);
    wall.curved = element.flag("curved", wall.curved);
    wall.plinthM = artNumber(element, "plinth-m", withinStorey, wall.plinthM);
    wall.bandM = artNumber(element, "band-m", withinStorey, wall.bandM);
    if (element.has("inside")) {
        wall.inside = artColour(element, "inside");
    }
    return wall;
}

OpeningArt readOpeningArt(const Element& element, OpeningArt opening) {
    opening.widthM = artNumber(element, "width-m", {0.2, 1}, opening.widthM);
    opening.sillM = artNumber(element, "sill-m", withinStorey, opening.sillM);
    opening.headM = artNumber(element, "head-m", withinStorey, opening.headM);
    opening.fill = element.choice<OpeningFill>("fill", opening.fill);
    opening.arched = element.flag("arched", opening.arched);
    opening.shutters = element.flag("shutters", opening.shutters);
    if (opening.headM <= opening.sillM) {
        element.reject("must have its head above its sill");
    }
    return opening;
}

OpeningArt plainOpening(const FeatureTraits& traits) {
    if (traits.kind == FeatureKind::Window) {
        return {.sillM = 0.9F, .fill = OpeningFill::Glass};
    }
    return {.fill = traits.solidM > 0 ? OpeningFill::Leaf : OpeningFill::None};
}

Part plainBox(const FeatureTraits& traits) {
    const auto heightM = static_cast<float>(std::max({traits.solidM, traits.foliageM, 0.1}));
    return {.size = {static_cast<float>(traits.length) - 0.1F, static_cast<float>(traits.width) - 0.1F, heightM}};
}

void readOwnArt(const Element& element, const FeatureRule& rule, FeatureArt& art) {
    art.spinDegrees = artNumber(element, "spin", {0, 180}, art.spinDegrees);
    art.vary = artNumber(element, "vary", {0, 0.5}, art.vary);
    art.spansM = artNumber(element, "spans-m", {1, 60}, art.spansM);
    art.bedrock = element.flag("bedrock", art.bedrock);
    for (const Element& wall : element.children("wall")) {
        art.wall = readWallArt(wall, art.wall.value_or(WallArt{}));
    }
    for (const Element& opening : element.children("opening")) {
        art.opening = readOpeningArt(opening, art.opening.value_or(plainOpening(rule.traits)));
    }
    if (art.wall || art.opening) {
        return;
    }
    if (rule.traits.kind == FeatureKind::Wall) {
        art.wall.emplace();
    } else if (rule.traits.dividesRooms()) {
        art.opening = plainOpening(rule.traits);
    } else if (art.parts.empty()) {
        art.parts.push_back(plainBox(rule.traits));
    }
}

/// Reads the art of one catalog, each after the one that it borrows from.
template <class Rule, class Art>
class ArtReader {
public:
    ArtReader(const Element& root, Catalog<Rule>& catalog, const TerrainTypes& types)
        : catalog_(catalog), types_(types), elements_(catalog.size()), started_(catalog.size()) {
        for (const Element& element : root.children(catalog.kind())) {
            if (const Ref<Rule> rule = catalog.find(element.id())) {
                elements_[static_cast<std::size_t>(rule->number)] = element;
            }
        }
    }

    void readAll() {
        for (std::size_t number = 0; number < catalog_.size(); ++number) {
            read(number);
        }
    }

private:
    void read(std::size_t number) {
        if (started_[number]) {
            return;
        }
        started_[number] = true;
        const std::optional<Element>& element = elements_[number];
        Art art = element ? borrowedBy(*element) : Art{};
        if (element) {
            readSharedArt(*element, art);
            readOwnArt(*element, catalog_[number], art);
            for (const Element& variant : element->children("variant")) {
                art.variants.push_back(readArtVariant(variant, catalog_, types_));
            }
            element->rejectAboveLimit(art.variants.size(), mostArtVariants, "variants");
        }
        catalog_[number].art = std::make_shared<const Art>(std::move(art));
    }

    Art borrowedBy(const Element& element) {
        const Ref<Rule> like = optionalRef(element, "like", catalog_);
        if (!like) {
            return {};
        }
        read(static_cast<std::size_t>(like->number));
        if (!like->art) {
            element.reject("like", "makes a circle: that art is borrowed from this one");
            return {};
        }
        Art art = *like->art;
        art.variants.clear();
        return art;
    }

    Catalog<Rule>& catalog_;
    const TerrainTypes& types_;
    std::vector<std::optional<Element>> elements_; ///< By number.
    std::vector<bool> started_;
};

} // namespace

void readTerrainArt(const Element& root, TerrainTypes& types) {
    ArtReader<GroundRule, GroundArt>(root, types.grounds, types).readAll();
    ArtReader<FeatureRule, FeatureArt>(root, types.features, types).readAll();
}

} // namespace lw::rules
