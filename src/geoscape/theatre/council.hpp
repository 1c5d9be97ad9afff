/// The blocs' monthly review: what they pay, what falls due, who leaves, and whether the defence goes on.
#pragma once

#include "geoscape/theatre/theatre.hpp"

namespace lw::geoscape {

/// The midnight that begins the next month.
GameTime nextReview(GameTime now);

Reading readingOf(const Theatre& theatre);
Money fundingIn(const Reading& reading);
Money sumOf(const PerEnum<Expense, Money>& upkeep);

/// The month so far.
Score scoreSinceReview(const Theatre& theatre);

/// How the next review would leave things, if nothing more were done by either side.
Reading forecastReview(const Theatre& theatre);

/// Each midnight: panic fades, the graphs get their points, and on the first of the month the review is held, on
/// `score`. Returns why the campaign is lost, if it is.
std::optional<Defeat> passCouncilDay(Humans& humans, Blocs& blocs, const Score& score, const GeoContext& context);

/// Whether too many blocs have left. If that is near, it warns the player.
bool countLostBlocs(const Blocs& blocs, const GeoContext& context);

/// To the aliens, at once. That may lose the campaign.
void loseBloc(Theatre& theatre, Ref<rules::BlocRule> bloc);

} // namespace lw::geoscape
