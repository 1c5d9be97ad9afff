/// Runs before TinyXML-2, to catch what that gets wrong. The TinyXml2 tests show each of these:
///
/// - It has no limits, and takes time in the square of the number of an element's attributes.
/// - It silently drops all that follows a closing tag too many, and blames a wrong one on the enclosing element's line.
/// - It silently drops `<! ...>` and a closing tag's attributes, and lets a value with no closing quote swallow a tag.
/// - It does not say which attribute is malformed or repeated.
///
/// All other syntax is left to it.
#pragma once

#include "core/result.hpp"

#include <string_view>

namespace lw::rules {

/// An error names no file.
Result<> checkTags(std::string_view text);

} // namespace lw::rules
