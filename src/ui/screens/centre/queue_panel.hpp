/// A queue of research or of manufacture: what is in it, how far each has got, and when it will be done.
#pragma once

#include "ui/kit/widgets/scroller.hpp"
#include "ui/screens/management/management.hpp"

namespace lw::ui {

struct WorkQueueEntry {
    Icon icon;
    Text name;
    double done = 0;
    std::optional<GameTime> finishes;
    Text obstacle; ///< Why it has no finishing date, if it has none.
    campaign::Command putFirst;
    campaign::Command drop;
};

struct WorkQueue {
    Text note; ///< Who works on it.
    Text whenEmpty;
    Colour colour;
    std::vector<WorkQueueEntry> entries;
};

/// Takes a panel from the top of `area`.
void takeQueue(Ui& ui, Rect& area, Management& management, const WorkQueue& queue, Scroller& scroller);

} // namespace lw::ui
