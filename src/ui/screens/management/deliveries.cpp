#include "ui/screens/management/deliveries.hpp"

#include "ui/art/emblems.hpp"
#include "ui/art/pictures.hpp"
#include "ui/screens/common/fitting.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/management/wording.hpp"
#include "words/figures.hpp"
#include "words/names.hpp"

namespace lw::ui {

Icon pictureOf(const campaign::DeliveryView& delivery) {
    if (delivery.item) {
        return pictureOf(*delivery.item);
    }
    if (delivery.aircraft) {
        return pictureOf(*delivery.aircraft);
    }
    return delivery.soldier ? icons::soldier : emblems::staff;
}

Text cargoOf(const campaign::DeliveryView& delivery) {
    const Text name = shownName(delivery);
    return delivery.count > 1 ? withCount(name, delivery.count) : name;
}

void takeDeliveries(Ui& ui, Rect& area, const Management& management, Scroller& scroller) {
    constexpr float step = 26;
    const auto& deliveries = management.base().deliveries;
    if (deliveries.empty()) {
        return;
    }
    Rect body = panel(ui, area.takeBottom(54 + step * std::min(4.5F, static_cast<float>(deliveries.size())), panelGap));
    takeCaption(ui, body, tr("On its way"));
    body.h += 2;
    scroller.show(ui, body, [&](Rect& rest) {
        for (const campaign::DeliveryView& delivery : deliveries) {
            Rect line = rest.takeTop(step);
            ui.touch(line, {.tip = tr("Due on {date}", {{"date", showDate(delivery.arrives)}})});
            icon(ui, pictureOf(delivery), line.takeLeft(20, space::small).centre(), 20, palette::accent);
            const Text wait = showSpan(delivery.arrives - management.view().now);
            label(ui, line.takeRight(widthToFit(ui, wait, Type::Small, 76)), wait,
                  {Type::Small, palette::muted, Align::Right});
            label(ui, line, cargoOf(delivery));
        }
    });
}

} // namespace lw::ui
