/// Catches the system's requests that the program end, such as Ctrl+C or a logout, so that it can save first.
#pragma once

#include <atomic>
#include <functional>
#include <thread>

namespace lw::platform {

/// Makes such requests wait for a TerminationWatch. It must be called before any thread is started.
void holdTerminationRequests();

class TerminationWatch {
public:
    /// `onRequest` is called at most once, on another thread. The program is killed if it still runs 30 s later.
    explicit TerminationWatch(std::function<void()> onRequest);
    TerminationWatch(const TerminationWatch&) = delete;
    TerminationWatch& operator=(const TerminationWatch&) = delete;
    ~TerminationWatch();

    bool wasSignalled() const { return signalled_; }

private:
    /// A game that hangs must still end.
    static constexpr unsigned secondsToSave = 30;

    void watch(const std::function<void()>& onRequest);

    std::atomic<bool> signalled_ = false;
    std::atomic<bool> stopping_ = false;
    std::jthread thread_;
};

} // namespace lw::platform
