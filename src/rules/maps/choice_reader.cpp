#include "rules/maps/choice_reader.hpp"

#include "core/text.hpp"
#include "rules/xml/limits.hpp"

#include <fmt/format.h>

namespace lw::rules {
namespace {

std::optional<double> weightOfOption(std::string_view option) {
    const std::size_t star = option.find('*');
    const std::optional<double> weight = star == std::string_view::npos ? 1 : parseNumber(option.substr(star + 1));
    return star != 0 && weight >= weightBounds.least && weight <= weightBounds.most ? weight : std::nullopt;
}

template <class Value, class Rule>
Choice<Value> readChoiceOf(const Element& element, std::string_view name,
                           const std::map<std::string_view, Value>& index, const Catalog<Rule>& catalog) {
    const Choice<std::string> ids = readWeightedIds(element, name);
    Choice<Value> choice;
    for (const auto& [id, weight] : ids.options) {
        if (const auto found = index.find(id); found == index.end()) {
            element.rejectItem(name, id, catalog.ids(), catalog.kind());
        } else {
            choice.options.push_back({found->second, weight});
        }
    }
    return choice.options.size() == ids.options.size() ? std::move(choice) : Choice<Value>();
}

} // namespace

Choice<std::string> readWeightedIds(const Element& element, std::string_view name) {
    if (!element.has(name)) {
        return {};
    }
    const std::vector<std::string> options = element.list(name);
    if (options.size() > limits::choiceOptions) {
        element.reject(name, fmt::format("has more than the limit of {} options", limits::choiceOptions));
        return {};
    }
    Choice<std::string> choice;
    for (const std::string& option : options) {
        if (const std::optional<double> weight = weightOfOption(option)) {
            choice.options.push_back({option.substr(0, option.find('*')), *weight});
        } else {
            element.reject(
                name, fmt::format("has '{:.64}'; write a weight from {} to {} straight after the id, as in crate*3",
                                  option, weightBounds.least, weightBounds.most));
        }
    }
    return choice.options.size() == options.size() ? std::move(choice) : Choice<std::string>();
}

ChoiceReader::ChoiceReader(const TerrainTypes& types, const Catalog<FurnishingRule>& furnishings)
    : types_(types), furnishingRules_(furnishings) {
    for (const GroundRule& ground : types.grounds) {
        grounds_.emplace(ground.id, ground.number);
    }
    for (const FeatureRule& feature : types.features) {
        features_.emplace(feature.id, feature.number);
    }
    for (const FurnishingRule& furnishing : furnishings) {
        furnishings_.emplace(furnishing.id, furnishing);
    }
}

Choice<Ground> ChoiceReader::grounds(const Element& element, std::string_view name) const {
    Choice<Ground> choice = readChoiceOf(element, name, grounds_, types_->grounds);
    if (choice.any([](Ground ground) { return ground == Ground::Air; })) {
        element.reject(name, R"(cannot be air; a key with keep="all" is air above the ground floor)");
        return {};
    }
    return choice;
}

Choice<Feature> ChoiceReader::features(const Element& element, std::string_view name) const {
    return readChoiceOf(element, name, features_, types_->features);
}

Choice<Ref<FurnishingRule>> ChoiceReader::furnishings(const Element& element, std::string_view name) const {
    return readChoiceOf(element, name, furnishings_, *furnishingRules_);
}

} // namespace lw::rules
