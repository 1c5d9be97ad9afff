/// `--benchmark`: the real screens, drawn as fast as they will go and timed.
#pragma once

#include "core/names.hpp"
#include "ui/shell/window.hpp"

namespace lw::ui {

class Session;

enum class Benchmark : std::uint8_t { Globe, Battle };
constexpr auto namesOf(Benchmark /*tag*/) {
    return names("globe", "battle");
}

/// Returns the figures as a line of JSON. It reads no settings and writes no saves.
Result<std::string> runBenchmark(Benchmark kind, Session& session, WindowSize size);

} // namespace lw::ui
