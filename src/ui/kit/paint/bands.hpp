/// Spreads the rows of a picture over the processor's cores.
#pragma once

#include <functional>

namespace lw::ui {

/// Calls `paint(top, bottom)` for bands that together cover the rows from `first` to before `last`, several at once.
void inBands(int first, int last, const std::function<void(int top, int bottom)>& paint);

} // namespace lw::ui
