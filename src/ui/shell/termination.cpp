#include "ui/shell/termination.hpp"

#include <SDL_events.h>
#include <pthread.h>
#include <unistd.h>

#include <csignal>

namespace lw::ui {
namespace {

/// A game that hangs must still end.
constexpr unsigned secondsToSave = 30;

/// Less any that the program was started to ignore, as by nohup.
sigset_t terminationSignals() {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGTERM);
    for (const int number : {SIGINT, SIGHUP}) {
        if (struct sigaction usual{}; sigaction(number, nullptr, &usual) == 0 && usual.sa_handler != SIG_IGN) {
            sigaddset(&signals, number);
        }
    }
    return signals;
}

} // namespace

void holdTerminationSignals() {
    const sigset_t signals = terminationSignals();
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
}

TerminationWatch::TerminationWatch() : thread_([this] { watch(); }) {}

TerminationWatch::~TerminationWatch() {
    dismissed_ = true;
    // NOLINTNEXTLINE(bugprone-bad-signal-to-kill-thread): it is held, and only wakes the thread
    pthread_kill(thread_.native_handle(), SIGTERM);
}

void TerminationWatch::watch() {
    const sigset_t signals = terminationSignals();
    int number = 0;
    if (sigwait(&signals, &number) == 0 && !dismissed_) {
        signalled_ = true;
        alarm(secondsToSave);
        SDL_Event event{.type = SDL_APP_TERMINATING};
        SDL_PushEvent(&event);
    }
}

} // namespace lw::ui
