#include "geoscape/human/armoury.hpp"

#include <algorithm>

namespace lw::geoscape {
namespace {

using rules::ItemRule;
using rules::Stock;

/// The item or the first of its fallbacks that will do. Nothing if none will.
Ref<ItemRule> firstThatWillDo(Ref<ItemRule> item, auto willDo) {
    while (item && !willDo(item)) {
        item = item->fallback;
    }
    return item;
}

/// A fallback in full is preferred to too few of the item. The count is zero if there is nothing for it.
Stock drawOne(Stock wanted, Stores& stores) {
    auto item = firstThatWillDo(wanted.item, [&](auto each) { return stores.count(each) >= wanted.count; });
    item = item ? item : firstThatWillDo(wanted.item, [&](auto each) { return stores.count(each) > 0; });
    return {item, stores.take({item, wanted.count})};
}

} // namespace

std::vector<Stock> Armoury::draw(const Soldier& soldier, Stores& stores) const {
    std::vector<Stock> kit;
    for (const Stock& wanted : loadoutOf(soldier)) {
        if (const Stock drawn = drawOne(wanted, stores); drawn.count > 0) {
            kit.push_back(drawn);
        }
    }
    return kit;
}

std::vector<Shortage> Armoury::shortages(std::span<const Soldier* const> soldiers, Stores stores) const {
    std::vector<Shortage> all;
    for (const Soldier* soldier : soldiers) {
        for (const Stock& wanted : loadoutOf(*soldier)) {
            const Stock drawn = drawOne(wanted, stores);
            if (drawn == wanted) {
                continue;
            }
            const bool partly = drawn.item == wanted.item;
            const Shortage lack{wanted.item, wanted.count - (partly ? drawn.count : 0),
                                partly ? Ref<ItemRule>() : drawn.item};
            const auto same = std::ranges::find_if(
                all, [&](const Shortage& other) { return other.item == lack.item && other.instead == lack.instead; });
            if (same == all.end()) {
                all.push_back(lack);
            } else {
                same->count += lack.count;
            }
        }
    }
    return all;
}

std::vector<Stock> Armoury::shoppingList(std::span<const Soldier* const> soldiers, Stores stores,
                                         const std::function<bool(const ItemRule&)>& canGet) const {
    Stores list;
    for (const Soldier* soldier : soldiers) {
        for (const Stock& wanted : loadoutOf(*soldier)) {
            const auto item = firstThatWillDo(
                wanted.item, [&](auto each) { return stores.count(each) >= wanted.count || canGet(*each); });
            const int lacking = wanted.count - stores.take({item, wanted.count});
            if (item && canGet(*item)) {
                list.add({item, lacking});
            }
        }
    }
    return list.all();
}

} // namespace lw::geoscape
