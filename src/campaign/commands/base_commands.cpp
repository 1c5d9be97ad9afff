#include "campaign/commands/aircraft_sale.hpp"
#include "campaign/commands/checks.hpp"
#include "campaign/commands/geo_commands.hpp"
#include "core/text.hpp"
#include "geoscape/theatre/logistics.hpp"
#include "geoscape/theatre/removal.hpp"

#include <fmt/format.h>

namespace lw::campaign {

using geoscape::Craft;
using geoscape::HumanBase;
using geoscape::Theatre;

namespace {

constexpr Km closestBases{100};

Result<const Craft*> dockedAircraft(const Theatre& theatre, geoscape::CraftId id) {
    auto aircraft = ownAircraft(theatre, id);
    return aircraft && !(*aircraft)->isIn(geoscape::StateKind::InBase) ? refuse(**aircraft, "is not in its base")
                                                                       : aircraft;
}

} // namespace

Result<> checkCommand(const Theatre& theatre, const PlaceBase& command) {
    if (std::ssize(theatre.bases) >= theatre.rules->campaign.mostBases) {
        return fail(fmt::format("You cannot have more than {} bases.", theatre.rules->campaign.mostBases));
    }
    if (!theatre.isLand(command.position)) {
        return fail("A base must be on land.");
    }
    const std::string_view name = trim(command.name);
    for (const HumanBase& base : theatre.bases) {
        if (earth::distance(base.position(), command.position) < closestBases) {
            return fail(fmt::format("That is within {} km of {}.", closestBases.value, base.named().name));
        }
    }
    if (std::ranges::any_of(theatre.bases, [&](const HumanBase& base) { return base.named().name == name; })) {
        return fail("Another base has that name.");
    }
    return checkName(name, "The base");
}

void applyCommand(Theatre& theatre, const PlaceBase& command) {
    theatre.placeBase(std::string(trim(command.name)), command.position);
}

Result<> checkCommand(const Theatre& theatre, const BuildFacility& command) {
    return ownBase(theatre, command.base).and_then([&](const HumanBase* base) -> Result<> {
        if (!command.type) {
            return fail("There is no such facility.");
        }
        return checkKnown(theatre, command.type->needs).and_then([&] {
            return base->facilities().checkRoomFor({command.type, command.corner});
        });
    });
}

void applyCommand(Theatre& theatre, const BuildFacility& command) {
    theatre.base(command.base)
        ->facilities()
        .add({{command.type, command.corner}, theatre.now() + command.type->buildTime, command.type->price});
}

Result<> checkCommand(const Theatre& theatre, const Demolish& command) {
    return ownBase(theatre, command.base).and_then([&](const HumanBase* base) -> Result<> {
        if (!base->facilities().at(command.cell)) {
            return fail("There is nothing there.");
        }
        geoscape::FacilityGrid rest = base->facilities();
        rest.remove(command.cell);
        const auto wouldLack = [&](int rules::FacilityType::* room, int taken) {
            return rest.total(room) < std::min(taken, base->facilities().total(room));
        };
        const geoscape::Footprint taken = base->taken();
        if (wouldLack(&rules::FacilityType::berths, taken.berths)) {
            return fail("An aircraft needs it.");
        }
        if (wouldLack(&rules::FacilityType::beds, taken.beds)) {
            return fail("Its beds are needed.");
        }
        if (wouldLack(&rules::FacilityType::cells, taken.cells)) {
            return fail("Its cells hold captives.");
        }
        const bool cuts =
            rest.hasEntrance() != base->facilities().hasEntrance() || rest.cutOff() > base->facilities().cutOff();
        return cuts ? fail("That would cut part of the base off from the way in.") : Result<>();
    });
}

void applyCommand(Theatre& theatre, const Demolish& command) {
    theatre.base(command.base)->facilities().remove(command.cell);
}

Result<> checkCommand(const Theatre& theatre, const BuyAircraft& command) {
    return ownBase(theatre, command.base).and_then([&](const HumanBase* base) -> Result<> {
        if (!command.type || command.type->role == rules::CraftRole::Ufo || !command.type->forSale) {
            return fail("That is not for sale.");
        }
        return checkKnown(theatre, command.type->needs).and_then([&] { return base->checkRoomFor({.berths = 1}); });
    });
}

void applyCommand(Theatre& theatre, const BuyAircraft& command) {
    dispatch(theatre, *theatre.base(command.base), command.type, theatre.rules->campaign.aircraftDelivery,
             command.type->price);
}

Result<> checkCommand(const Theatre& theatre, const SellAircraft& command) {
    return dockedAircraft(theatre, command.aircraft).map([](const Craft* /*aircraft*/) {});
}

void applyCommand(Theatre& theatre, const SellAircraft& command) {
    theatre.ownerOf(command.aircraft)->stores() = saleOf(theatre, command.aircraft).storesAfter;
    removeAircraft(theatre, command.aircraft);
}

Result<> checkCommand(const Theatre& theatre, const FitWeapon& command) {
    return dockedAircraft(theatre, command.aircraft).and_then([&](const Craft* aircraft) -> Result<> {
        const auto& mounts = aircraft->flight().mounts;
        if (command.mount < 0 || command.mount >= std::ssize(mounts)) {
            return refuse(*aircraft, "has no such mount");
        }
        if (!command.item || !command.item->airWeapon) {
            return fail("That is not a weapon for an aircraft.");
        }
        if (mounts[static_cast<std::size_t>(command.mount)].weapon == command.item->airWeapon) {
            return fail("That is fitted there already.");
        }
        return checkHolds(*theatre.ownerOf(command.aircraft), {command.item});
    });
}

void applyCommand(Theatre& theatre, const FitWeapon& command) {
    geoscape::Stores& stores = theatre.ownerOf(command.aircraft)->stores();
    Craft& aircraft = *theatre.find(command.aircraft);
    geoscape::Mount& mount = aircraft.flight().mounts[static_cast<std::size_t>(command.mount)];
    stores.take({command.item});
    if (const auto removed = theatre.rules->itemOf(mount.weapon)) {
        stores.add({removed});
    }
    mount = {.weapon = command.item->airWeapon, .original = mount.original};
    // Standing by afresh sets the ground crew to work on it.
    aircraft.assign(geoscape::MissionKind::Standby, {}, theatre);
}

} // namespace lw::campaign
