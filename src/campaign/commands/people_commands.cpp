#include "campaign/commands/checks.hpp"
#include "campaign/commands/geo_commands.hpp"
#include "core/text.hpp"
#include "geoscape/theatre/logistics.hpp"

#include <fmt/format.h>

namespace lw::campaign {

using geoscape::HumanBase;
using geoscape::Soldier;
using geoscape::SoldierId;
using geoscape::Theatre;

namespace {

Result<> checkOnTheRoll(const Theatre& theatre, SoldierId id) {
    return theatre.ownerOf(id) ? Result<>() : fail("There is no such soldier.");
}

template <class AnyTheatre>
auto& soldierOf(AnyTheatre& theatre, SoldierId id) {
    return *std::ranges::find(theatre.ownerOf(id)->soldiers(), id, &Soldier::id);
}

Result<> checkAtHome(const Theatre& theatre, SoldierId id) {
    return checkOnTheRoll(theatre, id).and_then([&] {
        const Soldier& soldier = soldierOf(theatre, id);
        return soldier.aboard ? fail(soldier.name + " is away with a transport.") : Result<>();
    });
}

Result<> checkEmploys(const Theatre& theatre, geoscape::BaseId id, geoscape::Hires party) {
    return ownBase(theatre, id).and_then([&](const HumanBase* base) -> Result<> {
        if (const int present = base->staff(party.staff); present < party.count) {
            return fail(fmt::format("{} has {} {}{}.", base->named().name, present, nameOf(party.staff),
                                    present == 1 ? "" : "s"));
        }
        return checkCount(party.count);
    });
}

} // namespace

Result<> checkCommand(const Theatre& theatre, const HireSoldier& command) {
    return ownBase(theatre, command.base).and_then([](const HumanBase* base) {
        return base->checkRoomFor({.beds = 1});
    });
}

void applyCommand(Theatre& theatre, const HireSoldier& command) {
    const rules::CampaignRules& rules = theatre.rules->campaign;
    dispatch(theatre, *theatre.base(command.base), theatre.recruit(command.role), rules.hiring, rules.soldierPrice);
}

Result<> checkCommand(const Theatre& theatre, const HireStaff& command) {
    return ownBase(theatre, command.base).and_then([&](const HumanBase* base) {
        return checkCount(command.count).and_then([&] { return base->checkRoomFor({.beds = command.count}); });
    });
}

void applyCommand(Theatre& theatre, const HireStaff& command) {
    const rules::CampaignRules& rules = theatre.rules->campaign;
    dispatch(theatre, *theatre.base(command.base), geoscape::Hires{command.staff, command.count}, rules.hiring,
             rules.wages[command.staff].price * command.count);
}

Result<> checkCommand(const Theatre& theatre, const DismissStaff& command) {
    return checkEmploys(theatre, command.base, {command.staff, command.count});
}

void applyCommand(Theatre& theatre, const DismissStaff& command) {
    theatre.base(command.base)->changeStaff(command.staff, -command.count);
}

Result<> checkCommand(const Theatre& theatre, const SendStaff& command) {
    const geoscape::Hires party{command.staff, command.count};
    return checkEmploys(theatre, command.from, party).and_then([&] {
        return checkDestination(theatre, command.from, command.to, party);
    });
}

void applyCommand(Theatre& theatre, const SendStaff& command) {
    const rules::CampaignRules& rules = theatre.rules->campaign;
    theatre.base(command.from)->changeStaff(command.staff, -command.count);
    dispatch(theatre, *theatre.base(command.to), geoscape::Hires{command.staff, command.count}, rules.delivery,
             rules.wages[command.staff].price * command.count);
}

Result<> checkCommand(const Theatre& theatre, const DismissSoldier& command) {
    return checkAtHome(theatre, command.soldier);
}

void applyCommand(Theatre& theatre, const DismissSoldier& command) {
    theatre.ownerOf(command.soldier)->removeSoldier(command.soldier);
}

Result<> checkCommand(const Theatre& theatre, const SendSoldier& command) {
    return checkAtHome(theatre, command.soldier).and_then([&] {
        return checkDestination(theatre, theatre.ownerOf(command.soldier)->id(), command.to,
                                soldierOf(theatre, command.soldier));
    });
}

void applyCommand(Theatre& theatre, const SendSoldier& command) {
    const rules::CampaignRules& rules = theatre.rules->campaign;
    dispatch(theatre, *theatre.base(command.to), soldierOf(theatre, command.soldier), rules.delivery,
             rules.soldierPrice);
    theatre.ownerOf(command.soldier)->removeSoldier(command.soldier);
}

Result<> checkCommand(const Theatre& theatre, const RenameSoldier& command) {
    return checkOnTheRoll(theatre, command.soldier).and_then([&] {
        return checkName(trim(command.name), "A soldier");
    });
}

void applyCommand(Theatre& theatre, const RenameSoldier& command) {
    soldierOf(theatre, command.soldier).name = trim(command.name);
}

Result<> checkCommand(const Theatre& theatre, const AssignSoldier& command) {
    return checkAtHome(theatre, command.soldier);
}

void applyCommand(Theatre& theatre, const AssignSoldier& command) {
    Soldier& soldier = soldierOf(theatre, command.soldier);
    soldier.role = command.role;
    soldier.posting = command.posting;
}

Result<> checkCommand(const Theatre& theatre, const SetOwnLoadout& command) {
    return checkOnTheRoll(theatre, command.soldier).and_then([&] {
        return rules::checkLoadout(command.loadout.value_or(rules::Loadout()));
    });
}

void applyCommand(Theatre& theatre, const SetOwnLoadout& command) {
    soldierOf(theatre, command.soldier).ownLoadout = command.loadout;
}

} // namespace lw::campaign
