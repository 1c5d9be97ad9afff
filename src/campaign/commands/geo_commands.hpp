/// The check and the effect of each command that is given on the globe. An effect takes its check as passed. Neither
/// touches the funds: what a command costs is in charges.hpp, and Campaign checks and takes that.
#pragma once

#include "campaign/commands/command.hpp"
#include "core/result.hpp"

namespace lw::geoscape {
struct Theatre;
}

namespace lw::campaign {

// In base_commands.cpp.
Result<> checkCommand(const geoscape::Theatre& theatre, const PlaceBase& command);
void applyCommand(geoscape::Theatre& theatre, const PlaceBase& command);
Result<> checkCommand(const geoscape::Theatre& theatre, const BuildFacility& command);
void applyCommand(geoscape::Theatre& theatre, const BuildFacility& command);
Result<> checkCommand(const geoscape::Theatre& theatre, const Demolish& command);
void applyCommand(geoscape::Theatre& theatre, const Demolish& command);
Result<> checkCommand(const geoscape::Theatre& theatre, const BuyAircraft& command);
void applyCommand(geoscape::Theatre& theatre, const BuyAircraft& command);
Result<> checkCommand(const geoscape::Theatre& theatre, const SellAircraft& command);
void applyCommand(geoscape::Theatre& theatre, const SellAircraft& command);
Result<> checkCommand(const geoscape::Theatre& theatre, const FitWeapon& command);
void applyCommand(geoscape::Theatre& theatre, const FitWeapon& command);

// In people_commands.cpp.
Result<> checkCommand(const geoscape::Theatre& theatre, const HireSoldier& command);
void applyCommand(geoscape::Theatre& theatre, const HireSoldier& command);
Result<> checkCommand(const geoscape::Theatre& theatre, const HireStaff& command);
void applyCommand(geoscape::Theatre& theatre, const HireStaff& command);
Result<> checkCommand(const geoscape::Theatre& theatre, const DismissStaff& command);
void applyCommand(geoscape::Theatre& theatre, const DismissStaff& command);
Result<> checkCommand(const geoscape::Theatre& theatre, const SendStaff& command);
void applyCommand(geoscape::Theatre& theatre, const SendStaff& command);
Result<> checkCommand(const geoscape::Theatre& theatre, const DismissSoldier& command);
void applyCommand(geoscape::Theatre& theatre, const DismissSoldier& command);
Result<> checkCommand(const geoscape::Theatre& theatre, const SendSoldier& command);
void applyCommand(geoscape::Theatre& theatre, const SendSoldier& command);
Result<> checkCommand(const geoscape::Theatre& theatre, const RenameSoldier& command);
void applyCommand(geoscape::Theatre& theatre, const RenameSoldier& command);
Result<> checkCommand(const geoscape::Theatre& theatre, const AssignSoldier& command);
void applyCommand(geoscape::Theatre& theatre, const AssignSoldier& command);
Result<> checkCommand(const geoscape::Theatre& theatre, const SetOwnLoadout& command);
void applyCommand(geoscape::Theatre& theatre, const SetOwnLoadout& command);

// In stores_commands.cpp.
Result<> checkCommand(const geoscape::Theatre& theatre, const SetRoleLoadout& command);
void applyCommand(geoscape::Theatre& theatre, const SetRoleLoadout& command);
Result<> checkCommand(const geoscape::Theatre& theatre, const SetRestocking& command);
void applyCommand(geoscape::Theatre& theatre, const SetRestocking& command);
Result<> checkCommand(const geoscape::Theatre& theatre, const Buy& command);
void applyCommand(geoscape::Theatre& theatre, const Buy& command);
Result<> checkCommand(const geoscape::Theatre& theatre, const Sell& command);
void applyCommand(geoscape::Theatre& theatre, const Sell& command);
Result<> checkCommand(const geoscape::Theatre& theatre, const SendItems& command);
void applyCommand(geoscape::Theatre& theatre, const SendItems& command);

// In work_commands.cpp.
Result<> checkCommand(const geoscape::Theatre& theatre, const QueueResearch& command);
void applyCommand(geoscape::Theatre& theatre, const QueueResearch& command);
Result<> checkCommand(const geoscape::Theatre& theatre, const DropResearch& command);
void applyCommand(geoscape::Theatre& theatre, const DropResearch& command);
Result<> checkCommand(const geoscape::Theatre& theatre, const QueueManufacture& command);
void applyCommand(geoscape::Theatre& theatre, const QueueManufacture& command);
Result<> checkCommand(const geoscape::Theatre& theatre, const HurryJob& command);
void applyCommand(geoscape::Theatre& theatre, const HurryJob& command);
Result<> checkCommand(const geoscape::Theatre& theatre, const CancelJob& command);
void applyCommand(geoscape::Theatre& theatre, const CancelJob& command);
Result<> checkCommand(const geoscape::Theatre& theatre, const Delegate& command);
void applyCommand(geoscape::Theatre& theatre, const Delegate& command);

// In flight_commands.cpp.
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
Result<> checkCommand(const geoscape::Theatre& theatre, const LeaveToLocals& command);
void applyCommand(geoscape::Theatre& theatre, const LeaveToLocals& command);

} // namespace lw::campaign
