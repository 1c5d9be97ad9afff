#include "ui/screens/centre/loadout_editor.hpp"

#include "rules/ruleset.hpp"
#include "ui/art/pictures.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/management/known_rules.hpp"
#include "ui/screens/management/picker.hpp"
#include "ui/screens/management/wording.hpp"
#include "words/figures.hpp"

namespace lw::ui {
namespace {

using LoadoutChange = std::function<campaign::Command(rules::Loadout)>;

/// Names the slot together with its loadout, since one page shows the loadouts of every role.
Text slotLabel(std::optional<rules::Role> role, rules::Slot slot) {
    using SlotLabels = PerEnum<rules::Slot, Phrase>;
    static constexpr SlotLabels own{{phrase("Own weapon"), phrase("Own armour"), phrase("Own grenade"),
                                     phrase("Own smoke"), phrase("Own rocket"), phrase("Own medkit"),
                                     phrase("Own baton"), phrase("Own gadget")}};
    static constexpr PerEnum<rules::Role, SlotLabels> ofRoles{
        {SlotLabels{{phrase("Leader weapon"), phrase("Leader armour"), phrase("Leader grenade"), phrase("Leader smoke"),
                     phrase("Leader rocket"), phrase("Leader medkit"), phrase("Leader baton"),
                     phrase("Leader gadget")}},
         SlotLabels{{phrase("Scout weapon"), phrase("Scout armour"), phrase("Scout grenade"), phrase("Scout smoke"),
                     phrase("Scout rocket"), phrase("Scout medkit"), phrase("Scout baton"), phrase("Scout gadget")}},
         SlotLabels{{phrase("Cover weapon"), phrase("Cover armour"), phrase("Cover grenade"), phrase("Cover smoke"),
                     phrase("Cover rocket"), phrase("Cover medkit"), phrase("Cover baton"), phrase("Cover gadget")}},
         SlotLabels{{phrase("Breach weapon"), phrase("Breach armour"), phrase("Breach grenade"), phrase("Breach smoke"),
                     phrase("Breach rocket"), phrase("Breach medkit"), phrase("Breach baton"),
                     phrase("Breach gadget")}}}};
    return translate(role ? ofRoles[*role][slot] : own[slot]);
}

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

void offerGear(Ui& ui, Management& management, Text title, const rules::Loadout& loadout, rules::Slot slot,
               const LoadoutChange& change) {
    const rules::Stock carried = carriedIn(loadout, slot);
    std::vector<PickerOption> options{
        {{pictureOf(slot), palette::muted, tr("Nothing"), Text(), {tr("The slot stays empty.")}},
         Text(),
         change(withInSlot(loadout, slot, {}))}};
    std::size_t selected = 0;
    for (const rules::ItemRule& item : management.rules().items) {
        if (item.gear && item.gear->slot == slot && isKnown(management, item)) {
            selected = carried.item == Ref(item) ? options.size() : selected;
            const int stock = management.base().stockOf(item);
            options.push_back(
                {articleOn(item),
                 isOnMarket(management, item)
                     ? trn("{count} in store · on the market", "{count} in store · on the market", stock)
                     : trn("{count} in store · made in a workshop", "{count} in store · made in a workshop", stock),
                 change(withInSlot(loadout, slot, {item, carried.count}))});
        }
    }
    ui.screens().open<Picker>(management, std::move(title), trc("verb", "Issue"), std::move(options), selected);
}

} // namespace

Text showKg(double kg) {
    return tr("{weight} kg", {{"weight", showDecimal(kg, 0)}});
}

Text describeLoad(double kg, const rules::Qualities& bearer, const rules::LoadRules& rules) {
    const double excess = rules.excessKg(kg, bearer);
    const Text easy =
        tr("Up to {weight} costs nothing.", {{"weight", showKg(rules.easyKg + bearer.sum(&rules::Quality::carryKg))}});
    return excess == 0
               ? easy
               : joined({easy, tr("With this, a soldier is {slower} slower, and is heard from {farther} farther.",
                                  {{"slower", formatShare(1 - rules.paceWith(excess))},
                                   {"farther", formatShare(rules.noiseWith(excess) - 1)}})},
                        " ");
}

void showLoadout(Ui& ui, Rect area, Management& management, std::optional<rules::Role> role,
                 const rules::Loadout& loadout, const LoadoutChange& change, const rules::Qualities& bearer) {
    const rules::LoadRules& load = management.allRules().battle.load;
    const double kg = rules::kgOf(loadout);
    const double excess = load.excessKg(kg, bearer);
    const Rect weight =
        Rect{area.x, area.y + loadoutHeight - loadLineHeight, area.w, loadLineHeight}.inset(space::small, 0);
    ui.touch(weight, {.tip = describeLoad(kg, bearer, load)});
    label(ui, weight,
          joined({showKg(kg),
                  excess > 0 ? tr("{share} slower, and louder", {{"share", formatShare(1 - load.paceWith(excess))}})
                             : Text()},
                 " · "),
          {Type::SmallStrong, excess > 0 ? palette::warning : palette::muted});
    for (const rules::Slot slot : allOf<rules::Slot>()) {
        const auto [item, count] = carriedIn(loadout, slot);
        const Text name = slotLabel(role, slot);
        Rect line = area.takeTop(loadoutSlotHeight - 2, 2);
        if (row(ui, line,
                {.label = name, .tip = item ? textOf(*item, item->description) : tr("Click to issue something.")})) {
            offerGear(ui, management, name, loadout, slot, change);
        }
        line = line.inset(space::small, 3.5F);
        icon(ui, item ? pictureOf(*item) : pictureOf(slot), line.takeLeft(32, space::small).centre(), 30,
             item ? colourOf(*item) : palette::line);
        const auto& shortages = management.base().shortages;
        const bool lacking = std::ranges::count(shortages, item, &campaign::Shortage::item) > 0;
        label(ui, line.takeTop(18), item ? shownName(*item) : tr("Nothing"),
              {Type::Strong, item ? palette::text : palette::muted});
        if (item && isSpent(slot)) {
            const auto step = [&, stock = rules::Stock{item, count}](const Text& action, Icon sign, int by) {
                management.order(ui, Rect::around(line.takeRight(22).centre(), 22, 20),
                                 {.label = action, .icon = sign, .emphasis = Emphasis::Quiet, .iconOnly = true},
                                 change(withInSlot(loadout, slot, {stock.item, stock.count + by})));
            };
            step(tr("{slot}: more", {{"slot", name}}), icons::plus, 1);
            label(ui, line.takeRight(18), showDigits(count), {Type::SmallStrong, palette::text, Align::Centre});
            step(tr("{slot}: fewer", {{"slot", name}}), icons::minus, -1);
        }
        // TRANSLATORS: The base has too few of the item in this slot.
        const Text caption = lacking ? tr("{slot} · short", {{"slot", slotName(slot)}}) : slotName(slot);
        label(ui, line, caption, {Type::Small, lacking ? palette::warning : palette::muted});
    }
}

} // namespace lw::ui
