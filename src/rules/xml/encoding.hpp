/// Turns a text file, as editors really save it, into what TinyXML-2 can read: it knows nothing of UTF-16, passes
/// Windows-1252 through as invalid UTF-8, and counts only LF as the end of a line.
#pragma once

#include "core/result.hpp"

#include <string>
#include <string_view>

namespace lw::rules {

struct DecodedText {
    std::string utf8;                ///< With LF line ends and no byte-order mark.
    bool assumedWindows1252 = false; ///< The file was not Unicode, and declared no other encoding.
};

/// An error names no file.
Result<DecodedText> decodeText(std::string_view bytes);

} // namespace lw::rules
