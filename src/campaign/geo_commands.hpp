/// The check and the effect of each command that is given on the globe. An effect takes its check as passed.
#pragma once

#include "campaign/command.hpp"
#include "core/result.hpp"

namespace lw::geoscape {
struct Theatre;
}

namespace lw::campaign {

Result<> checkCommand(const geoscape::Theatre& theatre, const PlaceBase& command);
void applyCommand(geoscape::Theatre& theatre, const PlaceBase& command);

Result<> checkCommand(const geoscape::Theatre& theatre, const BuildFacility& command);
void applyCommand(geoscape::Theatre& theatre, const BuildFacility& command);

Result<> checkCommand(const geoscape::Theatre& theatre, const BuyAircraft& command);
void applyCommand(geoscape::Theatre& theatre, const BuyAircraft& command);

Result<> checkCommand(const geoscape::Theatre& theatre, const HireSoldier& command);
void applyCommand(geoscape::Theatre& theatre, const HireSoldier& command);

Result<> checkCommand(const geoscape::Theatre& theatre, const Intercept& command);
void applyCommand(geoscape::Theatre& theatre, const Intercept& command);

Result<> checkCommand(const geoscape::Theatre& theatre, const Deploy& command);
void applyCommand(geoscape::Theatre& theatre, const Deploy& command);

Result<> checkCommand(const geoscape::Theatre& theatre, const Patrol& command);
void applyCommand(geoscape::Theatre& theatre, const Patrol& command);

Result<> checkCommand(const geoscape::Theatre& theatre, const Escort& command);
void applyCommand(geoscape::Theatre& theatre, const Escort& command);

Result<> checkCommand(const geoscape::Theatre& theatre, const Transfer& command);
void applyCommand(geoscape::Theatre& theatre, const Transfer& command);

Result<> checkCommand(const geoscape::Theatre& theatre, const Recall& command);
void applyCommand(geoscape::Theatre& theatre, const Recall& command);

Result<> checkCommand(const geoscape::Theatre& theatre, const SetStance& command);
void applyCommand(geoscape::Theatre& theatre, const SetStance& command);

} // namespace lw::campaign
