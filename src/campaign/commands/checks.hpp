/// The checks that many commands share. Each refusal is in words for the player.
#pragma once

#include "geoscape/theatre/theatre.hpp"

namespace lw::campaign {

Result<const geoscape::HumanBase*> ownBase(const geoscape::Theatre& theatre, geoscape::BaseId id);
Result<const geoscape::Craft*> ownAircraft(const geoscape::Theatre& theatre, geoscape::CraftId id);

/// "Kestrel-2 is unarmed."
tl::unexpected<Error> refuse(const geoscape::Craft& aircraft, std::string_view why);

/// `whose` begins the sentence for a name that is empty.
Result<> checkName(std::string_view name, std::string_view whose);
Result<> checkCount(int count);
Result<> checkKnown(const geoscape::Theatre& theatre, Ref<rules::TopicRule> topic);
Result<> checkHolds(const geoscape::HumanBase& base, rules::Stock wanted);

/// That a base is not the sender, and has room for it.
Result<> checkDestination(const geoscape::Theatre& theatre, geoscape::BaseId from, geoscape::BaseId to,
                          const geoscape::Cargo& cargo);

} // namespace lw::campaign
