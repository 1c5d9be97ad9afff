#include "ui/screens/centre/queue_panel.hpp"

#include "ui/art/emblems.hpp"
#include "ui/screens/common/words.hpp"

#include <fmt/format.h>

namespace lw::ui {
namespace {

constexpr float queueStep = 32;

void showQueueEntry(Ui& ui, Rect line, Management& management, const QueueEntry& queued, Colour colour, bool first) {
    management.order(
        ui, line.takeRight(28, 2).inset(0, 2),
        {.label = "Cancel " + queued.name, .icon = icons::close, .emphasis = Emphasis::Quiet, .iconOnly = true},
        queued.drop);
    const Rect hurry = line.takeRight(28, space::small).inset(0, 2);
    if (!first) {
        management.order(ui, hurry,
                         {.label = "Put " + queued.name + " first",
                          .icon = emblems::toTop,
                          .emphasis = Emphasis::Quiet,
                          .iconOnly = true},
                         queued.hurry);
    }
    ui.touch(line, {.tip = formatShare(queued.done) + " done. The date holds at the present pace."});
    const std::string when = queued.finishes ? fmt::format("{} · {}", formatDay(*queued.finishes),
                                                           formatSpan(*queued.finishes - management.view().now))
                                             : queued.obstacle;
    label(ui, line.takeRight(170, 12), when,
          {Type::Small, queued.finishes ? palette::text : palette::warning, Align::Right});
    icon(ui, queued.icon, line.takeLeft(22, space::small).centre(), 20, colour);
    const Rect bar = line.takeRight(line.w * 0.35F, 12);
    meter(ui, Rect::around(bar.centre(), bar.w, 5), queued.done, colour);
    label(ui, line, queued.name);
}

} // namespace

void takeQueue(Ui& ui, Rect& area, Management& management, const Queue& queue, Scroller& scroller) {
    // Its height is fixed, so that the list below does not slide from under the pointer as it fills.
    Rect body = panel(ui, area.takeTop(64 + queueStep * (area.h > 760 ? 5.5F : 3.5F), panelGap));
    takeHeading(ui, body, "Queue", queue.note, "More staff, and benches for them, bring the dates nearer.");
    body.h += space::small;
    if (queue.entries.empty()) {
        paragraph(ui, body, queue.whenEmpty, {Type::Body, palette::muted});
    }
    scroller.show(ui, body, [&](Rect& rest) {
        for (const QueueEntry& queued : queue.entries) {
            divider(ui, rest.takeTop(0));
            showQueueEntry(ui, rest.takeTop(queueStep), management, queued, queue.colour,
                           &queued == queue.entries.data());
        }
    });
}

} // namespace lw::ui
