#include "campaign/commands/charges.hpp"
#include "campaign/commands/checks.hpp"
#include "campaign/commands/forecast.hpp"
#include "campaign/commands/geo_commands.hpp"
#include "core/text.hpp"
#include "geoscape/theatre/removal.hpp"

#include <fmt/format.h>

namespace lw::campaign {

using geoscape::Craft;
using geoscape::CraftId;
using geoscape::MissionKind;
using geoscape::StateKind;
using geoscape::Theatre;

namespace {

/// How long, and how widely, an interceptor looks for a contact that it has lost.
constexpr Duration searchTime = 45min;
constexpr Km searchRadius{400};

/// One that has the fuel to be sent anywhere but home.
Result<const Craft*> availableAircraft(const Theatre& theatre, CraftId id, const Waypoints& via = {}) {
    if (via.size() > mostWaypoints) {
        return fail(fmt::format("A route can have at most {} waypoints.", mostWaypoints));
    }
    auto aircraft = ownAircraft(theatre, id);
    if (aircraft && (*aircraft)->flight().isLowOnFuel()) {
        return refuse(**aircraft, "is too low on fuel");
    }
    return aircraft;
}

/// A cautious pilot would turn back at the first shot.
Result<> checkFitToFight(const Craft* aircraft) {
    if (!aircraft->flight().canFire()) {
        return refuse(*aircraft, aircraft->flight().mounts.empty() ? "is unarmed" : "has no ammunition");
    }
    return aircraft->flight().hasHadEnough() ? refuse(*aircraft, "is too badly damaged") : Result<>();
}

Result<> checkReach(const Theatre& theatre, const Craft& aircraft, const Command& command) {
    const Km margin = forecastOf(theatre, command)->fuelMargin;
    return margin < Km{} ? refuse(aircraft, "is " + groupDigits(std::llround(1 - margin.value)) +
                                                " km short of the fuel for that")
                         : Result<>();
}

} // namespace

Result<> checkCommand(const Theatre& theatre, const Intercept& command) {
    const geoscape::Contact* contact = theatre.contacts.find(command.contact);
    if (!contact) {
        return fail("That UFO is gone.");
    }
    if (command.wing.empty()) {
        return fail("Choose an aircraft.");
    }
    for (const CraftId id : command.wing) {
        const auto aircraft = availableAircraft(theatre, id, command.via);
        if (!aircraft) {
            return fail(aircraft.error());
        }
        if (std::ranges::count(command.wing, id) > 1) {
            return refuse(**aircraft, "is in the wing twice");
        }
        if (auto fit = checkFitToFight(*aircraft); !fit && command.engagement != geoscape::Engagement::Never) {
            return fit;
        }
    }
    return {};
}

void applyCommand(Theatre& theatre, const Intercept& command) {
    const geoscape::Contact& contact = *theatre.contacts.find(command.contact);
    const geoscape::Orders orders{.destination = contact.last.position,
                                  .via = command.via,
                                  .pace = paceOf(theatre, command.wing),
                                  .stay = searchTime,
                                  .radius = searchRadius,
                                  .engagement = command.engagement,
                                  .prey = contact.ufo};
    for (const CraftId id : command.wing) {
        theatre.find(id)->assign(MissionKind::Intercept, orders, theatre);
    }
}

Result<> checkCommand(const Theatre& theatre, const Deploy& command) {
    if (!theatre.site(command.site)) {
        return fail("That site is gone.");
    }
    return availableAircraft(theatre, command.transport, command.via).and_then([&](const Craft* transport) -> Result<> {
        if (transport->flight().type->seats == 0) {
            return refuse(*transport, "cannot carry soldiers");
        }
        if (theatre.ownerOf(command.transport)->squadOf(*transport, theatre.now()).empty()) {
            return refuse(*transport, "has no soldiers who are fit to fight");
        }
        return checkReach(theatre, *transport, command);
    });
}

void applyCommand(Theatre& theatre, const Deploy& command) {
    Craft& transport = *theatre.find(command.transport);
    theatre.ownerOf(command.transport)->board(transport, theatre.now(), theatre.armoury);
    transport.assign(MissionKind::Deploy,
                     {.destination = theatre.site(command.site)->position, .via = command.via, .site = command.site},
                     theatre);
}

Result<> checkCommand(const Theatre& theatre, const Patrol& command) {
    return availableAircraft(theatre, command.aircraft, command.via).and_then([&](const Craft* aircraft) {
        return checkReach(theatre, *aircraft, command);
    });
}

void applyCommand(Theatre& theatre, const Patrol& command) {
    theatre.find(command.aircraft)
        ->assign(MissionKind::Patrol,
                 {.destination = command.place, .via = command.via, .engagement = command.engagement}, theatre);
}

Result<> checkCommand(const Theatre& theatre, const Escort& command) {
    const auto ward = ownAircraft(theatre, command.ward);
    if (!ward) {
        return fail(ward.error());
    }
    if (command.ward == command.aircraft) {
        return refuse(**ward, "cannot escort itself");
    }
    if ((*ward)->isIn(StateKind::InBase)) {
        return refuse(**ward, "has not taken off");
    }
    return availableAircraft(theatre, command.aircraft).and_then(checkFitToFight);
}

void applyCommand(Theatre& theatre, const Escort& command) {
    theatre.find(command.aircraft)->assign(MissionKind::Escort, {.ward = command.ward}, theatre);
}

Result<> checkCommand(const Theatre& theatre, const Transfer& command) {
    const geoscape::HumanBase* base = theatre.base(command.base);
    if (!base) {
        return fail("There is no such base.");
    }
    return ownAircraft(theatre, command.aircraft).and_then([&](const Craft* aircraft) -> Result<> {
        const geoscape::HumanBase& home = *theatre.ownerOf(command.aircraft);
        if (&home == base) {
            return refuse(*aircraft, "is based there already");
        }
        const auto aboard = std::ranges::count(home.soldiers(), command.aircraft, &geoscape::Soldier::aboard);
        return base->checkRoomFor({.berths = 1, .beds = static_cast<int>(aboard)}).and_then([&] {
            return checkReach(theatre, *aircraft, command);
        });
    });
}

void applyCommand(Theatre& theatre, const Transfer& command) {
    theatre.ownerOf(command.aircraft)
        ->handOver(command.aircraft, *theatre.base(command.base))
        .assign(MissionKind::Transfer, {}, theatre);
}

Result<> checkCommand(const Theatre& theatre, const Recall& command) {
    return ownAircraft(theatre, command.aircraft).and_then([](const Craft* aircraft) -> Result<> {
        if (aircraft->isIn(StateKind::InBase)) {
            return refuse(*aircraft, "is in its base");
        }
        return aircraft->isIn(StateKind::ReturningToBase) ? refuse(*aircraft, "is already on its way home")
                                                          : Result<>();
    });
}

void applyCommand(Theatre& theatre, const Recall& command) {
    theatre.find(command.aircraft)->assign(MissionKind::Standby, {}, theatre);
}

Result<> checkCommand(const Theatre& theatre, const SetStance& command) {
    return ownAircraft(theatre, command.aircraft).map([](const Craft* /*aircraft*/) {});
}

void applyCommand(Theatre& theatre, const SetStance& command) {
    theatre.find(command.aircraft)->flight().stance = command.stance;
}

Result<> checkCommand(const Theatre& theatre, const LeaveToLocals& command) {
    const geoscape::Site* site = theatre.site(command.site);
    if (!site) {
        return fail("That site is gone.");
    }
    return site->isMinor(theatre.rules->campaign) ? Result<>() : fail("That is more than local forces can handle.");
}

void applyCommand(Theatre& theatre, const LeaveToLocals& command) {
    const geoscape::Site& site = *theatre.site(command.site);
    theatre.news.post({.kind = geoscape::NoticeKind::LeftToLocals,
                       .place = site.position,
                       .site = site.named(),
                       .amount = -chargeFor(theatre, command).amount});
    removeSite(theatre, command.site);
}

} // namespace lw::campaign
