/// What went wrong with a file, for a player.
#pragma once

#include "core/result.hpp"
#include "words/text.hpp"

namespace lw {

Text explain(const Error& error);

} // namespace lw
