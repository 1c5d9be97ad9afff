#include "campaign/commands/checks.hpp"
#include "campaign/commands/geo_commands.hpp"
#include "core/text.hpp"
#include "geoscape/human/bonds.hpp"
#include "geoscape/human/career.hpp"
#include "geoscape/human/logistics.hpp"

namespace lw::campaign {

using geoscape::GeoContext;
using geoscape::HumanBase;
using geoscape::Humans;
using geoscape::Soldier;
using geoscape::SoldierId;
using geoscape::Theatre;

namespace {

Verdict checkSoldierExists(const Theatre& theatre, SoldierId id) {
    return theatre.humans.bases.ownerOf(id) ? Verdict() : refuse(Problem::NoSuchSoldier);
}

auto& soldierOf(auto& humans, SoldierId id) {
    return *std::ranges::find(humans.bases.ownerOf(id)->soldiers(), id, &Soldier::id);
}

Verdict checkAtHome(const Theatre& theatre, SoldierId id) {
    return checkSoldierExists(theatre, id).and_then([&] {
        const Soldier& soldier = soldierOf(theatre.humans, id);
        return soldier.aboard ? refuse(SoldierAway{soldier.name}) : Verdict();
    });
}

Verdict checkEmploys(const Theatre& theatre, geoscape::BaseId id, geoscape::Hires party) {
    return ownBase(theatre, id).and_then([&](const HumanBase* base) -> Verdict {
        if (const int present = base->staff(party.staff); present < party.count) {
            return refuse(TooFewStaff{base->label(), party.staff, present});
        }
        return checkCount(party.count);
    });
}

} // namespace

Verdict checkCommand(const Theatre& theatre, const HireSoldier& command) {
    if (command.candidate &&
        std::ranges::count(theatre.humans.recruiter.candidates, *command.candidate, &Soldier::id) == 0) {
        return refuse(Problem::NoSuchCandidate);
    }
    return ownBase(theatre, command.base).and_then([](const HumanBase* base) {
        return verdictOf(base->checkRoomFor({.beds = 1}));
    });
}

void applyCommand(Humans& humans, const GeoContext& context, const HireSoldier& command) {
    const rules::CampaignRules& rules = context.rules().campaign;
    dispatch(*humans.bases.find(command.base), humans.hire(context.rules(), command.role, command.candidate),
             rules.hiring, rules.soldierPrice, context.now());
}

Verdict checkCommand(const Theatre& theatre, const HireStaff& command) {
    return ownBase(theatre, command.base).and_then([&](const HumanBase* base) {
        return checkCount(command.count).and_then([&] {
            return verdictOf(base->checkRoomFor({.beds = command.count}));
        });
    });
}

void applyCommand(Humans& humans, const GeoContext& context, const HireStaff& command) {
    const rules::CampaignRules& rules = context.rules().campaign;
    dispatch(*humans.bases.find(command.base), geoscape::Hires{command.staff, command.count}, rules.hiring,
             rules.wages[command.staff].price * command.count, context.now());
}

Verdict checkCommand(const Theatre& theatre, const DismissStaff& command) {
    return checkEmploys(theatre, command.base, {command.staff, command.count});
}

void applyCommand(Humans& humans, const GeoContext& /*context*/, const DismissStaff& command) {
    humans.bases.find(command.base)->changeStaff(command.staff, -command.count);
}

Verdict checkCommand(const Theatre& theatre, const SendStaff& command) {
    const geoscape::Hires party{command.staff, command.count};
    return checkEmploys(theatre, command.from, party).and_then([&] {
        return checkDestination(theatre, command.from, command.to, party);
    });
}

void applyCommand(Humans& humans, const GeoContext& context, const SendStaff& command) {
    const rules::CampaignRules& rules = context.rules().campaign;
    humans.bases.find(command.from)->changeStaff(command.staff, -command.count);
    dispatch(*humans.bases.find(command.to), geoscape::Hires{command.staff, command.count}, rules.delivery,
             rules.wages[command.staff].price * command.count, context.now());
}

Verdict checkCommand(const Theatre& theatre, const DismissSoldier& command) {
    return checkAtHome(theatre, command.soldier);
}

void applyCommand(Humans& humans, const GeoContext& /*context*/, const DismissSoldier& command) {
    forEachSoldier(humans, [&](Soldier& mate) { cutTie(mate, command.soldier); });
    humans.bases.ownerOf(command.soldier)->removeSoldier(command.soldier);
}

Verdict checkCommand(const Theatre& theatre, const SendSoldier& command) {
    return checkAtHome(theatre, command.soldier).and_then([&] {
        return checkDestination(theatre, theatre.humans.bases.ownerOf(command.soldier)->id(), command.to,
                                soldierOf(theatre.humans, command.soldier));
    });
}

void applyCommand(Humans& humans, const GeoContext& context, const SendSoldier& command) {
    const rules::CampaignRules& rules = context.rules().campaign;
    dispatch(*humans.bases.find(command.to), soldierOf(humans, command.soldier), rules.delivery, rules.soldierPrice,
             context.now());
    humans.bases.ownerOf(command.soldier)->removeSoldier(command.soldier);
}

Verdict checkCommand(const Theatre& theatre, const RenameSoldier& command) {
    return checkSoldierExists(theatre, command.soldier).and_then([&] {
        return checkName(trim(command.name), Problem::SoldierUnnamed);
    });
}

void applyCommand(Humans& humans, const GeoContext& /*context*/, const RenameSoldier& command) {
    soldierOf(humans, command.soldier).name = trim(command.name);
}

Verdict checkCommand(const Theatre& theatre, const RestyleSoldier& command) {
    return checkSoldierExists(theatre, command.soldier).and_then([&]() -> Verdict {
        if (!command.looks.isPossible()) {
            return refuse(Problem::ImpossibleLooks);
        }
        return trim(command.nickname).empty() ? Verdict() : checkName(trim(command.nickname), Problem::SoldierUnnamed);
    });
}

void applyCommand(Humans& humans, const GeoContext& /*context*/, const RestyleSoldier& command) {
    geoscape::Persona& persona = soldierOf(humans, command.soldier).persona;
    persona.nickname = trim(command.nickname);
    persona.looks = command.looks;
}

Verdict checkCommand(const Theatre& theatre, const ChoosePerk& command) {
    return checkSoldierExists(theatre, command.soldier).and_then([&] {
        return command.perk && placeForPerk(soldierOf(theatre.humans, command.soldier), *command.perk)
                   ? Verdict()
                   : refuse(Problem::PerkNotOffered);
    });
}

void applyCommand(Humans& humans, const GeoContext& /*context*/, const ChoosePerk& command) {
    Soldier& soldier = soldierOf(humans, command.soldier);
    soldier.qualities.perks[*placeForPerk(soldier, *command.perk)] = command.perk;
}

Verdict checkCommand(const Theatre& theatre, const AssignSoldier& command) {
    return checkAtHome(theatre, command.soldier);
}

void applyCommand(Humans& humans, const GeoContext& context, const AssignSoldier& command) {
    Soldier& soldier = soldierOf(humans, command.soldier);
    changeRole(soldier, command.role, context.rules());
    soldier.posting = command.posting;
}

Verdict checkCommand(const Theatre& theatre, const SetOwnLoadout& command) {
    return checkSoldierExists(theatre, command.soldier).and_then([&] {
        return verdictOf(rules::checkLoadout(command.loadout.value_or(rules::Loadout())));
    });
}

void applyCommand(Humans& humans, const GeoContext& /*context*/, const SetOwnLoadout& command) {
    soldierOf(humans, command.soldier).ownLoadout = command.loadout;
}

} // namespace lw::campaign
