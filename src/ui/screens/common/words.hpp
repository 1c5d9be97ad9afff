/// How the campaign's things, places and figures are put into words and pictures, wherever they appear.
#pragma once

#include "campaign/views/player_view.hpp"
#include "earth/atlas.hpp"
#include "ui/kit/paint/icons.hpp"
#include "ui/kit/widgets/labels.hpp"
#include "words/figures.hpp"
#include "words/names.hpp"

namespace lw::ui {

/// The campaign begins on day 1, and each midnight begins the next.
int dayNumber(GameTime now, Duration elapsed);

Text formatKm(Km distance);            ///< "1,250 km"
Text formatSpeed(Kmh speed);           ///< "3,900 km/h"
Text formatShare(double share);        ///< "75%"
Text formatSigned(Money amount);       ///< "+$300"
Text formatMoment(GameTime time);      ///< "21 June 2030, 12:00"
Text formatOutOf(int count, int most); ///< "3 of 8"
Text formatDays(Duration span);        ///< "8 days", rounded up
Text formatRoughly(Money amount);      ///< "$1.2M", "$350k"

/// To one decimal place, which is left out when it is nought: "12", "1.5".
Text formatTenths(double number);

/// A name or a list, with a full stop after it.
Text asSentence(const Text& words);

/// "North-east".
Text compassPoint(Degrees course);

/// To follow other words: "near Lyon, France", "420 km north of Perm, Russia" or "at sea, 900 km west of Lisbon".
Text whereabouts(const earth::Atlas& atlas, earth::Position place);

/// The same to stand alone: "Near Lyon, France".
Text placeLabel(const earth::Atlas& atlas, earth::Position place);

/// "Refuelling", "Intercepting UFO-2".
Text activityOf(const campaign::PlayerView& view, const campaign::AircraftView& aircraft);

/// Green when ready, amber while being serviced, and the player's colour in the air.
Colour colourOf(const campaign::AircraftView& aircraft);
bool isAtHome(const campaign::AircraftView& aircraft);

/// In the air, and not on its way home.
bool isBusy(const campaign::AircraftView& aircraft);

/// Whether a new order would interrupt nothing: it is not busy, or is only patrolling or searching.
bool isFree(const campaign::AircraftView& aircraft);

/// "Armour", "Air weapon", "Captive".
Text kindOf(const rules::ItemRule& item);

/// The rank of a soldier with this much experience.
Text rankName(const rules::GeoRules& rules, int experience);

/// "They now come as Guards: 25 more health, ...", or nothing for a grade that adds nothing.
Text describeGrade(const rules::GradeRule& grade);

/// "Ana Silva, 3 kills".
Text describePilot(const geoscape::Pilot& pilot);

/// "Unknown type", until one has been seen from near.
Text nameOfUfoType(const rules::CraftType& type, const campaign::PlayerView& view);

Icon symbolOf(const rules::CraftType& type);
Icon symbolOf(const campaign::ContactView& contact, const campaign::PlayerView& view);
Icon symbolOf(rules::SiteKind site);

} // namespace lw::ui
