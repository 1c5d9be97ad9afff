#include "campaign/geo_commands.hpp"
#include "core/text.hpp"
#include "geoscape/theatre/theatre.hpp"

#include <fmt/core.h>

namespace lw::campaign {

using geoscape::Account;
using geoscape::HumanBase;
using geoscape::Theatre;

namespace {

constexpr Km closestBases{100};

Result<> checkFunds(const Theatre& theatre, Money price) {
    if (price > Money{} && price > theatre.ledger.funds()) {
        return fail(
            fmt::format("It costs {}, and you have {}.", formatMoney(price), formatMoney(theatre.ledger.funds())));
    }
    return {};
}

Result<> checkBaseName(const Theatre& theatre, std::string_view name) {
    if (name.empty()) {
        return fail("The base needs a name.");
    }
    if (!isUtf8(name) || std::ranges::any_of(name, [](unsigned char letter) { return letter < ' '; })) {
        return fail("The name has a character that cannot be shown.");
    }
    if (countCharacters(name) > longestName) {
        return fail(fmt::format("A name can have at most {} characters.", longestName));
    }
    if (std::ranges::any_of(theatre.bases, [&](const HumanBase& base) { return base.named().name == name; })) {
        return fail("Another base has that name.");
    }
    return {};
}

tl::unexpected<Error> noSuchBase() {
    return fail("There is no such base.");
}

} // namespace

Result<> checkCommand(const Theatre& theatre, const PlaceBase& command) {
    if (std::ssize(theatre.bases) >= theatre.rules->campaign.mostBases) {
        return fail(fmt::format("You cannot have more than {} bases.", theatre.rules->campaign.mostBases));
    }
    if (!theatre.isLand(command.position)) {
        return fail("A base must be on land.");
    }
    for (const HumanBase& base : theatre.bases) {
        if (earth::distance(base.position(), command.position) < closestBases) {
            return fail(fmt::format("That is within {} km of {}.", closestBases.value, base.named().name));
        }
    }
    return checkFunds(theatre, theatre.nextBasePlan().price).and_then([&] {
        return checkBaseName(theatre, trim(command.name));
    });
}

void applyCommand(Theatre& theatre, const PlaceBase& command) {
    theatre.placeBase(std::string(trim(command.name)), command.position);
}

Result<> checkCommand(const Theatre& theatre, const BuildFacility& command) {
    const HumanBase* base = theatre.base(command.base);
    if (!base) {
        return noSuchBase();
    }
    if (!command.type) {
        return fail("There is no such facility.");
    }
    return checkFunds(theatre, command.type->price).and_then([&] {
        return base->facilities().checkRoomFor({command.type, command.corner});
    });
}

void applyCommand(Theatre& theatre, const BuildFacility& command) {
    theatre.ledger.enter(theatre.now(), Account::Construction, -command.type->price);
    theatre.base(command.base)
        ->facilities()
        .add({{command.type, command.corner}, theatre.now() + command.type->buildTime});
}

Result<> checkCommand(const Theatre& theatre, const BuyAircraft& command) {
    const HumanBase* base = theatre.base(command.base);
    if (!base) {
        return noSuchBase();
    }
    if (!command.type || command.type->role == rules::CraftRole::Ufo) {
        return fail("That is not for sale.");
    }
    return base->freeBerths() > 0 ? checkFunds(theatre, command.type->price) : fail("There is no free hangar.");
}

void applyCommand(Theatre& theatre, const BuyAircraft& command) {
    HumanBase& base = *theatre.base(command.base);
    auto flight =
        geoscape::Flight::fresh({geoscape::Side::Human, theatre.aircraftIds.next()}, *command.type, base.position());
    flight.fuel = {};
    for (geoscape::Mount& mount : flight.mounts) {
        mount.rounds = 0;
    }
    theatre.ledger.enter(theatre.now(), Account::Aircraft, -command.type->price);
    base.addAircraft(std::move(flight), theatre);
}

Result<> checkCommand(const Theatre& theatre, const HireSoldier& command) {
    const HumanBase* base = theatre.base(command.base);
    if (!base) {
        return noSuchBase();
    }
    return base->freeBeds() > 0 ? checkFunds(theatre, theatre.rules->campaign.soldierPrice)
                                : fail("There is no free bed. Build quarters.");
}

void applyCommand(Theatre& theatre, const HireSoldier& command) {
    const rules::CampaignRules& rules = theatre.rules->campaign;
    theatre.ledger.enter(theatre.now(), Account::Hiring, -rules.soldierPrice);
    theatre.base(command.base)
        ->addSoldier(theatre.recruiter.recruit(*theatre.rules, command.role, theatre.now() + rules.hiring));
}

} // namespace lw::campaign
