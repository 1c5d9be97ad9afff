/// The slow work of the bases: building, research, manufacture and training.
#pragma once

#include "geoscape/theatre/theatre.hpp"

namespace lw::geoscape {

/// What the staff of a base do in an hour, as the time that one person at a plain bench would take.
Duration hourlyEffort(const Research& known, const HumanBase& base, rules::Staff staff);
Duration hourlyResearch(const Theatre& theatre, const Research& known);

/// The hour at which this much work will be done. Nothing if it never will.
std::optional<GameTime> finishingTime(GameTime now, Duration work, Duration hourly);

void doAnHoursWork(Theatre& theatre);

/// A day on the ranges.
void train(Theatre& theatre);

} // namespace lw::geoscape
