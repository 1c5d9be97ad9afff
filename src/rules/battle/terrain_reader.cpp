#include "rules/battle/readers.hpp"

namespace lw::rules {
namespace {

constexpr Bounds featureHeight{0, mostLevels* storeyM};
constexpr Bounds footprintSide{1, 24};
constexpr Bounds terrainStrength{1, 1000};

/// Numbers the rules that the code knows first, and then the rest in the order of the files.
template <class Rule>
void numberRules(const Element& root, std::span<const std::string_view> known, std::size_t most,
                 Catalog<Rule>& catalog) {
    const auto enter = [&](std::string_view id) {
        if (!catalog.find(id) && catalog.size() < most) {
            catalog.add({std::string(id), static_cast<decltype(Rule::number)>(catalog.size())});
        }
    };
    std::ranges::for_each(known, enter);
    const std::vector<Element> elements = root.children(catalog.kind());
    root.rejectAboveLimit(elements.size(), most - 1, std::string(catalog.kind()) + "s");
    std::vector<std::string> given;
    for (const Element& element : elements) {
        enter(given.emplace_back(element.id()));
    }
    for (const std::string_view id : known) {
        if (id != "none" && id != "air" && std::ranges::find(given, id) == given.end()) {
            root.reject("needs a <" + std::string(catalog.kind()) + "> with the id '" + std::string(id) + "'");
        }
    }
}

template <class Rule, class Read>
void readNumbered(const Element& root, Catalog<Rule>& catalog, Read read) {
    for (const Element& element : root.children(catalog.kind())) {
        if (const Ref<Rule> entered = catalog.find(element.id())) {
            read(element, catalog[static_cast<std::size_t>(entered->number)]);
        }
    }
}

/// A map is made passable by adding doors and open ground, and what cannot be reached is filled with rocks or crates.
std::optional<bool> requiredWalkability(const FeatureRule& feature) {
    if (feature.number == Feature::Rubble || feature.number == Feature::Door ||
        feature.traits.kind == FeatureKind::Door || feature.traits.kind == FeatureKind::Stairs) {
        return true;
    }
    return feature.number == Feature::Rock || feature.number == Feature::Crate ? std::optional(false) : std::nullopt;
}

void readGround(const Element& element, GroundRule& ground) {
    ground.traits = {.walkable = element.flag("walkable", true),
                     .built = element.flag("built", false),
                     .flammability = element.number("flammability", zeroToOne, 0),
                     .strength = element.number("strength", terrainStrength, unbreakable)};
    if (ground.number == Ground::Air) {
        element.reject("id", "is taken: it stands for no floor at all");
    } else if (!ground.traits.walkable && ground.number != Ground::Water && ground.number <= Ground::Scorched) {
        element.reject("walkable", "must be true, or parts of a map would be cut off");
    }
}

void readFeature(const Element& element, const TerrainTypes& types, FeatureRule& feature) {
    if (feature.number == Feature::None) {
        element.reject("id", "is taken: it stands for nothing at all");
        return;
    }
    FeatureTraits& traits = feature.traits;
    traits.kind = element.choice<FeatureKind>("kind", FeatureKind::Thing);
    const bool passage = traits.kind == FeatureKind::Door || traits.kind == FeatureKind::Stairs;
    traits.solidM = element.number("solid-m", featureHeight, traits.kind == FeatureKind::Wall ? storeyM : 0);
    traits.lintelM = element.number("lintel-m", {1.9, storeyM}, storeyM);
    traits.foliageM = element.number("foliage-m", featureHeight, 0);
    traits.walkable = element.flag("walkable", passage);
    traits.width = static_cast<std::uint8_t>(element.whole("width", footprintSide, 1));
    traits.length = static_cast<std::uint8_t>(element.whole("length", footprintSide, 1));
    traits.opensTo = terrainNumber(element, "opens-to", types.features).value_or(Feature::None);
    const Feature debris = traits.solidM > 0 ? Feature::Rubble : Feature::None;
    traits.breaksTo = terrainNumber(element, "breaks-to", types.features).value_or(debris);
    traits.burnsTo = terrainNumber(element, "burns-to", types.features).value_or(Feature::None);
    traits.flammability = element.number("flammability", zeroToOne, 0);
    traits.strength = element.number("strength", terrainStrength, unbreakable);
    traits.fragility = element.number("fragility", zeroToOne, 0);
    traits.climbS = traits.kind == FeatureKind::Stairs ? element.number("climb-s", {0.5, 10}, 1.5) : 0;
    traits.lightM = element.number("light-m", {0, 20}, 0);
    traits.blastM = element.number("blast-m", {0, 12}, 0);
    traits.blastDamage = traits.blastM > 0 ? element.number("blast-damage", terrainStrength) : 0;
    if (const auto required = requiredWalkability(feature); required && traits.walkable != *required) {
        element.reject("walkable", *required ? "must be true, or parts of a map would be cut off"
                                             : "must be false, since it fills the places that cannot be reached");
    }
    if (traits.width * traits.length > 1 &&
        (traits.kind != FeatureKind::Thing || static_cast<std::size_t>(feature.number) < knownFeatures.size())) {
        element.reject("must take one cell, since maps lay it cell by cell");
    }
}

/// What a feature turns into takes its very cells, and leaves a way open that was open.
void checkRemains(const Element& element, const TerrainTypes& types, const FeatureTraits& traits) {
    for (const auto& [name, remains] :
         {std::pair{"opens-to", traits.opensTo}, {"breaks-to", traits.breaksTo}, {"burns-to", traits.burnsTo}}) {
        const FeatureTraits& after = types[remains];
        if (after.width * after.length > 1 && (after.width != traits.width || after.length != traits.length)) {
            element.reject(name, "must be of the same width and length, or take one cell");
        } else if (traits.walkable && !after.walkable) {
            element.reject(name, "must be walkable too, or someone could be shut in it");
        } else if (after.blastM > 0) {
            element.reject(name, "must not explode, or one blast could follow another without end");
        }
    }
}

} // namespace

void TerrainTypes::gatherTraits() {
    std::ranges::transform(grounds, std::back_inserter(groundTraits_), &GroundRule::traits);
    std::ranges::transform(features, std::back_inserter(featureTraits_), &FeatureRule::traits);
}

void readTerrainTypes(const Element& root, TerrainTypes& types) {
    numberRules(root, knownGrounds, mostGrounds, types.grounds);
    numberRules(root, knownFeatures, mostFeatures, types.features);
    types.grounds[static_cast<std::size_t>(Ground::Air)].traits.walkable = false;
    readNumbered(root, types.grounds, readGround);
    readNumbered(root, types.features,
                 [&](const Element& element, FeatureRule& feature) { readFeature(element, types, feature); });
    types.gatherTraits();
    readNumbered(root, types.features, [&](const Element& element, const FeatureRule& feature) {
        checkRemains(element, types, feature.traits);
    });
}

} // namespace lw::rules
