#include "commander/proposals.hpp"

#include <algorithm>

namespace lw::commander {
namespace {

using campaign::AircraftView;
using campaign::BaseInventory;
using rules::CraftRole;

bool isInBase(const AircraftView& aircraft) {
    return aircraft.state == geoscape::StateKind::InBase;
}

int aircraftWantedAt(const Overview& overview, const BaseInventory& base, CraftRole role) {
    if (role == CraftRole::Interceptor) {
        return overview.policy().interceptorsPerBase;
    }
    return base.id == overview.home().id ? 1 : 0;
}

int countPresent(const Overview& overview, const BaseInventory& base, CraftRole role) {
    return static_cast<int>(std::ranges::count_if(overview.view.aircraft, [&](const AircraftView& aircraft) {
        return aircraft.base == base.id && aircraft.type->role == role;
    }));
}

/// The strongest of the role for which `available` holds, or nothing.
Ref<rules::CraftType> strongestType(const Overview& overview, CraftRole role, auto available) {
    Ref<rules::CraftType> best;
    for (const rules::CraftType& type : overview.rules.craft) {
        if (type.role == role && available(type) && strengthOf(type) > (best ? strengthOf(*best) : 0)) {
            best = type;
        }
    }
    return best;
}

/// The strongest that the money in hand buys, or else the cheapest. Nothing if none is for sale.
Ref<rules::CraftType> typeToBuy(const Overview& overview, CraftRole role) {
    const auto isForSale = [&](const rules::CraftType& type) {
        return type.role == role && type.forSale && overview.science.knows(type.needs) && strengthOf(type) > 0;
    };
    Money cheapest{Money::mostDollars};
    for (const rules::CraftType& type : overview.rules.craft) {
        cheapest = isForSale(type) ? std::min(cheapest, type.price) : cheapest;
    }
    return strongestType(overview, role, [&](const rules::CraftType& type) {
        return isForSale(type) && type.price <= std::max(cheapest, overview.spare());
    });
}

/// Buys one, if the base has fewer than it should and room for it.
Proposal buyMissingAircraft(const Overview& overview, const BaseInventory& base, CraftRole role) {
    const auto coming = std::ranges::count_if(
        base.deliveries, [&](const auto& delivery) { return delivery.aircraft && delivery.aircraft->role == role; });
    const auto type = typeToBuy(overview, role);
    const bool wanted = type && base.berths.free() > 0 &&
                        countPresent(overview, base, role) + coming < aircraftWantedAt(overview, base, role) &&
                        (base.id == overview.home().id || overview.canAffordUpkeep(type->upkeep));
    return wanted ? Proposal(campaign::BuyAircraft{base.id, type}) : std::nullopt;
}

/// The weakest for which `among` holds, or null.
const AircraftView* weakestAircraft(const Overview& overview, auto among) {
    const AircraftView* weakest = nullptr;
    for (const AircraftView& aircraft : overview.view.aircraft) {
        if (among(aircraft) && (!weakest || strengthOf(*aircraft.type) < strengthOf(*weakest->type))) {
            weakest = &aircraft;
        }
    }
    return weakest;
}

int mountsWeakerThan(const Overview& overview, const rules::AirWeapon& weapon,
                     std::optional<geoscape::BaseId> base = {}) {
    std::ptrdiff_t count = 0;
    for (const AircraftView& aircraft : overview.view.aircraft) {
        if (aircraft.type->role == CraftRole::Interceptor && aircraft.base == base.value_or(aircraft.base)) {
            count += std::ranges::count_if(aircraft.weapons, [&](const campaign::WeaponView& fitted) {
                return strengthOf(*fitted.type) < strengthOf(weapon);
            });
        }
    }
    return static_cast<int>(count);
}

/// If the home base has an aircraft too many, sends it to a base that lacks one, or else sells the weakest in reach.
Proposal placeSpareAircraft(const Overview& overview, CraftRole role) {
    const BaseInventory& home = overview.home();
    if (countPresent(overview, home, role) <= aircraftWantedAt(overview, home, role)) {
        return std::nullopt;
    }
    const AircraftView* spare = weakestAircraft(
        overview, [&](const AircraftView& each) { return each.type->role == role && each.base == home.id; });
    for (const BaseInventory& base : overview.inventory.bases) {
        if (countPresent(overview, base, role) < aircraftWantedAt(overview, base, role) && base.berths.free() > 0 &&
            earth::distance(spare->position, findById(overview.view.bases, base.id)->position) <
                spare->type->range * 0.95) {
            return isInBase(*spare) ? Proposal(campaign::Transfer{spare->id, base.id}) : std::nullopt;
        }
    }
    const AircraftView* weakest = weakestAircraft(overview, [&](const AircraftView& each) {
        return each.type->role == role && earth::distance(spare->position, each.position) < spare->type->range * 0.95;
    });
    const AircraftView* sold = strengthOf(*weakest->type) < strengthOf(*spare->type) ? weakest : spare;
    return isInBase(*sold) && isInBase(*spare) && spare->fuel >= spare->type->range
               ? Proposal(campaign::SellAircraft{sold->id})
               : std::nullopt;
}

} // namespace

Proposal fitWeapons(const Overview& overview) {
    for (const CraftRole role : {CraftRole::Interceptor, CraftRole::Transport}) {
        if (Proposal move = placeSpareAircraft(overview, role)) {
            return move;
        }
    }
    for (const AircraftView& aircraft : overview.view.aircraft) {
        if (aircraft.type->role != CraftRole::Interceptor || !isInBase(aircraft) || aircraft.weapons.empty()) {
            continue;
        }
        const auto worst =
            std::ranges::min_element(aircraft.weapons, {}, [](const auto& fitted) { return strengthOf(*fitted.type); });
        for (const rules::Stock& stock : findById(overview.inventory.bases, aircraft.base)->stores) {
            if (stock.item->airWeapon && strengthOf(*stock.item->airWeapon) > strengthOf(*worst->type)) {
                return campaign::FitWeapon{aircraft.id, static_cast<int>(worst - aircraft.weapons.begin()), stock.item};
            }
        }
    }
    return std::nullopt;
}

Proposal makeAwaitedTransport(const Overview& overview) {
    const campaign::BaseInventory& home = overview.home();
    Proposal job = overview.make(overview.awaitedTransport(), 1);
    if (!job || home.berths.free() > 0) {
        return job;
    }
    // A base with no room for another hangar would otherwise never reach the ending.
    const auto isComing = [](const campaign::FacilityView& facility) {
        return facility.readyAt && facility.type->berths > 0;
    };
    const AircraftView* sold = weakestAircraft(overview, [&](const AircraftView& each) {
        return each.base == home.id && each.type->role == CraftRole::Interceptor && isInBase(each);
    });
    return sold && std::ranges::none_of(home.facilities, isComing) ? Proposal(campaign::SellAircraft{sold->id})
                                                                   : std::nullopt;
}

Proposal replaceTransport(const Overview& overview) {
    return buyMissingAircraft(overview, overview.home(), CraftRole::Transport);
}

Proposal replaceAircraft(const Overview& overview) {
    Proposal proposal = replaceTransport(overview);
    for (const BaseInventory& base : overview.inventory.bases) {
        proposal = proposal ? proposal : buyMissingAircraft(overview, base, CraftRole::Interceptor);
    }
    return proposal;
}

Proposal getWeapons(const Overview& overview) {
    constexpr int batch = 2;
    std::vector<Ref<rules::ItemRule>> weapons;
    std::ranges::copy_if(overview.rules.items, std::back_inserter(weapons),
                         [](const rules::ItemRule& item) { return static_cast<bool>(item.airWeapon); });
    std::ranges::sort(weapons, std::greater(),
                      [](auto item) { return std::pair(strengthOf(*item->airWeapon), item->id); });
    int ownedBetter = 0;
    for (const auto item : weapons) {
        for (const BaseInventory& base : overview.inventory.bases) {
            const bool supplied =
                base.stockOf(item) > 0 || std::ranges::count(base.deliveries, item, &campaign::DeliveryView::item) > 0;
            if (const int count =
                    std::min(overview.home().stockOf(item), mountsWeakerThan(overview, *item->airWeapon, base.id));
                count > 0 && !supplied && mountsWeakerThan(overview, *item->airWeapon, overview.home().id) == 0) {
                return campaign::SendItems{overview.home().id, base.id, item, count};
            }
        }
        ownedBetter += overview.owned(item);
        const int lacking = std::min(batch, mountsWeakerThan(overview, *item->airWeapon) - ownedBetter);
        if (Proposal job = overview.make(overview.projectFor(item), lacking)) {
            return job;
        }
        // Stop at the best weapon that can be made, or that needs no research: weaker ones are not worth getting.
        if (overview.projectFor(item) || (overview.isForSale(*item) && !item->needs)) {
            break;
        }
        if (lacking > 0 && overview.isForSale(*item)) {
            return campaign::Buy{overview.home().id, item, lacking};
        }
    }
    return std::nullopt;
}

Proposal renewFleet(const Overview& overview) {
    for (const CraftRole role : {CraftRole::Transport, CraftRole::Interceptor}) {
        const auto type = strongestType(
            overview, role, [&](const rules::CraftType& each) { return static_cast<bool>(overview.projectFor(each)); });
        const AircraftView* weakest =
            weakestAircraft(overview, [&](const AircraftView& each) { return each.type->role == role; });
        if (type && weakest && strengthOf(*weakest->type) < strengthOf(*type) && overview.home().berths.free() > 0) {
            if (Proposal job = overview.make(overview.projectFor(type), 1)) {
                return job;
            }
        }
    }
    return std::nullopt;
}

} // namespace lw::commander
