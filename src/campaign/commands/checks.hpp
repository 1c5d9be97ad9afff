/// The checks that many commands share.
#pragma once

#include "campaign/commands/refusal.hpp"
#include "geoscape/theatre/theatre.hpp"

namespace lw::campaign {

CheckResult<const geoscape::HumanBase*> ownBase(const geoscape::Theatre& theatre, geoscape::BaseId id);
CheckResult<const geoscape::Craft*> ownAircraft(const geoscape::Theatre& theatre, geoscape::CraftId id);

tl::unexpected<Refusal> refuse(const geoscape::Craft& aircraft, AircraftRefusal::Why why);

Verdict checkName(std::string_view name, Problem ifEmpty);
Verdict checkCount(int count);
Verdict checkKnown(const geoscape::Theatre& theatre, Ref<rules::TopicRule> topic);
Verdict checkHolds(const geoscape::HumanBase& base, rules::Stock wanted);

/// That a base is not the sender, and has room for it.
Verdict checkDestination(const geoscape::Theatre& theatre, geoscape::BaseId from, geoscape::BaseId to,
                         const geoscape::Cargo& cargo);

} // namespace lw::campaign
