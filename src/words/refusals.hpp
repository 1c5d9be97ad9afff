/// Why a command is refused, as a sentence.
#pragma once

#include "campaign/commands/refusal.hpp"
#include "words/text.hpp"

namespace lw {

/// Empty if it is allowed.
Text refusalOf(const campaign::Verdict& verdict);

} // namespace lw
