#include "rules/maps/place_reader.hpp"

#include "core/text.hpp"

#include <fmt/format.h>

#include <cmath>

namespace lw::rules {
namespace {

constexpr Bounds acrossAMap{0, 192};
constexpr Bounds someMetres{1, 192};
constexpr Bounds likelihood{0, 1000};

constexpr auto stepTags =
    names("group", "one-of", "strip", "grid", "middle", "turn", "pave", "scatter", "row", "lots", "lot");

/// Reads `4-8`, or `4` for both ends.
template <class Number>
Range<Number> readRange(const Element& element, std::string_view name, Bounds bounds, Range<Number> fallback = {}) {
    if (!element.has(name)) {
        return fallback;
    }
    const std::string text = element.text(name);
    const std::size_t dash = text.find('-');
    const std::optional<double> least = parseNumber(trim(text.substr(0, dash)));
    const std::optional<double> most = dash == std::string::npos ? least : parseNumber(trim(text.substr(dash + 1)));
    const auto fits = [&](std::optional<double> value) {
        return value && *value >= bounds.least && *value <= bounds.most &&
               (std::is_floating_point_v<Number> || *value == std::floor(*value));
    };
    if (!least || !most || !fits(least) || !fits(most) || *least > *most) {
        element.reject(name,
                       fmt::format("must be a {}number from {} to {}, or two with a hyphen between, the lesser first",
                                   std::is_integral_v<Number> ? "whole " : "", bounds.least, bounds.most));
        return fallback;
    }
    return {static_cast<Number>(*least), static_cast<Number>(*most)};
}

Choice<PlotSide> readSides(const Element& element, std::string_view name, PlotSide fallback) {
    Choice<PlotSide> sides;
    for (const PlotSide side : readNames<PlotSide>(element, name)) {
        sides.options.push_back({side});
    }
    return sides.empty() ? Choice<PlotSide>{{{fallback}}} : sides;
}

class StepReader {
public:
    StepReader(const ChoiceReader& choices, const MapRules& rules) : choices_(choices), rules_(rules) {}

    std::vector<LayoutStep> stepsOf(const Element& parent) const {
        std::vector<LayoutStep> steps;
        for (const Element& element : parent.children(stepTags)) {
            LayoutStep& step = steps.emplace_back(LayoutStep{actionOf(element), conditionsOf(element)});
            step.weight = parent.tag() == "one-of" ? element.number("weight", weightBounds, 1) : 1;
            if (holdsSteps(step)) {
                step.layout = element.tag() == "one-of" ? Ref<LayoutRule>() : layoutOf(element, "layout");
                step.steps = stepsOf(element);
            }
        }
        return steps;
    }

private:
    static bool holdsSteps(const LayoutStep& step) {
        const auto& action = step.action;
        return !std::holds_alternative<LayoutStep::Turn>(action) && !std::holds_alternative<LayoutStep::Pave>(action) &&
               !std::holds_alternative<LayoutStep::Scatter>(action) && !std::holds_alternative<LayoutStep::Row>(action);
    }

    Ref<LayoutRule> layoutOf(const Element& element, std::string_view name) const {
        return element.has(name) ? element.ref(name, rules_.layouts) : Ref<LayoutRule>();
    }

    LayoutStep::Conditions conditionsOf(const Element& element) const {
        LayoutStep::Conditions when{.chance = element.number("chance", zeroToOne, 1),
                                    .biomes = readNames<earth::Biome>(element, "biomes"),
                                    .snow = element.has("snow") ? std::optional(element.flag("snow")) : std::nullopt,
                                    .leastWidthM = element.whole("least-width-m", acrossAMap, 0),
                                    .leastDepthM = element.whole("least-depth-m", acrossAMap, 0)};
        for (const std::string& id : element.has("styles") ? element.list("styles") : std::vector<std::string>()) {
            if (const Ref<StyleRule> style = rules_.styles.find(id)) {
                when.styles.push_back(style);
            } else {
                element.rejectItem("styles", id, rules_.styles.ids(), "style");
            }
        }
        return when;
    }

    decltype(LayoutStep::action) actionOf(const Element& element) const {
        const std::string& tag = element.tag();
        if (tag == "strip") {
            return stripOf(element);
        }
        if (tag == "grid") {
            return LayoutStep::Grid{readRange<int>(element, "width-m", someMetres),
                                    readRange<int>(element, "depth-m", someMetres), element.whole("gap-m", {0, 32}, 0),
                                    layoutOf(element, "street"), layoutOf(element, "crossing")};
        }
        if (tag == "middle") {
            return LayoutStep::Middle{readRange<int>(element, "width-m", someMetres),
                                      readRange<int>(element, "depth-m", someMetres)};
        }
        if (tag == "turn") {
            element.text("to");
            return LayoutStep::Turn{readSides(element, "to", PlotSide::Front)};
        }
        if (tag == "pave") {
            return LayoutStep::Pave{choices_.grounds(element, "ground")};
        }
        if (tag == "scatter") {
            return scatterOf(element);
        }
        if (tag == "row") {
            return rowOf(element);
        }
        if (tag == "lots" || tag == "lot") {
            return lotsOf(element);
        }
        if (tag == "one-of") {
            return LayoutStep::OneOf{};
        }
        return LayoutStep::Group{};
    }

    static LayoutStep::Strip stripOf(const Element& element) {
        element.text("side");
        if (element.has("depth-m") == element.has("share")) {
            element.reject("needs either a 'depth-m' or a 'share'");
        }
        return {readNames<PlotSide>(element, "side"), readRange<int>(element, "depth-m", someMetres),
                readRange<double>(element, "share", zeroToOne), element.flag("faces-in", false),
                element.flag("skip-map-edge", false)};
    }

    Choice<Feature> thingsOf(const Element& element) const {
        const Choice<Feature> things = choices_.features(element, "feature");
        if (things.any([&](Feature thing) { return choices_.types()[thing].kind == FeatureKind::Stairs; })) {
            element.reject("feature", "cannot be stairs, which belong in a prefab");
        }
        return things;
    }

    LayoutStep::Scatter scatterOf(const Element& element) const {
        if (!element.has("ground") && !element.has("feature")) {
            element.reject("needs a 'feature' or a 'ground' to strew");
        }
        return {choices_.grounds(element, "ground"), thingsOf(element), element.number("share", zeroToOne),
                element.number("clumped", zeroToOne, 0), element.flag("round", false)};
    }

    LayoutStep::Row rowOf(const Element& element) const {
        const auto optionalMetres = [&](std::string_view name) {
            return element.has(name) ? std::optional(element.whole(name, acrossAMap)) : std::nullopt;
        };
        element.text("feature");
        return {.feature = thingsOf(element),
                .facing = readSides(element, "facing", PlotSide::Right),
                .setbackM = optionalMetres("setback-m"),
                .marginM = element.whole("margin-m", acrossAMap, 0),
                .run = readRange<int>(element, "run", someMetres, {1, 1}),
                .gapM = readRange<int>(element, "gap-m", acrossAMap),
                .rowGapM = optionalMetres("row-gap-m"),
                .share = element.number("share", zeroToOne, 1)};
    }

    LayoutStep::Lots lotsOf(const Element& element) const {
        element.text("use");
        LayoutStep::Lots lots{.use = readWeightedIds(element, "use"),
                              .alone = element.tag() == "lot",
                              .objective = element.flag("objective", false)};
        lots.gapM = lots.alone ? Range<int>() : readRange<int>(element, "gap-m", acrossAMap);
        if (element.has("setback-m")) {
            lots.setbackM = readRange<int>(element, "setback-m", acrossAMap);
        }
        if (const Choice<Ground> path = choices_.grounds(element, "path"); !path.empty()) {
            lots.path = path.first();
        }
        return lots;
    }

    const ChoiceReader& choices_;
    const MapRules& rules_;
};

void readPlace(const Element& element, PlaceRule& place) {
    place.name = element.text("name");
    place.sideM = readRange<int>(element, "side-m", {64, 192}, {88, 128});
    place.approachM = element.whole("approach-m", {30, 150}, 70);
    place.relief = element.number("relief", zeroToOne, 1);
    place.sites = readNames<SiteKind>(element, "sites");
    place.biomes = readNames<earth::Biome>(element, "biomes");
    for (const Surroundings surroundings : allOf<Surroundings>()) {
        place.weights[surroundings] = element.number(nameOf(surroundings), likelihood, 1);
    }
    place.coast = element.number("coast", likelihood, 1);
    place.inland = element.number("inland", likelihood, 1);
}

void rejectUnservedUses(const Element& element, const LayoutStep::Lots& lots, int deepestM, const MapRules& rules) {
    const int roomM = deepestM - (lots.setbackM ? lots.setbackM->least : 0);
    for (const auto& option : lots.use.options) {
        const auto serves = [&](const PrefabRule& prefab) { return prefab.serves(option.value); };
        const auto fits = [&](const PrefabRule& prefab) { return serves(prefab) && prefab.depth <= roomM; };
        if (std::ranges::none_of(rules.prefabs, serves)) {
            element.reject("use", fmt::format("has '{:.64}', which is the use of no prefab", option.value));
        } else if (std::ranges::none_of(rules.prefabs, fits)) {
            element.reject("use", fmt::format("has '{:.64}', whose prefabs are all deeper than the {} m of this lot",
                                              option.value, roomM));
        }
    }
}

/// `deepestM` is as much as is known of the plot's depth.
void checkLots(const Element& parent, std::span<const LayoutStep> steps, int deepestM, const MapRules& rules) {
    constexpr int unknownM = 192;
    const std::vector<Element> elements = parent.children(stepTags);
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const LayoutStep& step = steps[i];
        const auto* const strip = std::get_if<LayoutStep::Strip>(&step.action);
        if (const auto* const lots = std::get_if<LayoutStep::Lots>(&step.action)) {
            rejectUnservedUses(elements[i], *lots, deepestM, rules);
        }
        if (!step.steps.empty()) {
            checkLots(elements[i], step.steps,
                      strip != nullptr && strip->depthM.most > 0 ? strip->depthM.most : unknownM, rules);
        }
        // Any other step may turn the plot.
        deepestM = strip != nullptr || std::holds_alternative<LayoutStep::Pave>(step.action) ? deepestM : unknownM;
    }
}

template <class Rule>
void checkLotsOfEach(const Element& root, const Catalog<Rule>& catalog, const MapRules& rules) {
    const std::vector<Element> elements = root.children(catalog.kind());
    for (std::size_t i = 0; i < elements.size(); ++i) {
        checkLots(elements[i], catalog[i].steps, static_cast<int>(acrossAMap.most), rules);
    }
}

} // namespace

void readPlaces(const Element& root, const ChoiceReader& choices, MapRules& rules) {
    const StepReader reader(choices, rules);
    readCatalog(root, rules.layouts,
                [&](const Element& element, LayoutRule& layout) { layout.steps = reader.stepsOf(element); });
    readCatalog(root, rules.places, [&](const Element& element, PlaceRule& place) {
        readPlace(element, place);
        place.steps = reader.stepsOf(element);
    });
}

void rejectEmptyLots(const Element& root, const MapRules& rules) {
    checkLotsOfEach(root, rules.layouts, rules);
    checkLotsOfEach(root, rules.places, rules);
}

} // namespace lw::rules
