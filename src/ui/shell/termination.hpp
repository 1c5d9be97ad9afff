/// Turns the system's request that the program end into an event, so that the game can save first.
#pragma once

#include "platform/termination.hpp"

#include <SDL_events.h>

namespace lw::ui {

/// The event is SDL_APP_TERMINATING. SDL must have started, and must outlive the watch.
inline platform::TerminationWatch watchForTermination() {
    return platform::TerminationWatch([] {
        SDL_Event event{.type = SDL_APP_TERMINATING};
        SDL_PushEvent(&event);
    });
}

} // namespace lw::ui
