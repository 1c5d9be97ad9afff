#include "core/utf8.hpp"
#include "rules/battle/readers.hpp"
#include "rules/maps/prefab_readers.hpp"
#include "rules/xml/limits.hpp"

#include <fmt/format.h>

#include <utility>

namespace lw::rules {
namespace {

/// A plan's rooms and stairs must not hang on luck, and a large thing must fill the cells drawn for it.
std::string_view faultInFeatures(const Key& key, const TerrainTypes& types) {
    const auto divides = [&](Feature feature) { return types[feature].dividesRooms(); };
    const auto climbs = [&](Feature feature) { return types[feature].kind == FeatureKind::Stairs; };
    if (key.feature.any(divides) && (!key.feature.all(divides) || key.chance < 1)) {
        return "has a wall, window or door, so it can have no chance, and no option but other such";
    }
    if (key.feature.any(climbs) && (!key.feature.all(climbs) || key.chance < 1)) {
        return "has stairs, so it can have no chance, and no option but other stairs";
    }
    const FeatureTraits* sample = nullptr;
    const bool oneSize = key.feature.all([&](Feature feature) {
        sample = sample == nullptr && feature != Feature::None ? &types[feature] : sample;
        return feature == Feature::None ||
               (types[feature].width == sample->width && types[feature].length == sample->length);
    });
    return oneSize ? "" : "mixes features of different widths or lengths; give each size a key of its own";
}

/// Null if it has a mistake that would mislead the checks of plans.
std::shared_ptr<const Key> readKey(const Element& element, const ChoiceReader& choices) {
    Key key{.keep = element.choice<Keep>("keep", Keep::Nothing),
            .ground = choices.grounds(element, "ground"),
            .feature = choices.features(element, "feature"),
            .chance = element.number("chance", zeroToOne, 1),
            .pickedOnce = element.flag("once", false),
            .outdoors = element.flag("outdoors", false),
            .facing = optionalChoice<Compass>(element, "facing"),
            .room = choices.furnishings(element, "room"),
            .post = element.text("post", "")};
    if (key.ground.empty() == element.has("ground") || key.feature.empty() == element.has("feature") ||
        key.room.empty() == element.has("room")) {
        return nullptr;
    }
    if (const std::string_view fault = faultInFeatures(key, choices.types()); !fault.empty()) {
        element.reject("feature", fault);
        return nullptr;
    }
    if ((key.keep != Keep::Nothing && !key.ground.empty()) || (key.keep == Keep::All && !key.feature.empty())) {
        element.reject("keep", "leaves no place for the ground or feature that the key also gives");
        return nullptr;
    }
    return std::make_shared<const Key>(std::move(key));
}

Furniture readFurniture(const Element& element, const ChoiceReader& choices) {
    element.text("feature");
    Furniture furniture{.feature = choices.features(element, "feature"),
                        .at = element.choice<Siting>("at", Siting::Wall),
                        .facing = optionalChoice<Compass>(element, "facing"),
                        .count = element.whole("count", {1, 200}, 1),
                        .everyM2 = element.number("every-m2", {1, 4000}, 0),
                        .chance = element.number("chance", zeroToOne, 1),
                        .with = choices.features(element, "with"),
                        .withCount = element.whole("with-count", {1, 24}, 1)};
    const TerrainTypes& types = choices.types();
    const auto isThing = [&](Feature feature) { return types[feature].kind == FeatureKind::Thing; };
    if (!furniture.feature.all(isThing)) {
        element.reject("feature", "may not have a wall, window, door or stairs, which only a plan can place");
    }
    if (!furniture.with.all(
            [&](Feature each) { return isThing(each) && types[each].width * types[each].length == 1; })) {
        element.reject("with", "may have only things of one cell");
    }
    return furniture;
}

} // namespace

Keys readKeys(const Element& parent, const ChoiceReader& choices) {
    Keys keys;
    std::map<char32_t, Ref<Origin>> origins;
    for (const Element& element : parent.children("key")) {
        const std::u32string character = codePointsOf(element.text("char"));
        std::shared_ptr<const Key> key = readKey(element, choices);
        if (character.size() > 1) {
            element.reject("char", "must be one character");
        }
        if (character.empty()) {
            continue;
        }
        // A mod may override a key, but within one file the second is a slip.
        const Ref<Origin> earlier = std::exchange(origins[character.front()], element.origin());
        if (earlier && earlier->file() == element.origin().file()) {
            element.reject("char", fmt::format("already has a key on line {}", earlier->line));
        }
        keys[character.front()] = std::move(key);
    }
    return keys;
}

void readFurnishings(const Element& root, const ChoiceReader& choices, MapRules& rules) {
    readCatalog(root, rules.furnishings, [&](const Element& element, FurnishingRule& furnishing) {
        furnishing.floor = choices.grounds(element, "floor");
        if (!furnishing.floor.all([&](Ground ground) { return choices.types()[ground].walkable; })) {
            element.reject("floor", "has a ground that cannot be walked on");
        }
        for (const Element& put : element.children("put")) {
            furnishing.furniture.push_back(readFurniture(put, choices));
        }
        element.rejectAboveLimit(furnishing.furniture.size(), limits::furniture, "<put> elements");
    });
}

void readLegends(const Element& root, const ChoiceReader& choices, MapRules& rules) {
    // Any order will do, since files merge by their names and a legend may extend one in a later file.
    std::vector<Ref<LegendRule>> bases;
    std::vector<Keys> own;
    readCatalog(root, rules.legends, [&](const Element& element, const LegendRule& /*legend*/) {
        bases.push_back(optionalRef(element, "extends", rules.legends));
        own.push_back(readKeys(element, choices));
    });
    const std::vector<std::string_view> ids = rules.legends.ids();
    const std::vector<Element> elements = root.children(rules.legends.kind());
    for (std::size_t i = 0; i < own.size(); ++i) {
        std::size_t steps = 0;
        for (Ref<LegendRule> legend = rules.legends[i]; legend; ++steps) {
            if (steps > limits::depth) {
                elements[i].reject("extends",
                                   fmt::format("leads in a circle, or through more than {} legends", limits::depth));
                break;
            }
            const auto place = static_cast<std::size_t>(std::ranges::find(ids, legend->id) - ids.begin());
            rules.legends[i].keys.insert(own[place].begin(), own[place].end());
            legend = bases[place];
        }
    }
    if (!rules.legends.find(commonLegendId)) {
        root.reject(fmt::format("needs a <legend> with the id '{}'", commonLegendId));
    }
}

} // namespace lw::rules
