/// A first look at the tags of a file, before TinyXML-2 sees it. That takes time in the square of an element's
/// attributes, so the limits must be held first; and it has one error for many slips, which are told apart here.
#pragma once

#include "core/result.hpp"

#include <string_view>

namespace lw::rules {

/// An error names no file.
Result<> checkOutline(std::string_view text);

} // namespace lw::rules
