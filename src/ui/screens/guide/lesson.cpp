#include "ui/screens/guide/lesson.hpp"

#include "ui/kit/widgets/widgets.hpp"

namespace lw::ui {
namespace {

constexpr Icon compassIcon{
    "<circle cx='12' cy='12' r='9'/><path fill='#fff' stroke-width='1' d='M16 8L13.6 13.6L8 16L10.4 10.4Z'/>"};

/// A dot for each stage: filled up to the present one, and hollow after it.
void takeProgress(Ui& ui, Rect& line, GuideStage reached) {
    for (int stage = static_cast<int>(GuideStage::Onward); stage >= 0; --stage) {
        const Point pip = line.takeRight(12).centre();
        if (stage <= static_cast<int>(reached)) {
            ui.canvas().disc(pip, 3.5F, palette::guide);
        } else {
            ui.canvas().ring(pip, 3, palette::muted);
        }
    }
}

} // namespace

bool showLesson(Ui& ui, Rect area, Edge edge, const Lesson& lesson) {
    constexpr float margin = 12;
    constexpr float emblem = 34;
    const float width = std::min(area.w, 560.0F);
    const float height = 28 + paragraphHeight(ui, width - 2 * margin - emblem, lesson.text) + 2 * margin;
    const Rect box =
        (edge == Edge::Top ? area.takeTop(height) : area.takeBottom(height)).inset((area.w - width) / 2, 0);
    ui.canvas().shadow(box, space::corner + 2);
    Rect body = panel(ui, box, margin);
    ui.canvas().outline(box, palette::guide.faded(0.55F), space::corner + 2);
    icon(ui, compassIcon, body.takeLeft(24, emblem - 24).takeTop(26).centre(), 24, palette::guide);

    Rect head = body.takeTop(26, 2);
    const bool last = lesson.stage == GuideStage::Onward;
    const Button end{.label = last ? tr("Finish guide") : tr("Skip guide"),
                     .emphasis = last ? Emphasis::Normal : Emphasis::Quiet,
                     .tip = tr("Settings can bring the guide back."),
                     .id = last ? std::optional(guided::finishGuide) : std::nullopt};
    const bool ended = button(ui, head.takeRight(buttonWidth(ui, end) - space::medium, space::small), end);
    takeProgress(ui, head, lesson.stage);
    label(ui, head, lesson.title, {Type::Strong, palette::guide});
    paragraph(ui, body, lesson.text);
    ui.spotlight(lesson.controls);
    return ended;
}

void showLessonInLine(Ui& ui, Rect line, const Lesson& lesson) {
    if (line.w < textWidth(ui, lesson.text, Type::Body) + 32) {
        return;
    }
    icon(ui, compassIcon, line.takeLeft(24, space::small).centre(), 22, palette::guide);
    label(ui, line, lesson.text, {Type::Body, palette::guide});
    ui.spotlight(lesson.controls);
}

Text keyHint(const Ui& ui, Action action) {
    if (ui.keyOf(action) == SDLK_UNKNOWN) {
        return {};
    }
    // TRANSLATORS: Follows the name of a control, as in "Next event (N)".
    return tr(" ({key})", {{"key", ui.keys().layout().nameOf(ui.keyOf(action))}});
}

} // namespace lw::ui
