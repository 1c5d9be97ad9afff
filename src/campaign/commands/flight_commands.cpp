#include "battle/setup.hpp"
#include "campaign/commands/charges.hpp"
#include "campaign/commands/checks.hpp"
#include "campaign/commands/forecast.hpp"
#include "campaign/commands/geo_commands.hpp"
#include "geoscape/theatre/removal.hpp"

namespace lw::campaign {

using geoscape::Craft;
using geoscape::CraftId;
using geoscape::GeoContext;
using geoscape::Humans;
using geoscape::MissionKind;
using geoscape::StateKind;
using geoscape::Theatre;
using Why = AircraftRefusal::Why;

namespace {

/// How long, and how widely, an interceptor looks for a contact that it has lost.
constexpr Duration searchTime = 45min;
constexpr Km searchRadius{400};

/// One that has the fuel to be sent anywhere but home.
CheckResult<const Craft*> availableAircraft(const Theatre& theatre, CraftId id, const Waypoints& via = {}) {
    if (via.size() > mostWaypoints) {
        return refuse(OverLimit{OverLimit::Of::RouteLength, mostWaypoints});
    }
    auto aircraft = ownAircraft(theatre, id);
    if (aircraft && (*aircraft)->flight().isLowOnFuel()) {
        return refuse(**aircraft, Why::LowOnFuel);
    }
    return aircraft;
}

/// A cautious pilot would turn back at the first shot.
Verdict checkFitToFight(const Craft* aircraft) {
    if (!aircraft->flight().canFire()) {
        return refuse(*aircraft, aircraft->flight().mounts.empty() ? Why::Unarmed : Why::NoAmmunition);
    }
    return aircraft->flight().hasHadEnough() ? refuse(*aircraft, Why::TooDamaged) : Verdict();
}

Verdict checkReach(const Theatre& theatre, const Craft& aircraft, const Command& command) {
    const Km margin = forecastOf(theatre, command)->fuelMargin;
    return margin < Km{} ? refuse(AircraftRefusal{labelOf(aircraft.flight()), Why::OutOfReach, Km{1 - margin.value}})
                         : Verdict();
}

Verdict checkChosenSquad(const geoscape::HumanBase& base, const Craft& transport, const Deploy& command, GameTime now) {
    if (command.squad.empty()) {
        return {};
    }
    const auto isChosen = [&](const geoscape::Soldier* soldier) {
        return std::ranges::count(command.squad, soldier->id) > 0;
    };
    if (!transport.isIn(StateKind::InBase) ||
        std::ranges::count_if(base.garrison(now), isChosen) != std::ssize(command.squad)) {
        return refuse(Problem::SquadNotAtHand);
    }
    std::ptrdiff_t seats = std::ssize(command.squad);
    for (const Ref<rules::ItemRule> vehicle : command.vehicles) {
        seats += vehicle->seats;
    }
    return seats <= transport.flight().type->seats ? Verdict() : refuse(Problem::SquadTooLarge);
}

} // namespace

Verdict checkCommand(const Theatre& theatre, const Intercept& command) {
    const geoscape::Contact* contact = theatre.humans.contacts.find(command.contact);
    if (!contact) {
        return refuse(Problem::UfoGone);
    }
    if (command.wing.empty()) {
        return refuse(Problem::EmptyWing);
    }
    for (const CraftId id : command.wing) {
        const auto aircraft = availableAircraft(theatre, id, command.via);
        if (!aircraft) {
            return refuse(aircraft.error());
        }
        if (std::ranges::count(command.wing, id) > 1) {
            return refuse(**aircraft, Why::TwiceInWing);
        }
        if (auto fit = checkFitToFight(*aircraft); !fit && command.engagement != geoscape::Engagement::Never) {
            return fit;
        }
    }
    return {};
}

void applyCommand(Humans& humans, const GeoContext& context, const Intercept& command) {
    const geoscape::Contact& contact = *humans.contacts.find(command.contact);
    const geoscape::Orders orders{.destination = contact.last.position,
                                  .via = command.via,
                                  .pace = paceOf(humans.bases, command.wing),
                                  .stay = searchTime,
                                  .radius = searchRadius,
                                  .engagement = command.engagement,
                                  .prey = contact.ufo};
    for (const CraftId id : command.wing) {
        humans.bases.aircraft(id)->assign(MissionKind::Intercept, orders, context.sky);
    }
}

Verdict checkCommand(const Theatre& theatre, const Deploy& command) {
    if (!theatre.sites.find(command.site)) {
        return refuse(Problem::SiteGone);
    }
    return availableAircraft(theatre, command.transport, command.via).and_then([&](const Craft* transport) -> Verdict {
        if (transport->flight().type->seats == 0) {
            return refuse(*transport, Why::NoSeats);
        }
        const geoscape::HumanBase& base = *theatre.humans.bases.ownerOf(command.transport);
        if (command.squad.empty() && base.squadOf(*transport, theatre.now()).empty()) {
            return refuse(*transport, Why::NoFitSoldiers);
        }
        const auto isInStore = [&](Ref<rules::ItemRule> item) {
            return item && item->kind == rules::ItemKind::Vehicle &&
                   base.stores().count(item) >= std::ranges::count(command.vehicles, item);
        };
        if (!command.vehicles.empty() &&
            !(transport->isIn(geoscape::StateKind::InBase) && std::ranges::all_of(command.vehicles, isInStore))) {
            return refuse(Problem::VehicleNotAtHand);
        }
        if (command.vehicles.size() > battle::mostSquadVehicles ||
            (command.squad.empty() && base.squadOf(*transport, theatre.now(), command.vehicles).empty())) {
            return refuse(Problem::NoRoomForVehicles);
        }
        return checkChosenSquad(base, *transport, command, theatre.now()).and_then([&] {
            return checkReach(theatre, *transport, command);
        });
    });
}

void applyCommand(Theatre& theatre, const Deploy& command) {
    Craft& transport = *theatre.find(command.transport);
    theatre.humans.bases.ownerOf(command.transport)
        ->board(transport, theatre.now(), theatre.humans.armoury, command.vehicles,
                manifestOf(command.squad, theatre.now(), *theatre.setting.rules));
    transport.assign(
        MissionKind::Deploy,
        {.destination = theatre.sites.find(command.site)->position, .via = command.via, .site = command.site}, theatre);
}

Verdict checkCommand(const Theatre& theatre, const Patrol& command) {
    return availableAircraft(theatre, command.aircraft, command.via).and_then([&](const Craft* aircraft) {
        return checkReach(theatre, *aircraft, command);
    });
}

void applyCommand(Humans& humans, const GeoContext& context, const Patrol& command) {
    humans.bases.aircraft(command.aircraft)
        ->assign(MissionKind::Patrol,
                 {.destination = command.place, .via = command.via, .engagement = command.engagement}, context.sky);
}

Verdict checkCommand(const Theatre& theatre, const Escort& command) {
    const auto ward = ownAircraft(theatre, command.ward);
    if (!ward) {
        return refuse(ward.error());
    }
    if (command.ward == command.aircraft) {
        return refuse(**ward, Why::EscortsItself);
    }
    if ((*ward)->isIn(StateKind::InBase)) {
        return refuse(**ward, Why::NotAirborne);
    }
    return availableAircraft(theatre, command.aircraft).and_then(checkFitToFight);
}

void applyCommand(Humans& humans, const GeoContext& context, const Escort& command) {
    humans.bases.aircraft(command.aircraft)->assign(MissionKind::Escort, {.ward = command.ward}, context.sky);
}

Verdict checkCommand(const Theatre& theatre, const Transfer& command) {
    const geoscape::HumanBase* base = theatre.humans.bases.find(command.base);
    if (!base) {
        return refuse(Problem::NoSuchBase);
    }
    return ownAircraft(theatre, command.aircraft).and_then([&](const Craft* aircraft) -> Verdict {
        const geoscape::HumanBase& home = *theatre.humans.bases.ownerOf(command.aircraft);
        if (&home == base) {
            return refuse(*aircraft, Why::BasedThere);
        }
        const auto aboard = std::ranges::count(home.soldiers(), command.aircraft, &geoscape::Soldier::aboard);
        return verdictOf(base->checkRoomFor({.berths = 1, .beds = static_cast<int>(aboard)})).and_then([&] {
            return checkReach(theatre, *aircraft, command);
        });
    });
}

void applyCommand(Humans& humans, const GeoContext& context, const Transfer& command) {
    humans.bases.ownerOf(command.aircraft)
        ->handOver(command.aircraft, *humans.bases.find(command.base))
        .assign(MissionKind::Transfer, {}, context.sky);
}

Verdict checkCommand(const Theatre& theatre, const Recall& command) {
    return ownAircraft(theatre, command.aircraft).and_then([](const Craft* aircraft) -> Verdict {
        if (aircraft->isIn(StateKind::InBase)) {
            return refuse(*aircraft, Why::InBase);
        }
        return aircraft->isIn(StateKind::ReturningToBase) ? refuse(*aircraft, Why::AlreadyReturning) : Verdict();
    });
}

void applyCommand(Humans& humans, const GeoContext& context, const Recall& command) {
    humans.bases.aircraft(command.aircraft)->assign(MissionKind::Standby, {}, context.sky);
}

Verdict checkCommand(const Theatre& theatre, const SetStance& command) {
    return ownAircraft(theatre, command.aircraft).map([](const Craft* /*aircraft*/) {});
}

void applyCommand(Humans& humans, const GeoContext& /*context*/, const SetStance& command) {
    humans.bases.aircraft(command.aircraft)->flight().stance = command.stance;
}

Verdict checkCommand(const Theatre& theatre, const LeaveToLocals& command) {
    const geoscape::Site* site = theatre.sites.find(command.site);
    if (!site) {
        return refuse(Problem::SiteGone);
    }
    return site->isMinor(theatre.setting.rules->campaign) ? Verdict() : refuse(Problem::TooMuchForLocals);
}

void applyCommand(Theatre& theatre, const LeaveToLocals& command) {
    const geoscape::Site& site = *theatre.sites.find(command.site);
    theatre.context().post({.kind = geoscape::NoticeKind::LeftToLocals,
                            .place = site.position,
                            .site = site.label(),
                            .amount = -chargeFor(theatre, command).amount});
    theatre.sites.remove(command.site, theatre.humans.bases, theatre);
}

} // namespace lw::campaign
