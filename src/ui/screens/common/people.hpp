/// The pieces in which a soldier is shown as a person, wherever that is.
#pragma once

#include "campaign/views/people.hpp"
#include "ui/portraits/face.hpp"
#include "words/text.hpp"

namespace lw::ui {

Sitter sitterOf(const campaign::PersonView& person);
Sitter sitterOf(const geoscape::Fallen& fallen);

Text skillName(rules::Skill skill);
Colour colourOf(const rules::TraitRule& trait);

/// "Name. What it does."
Text describeQuality(const rules::Quality& quality);
/// One of those on each line.
Text describeQualities(const rules::Qualities& qualities);

/// Three gauges side by side, `gaugeHeight` high, each with its ceiling marked. Their tips would take the clicks of a
/// row that they lie on.
void showSkills(Ui& ui, Rect area, const campaign::PersonView& person, bool withTips = true);

/// Takes a name, and under it what it does, from the top of `area`.
void takeQuality(Ui& ui, Rect& area, const rules::Quality& quality, Colour colour);

/// Takes a button for each perk, and what the chosen one does. Returns one that is clicked, or nothing.
Ref<rules::PerkRule> takePerkChoice(Ui& ui, Rect& area, std::span<const Ref<rules::PerkRule>> offered,
                                    Ref<rules::PerkRule> chosen);

} // namespace lw::ui
