#include "rules/geo/item_rules.hpp"

#include <fmt/format.h>

#include <utility>

namespace lw::rules {

Result<> checkLoadout(const Loadout& loadout) {
    PerEnum<Slot, bool> filled;
    for (const auto& [item, count] : loadout) {
        if (!item || !item->gear) {
            return fail(fmt::format("{} is not something that a soldier carries.", item ? item->name : "That"));
        }
        const Slot slot = item->gear->slot;
        const int most = isSpent(slot) ? mostInOneSlot : 1;
        if (count < 1 || count > most) {
            return fail(most == 1 ? fmt::format("A soldier can carry only one {}.", item->name)
                                  : fmt::format("A soldier can carry from 1 to {} of the {}.", most, item->name));
        }
        if (std::exchange(filled[slot], true)) {
            return fail(fmt::format("A soldier can carry only one kind of {}.", nameOf(slot)));
        }
    }
    return {};
}

} // namespace lw::rules
