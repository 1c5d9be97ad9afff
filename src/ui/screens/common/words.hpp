/// How the campaign's things, places and figures are put into words and pictures, wherever they appear.
#pragma once

#include "campaign/views/player_view.hpp"
#include "earth/atlas.hpp"
#include "ui/kit/paint/icons.hpp"
#include "ui/kit/widgets/labels.hpp"

namespace lw::ui {

/// The campaign begins on day 1, and the number turns with the date.
int dayNumber(GameTime now, Duration elapsed);

std::string formatKm(Km distance);                              ///< "1,250 km"
std::string formatSpeed(Kmh speed);                             ///< "3,900 km/h"
std::string formatShare(double share);                          ///< "75%"
std::string counted(int count, std::string_view noun);          ///< "1 soldier", "8 soldiers"
std::string formatSigned(Money amount);                         ///< "+$300"
std::string formatDay(GameTime time);                           ///< "21 June"
std::string formatMonth(GameTime time);                         ///< "June 2030"
std::string formatOutOf(int count, int most);                   ///< "3 of 8"
std::string formatWork(Duration work, std::string_view worker); ///< "12 engineer-days"
std::string formatDays(Duration span);                          ///< "8 days", rounded up
std::string formatRoughly(Money amount);                        ///< "$1.2M", "$350k"

/// Adds to a list whose names are parted by commas.
void appendName(std::string& list, std::string_view name);

std::string_view compassPoint(Degrees course);

/// "near Lyon, France", "420 km north of Perm, Russia" or "at sea, 900 km west of Lisbon".
std::string whereabouts(const earth::Atlas& atlas, earth::Position place);

/// "Refuelling", "Intercepting UFO-2".
std::string activityOf(const campaign::PlayerView& view, const campaign::AircraftView& aircraft);

/// Green when ready, amber while being serviced, and the player's colour in the air.
Colour colourOf(const campaign::AircraftView& aircraft);
bool isAtHome(const campaign::AircraftView& aircraft);

/// In the air, and not on its way home.
bool isBusy(const campaign::AircraftView& aircraft);

/// Whether a new order would cost nothing: it is not busy, or is only looking about.
bool isFree(const campaign::AircraftView& aircraft);

/// "Armour", "Air weapon", "Captive".
std::string kindOf(const rules::ItemRule& item);

/// The rank that this much experience holds.
std::string rankName(const rules::GeoRules& rules, int experience);

/// "They come as Guards: 25 more health, ...", or nothing for a grade that adds nothing.
std::string edgeOf(const rules::GradeRule& grade);

Icon symbolOf(const rules::CraftType& type);
Icon symbolOf(const campaign::ContactView& contact);
Icon symbolOf(rules::SiteKind site);

} // namespace lw::ui
