/// What the things of a campaign are called.
#pragma once

#include "campaign/views/inventory.hpp"
#include "campaign/views/player_view.hpp"
#include "geoscape/common/notice.hpp"
#include "words/text.hpp"

namespace lw {

Text shownName(const geoscape::AircraftLabel& aircraft); ///< "Kestrel-2"
Text shownName(const campaign::AircraftView& aircraft);
Text shownName(const campaign::ContactView& contact);     ///< "UFO-3"
Text shownName(const campaign::SiteView& site);           ///< "Crash site 2"
Text shownName(const campaign::EncounterView& encounter); ///< The site, or the base that is attacked.
Text shownName(const campaign::DeliveryView& delivery);   ///< The item, the aircraft, the soldier or the trade.

/// Each is empty if the notice has none.
Text contactIn(const geoscape::Notice& notice);
Text siteIn(const geoscape::Notice& notice);
Text aircraftIn(const geoscape::Notice& notice);
Text baseIn(const geoscape::Notice& notice);
Text subjectOf(const geoscape::Notice& notice);

/// A research report's paragraphs, with the facts of its day.
std::vector<Text> shownReport(const geoscape::Discovery& discovery);

} // namespace lw
