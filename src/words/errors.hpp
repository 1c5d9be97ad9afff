/// What went wrong with a file, for a player. An Error that carries no typed failure, such as a problem in a mod's
/// XML, is shown in English.
#pragma once

#include "core/result.hpp"
#include "words/text.hpp"

namespace lw {

/// With the file's name, if there is one: "a.lwsave: cannot write: Permission denied".
Text explain(const Error& error);

/// Without it: "cannot write: Permission denied".
Text explainCause(const Error& error);

/// Each is a whole sentence.
Text explainFailedLoad(const Error& error);      ///< "The save is damaged: it is empty."
Text explainUnreadableSave(const Error& error);  ///< "The file is damaged: it is empty."
Text explainBrokenModChoice(const Error& error); ///< "The choice needs the mod 'a', not found in /mods."

} // namespace lw
