#include "ui/screens/war/standing_orders_dialog.hpp"

#include "ui/globe/symbols.hpp"
#include "ui/kit/widgets/forms.hpp"
#include "ui/screens/common/session.hpp"

namespace lw::ui {

void StandingOrdersDialog::show(Ui& ui) {
    using geoscape::Scramble;
    using Choice = std::pair<Phrase, Phrase>;
    static constexpr PerEnum<Scramble, Choice> choices{
        {Choice{phrase("Always ask"), phrase("Every UFO stops the clock, and no aircraft leaves without your order.")},
         {phrase("See to the routine"),
          phrase("From the second month, aircraft go by themselves after a UFO of a kind that we have often downed, "
                 "unless it has an escort or is taken for bait. You are asked about the rest.")},
         {phrase("See to everything"),
          phrase("Aircraft go after whatever they are likely to beat. Only an assault ship stops the clock.")}}};
    constexpr float width = 520;
    session_.refreshView();
    const campaign::BaseView& base = *findById(session_.view().bases, base_);
    geoscape::StandingOrders orders = base.orders;
    std::vector<ListEntry> entries;
    float height = 64;
    for (const Scramble scramble : allOf<Scramble>()) {
        entries.push_back({.control = {.label = translate(choices[scramble].first)},
                           .icon = scramble == orders.scramble ? icons::tick : symbols::interceptor,
                           .detail = translate(choices[scramble].second),
                           .selected = scramble == orders.scramble,
                           .wraps = true});
        height += entryHeight(ui, width, entries.back()) + space::tiny;
    }
    Rect body = frame(ui, tr("Standing orders for {base}", {{"base", verbatim(base.name)}}), width, height);
    for (const Scramble scramble : allOf<Scramble>()) {
        const ListEntry& spec = entries[static_cast<std::size_t>(scramble)];
        orders.scramble =
            entry(ui, body.takeTop(entryHeight(ui, width, spec), space::tiny), spec) ? scramble : orders.scramble;
    }
    orders.escorts = orders.escorts != toggle(ui, body.takeBottom(52),
                                              {{.label = tr("Escort transports")},
                                               tr("An interceptor flies with each squad, as far as it can."),
                                               orders.escorts});
    if (orders != base.orders && session_.submit(campaign::SetStandingOrders{base_, orders})) {
        ui.keepAnimating();
    }
}

} // namespace lw::ui
