/// The blocs' monthly review: what they pay, what falls due, who leaves, and whether the defence goes on.
#pragma once

#include "geoscape/theatre/theatre.hpp"

namespace lw::geoscape {

/// The midnight that begins the next month.
GameTime nextReview(GameTime now);

Reading readingOf(const Theatre& theatre);
Money fundingIn(const Reading& reading);

/// Of every base, counting what will have been built or delivered by then.
PerEnum<Expense, Money> upkeepBy(const Theatre& theatre, GameTime by);
Money sumOf(const PerEnum<Expense, Money>& upkeep);

/// The month so far.
Score scoreSinceReview(const Theatre& theatre);

/// How the next review would leave things, if nothing more were done by either side.
Reading forecastReview(const Theatre& theatre);

/// Each midnight: panic fades, the graphs get their points, and on the first of the month the review is held.
void keepTheCalendar(Theatre& theatre);

/// Retires the tasks that are over, and lets the blocs feel those that succeeded.
void weighDeeds(Theatre& theatre);

} // namespace lw::geoscape
