/// The slowly turning Earth behind the title.
#pragma once

#include "ui/globe/globe.hpp"

namespace lw::ui {

class TurningEarth {
public:
    /// Paints the whole window, and returns the column at its left that is free for words.
    Rect show(Ui& ui, Globe& globe, float columnHeight);

    /// The column is as wide as the name of the game.
    static float columnWidth(Ui& ui);

private:
    Duration shownFor_{};
};

} // namespace lw::ui
