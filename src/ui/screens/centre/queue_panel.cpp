#include "ui/screens/centre/queue_panel.hpp"

#include "ui/art/emblems.hpp"
#include "ui/screens/common/fitting.hpp"
#include "ui/screens/common/words.hpp"
#include "words/figures.hpp"

namespace lw::ui {
namespace {

constexpr float queueStep = 32;

void showQueueEntry(Ui& ui, Rect line, Management& management, const WorkQueueEntry& queued, Colour colour,
                    bool first) {
    management.order(ui, line.takeRight(28, 2).inset(0, 2),
                     {.label = tr("Cancel {work}", {{"work", queued.name}}),
                      .icon = icons::close,
                      .emphasis = Emphasis::Quiet,
                      .iconOnly = true},
                     queued.drop);
    const Rect putFirst = line.takeRight(28, space::small).inset(0, 2);
    if (!first) {
        management.order(ui, putFirst,
                         {.label = tr("Put {work} first", {{"work", queued.name}}),
                          .icon = emblems::toTop,
                          .emphasis = Emphasis::Quiet,
                          .iconOnly = true},
                         queued.putFirst);
    }
    ui.touch(line,
             {.tip = tr("{share} done. The date holds at the present pace.", {{"share", formatShare(queued.done)}})});
    const Text when =
        queued.finishes ? joined({showDay(*queued.finishes), showSpan(*queued.finishes - management.view().now)}, " · ")
                        : queued.obstacle;
    label(ui, line.takeRight(widthToFit(ui, when, Type::Small, 170), 12), when,
          {Type::Small, queued.finishes ? palette::text : palette::warning, Align::Right});
    icon(ui, queued.icon, line.takeLeft(22, space::small).centre(), 20, colour);
    const float spare = line.w - textWidth(ui, queued.name, Type::Body) - 12;
    const Rect bar = line.takeRight(std::min(line.w * 0.35F, std::max(spare, 40.0F)), 12);
    meter(ui, Rect::around(bar.centre(), bar.w, 5), queued.done, colour);
    label(ui, line, queued.name);
}

} // namespace

void takeQueue(Ui& ui, Rect& area, Management& management, const WorkQueue& queue, Scroller& scroller) {
    // Its height is fixed, so that the list below does not slide from under the pointer as it fills.
    Rect body = panel(ui, area.takeTop(64 + queueStep * (area.h > 760 ? 5.5F : 3.5F), panelGap));
    takeHeading(ui, body, trc("noun", "Queue"), queue.note,
                tr("More staff, and benches for them, bring the dates nearer."));
    body.h += space::small;
    if (queue.entries.empty()) {
        paragraph(ui, body, queue.whenEmpty, {Type::Body, palette::muted});
    }
    scroller.show(ui, body, [&](Rect& rest) {
        for (const WorkQueueEntry& queued : queue.entries) {
            divider(ui, rest.takeTop(0));
            showQueueEntry(ui, rest.takeTop(queueStep), management, queued, queue.colour,
                           &queued == queue.entries.data());
        }
    });
}

} // namespace lw::ui
