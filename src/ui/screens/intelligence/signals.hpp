/// The Overmind's decisions in words, as far as they can be read.
#pragma once

#include "campaign/views/intelligence.hpp"
#include "earth/atlas.hpp"
#include "ui/kit/ui.hpp"

namespace lw::ui {

/// "Harvest begun", "Your base found".
Text headlineOf(const campaign::DecodedSignal& signal);
Colour colourOf(const campaign::DecodedSignal& signal);

/// Takes dated rows for the latest signals from the top of `rest`, the newest first: what, where and why. Returns the
/// one that was clicked, or null.
const campaign::DecodedSignal* takeSignals(Ui& ui, Rect& rest, std::span<const campaign::DecodedSignal> signals,
                                           const earth::Atlas& atlas);

} // namespace lw::ui
