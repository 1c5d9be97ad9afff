/// The running process: its standard streams, and the time and memory that it has used.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>

namespace lw::platform {

/// A program calls this before it opens a file. Afterwards a write past a file size limit fails as one to a full disk
/// does, and what is printed to a closed standard stream cannot end up in another file.
void prepareProcess();

/// For a program that makes and drops one battle after another: freed memory is used again, and not given back to the
/// system. Only Linux needs telling.
void keepFreedMemory();

bool standardErrorIsTerminal();

/// Discards whatever is written to standard error while `work` runs.
void withoutStandardError(const std::function<void()>& work);

/// Writes to standard error, or shows a window where the program was started without one.
void tellWhyNotStarted(const std::string& lines);

/// No other running thread of this machine has the same, in any process.
std::int64_t threadId();

/// The processor time that the calling thread has used.
std::chrono::duration<double> threadCpuTime();

/// The time since the process started, including the loading of its libraries. It may be up to 10 ms too long.
std::chrono::duration<double> ageOfProcess();

std::size_t peakMemoryBytes();

} // namespace lw::platform
