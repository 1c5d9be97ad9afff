#include "ui/screens/battle/level_control.hpp"

#include "ui/battlefield/words.hpp"
#include "ui/kit/widgets/widgets.hpp"

namespace lw::ui::battlefield {
namespace {

constexpr Icon levelUpIcon{"<path d='M6 15L12 9L18 15'/>"};
constexpr Icon levelDownIcon{"<path d='M6 9L12 15L18 9'/>"};
constexpr Icon levelsIcon{"<path d='M12 4L21 8.5L12 13L3 8.5ZM3 12.5L12 17L21 12.5M3 16.5L12 21L21 16.5'/>"};

/// From which the first step is taken.
int levelOfInterest(const FieldScene& scene) {
    return scene.selected.empty() ? 0 : scene.soldier(scene.selected.front())->figure.position.level;
}

/// A bar for each level, lit up to the one that is shown.
void paintLevelGauge(Canvas& canvas, Rect area, int shown, int highest) {
    constexpr float pitch = 5;
    const float bottom = area.centre().y + pitch * static_cast<float>(highest) / 2;
    for (int level = 0; level <= highest; ++level) {
        const Colour other = level < shown ? palette::muted : palette::muted.faded(0.3F);
        canvas.fill(Rect::around({area.centre().x, bottom - pitch * static_cast<float>(level)}, 18, 3),
                    level == shown ? palette::accent : other, 1);
    }
}

} // namespace

Cutaway LevelControl::cutawayFor(const FieldScene& scene) {
    // The chooser keeps up meanwhile, so that it is right at once when the player goes back to it.
    const Cutaway automatic = chooser_.choose(scene);
    if (!chosen_ || scene.view.outcome) {
        return automatic;
    }
    Cutaway capped;
    capped.cap(*chosen_);
    return capped;
}

void LevelControl::show(Ui& ui, Rect column, const FieldScene& scene) {
    if (!highest_) {
        highest_ = highestLevelOf(*scene.view.field);
    }
    if (highest_ == 0) {
        return;
    }
    constexpr float stepHeight = 26;
    constexpr float gap = 2;
    const int from = chosen_.value_or(levelOfInterest(scene));
    const auto stepButton = [&](Text name, Icon shape, Action action, Text refusal) {
        return button(ui, column.takeTop(stepHeight, gap),
                      {.label = std::move(name),
                       .icon = shape,
                       .iconOnly = true,
                       .key = ui.keyOf(action),
                       .refusal = std::move(refusal)});
    };
    column = column.takeBottom(2 * (stepHeight + gap) + column.w);
    if (stepButton(tr("Level up"), levelUpIcon, Action::LevelUp,
                   chosen_ == highest_ ? tr("There is nothing higher") : Text())) {
        chosen_ = std::min(from + 1, *highest_);
    }
    const Rect middle = column.takeTop(column.w, gap);
    if (button(ui, middle,
               {.label = tr("Automatic levels"),
                .icon = chosen_ ? Icon{} : levelsIcon,
                .selected = !chosen_,
                .iconOnly = true,
                .key = ui.keyOf(Action::AutomaticLevels),
                .tip = tr("Open each building where the action is")})) {
        chosen_ = chosen_ ? std::nullopt : std::optional(from);
    }
    if (stepButton(tr("Level down"), levelDownIcon, Action::LevelDown,
                   chosen_ == 0 ? tr("There is nothing lower") : Text())) {
        chosen_ = std::max(from - 1, 0);
    }
    if (chosen_) {
        paintLevelGauge(ui.canvas(), middle, *chosen_, *highest_);
        const Text name = nameOfLevel(*chosen_);
        const float width = textWidth(ui, name, Type::SmallStrong) + 2 * space::small;
        const Rect plate{middle.x - space::tiny - width, middle.centre().y - 11, width, 22};
        ui.proofreader().cover(plate);
        ui.canvas().fill(plate, palette::night.faded(0.88F), 4);
        label(ui, plate, name, {Type::SmallStrong, palette::accent, Align::Centre});
    }
}

void LevelControl::reveal(int level) {
    chosen_ = chosen_ ? std::optional(level) : std::nullopt;
}

} // namespace lw::ui::battlefield
