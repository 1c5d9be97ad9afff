#include "platform/termination.hpp"

#include <pthread.h>
#include <unistd.h>

#include <csignal>

namespace lw::platform {
namespace {

/// SIGTERM, and SIGINT and SIGHUP unless the program was started with them ignored, as by nohup.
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

void holdTerminationRequests() {
    const sigset_t signals = terminationSignals();
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
}

TerminationWatch::TerminationWatch(std::function<void()> onRequest)
    : thread_([this, notify = std::move(onRequest)] { watch(notify); }) {}

TerminationWatch::~TerminationWatch() {
    stopping_ = true;
    // NOLINTNEXTLINE(bugprone-bad-signal-to-kill-thread): it is blocked, and only wakes the thread
    pthread_kill(thread_.native_handle(), SIGTERM);
}

void TerminationWatch::watch(const std::function<void()>& onRequest) {
    const sigset_t signals = terminationSignals();
    int number = 0;
    if (sigwait(&signals, &number) == 0 && !stopping_) {
        signalled_ = true;
        alarm(secondsToSave);
        onRequest();
    }
}

} // namespace lw::platform
