#include "rules/geo/item_rules.hpp"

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

} // namespace lw::rules
