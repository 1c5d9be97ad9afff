#include "rules/maps/prefab_readers.hpp"

#include <fmt/format.h>

namespace lw::rules {
namespace {

/// Plans are checked with the plain ids, so a stand-in must do whatever those checks relied on.
std::string_view faultInStandIn(const FeatureTraits& plain, const FeatureTraits& standIn) {
    if (plain.kind != standIn.kind) {
        return "is of another kind";
    }
    if (plain.width != standIn.width || plain.length != standIn.length) {
        return "is of another width or length";
    }
    return plain.walkable && !standIn.walkable ? "cannot be walked through" : "";
}

std::string_view faultInStandIn(const GroundTraits& plain, const GroundTraits& standIn) {
    return plain.walkable && !standIn.walkable ? "cannot be walked on" : "";
}

template <class Number>
void addSwap(const Element& element, const TerrainTypes& types, const Choice<Number>& plain, const Swap<Number>& swap,
             std::vector<Swap<Number>>& swaps) {
    for (const auto& [replaced, weight] : plain.options) {
        for (const auto& option : swap.choice.options) {
            if (const std::string_view fault = faultInStandIn(types[replaced], types[option.value]); !fault.empty()) {
                element.reject("for", fmt::format("has '{}', which {}, so it cannot stand in for '{}'",
                                                  types.ruleOf(option.value).id, fault, types.ruleOf(replaced).id));
            }
        }
        const auto number = static_cast<std::size_t>(replaced);
        swaps.resize(std::max(swaps.size(), number + 1));
        swaps[number] = swap;
    }
}

void readSwap(const Element& element, const ChoiceReader& choices, StyleRule& style) {
    const bool each = element.flag("each", false);
    const bool ofGround = element.has("ground");
    element.text("for");
    if (ofGround == element.has("feature")) {
        element.reject("needs either a 'feature' or a 'ground' to swap");
    } else if (ofGround) {
        addSwap(element, choices.types(), choices.grounds(element, "ground"), {choices.grounds(element, "for"), each},
                style.grounds);
    } else if (const Choice<Feature> plain = choices.features(element, "feature");
               plain.any([](Feature feature) { return feature == Feature::None; })) {
        element.reject("feature", "cannot be swapped, since it is on every empty cell");
    } else {
        addSwap(element, choices.types(), plain, {choices.features(element, "for"), each}, style.features);
    }
}

} // namespace

void readStyles(const Element& root, const ChoiceReader& choices, MapRules& rules) {
    readCatalog(root, rules.styles, [&](const Element& element, StyleRule& style) {
        style.name = element.text("name");
        style.fallback = element.flag("fallback", false);
        style.biomes = readNames<earth::Biome>(element, "biomes");
        if (element.has("countries")) {
            style.countries = element.list("countries");
        }
        for (const std::string& country : style.countries) {
            if (country.size() != 2 || !std::ranges::all_of(country, [](char c) { return c >= 'A' && c <= 'Z'; })) {
                element.reject("countries",
                               fmt::format("has '{:.20}', which is not a code of two capital letters", country));
            }
        }
        for (const Element& swap : element.children("swap")) {
            readSwap(swap, choices, style);
        }
    });
    if (std::ranges::none_of(rules.styles, &StyleRule::fallback)) {
        root.reject(R"(needs a <style> with fallback="true")");
    }
}

} // namespace lw::rules
