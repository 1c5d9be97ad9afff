#include "ui/kit/widgets/number_field.hpp"

#include "core/text.hpp"
#include "ui/kit/widgets/widgets.hpp"

namespace lw::ui {
namespace {

constexpr std::size_t mostDigits = 6;

} // namespace

NumberField::NumberField(int value, int most) : most_(most), text_(std::to_string(value), mostDigits) {}

void NumberField::show(Ui& ui, Rect area) {
    int step = wheel_.add(ui.takeWheel(area));
    const Button fewer{.label = tr("Fewer"), .icon = icons::minus, .iconOnly = true, .key = SDLK_DOWN};
    const Button more{.label = tr("More"), .icon = icons::plus, .iconOnly = true, .key = SDLK_UP};
    step -= button(ui, area.takeLeft(area.h, space::tiny), fewer) ? 1 : 0;
    step += button(ui, area.takeRight(area.h, space::tiny), more) ? 1 : 0;
    if (step != 0) {
        set(value().value_or(0) + step);
    }
    text_.show(ui, area, tr("How many"));
    ui.explain(area, tr("Type any number from 1 to {most}.", {{"most", most_}}));
}

std::optional<int> NumberField::value() const {
    const std::optional<double> number = parseNumber(trim(text_.text()));
    if (!number || *number < 1 || *number > most_ || *number != std::floor(*number)) {
        return std::nullopt;
    }
    return static_cast<int>(*number);
}

void NumberField::set(int value) {
    text_ = TextField(std::to_string(std::clamp(value, 1, most_)), mostDigits);
}

} // namespace lw::ui
