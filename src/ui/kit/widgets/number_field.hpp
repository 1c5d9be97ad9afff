/// A quantity that can be typed, or stepped by its buttons, by Up and Down, or by the wheel. Like a TextField, it takes
/// the keyboard whenever it is shown.
#pragma once

#include "ui/kit/input/wheel_steps.hpp"
#include "ui/kit/widgets/text_field.hpp"

namespace lw::ui {

class NumberField {
public:
    NumberField(int value, int most);

    void show(Ui& ui, Rect area);

    /// Nothing unless the text is a whole number from 1 to the most.
    std::optional<int> value() const;
    void set(int value);

private:
    int most_;
    TextField text_;
    WheelSteps wheel_;
};

} // namespace lw::ui
