#include "ui/art/picture_set.hpp"
#include "ui/art/pictures.hpp"

namespace lw::ui {

Icon pictureOf(const rules::CraftType& craft) {
    static const PictureSet pictures(
        PictureSet::Halves::Mirrored,
        {{"interceptor", "", "M12 1L13.2 4.5L13.6 9L21 15.6V17.2L14 16L13.7 18.4L16.5 21V22.2L12 21Z"},
         {"heavy-interceptor", "M18.5 9.5V13",
          "M12 1L13.6 4L14 7.5L15.5 8V9.5L22.5 14V16.5L15.5 15.5V18L19 21V22.3L14 21.5V20H12Z"},
         {"picket", "", "M12 3L13.1 4.5V8.5L23.3 10V11.6L13.1 12L12.6 18.5L16 19.7V21H12Z"},
         {"transport", "",
          "M12 2.3C13.6 2.3 14.2 4 14.2 6V8.7H18.3V6.7H20.6V8.7H22.5V11.8L14.2 12.8V16.5L13.3 18.8"
          "L17.2 19.7V21.6H12Z"},
         {"assault-transport", "M17 9A3 3 0 0 1 23 9A3 3 0 0 1 17 9Z",
          "M12 2C14 2 15 4.5 15 7V8.2H20V9.8H15V16L13.5 18.5L18 20V22L12 21Z"},
         {"lattice-interceptor", "", "M12 0.8L13.3 5L16.5 7.5L13.8 8L14.3 12.5L21.5 9L21 13L15 18L16.5 22L12 19.8Z"},
         {"global-transport", "", "M12 1.5C14 3 14.5 6 15.5 8.5L23 16.5V19L16.5 17L16 21.5L13.5 19.8L12 21Z"},
         {"ring-interceptor", "M12 7A7.2 7.2 0 0 1 12 21.4", "M12 0.8L14.3 11.5L22.5 19.5L22 21.5L14.5 17L12 18.5Z"},
         {"scout", "M12 6.5C14.3 6.5 15.7 8 16 10.5", "M12 10C17 10 20.5 11 22 13C20 15.5 16 16.5 12 16.5Z"},
         {"surveyor", "M12 3V7M15 15L17 20M12 15V21", "M12 7C15 7 16 8.5 16.5 10L23 12L16.5 15H12Z"},
         {"fighter", "", "M12 8L15 11L19 10.5L22.5 5.5L21.5 12.5L15.5 15L12 18.5Z"},
         {"destroyer", "M17 15V19", "M12 4.5L14 9L19 10L21.5 6L23 12.5L19.5 15.5L15 15L12 19.5Z"},
         {"harvester", "M14 14L16.5 21M12 15V21", "M12 4C17 4 21 6.5 22.5 10.5L18 13.5H12Z"},
         {"abductor", "M12 15.5H15M12 18H16.5M12 20.5H18", "M12 3C14.5 3 15.5 5.5 16 7.5L22.5 10L16 13H12Z"},
         {"raider", "", "M12 6C16 6 20 7.5 22.8 11L21 19L19.3 14L17 14.5L15.8 19L14.5 15H12Z"},
         {"freighter", "M15.5 14V19H20V14M12 19H13.3V14", "M12 5.5H17L22.5 9.5V13.5H12Z"},
         {"decoy", "M17.5 7.5A7 7 0 0 1 17.5 16.5M20.3 5A11 11 0 0 1 20.3 19", "M12 5.5L15.3 12L12 18.5Z"},
         {"assault-ship", "", "M12 2.5L14 6.5H17L18 9H21L23.3 13L20.5 15.5L20 20L17.5 16.5H15L14 21L12 18.5Z"}});
    constexpr PerEnum<rules::CraftRole, const char*> fallbacks{{"interceptor", "transport", "scout"}};
    return pictures.find(craft.id, fallbacks[craft.role]);
}

} // namespace lw::ui
