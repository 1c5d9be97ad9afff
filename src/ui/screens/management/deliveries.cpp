#include "ui/screens/management/deliveries.hpp"

#include "ui/art/emblems.hpp"
#include "ui/art/pictures.hpp"
#include "ui/screens/common/words.hpp"

#include <fmt/format.h>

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

std::string cargoOf(const campaign::DeliveryView& delivery) {
    return capitalised(delivery.name) + (delivery.count > 1 ? fmt::format(" ×{}", delivery.count) : "");
}

void takeDeliveries(Ui& ui, Rect& area, const Management& management, Scroller& scroller) {
    constexpr float step = 26;
    const auto& deliveries = management.base().deliveries;
    if (deliveries.empty()) {
        return;
    }
    Rect body = panel(ui, area.takeBottom(54 + step * std::min(4.5F, static_cast<float>(deliveries.size())), panelGap));
    takeCaption(ui, body, "On its way");
    body.h += 2;
    scroller.show(ui, body, [&](Rect& rest) {
        for (const campaign::DeliveryView& delivery : deliveries) {
            Rect line = rest.takeTop(step);
            ui.touch(line, {.tip = "Due on " + formatDate(delivery.arrives)});
            icon(ui, pictureOf(delivery), line.takeLeft(20, space::small).centre(), 20, palette::accent);
            label(ui, line.takeRight(76), formatSpan(delivery.arrives - management.view().now),
                  {Type::Small, palette::muted, Align::Right});
            label(ui, line, cargoOf(delivery));
        }
    });
}

} // namespace lw::ui
