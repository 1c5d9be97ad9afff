/// The check and the effect of each command that is given on the globe. An effect takes its check as passed. Neither
/// touches the funds: what a command costs is in charges.hpp, and Campaign checks and takes that. An effect is handed
/// only the humans' side, unless it needs the sites or removes a craft.
#pragma once

#include "campaign/commands/command.hpp"
#include "campaign/commands/refusal.hpp"

namespace lw::geoscape {
struct GeoContext;
struct Humans;
struct Theatre;
} // namespace lw::geoscape

namespace lw::campaign {

// In base_commands.cpp.
Verdict checkCommand(const geoscape::Theatre& theatre, const PlaceBase& command);
void applyCommand(geoscape::Humans& humans, const geoscape::GeoContext& context, const PlaceBase& command);
Verdict checkCommand(const geoscape::Theatre& theatre, const BuildFacility& command);
void applyCommand(geoscape::Humans& humans, const geoscape::GeoContext& context, const BuildFacility& command);
Verdict checkCommand(const geoscape::Theatre& theatre, const Demolish& command);
void applyCommand(geoscape::Humans& humans, const geoscape::GeoContext& context, const Demolish& command);
Verdict checkCommand(const geoscape::Theatre& theatre, const BuyAircraft& command);
void applyCommand(geoscape::Humans& humans, const geoscape::GeoContext& context, const BuyAircraft& command);
Verdict checkCommand(const geoscape::Theatre& theatre, const SellAircraft& command);
void applyCommand(geoscape::Theatre& theatre, const SellAircraft& command);
Verdict checkCommand(const geoscape::Theatre& theatre, const FitWeapon& command);
void applyCommand(geoscape::Humans& humans, const geoscape::GeoContext& context, const FitWeapon& command);

// In people_commands.cpp.
Verdict checkCommand(const geoscape::Theatre& theatre, const HireSoldier& command);
void applyCommand(geoscape::Humans& humans, const geoscape::GeoContext& context, const HireSoldier& command);
Verdict checkCommand(const geoscape::Theatre& theatre, const HireStaff& command);
void applyCommand(geoscape::Humans& humans, const geoscape::GeoContext& context, const HireStaff& command);
Verdict checkCommand(const geoscape::Theatre& theatre, const DismissStaff& command);
void applyCommand(geoscape::Humans& humans, const geoscape::GeoContext& context, const DismissStaff& command);
Verdict checkCommand(const geoscape::Theatre& theatre, const SendStaff& command);
void applyCommand(geoscape::Humans& humans, const geoscape::GeoContext& context, const SendStaff& command);
Verdict checkCommand(const geoscape::Theatre& theatre, const DismissSoldier& command);
void applyCommand(geoscape::Humans& humans, const geoscape::GeoContext& context, const DismissSoldier& command);
Verdict checkCommand(const geoscape::Theatre& theatre, const SendSoldier& command);
void applyCommand(geoscape::Humans& humans, const geoscape::GeoContext& context, const SendSoldier& command);
Verdict checkCommand(const geoscape::Theatre& theatre, const RenameSoldier& command);
void applyCommand(geoscape::Humans& humans, const geoscape::GeoContext& context, const RenameSoldier& command);
Verdict checkCommand(const geoscape::Theatre& theatre, const RestyleSoldier& command);
void applyCommand(geoscape::Humans& humans, const geoscape::GeoContext& context, const RestyleSoldier& command);
Verdict checkCommand(const geoscape::Theatre& theatre, const ChoosePerk& command);
void applyCommand(geoscape::Humans& humans, const geoscape::GeoContext& context, const ChoosePerk& command);
Verdict checkCommand(const geoscape::Theatre& theatre, const AssignSoldier& command);
void applyCommand(geoscape::Humans& humans, const geoscape::GeoContext& context, const AssignSoldier& command);
Verdict checkCommand(const geoscape::Theatre& theatre, const SetOwnLoadout& command);
void applyCommand(geoscape::Humans& humans, const geoscape::GeoContext& context, const SetOwnLoadout& command);

// In stores_commands.cpp.
Verdict checkCommand(const geoscape::Theatre& theatre, const SetRoleLoadout& command);
void applyCommand(geoscape::Humans& humans, const geoscape::GeoContext& context, const SetRoleLoadout& command);
Verdict checkCommand(const geoscape::Theatre& theatre, const SetRestocking& command);
void applyCommand(geoscape::Humans& humans, const geoscape::GeoContext& context, const SetRestocking& command);
Verdict checkCommand(const geoscape::Theatre& theatre, const Buy& command);
void applyCommand(geoscape::Humans& humans, const geoscape::GeoContext& context, const Buy& command);
Verdict checkCommand(const geoscape::Theatre& theatre, const Sell& command);
void applyCommand(geoscape::Humans& humans, const geoscape::GeoContext& context, const Sell& command);
Verdict checkCommand(const geoscape::Theatre& theatre, const SendItems& command);
void applyCommand(geoscape::Humans& humans, const geoscape::GeoContext& context, const SendItems& command);

// In work_commands.cpp.
Verdict checkCommand(const geoscape::Theatre& theatre, const QueueResearch& command);
void applyCommand(geoscape::Humans& humans, const geoscape::GeoContext& context, const QueueResearch& command);
Verdict checkCommand(const geoscape::Theatre& theatre, const DropResearch& command);
void applyCommand(geoscape::Humans& humans, const geoscape::GeoContext& context, const DropResearch& command);
Verdict checkCommand(const geoscape::Theatre& theatre, const QueueManufacture& command);
void applyCommand(geoscape::Humans& humans, const geoscape::GeoContext& context, const QueueManufacture& command);
Verdict checkCommand(const geoscape::Theatre& theatre, const HurryJob& command);
void applyCommand(geoscape::Humans& humans, const geoscape::GeoContext& context, const HurryJob& command);
Verdict checkCommand(const geoscape::Theatre& theatre, const CancelJob& command);
void applyCommand(geoscape::Humans& humans, const geoscape::GeoContext& context, const CancelJob& command);
Verdict checkCommand(const geoscape::Theatre& theatre, const Delegate& command);
void applyCommand(geoscape::Humans& humans, const geoscape::GeoContext& context, const Delegate& command);

// In flight_commands.cpp.
Verdict checkCommand(const geoscape::Theatre& theatre, const Intercept& command);
void applyCommand(geoscape::Humans& humans, const geoscape::GeoContext& context, const Intercept& command);
Verdict checkCommand(const geoscape::Theatre& theatre, const Deploy& command);
void applyCommand(geoscape::Theatre& theatre, const Deploy& command);
Verdict checkCommand(const geoscape::Theatre& theatre, const Patrol& command);
void applyCommand(geoscape::Humans& humans, const geoscape::GeoContext& context, const Patrol& command);
Verdict checkCommand(const geoscape::Theatre& theatre, const Escort& command);
void applyCommand(geoscape::Humans& humans, const geoscape::GeoContext& context, const Escort& command);
Verdict checkCommand(const geoscape::Theatre& theatre, const Transfer& command);
void applyCommand(geoscape::Humans& humans, const geoscape::GeoContext& context, const Transfer& command);
Verdict checkCommand(const geoscape::Theatre& theatre, const Recall& command);
void applyCommand(geoscape::Humans& humans, const geoscape::GeoContext& context, const Recall& command);
Verdict checkCommand(const geoscape::Theatre& theatre, const SetStance& command);
void applyCommand(geoscape::Humans& humans, const geoscape::GeoContext& context, const SetStance& command);
Verdict checkCommand(const geoscape::Theatre& theatre, const LeaveToLocals& command);
void applyCommand(geoscape::Theatre& theatre, const LeaveToLocals& command);

// In war_commands.cpp.
Verdict checkCommand(const geoscape::Theatre& theatre, const SetStandingOrders& command);
void applyCommand(geoscape::Humans& humans, const geoscape::GeoContext& context, const SetStandingOrders& command);
Verdict checkCommand(const geoscape::Theatre& theatre, const FireToCripple& command);
void applyCommand(geoscape::Humans& humans, const geoscape::GeoContext& context, const FireToCripple& command);
Verdict checkCommand(const geoscape::Theatre& theatre, const PlayRuse& command);
void applyCommand(geoscape::Theatre& theatre, const PlayRuse& command);
Verdict checkCommand(const geoscape::Theatre& theatre, const AnswerRequest& command);
void applyCommand(geoscape::Theatre& theatre, const AnswerRequest& command);

} // namespace lw::campaign
