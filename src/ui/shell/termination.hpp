/// Turns SIGTERM, SIGINT and SIGHUP into an SDL_APP_TERMINATING event, so that the game can save before it ends.
#pragma once

#include <atomic>
#include <thread>

namespace lw::ui {

/// Makes those signals wait for a TerminationWatch. It must come before any thread is started.
void holdTerminationSignals();

/// SDL must have started, and outlive it.
class TerminationWatch {
public:
    TerminationWatch();
    TerminationWatch(const TerminationWatch&) = delete;
    TerminationWatch& operator=(const TerminationWatch&) = delete;
    ~TerminationWatch();

    bool wasSignalled() const { return signalled_; }

private:
    void watch();

    std::atomic<bool> signalled_ = false;
    std::atomic<bool> dismissed_ = false;
    std::jthread thread_;
};

} // namespace lw::ui
