#include "campaign/commands/aircraft_sale.hpp"
#include "campaign/commands/checks.hpp"
#include "campaign/commands/geo_commands.hpp"
#include "core/text.hpp"
#include "geoscape/human/logistics.hpp"
#include "geoscape/theatre/removal.hpp"

namespace lw::campaign {

using geoscape::Craft;
using geoscape::GeoContext;
using geoscape::HumanBase;
using geoscape::Humans;
using geoscape::Theatre;
using Why = AircraftRefusal::Why;

namespace {

constexpr Km closestBases{100};

CheckResult<const Craft*> dockedAircraft(const Theatre& theatre, geoscape::CraftId id) {
    auto aircraft = ownAircraft(theatre, id);
    return aircraft && !(*aircraft)->isIn(geoscape::StateKind::InBase) ? refuse(**aircraft, Why::NotInBase) : aircraft;
}

} // namespace

Verdict checkCommand(const Theatre& theatre, const PlaceBase& command) {
    if (std::ssize(theatre.humans.bases) >= theatre.setting.rules->campaign.mostBases) {
        return refuse(OverLimit{OverLimit::Of::Bases, theatre.setting.rules->campaign.mostBases});
    }
    if (!theatre.isLand(command.position)) {
        return refuse(Problem::NotOnLand);
    }
    const std::string_view name = trim(command.name);
    for (const HumanBase& base : theatre.humans.bases) {
        if (earth::distance(base.position(), command.position) < closestBases) {
            return refuse(TooNearBase{base.label(), closestBases});
        }
    }
    if (std::ranges::any_of(theatre.humans.bases, [&](const HumanBase& base) { return base.name() == name; })) {
        return refuse(Problem::NameTaken);
    }
    return checkName(name, Problem::BaseUnnamed);
}

void applyCommand(Humans& humans, const GeoContext& context, const PlaceBase& command) {
    humans.placeBase(std::string(trim(command.name)), command.position, context);
}

Verdict checkCommand(const Theatre& theatre, const BuildFacility& command) {
    return ownBase(theatre, command.base).and_then([&](const HumanBase* base) -> Verdict {
        if (!command.type) {
            return refuse(Problem::NoSuchFacility);
        }
        return checkKnown(theatre, command.type->needs).and_then([&] {
            return verdictOf(base->facilities().checkRoomFor({command.type, command.corner}));
        });
    });
}

void applyCommand(Humans& humans, const GeoContext& context, const BuildFacility& command) {
    humans.bases.find(command.base)
        ->facilities()
        .add({{command.type, command.corner}, context.now() + command.type->buildTime, command.type->price});
}

Verdict checkCommand(const Theatre& theatre, const Demolish& command) {
    return ownBase(theatre, command.base).and_then([&](const HumanBase* base) -> Verdict {
        if (!base->facilities().at(command.cell)) {
            return refuse(Problem::EmptyCell);
        }
        geoscape::FacilityGrid rest = base->facilities();
        rest.remove(command.cell);
        const auto wouldLack = [&](int rules::FacilityType::* room, int taken) {
            return rest.total(room) < std::min(taken, base->facilities().total(room));
        };
        const geoscape::Footprint taken = base->taken();
        if (wouldLack(&rules::FacilityType::berths, taken.berths)) {
            return refuse(Problem::BerthInUse);
        }
        if (wouldLack(&rules::FacilityType::beds, taken.beds)) {
            return refuse(Problem::BedsInUse);
        }
        if (wouldLack(&rules::FacilityType::cells, taken.cells)) {
            return refuse(Problem::CellsInUse);
        }
        const bool cuts =
            rest.hasEntrance() != base->facilities().hasEntrance() || rest.cutOff() > base->facilities().cutOff();
        return cuts ? refuse(Problem::WouldCutOff) : Verdict();
    });
}

void applyCommand(Humans& humans, const GeoContext& /*context*/, const Demolish& command) {
    humans.bases.find(command.base)->facilities().remove(command.cell);
}

Verdict checkCommand(const Theatre& theatre, const BuyAircraft& command) {
    return ownBase(theatre, command.base).and_then([&](const HumanBase* base) -> Verdict {
        if (!command.type || command.type->role == rules::CraftRole::Ufo || !command.type->forSale) {
            return refuse(Problem::NotForSale);
        }
        return checkKnown(theatre, command.type->needs).and_then([&] {
            return verdictOf(base->checkRoomFor({.berths = 1}));
        });
    });
}

void applyCommand(Humans& humans, const GeoContext& context, const BuyAircraft& command) {
    dispatch(*humans.bases.find(command.base), command.type, context.rules().campaign.aircraftDelivery,
             command.type->price, context.now());
}

Verdict checkCommand(const Theatre& theatre, const SellAircraft& command) {
    return dockedAircraft(theatre, command.aircraft).map([](const Craft* /*aircraft*/) {});
}

void applyCommand(Theatre& theatre, const SellAircraft& command) {
    theatre.humans.bases.ownerOf(command.aircraft)->stores() = saleOf(theatre, command.aircraft).storesAfter;
    removeAircraft(theatre, command.aircraft);
}

Verdict checkCommand(const Theatre& theatre, const FitWeapon& command) {
    return dockedAircraft(theatre, command.aircraft).and_then([&](const Craft* aircraft) -> Verdict {
        const auto& mounts = aircraft->flight().mounts;
        if (command.mount < 0 || command.mount >= std::ssize(mounts)) {
            return refuse(*aircraft, Why::NoSuchMount);
        }
        if (!command.item || !command.item->airWeapon) {
            return refuse(Problem::NotAnAirWeapon);
        }
        if (mounts[static_cast<std::size_t>(command.mount)].weapon == command.item->airWeapon) {
            return refuse(Problem::AlreadyFitted);
        }
        return checkHolds(*theatre.humans.bases.ownerOf(command.aircraft), {command.item});
    });
}

void applyCommand(Humans& humans, const GeoContext& context, const FitWeapon& command) {
    geoscape::Stores& stores = humans.bases.ownerOf(command.aircraft)->stores();
    Craft& aircraft = *humans.bases.aircraft(command.aircraft);
    geoscape::Mount& mount = aircraft.flight().mounts[static_cast<std::size_t>(command.mount)];
    stores.take({command.item});
    if (const auto removed = context.rules().itemOf(mount.weapon)) {
        stores.add({removed});
    }
    mount = {.weapon = command.item->airWeapon, .original = mount.original};
    // Entering InBase again schedules the loading of the new weapon.
    aircraft.assign(geoscape::MissionKind::Standby, {}, context.sky);
}

} // namespace lw::campaign
