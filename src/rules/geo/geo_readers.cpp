#include "rules/geo/geo_readers.hpp"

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

} // namespace lw::rules
