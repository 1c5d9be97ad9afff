#include "rules/battle/force_rules.hpp"
#include "ui/art/picture_set.hpp"
#include "ui/art/pictures.hpp"

namespace lw::ui {
namespace {

constexpr Icon dronePicture{"<circle cx='6' cy='6' r='3.3'/><circle cx='18' cy='6' r='3.3'/><circle cx='6' cy='18' "
                            "r='3.3'/><circle cx='18' cy='18' r='3.3'/><path d='M6 6L18 18M18 6L6 18'/>"};
constexpr Icon striderPicture{"<path fill='#fff' d='M7 3.5H17L19 7L16 10H8L5 7Z'/><path d='M9 10L4.5 14L7 21.5M15 "
                              "10L19.5 14L17 21.5M5 21.5H9M15 21.5H19M12 10V13.5'/>"};
constexpr Icon carPicture{"<path d='M2.5 16V11.5H17L21.5 14V16ZM7 11.5L8 7.5H13L14 11.5M13.5 9H20'/><circle cx='7' "
                          "cy='17.5' r='2.2'/><circle cx='17' cy='17.5' r='2.2'/>"};

} // namespace

Icon pictureOf(const rules::UnitRule& alien) {
    static const PictureSet pictures(
        PictureSet::Halves::Mirrored,
        {{"trooper", "M12 10.3H14.3M14 12.3L17 17M13.2 17L14 22.5",
          "M12 1.5C17 1.5 17 6 12 9.3ZM12.9 5.9L14.7 4.4L14.3 6ZM12 11.7H14.2L13.5 17.5H12Z"},
         {"robed", "M17.3 3.5A4 4 0 0 1 17.3 8.5M19.7 2A7 7 0 0 1 19.7 10",
          "M12 1.5C15.3 2.5 15 6.5 14 9L16 12L18 22.5H12V8C13.6 7.5 13.6 4.8 12 4.5Z"},
         {"crawler", "M15 13L20 9L22.5 14M15.5 15L20 14.5L21.5 20.5M14.5 17L17 18.5V22",
          "M12 5L13.3 9L16 6.5L15.5 11C17 14 16 18.5 12 19Z"},
         {"shambler", "M15.5 9L18 14L17.5 19M13.5 16L14.8 19L14 22.5",
          "M12 3.5A2.4 2.4 0 0 1 12 8.3ZM12 9L15.8 8L14.3 16.5H12Z"},
         {"walker", "M15.5 13L19 16.5L17.5 22M16 22H20", "M12 3H16L18 6H22V11H18L15.5 14.5H12V9H15V7.5H12Z"},
         {"wraith", "M12 1.5C15 2 15 6 13.7 8L17.5 11.5L20 17M15 11C16.5 15 13.5 18 15.5 22.5M12 13V20",
          "M12.8 4.7H13.6V5.5H12.8Z"},
         {"brute", "", "M12 2.5C14 2.5 14.5 4.5 14.3 6L19.5 7L22 13L21.5 18H18.5V13L16.8 11L16 16L17 22.5H13.5L12 17Z"},
         {"officer", "M15.3 12L18.5 22", "M12 2.5L13.2 3.5L16 0.8L15 6L13.3 9L18.5 9L15 12.5L14.5 22.5H12.8L12 17Z"},
         {"growth", "M13.5 15C14 19 18 19 22 22M12 15V22.5M15 12C19 13 19 16 22.5 16M14.5 6C17 6 19 4.5 19.5 2",
          "M12 3C17.5 5.5 17.5 13 12 16V12C14.3 11 14.3 8 12 7Z"}});
    if (alien.vehicle && alien.vehicle->shape != rules::VehicleShape::Strider) {
        return alien.vehicle->flies() ? dronePicture : carPicture;
    }
    return alien.vehicle ? striderPicture : pictures.find(nameOf(alien.physique), "trooper");
}

} // namespace lw::ui
