#include "rules/geo/geo_readers.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace lw::rules {

Ref<CraftType> readCraftRef(const Element& element, std::string_view name, const GeoRules& rules, bool ufo) {
    const Ref<CraftType> craft = element.ref(name, rules.craft);
    if (craft && (craft->role == CraftRole::Ufo) != ufo) {
        element.reject(name, ufo ? "must be a UFO" : "must be an aircraft");
    }
    return craft;
}

std::vector<Stock> readStocks(const Element& parent, std::string_view tag, const GeoRules& rules) {
    std::vector<Stock> stocks;
    for (const Element& element : parent.children(tag)) {
        const Ref<ItemRule> item = element.ref("id", rules.items);
        const int count = element.whole("count", {1, mostInOneOrder}, 1);
        if (item) {
            stocks.push_back({item, count});
        }
    }
    return stocks;
}

std::string readTextWith(const Element& element, std::string_view name,
                         std::span<const std::string_view> placeholders) {
    std::string text = element.text(name);
    for (std::size_t open = text.find('{'); open != std::string::npos; open = text.find('{', open + 1)) {
        const std::size_t close = text.find('}', open);
        if (close == std::string::npos ||
            std::ranges::count(placeholders, text.substr(open + 1, close - open - 1)) == 0) {
            element.reject(name,
                           fmt::format("has braces, in which only these may stand: {}", fmt::join(placeholders, ", ")));
            break;
        }
    }
    return text;
}

} // namespace lw::rules
