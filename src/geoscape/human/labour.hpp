/// The slow work of the bases: building, research, manufacture and training.
#pragma once

#include "geoscape/human/humans.hpp"

namespace lw::geoscape {

/// What the staff of a base do in an hour, as the time that one person at a plain bench would take.
Duration hourlyEffort(const Research& known, const HumanBase& base, rules::Staff staff);
Duration hourlyResearch(const Bases& bases, const Research& known);

/// The hour at which this much work will be done. Nothing if it never will.
std::optional<GameTime> finishingTime(GameTime now, Duration work, Duration hourly);

/// In the workshops and on the building sites.
void buildForAnHour(Bases& bases, const Research& known, const GeoContext& context);

void trainForADay(Bases& bases, const Research& known, GameTime now);

} // namespace lw::geoscape
