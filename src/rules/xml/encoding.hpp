/// Turns a text file, as editors really save it, into what TinyXML-2 can read: it knows nothing of UTF-16, passes
/// Windows-1252 through as invalid UTF-8, and counts only LF as the end of a line.
#pragma once

#include "core/result.hpp"

#include <string>
#include <string_view>

namespace lw::rules {

/// UTF-8 with LF line ends and no byte-order mark. An error names no file.
Result<std::string> toCleanUtf8(std::string_view bytes);

} // namespace lw::rules
