#include "campaign/commands/aircraft_sale.hpp"

#include "geoscape/theatre/theatre.hpp"

namespace lw::campaign {

AircraftSale saleOf(const geoscape::Theatre& theatre, geoscape::CraftId aircraft) {
    const geoscape::Flight& flight = theatre.find(aircraft)->flight();
    AircraftSale sale{shareOf(flight.type->price, theatre.setting.rules->campaign.resale * flight.hullLeft()),
                      theatre.humans.bases.ownerOf(aircraft)->stores()};
    for (const geoscape::Mount& mount : flight.mounts) {
        if (const auto fitted = theatre.setting.rules->itemOf(mount.weapon)) {
            sale.storesAfter.add({fitted});
        }
    }
    for (const geoscape::Mount& mount : flight.mounts) {
        if (const auto original = theatre.setting.rules->itemOf(mount.original);
            original && sale.storesAfter.take({original}) == 0) {
            sale.price = std::max(Money{}, sale.price - original->price.value_or(original->value));
        }
    }
    return sale;
}

} // namespace lw::campaign
