#include "rules/geo/item_rules.hpp"

#include <algorithm>
#include <utility>

namespace lw::rules {

tl::expected<void, BadLoadout> checkLoadout(const Loadout& loadout) {
    using enum BadLoadout::LoadoutFault;
    PerEnum<Slot, bool> filled;
    for (const auto& [item, count] : loadout) {
        if (!item || !item->gear) {
            return tl::unexpected(BadLoadout{NotGear, item});
        }
        const Slot slot = item->gear->slot;
        const int most = isSpent(slot) ? mostInOneSlot : 1;
        if (count < 1 || count > most) {
            return tl::unexpected(BadLoadout{BadCount, item, most});
        }
        if (std::exchange(filled[slot], true)) {
            return tl::unexpected(BadLoadout{SlotTaken, item});
        }
    }
    return {};
}

ArmourLook armourLookOf(const Loadout& loadout) {
    const auto worn = std::ranges::find_if(
        loadout, [](const Stock& stock) { return stock.item->gear && stock.item->gear->slot == Slot::Armour; });
    return worn == loadout.end() ? ArmourLook{} : worn->item->gear->look;
}

double kgOf(const Loadout& loadout) {
    double kg = 0;
    for (const auto& [item, count] : loadout) {
        kg += item->gear ? item->gear->kg * count : 0;
    }
    return kg;
}

} // namespace lw::rules
