#include "ui/screens/centre/loadout_editor.hpp"

#include "ui/art/pictures.hpp"
#include "ui/screens/management/knowledge.hpp"
#include "ui/screens/management/picker.hpp"

#include <fmt/format.h>

namespace lw::ui {
namespace {

using LoadoutChange = std::function<campaign::Command(rules::Loadout)>;

rules::Stock carriedIn(const rules::Loadout& loadout, rules::Slot slot) {
    const auto found = std::ranges::find(loadout, slot, [](const rules::Stock& each) { return each.item->gear->slot; });
    return found == loadout.end() ? rules::Stock{} : *found;
}

/// A stock of no item empties the slot.
rules::Loadout withInSlot(rules::Loadout loadout, rules::Slot slot, rules::Stock stock) {
    std::erase_if(loadout, [&](const rules::Stock& each) { return each.item->gear->slot == slot; });
    if (stock.item && stock.count > 0) {
        loadout.push_back(stock);
    }
    return loadout;
}

void offerGear(Ui& ui, Management& management, std::string title, const rules::Loadout& loadout, rules::Slot slot,
               const LoadoutChange& change) {
    const rules::Stock carried = carriedIn(loadout, slot);
    std::vector<Pick> picks{{{pictureOf(slot), palette::muted, "Nothing", "", {"The slot stays empty."}},
                             "",
                             change(withInSlot(loadout, slot, {}))}};
    std::size_t selected = 0;
    for (const rules::ItemRule& item : management.rules().items) {
        if (item.gear && item.gear->slot == slot && isKnown(management, item)) {
            selected = carried.item == Ref(item) ? picks.size() : selected;
            picks.push_back({articleOn(item),
                             fmt::format("{} in store · {}", management.base().stockOf(item),
                                         isOnMarket(management, item) ? "on the market" : "made in a workshop"),
                             change(withInSlot(loadout, slot, {item, carried.count}))});
        }
    }
    ui.screens().open<Picker>(management, std::move(title), "Issue", std::move(picks), selected);
}

} // namespace

void showLoadout(Ui& ui, Rect area, Management& management, std::string_view owner, const rules::Loadout& loadout,
                 const LoadoutChange& change) {
    for (const rules::Slot slot : allOf<rules::Slot>()) {
        const auto [item, count] = carriedIn(loadout, slot);
        const std::string name = fmt::format("{} {}", owner, nameOf(slot));
        Rect line = area.takeTop(loadoutSlotHeight - 2, 2);
        if (row(ui, line, {.label = name, .tip = item ? item->description : "Click to issue something."})) {
            offerGear(ui, management, name, loadout, slot, change);
        }
        line = line.inset(space::small, 5);
        icon(ui, item ? pictureOf(*item) : pictureOf(slot), line.takeLeft(32, space::small).centre(), 30,
             item ? colourOf(*item) : palette::line);
        const auto& shortages = management.base().shortages;
        const bool lacking = std::ranges::count(shortages, item, &campaign::Shortage::item) > 0;
        label(ui, line.takeTop(18), item ? item->name : "Nothing",
              {Type::Strong, item ? palette::text : palette::muted});
        if (item && isSpent(slot)) {
            const auto step = [&, stock = rules::Stock{item, count}](const char* verb, Icon sign, int by) {
                management.order(ui, Rect::around(line.takeRight(22).centre(), 22, 20),
                                 {.label = fmt::format("{}: {}", name, verb),
                                  .icon = sign,
                                  .emphasis = Emphasis::Quiet,
                                  .iconOnly = true},
                                 change(withInSlot(loadout, slot, {stock.item, stock.count + by})));
            };
            step("more", icons::plus, 1);
            label(ui, line.takeRight(18), std::to_string(count), {Type::SmallStrong, palette::text, Align::Centre});
            step("fewer", icons::minus, -1);
        }
        label(ui, line, capitalised(nameOf(slot)) + (lacking ? " · short" : ""),
              {Type::Small, lacking ? palette::warning : palette::muted});
    }
}

const char* dutyOf(rules::Role role) {
    constexpr PerEnum<rules::Role, const char*> duties{
        {"Makes the plan, and says when to go.", "Finds the enemy unseen, and reports.",
         "Advances, and pins the enemy down.", "Flanks the position, and breaks it."}};
    return duties[role];
}

} // namespace lw::ui
