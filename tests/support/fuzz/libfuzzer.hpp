/// libFuzzer's entry points, and its buffers as strings.
#pragma once

#include <cstdint>
#include <string_view>

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's own names
extern "C" {
int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);
std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed);
std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);
}
// NOLINTEND(readability-identifier-naming)

namespace lw::test {

inline std::string_view textIn(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

/// Returns how much fitted.
inline std::size_t putInto(std::uint8_t* data, std::size_t room, std::string_view text) {
    return text.copy(reinterpret_cast<char*>(data), room);
}

} // namespace lw::test
