/// The messages of the language that is in use.
#pragma once

#include <cstdint>
#include <string_view>

namespace lw::words {

/// Each gives the English where the language has no translation. `context` may be null.
std::string_view lookUp(const char* context, const char* message);
std::string_view lookUp(const char* one, const char* many, std::int64_t count);

} // namespace lw::words
