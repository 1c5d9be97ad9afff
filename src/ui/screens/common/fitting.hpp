/// Sizes that are fixed by the design, and grow only for a language whose text would not fit them.
#pragma once

#include "ui/kit/widgets/widgets.hpp"

namespace lw::ui {

/// `usual`, or the least width at which the button's label is whole, if that is more.
float fittedWidth(Ui& ui, const Button& spec, float usual);

/// The height of `usualLines`, or of the paragraph if it has more.
float fittedHeight(Ui& ui, float width, const Text& text, Type type, int usualLines);

} // namespace lw::ui
