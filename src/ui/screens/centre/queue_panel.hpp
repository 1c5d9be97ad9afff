/// A queue of research or of manufacture: what is in it, how far each has got, and when it will be done.
#pragma once

#include "ui/kit/widgets/scroller.hpp"
#include "ui/screens/management/management.hpp"

namespace lw::ui {

struct QueueEntry {
    Icon icon;
    std::string name;
    double done = 0;
    std::optional<GameTime> finishes;
    std::string obstacle; ///< Said in place of a date if it has none.
    campaign::Command hurry;
    campaign::Command drop;
};

struct Queue {
    std::string note; ///< Who works on it.
    std::string whenEmpty;
    Colour colour;
    std::vector<QueueEntry> entries;
};

/// Takes a panel from the top of `area`.
void takeQueue(Ui& ui, Rect& area, Management& management, const Queue& queue, Scroller& scroller);

} // namespace lw::ui
