/// The number of the save format. docs/save-format.md says when to raise it, and how to keep older saves loading.
#pragma once

#include <cstdint>

namespace lw::save {

inline constexpr std::uint32_t currentFormat = 2;

} // namespace lw::save
