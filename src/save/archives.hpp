/// Turns the state into Boost text archives and back. The archive headers are slow to compile, and stay behind this.
#pragma once

#include "campaign/static_data.hpp"
#include "core/result.hpp"
#include "save/format.hpp"

#include <string>

namespace lw::save {

/// Defined for game::GameState, game::Recording, campaign::Campaign and Summary, and for OwnFields, through which a
/// test can save anything else.
template <class T>
Result<std::string> pack(const T& value);

/// Reads into a default-constructed value, which is of no use after a failure. Each `serialize` is handed
/// `format` as its version. An error names no file.
template <class T>
Result<> unpack(const std::string& text, const campaign::StaticData& staticData, T& value,
                std::uint32_t format = currentFormat);

} // namespace lw::save
