/// Reads choices of grounds, features and furnishings. Plans name thousands, so the ids are indexed first.
#pragma once

#include "rules/maps/legend.hpp"
#include "rules/xml/element.hpp"

namespace lw::rules {

class ChoiceReader {
public:
    /// The furnishings' ids must have been entered.
    ChoiceReader(const TerrainTypes& types, const Catalog<FurnishingRule>& furnishings);

    const TerrainTypes& types() const { return *types_; }

    /// Each is empty if the attribute is not there, or has a mistake in it.
    Choice<Ground> grounds(const Element& element, std::string_view name) const;
    Choice<Feature> features(const Element& element, std::string_view name) const;
    Choice<Ref<FurnishingRule>> furnishings(const Element& element, std::string_view name) const;

private:
    Ref<TerrainTypes> types_;
    Ref<Catalog<FurnishingRule>> furnishingRules_;
    std::map<std::string_view, Ground> grounds_;
    std::map<std::string_view, Feature> features_;
    std::map<std::string_view, Ref<FurnishingRule>> furnishings_;
};

/// A choice of ids that name no rule. It is empty if the attribute is not there, or has a mistake in it.
Choice<std::string> readWeightedIds(const Element& element, std::string_view name);

/// A list of an enum's names. It is empty if the attribute is not there.
template <NamedEnum E>
std::vector<E> readNames(const Element& element, std::string_view name) {
    std::vector<E> values;
    for (const std::string& item : element.has(name) ? element.list(name) : std::vector<std::string>()) {
        if (const std::optional<E> value = parseName<E>(item); !value) {
            element.rejectItem(name, item, allNames<E>, "choice");
        } else if (std::ranges::find(values, *value) == values.end()) {
            values.push_back(*value);
        }
    }
    return values;
}

inline constexpr Bounds weightBounds{0.001, 1000};

} // namespace lw::rules
