#include "ui/screens/base/facility_art.hpp"

#include "ui/kit/theme.hpp"

namespace lw::ui {

FacilityArt artOf(const rules::FacilityType& type) {
    static constexpr Icon hangar{
        "<path stroke-width='1.3' d='M2 20V12C5 4 19 4 22 12V20ZM6.5 20V13H17.5V20M12 13V20'/>"};
    static constexpr Icon lift{"<path stroke-width='1.3' d='M5 3H19V21H5ZM9 10L12 6.5L15 10M9 14L12 17.5L15 14'/>"};
    static constexpr Icon bunk{"<path stroke-width='1.3' d='M3 3V21M21 7V21M3 10.5H21M3 18H21M5.5 8H9M5.5 15.5H9'/>"};
    static constexpr Icon dish{
        "<path stroke-width='1.3' d='M5 6C2 13.5 9.5 20.5 17 17.5ZM11 11.7L14.5 8.2M8 17.2L6 21.5H13L12 18.6"
        "M15 4.8A3.6 3.6 0 0 1 18.2 8M15.5 1.8A6.6 6.6 0 0 1 21.2 7.5'/>"};
    static constexpr Icon turret{
        "<path stroke-width='1.3' d='M3 21H21M5 21V18C6 11.5 18 11.5 19 18V21M10.5 13L16.5 3.5M13.8 13.2L19 5'/>"};
    static constexpr Icon crates{
        "<path stroke-width='1.3' d='M3 13H12V21H3ZM12 13H21V21H12ZM7.5 5H16.5V13H7.5ZM12 5V8'/>"};
    if (type.berths > 0) {
        return {hangar, palette::accent};
    }
    if (type.entrance) {
        return {lift, palette::text};
    }
    if (type.radarRange > Km{}) {
        return {dish, palette::good};
    }
    if (type.gun) {
        return {turret, palette::danger};
    }
    return type.beds > 0 ? FacilityArt{bunk, palette::warning} : FacilityArt{crates, palette::muted};
}

} // namespace lw::ui
