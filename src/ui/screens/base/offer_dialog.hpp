/// The dialogs in which a base buys aircraft and hires soldiers.
#pragma once

#include "geoscape/common/ids.hpp"
#include "ui/kit/dialog.hpp"

namespace lw::ui {

class Session;

std::unique_ptr<Dialog> offerAircraft(Session& session, geoscape::BaseId base);
std::unique_ptr<Dialog> offerSoldiers(Session& session, geoscape::BaseId base);

} // namespace lw::ui
