#include "commander/books.hpp"

#include <algorithm>

namespace lw::commander {
namespace {

using campaign::AircraftView;
using campaign::BaseInventory;
using rules::CraftRole;

bool isDocked(const AircraftView& aircraft) {
    return aircraft.state == geoscape::StateKind::InBase;
}

int establishmentOf(const Books& books, const BaseInventory& base, CraftRole role) {
    if (role == CraftRole::Interceptor) {
        return 2;
    }
    return base.id == books.home().id ? 1 : 0;
}

int countPresent(const Books& books, const BaseInventory& base, CraftRole role) {
    return static_cast<int>(std::ranges::count_if(books.view.aircraft, [&](const AircraftView& aircraft) {
        return aircraft.base == base.id && aircraft.type->role == role;
    }));
}

/// Nothing if there is none.
Ref<rules::CraftType> strongestType(const Books& books, CraftRole role, auto available) {
    Ref<rules::CraftType> best;
    for (const rules::CraftType& type : books.rules.craft) {
        if (type.role == role && available(type) && strengthOf(type) > (best ? strengthOf(*best) : 0)) {
            best = type;
        }
    }
    return best;
}

/// The strongest that the money in hand buys, or else the cheapest. Nothing if none is for sale.
Ref<rules::CraftType> typeToBuy(const Books& books, CraftRole role) {
    const auto isForSale = [&](const rules::CraftType& type) {
        return type.role == role && type.forSale && books.science.knows(type.needs) && strengthOf(type) > 0;
    };
    Money cheapest{Money::mostDollars};
    for (const rules::CraftType& type : books.rules.craft) {
        cheapest = isForSale(type) ? std::min(cheapest, type.price) : cheapest;
    }
    return strongestType(books, role, [&](const rules::CraftType& type) {
        return isForSale(type) && type.price <= std::max(cheapest, books.spare());
    });
}

/// Buys one, if the base has fewer than it should and room for it.
Wish fillPlace(const Books& books, const BaseInventory& base, CraftRole role) {
    const auto coming = std::ranges::count_if(
        base.deliveries, [&](const auto& delivery) { return delivery.aircraft && delivery.aircraft->role == role; });
    const auto type = typeToBuy(books, role);
    const bool wanted = type && base.berths.free() > 0 &&
                        countPresent(books, base, role) + coming < establishmentOf(books, base, role) &&
                        (base.id == books.home().id || books.canKeep(type->upkeep));
    return wanted ? Wish(campaign::BuyAircraft{base.id, type}) : std::nullopt;
}

/// Null if there is none.
const AircraftView* weakestAircraft(const Books& books, auto among) {
    const AircraftView* weakest = nullptr;
    for (const AircraftView& aircraft : books.view.aircraft) {
        if (among(aircraft) && (!weakest || strengthOf(*aircraft.type) < strengthOf(*weakest->type))) {
            weakest = &aircraft;
        }
    }
    return weakest;
}

int mountsWeakerThan(const Books& books, const rules::AirWeapon& weapon, std::optional<geoscape::BaseId> base = {}) {
    std::ptrdiff_t count = 0;
    for (const AircraftView& aircraft : books.view.aircraft) {
        if (aircraft.type->role == CraftRole::Interceptor && aircraft.base == base.value_or(aircraft.base)) {
            count += std::ranges::count_if(aircraft.weapons, [&](const campaign::WeaponView& fitted) {
                return strengthOf(*fitted.type) < strengthOf(weapon);
            });
        }
    }
    return static_cast<int>(count);
}

/// An aircraft too many at home takes the place of the weakest of its role, wherever that is.
Wish placeSpareAircraft(const Books& books, CraftRole role) {
    const BaseInventory& home = books.home();
    if (countPresent(books, home, role) <= establishmentOf(books, home, role)) {
        return std::nullopt;
    }
    const AircraftView* spare = weakestAircraft(
        books, [&](const AircraftView& each) { return each.type->role == role && each.base == home.id; });
    for (const BaseInventory& base : books.inventory.bases) {
        if (countPresent(books, base, role) < establishmentOf(books, base, role) && base.berths.free() > 0 &&
            earth::distance(spare->position, findById(books.view.bases, base.id)->position) <
                spare->type->range * 0.95) {
            return isDocked(*spare) ? Wish(campaign::Transfer{spare->id, base.id}) : std::nullopt;
        }
    }
    const AircraftView* weakest = weakestAircraft(books, [&](const AircraftView& each) {
        return each.type->role == role && earth::distance(spare->position, each.position) < spare->type->range * 0.95;
    });
    const AircraftView* sold = strengthOf(*weakest->type) < strengthOf(*spare->type) ? weakest : spare;
    return isDocked(*sold) && isDocked(*spare) && spare->fuel >= spare->type->range
               ? Wish(campaign::SellAircraft{sold->id})
               : std::nullopt;
}

} // namespace

Wish fitWeapons(const Books& books) {
    for (const CraftRole role : {CraftRole::Interceptor, CraftRole::Transport}) {
        if (Wish move = placeSpareAircraft(books, role)) {
            return move;
        }
    }
    for (const AircraftView& aircraft : books.view.aircraft) {
        if (aircraft.type->role != CraftRole::Interceptor || !isDocked(aircraft) || aircraft.weapons.empty()) {
            continue;
        }
        const auto worst =
            std::ranges::min_element(aircraft.weapons, {}, [](const auto& fitted) { return strengthOf(*fitted.type); });
        for (const rules::Stock& stock : findById(books.inventory.bases, aircraft.base)->stores) {
            if (stock.item->airWeapon && strengthOf(*stock.item->airWeapon) > strengthOf(*worst->type)) {
                return campaign::FitWeapon{aircraft.id, static_cast<int>(worst - aircraft.weapons.begin()), stock.item};
            }
        }
    }
    return std::nullopt;
}

Wish makeAwaitedTransport(const Books& books) {
    const campaign::BaseInventory& home = books.home();
    Wish job = books.make(books.awaitedTransport(), 1);
    if (!job || home.berths.free() > 0) {
        return job;
    }
    // A base with no room for another hangar would otherwise never reach the ending.
    const auto isComing = [](const campaign::FacilityView& facility) {
        return facility.readyAt && facility.type->berths > 0;
    };
    const AircraftView* sold = weakestAircraft(books, [&](const AircraftView& each) {
        return each.base == home.id && each.type->role == CraftRole::Interceptor && isDocked(each);
    });
    return sold && std::ranges::none_of(home.facilities, isComing) ? Wish(campaign::SellAircraft{sold->id})
                                                                   : std::nullopt;
}

Wish replaceTransport(const Books& books) {
    return fillPlace(books, books.home(), CraftRole::Transport);
}

Wish replaceAircraft(const Books& books) {
    Wish wish = replaceTransport(books);
    for (const BaseInventory& base : books.inventory.bases) {
        wish = wish ? wish : fillPlace(books, base, CraftRole::Interceptor);
    }
    return wish;
}

Wish getWeapons(const Books& books) {
    constexpr int batch = 2;
    std::vector<Ref<rules::ItemRule>> weapons;
    std::ranges::copy_if(books.rules.items, std::back_inserter(weapons),
                         [](const rules::ItemRule& item) { return static_cast<bool>(item.airWeapon); });
    std::ranges::sort(weapons, std::greater(),
                      [](auto item) { return std::pair(strengthOf(*item->airWeapon), item->id); });
    int ownedBetter = 0;
    for (const auto item : weapons) {
        for (const BaseInventory& base : books.inventory.bases) {
            const bool supplied =
                base.stockOf(item) > 0 || std::ranges::count(base.deliveries, item, &campaign::DeliveryView::item) > 0;
            if (const int count =
                    std::min(books.home().stockOf(item), mountsWeakerThan(books, *item->airWeapon, base.id));
                count > 0 && !supplied && mountsWeakerThan(books, *item->airWeapon, books.home().id) == 0) {
                return campaign::SendItems{books.home().id, base.id, item, count};
            }
        }
        ownedBetter += books.owned(item);
        const int lacking = std::min(batch, mountsWeakerThan(books, *item->airWeapon) - ownedBetter);
        if (Wish job = books.make(books.projectFor(item), lacking)) {
            return job;
        }
        // What is sold to anyone is bought only while nothing better can be made, and never to replace its like.
        if (books.projectFor(item) || (books.isForSale(*item) && !item->needs)) {
            break;
        }
        if (lacking > 0 && books.isForSale(*item)) {
            return campaign::Buy{books.home().id, item, lacking};
        }
    }
    return std::nullopt;
}

Wish renewFleet(const Books& books) {
    for (const CraftRole role : {CraftRole::Transport, CraftRole::Interceptor}) {
        const auto type = strongestType(
            books, role, [&](const rules::CraftType& each) { return static_cast<bool>(books.projectFor(each)); });
        const AircraftView* weakest =
            weakestAircraft(books, [&](const AircraftView& each) { return each.type->role == role; });
        if (type && weakest && strengthOf(*weakest->type) < strengthOf(*type) && books.home().berths.free() > 0) {
            if (Wish job = books.make(books.projectFor(type), 1)) {
                return job;
            }
        }
    }
    return std::nullopt;
}

} // namespace lw::commander
