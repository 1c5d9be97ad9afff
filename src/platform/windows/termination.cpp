#include "platform/termination.hpp"

#include <windows.h>

namespace lw::platform {
namespace {

/// Set when the program is asked to end, or the watch is.
HANDLE wakeUp() {
    static const HANDLE event = ::CreateEventW(nullptr, FALSE, FALSE, nullptr);
    return event;
}

BOOL WINAPI onConsoleEvent(DWORD kind) {
    ::SetEvent(wakeUp());
    // When its console is closed, the process lives only until this returns, or five seconds have passed.
    ::Sleep(kind == CTRL_CLOSE_EVENT ? INFINITE : 0);
    return TRUE;
}

} // namespace

void holdTerminationRequests() {
    ::SetConsoleCtrlHandler(onConsoleEvent, TRUE);
}

TerminationWatch::TerminationWatch(std::function<void()> onRequest)
    : thread_([this, notify = std::move(onRequest)] { watch(notify); }) {}

TerminationWatch::~TerminationWatch() {
    stopping_ = true;
    ::SetEvent(wakeUp());
}

void TerminationWatch::watch(const std::function<void()>& onRequest) {
    // A logout is told to each window, and the process lives until they have all answered. This unseen one never does.
    const WNDPROC onMessage = [](HWND window, UINT message, WPARAM ending, LPARAM reason) {
        if (message == WM_ENDSESSION && ending != 0) {
            ::SetEvent(wakeUp());
            ::Sleep(secondsToSave * 1000);
        }
        return ::DefWindowProcW(window, message, ending, reason);
    };
    std::thread([onMessage] {
        const WNDCLASSW kind{.lpfnWndProc = onMessage, .lpszClassName = L"LongwatchLogout"};
        ::RegisterClassW(&kind);
        ::CreateWindowExW(0, kind.lpszClassName, L"", 0, 0, 0, 0, 0, nullptr, nullptr, nullptr, nullptr);
        for (MSG message; ::GetMessageW(&message, nullptr, 0, 0) > 0;) {
            ::DispatchMessageW(&message);
        }
    }).detach();
    if (::WaitForSingleObject(wakeUp(), INFINITE) == WAIT_OBJECT_0 && !stopping_) {
        signalled_ = true;
        onRequest();
        std::thread([] {
            ::Sleep(secondsToSave * 1000);
            ::TerminateProcess(::GetCurrentProcess(), 1);
        }).detach();
    }
}

} // namespace lw::platform
