#include "geoscape/common/setting.hpp"

#include "earth/atlas.hpp"

namespace lw::geoscape {

Ref<rules::BlocRule> Setting::blocAt(earth::Position place) const {
    const earth::Country* country = atlas->countryAt(place);
    return country ? rules->blocOf(country->code) : Ref<rules::BlocRule>();
}

std::string Setting::cityNear(earth::Position place) const {
    return atlas->nearestCity(place).name;
}

const rules::SeatRule& Setting::seat() const {
    return Random(setup.seed, "seat").pick(rules->seats);
}

} // namespace lw::geoscape
