/// What is written of soldiers: diary entries, epitaphs, and who they were.
#pragma once

#include "geoscape/common/life.hpp"
#include "words/text.hpp"

namespace lw {

namespace rules {
struct Ruleset;
}

/// A name with which the words about it can agree.
Text personName(std::string_view name, rules::Sex sex);

/// Empty if a mod has removed what it tells of.
Text wordEntry(const geoscape::DiaryEntry& entry, const Text& name, const rules::Ruleset& rules);

/// The age, and the homeland if the rules have it.
Text originOf(const geoscape::Persona& persona, const rules::Ruleset& rules);
/// Empty if the rules have none.
Text pastOf(const geoscape::Persona& persona, const rules::Ruleset& rules);

/// With the nickname, if there is one, before the last word.
Text fullNameOf(std::string_view name, const geoscape::Persona& persona);

} // namespace lw
