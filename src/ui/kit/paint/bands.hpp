/// Spreads the rows of a picture over the processor's cores.
#pragma once

#include <functional>

namespace lw::ui {

/// Calls `paint(top, bottom)` for bands that together cover the rows from `first` to before `last`, several at once.
void inBands(int first, int last, const std::function<void(int top, int bottom)>& paint);

/// The same with one band for each core, for work that has a cost of its own in each band.
void inShares(int first, int last, const std::function<void(int top, int bottom)>& paint);

/// Calls `work` with each number below `count`, several at once.
void inParallel(std::size_t count, const std::function<void(std::size_t)>& work);

} // namespace lw::ui
