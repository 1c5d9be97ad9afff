/// The Overmind's decisions in words, as far as they can be read.
#pragma once

#include "campaign/intelligence.hpp"
#include "earth/atlas.hpp"
#include "ui/kit/ui.hpp"

namespace lw::ui {

/// "Harvest begun", "Base found".
std::string headlineOf(const campaign::Signal& signal);
Colour colourOf(const campaign::Signal& signal);

/// Takes dated rows for the latest signals from the top of `rest`, the newest first: what, where and why. Returns the
/// one that was clicked, or null.
const campaign::Signal* takeSignals(Ui& ui, Rect& rest, std::span<const campaign::Signal> signals,
                                    const earth::Atlas& atlas);

} // namespace lw::ui
