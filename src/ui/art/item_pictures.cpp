#include "ui/art/picture_set.hpp"
#include "ui/art/pictures.hpp"
#include "ui/kit/paint/theme.hpp"

namespace lw::ui {
namespace {

constexpr auto spark = "M12 10.5L13 13.5L16 14.5L13 15.5L12 18.5L11 15.5L8 14.5L11 13.5Z";

const PictureSet& gearPictures() {
    constexpr auto rifle = "M1 10.5H6.5L7.5 9.3H17.5V10.3H23V11.3H17.5V12.5H14L14.8 16.5H12.8L12 12.8H10L9 16H7.3L7.8 "
                           "12.8H6L1 14.5Z";
    constexpr auto carbine =
        "M3 10H7V9H17V10H20.5V11.5H17V12.5H15.5V17H13.5V12.8H11L10 16H8.2L8.8 12.5H7V11.3H4.3V14H3Z";
    constexpr auto longGun = "M0.7 12H7V11.2H15V11.6H23.3V12.4H15V13.5H9.5L8.5 16H7L7 14L0.7 15.7ZM7.5 8.3H14V9.8H7.5Z";
    constexpr auto heavyGun = "M1 9.5H5L6 8.3H17V9.5H23V11.3H17V12.5H14.5V17H9.8V12.5H8.5L7.8 15.5H6L6.3 12.3L1 13.5Z";
    constexpr auto coils = "M16 7.8V13.6M18.5 8.3V13.2M21 8.8V12.8";
    constexpr auto glow = "M20 7.5L22 5.5M17 6.5V4.3M20.5 14.5L22.3 16.3";
    constexpr auto vest = "M8 3.5C9 7.5 15 7.5 16 3.5H18.5C18 8 19 10 20 10.5V20.5H4V10.5C5 10 6 8 5.5 3.5Z";
    constexpr auto suit = "M9 3C10 5.5 14 5.5 15 3L20 5.5L22.5 15L19.5 15.7L17.3 10V21H6.7V10L4.5 15.7L1.5 15L4 5.5Z";
    constexpr auto shell = "M8 5C9 1 15 1 16 5L22 7V13H18L16.5 21.5H7.5L6 13H2V7ZM8 5C9 9 15 9 16 5M6 13V8M18 13V8";
    constexpr auto bomb =
        "M10 7.5V4H14V7.5M14 4.5C18 4.5 20 8 20 12M6.3 14.5A5.7 6.8 0 0 1 17.7 14.5A5.7 6.8 0 0 1 6.3 14.5Z";
    constexpr auto rocket =
        "M21 3C16 3.5 13 6 7 14L10 17C18 11 20.5 8 21 3ZM9.5 11H5.5L3.5 14H7M13 14.5V18.5L10 20.5V17";
    constexpr auto kit = "M3 7.5H21V20H3ZM8.5 7.5V4.5H15.5V7.5";
    constexpr auto baton = "M3 21L15 9M6 14.5L9.5 18";
    constexpr auto cross = "M11 10.5H13V12.8H15.3V14.8H13V17H11V14.8H8.7V12.8H11Z";
    static const PictureSet pictures(
        PictureSet::Halves::Both,
        {{"rifle", "", rifle},
         {"carbine", "", carbine},
         {"marksman-rifle", "M10.7 9.8V11.2", longGun},
         {"machine-gun", "M19 11.5L17.3 17M19 11.5L21 17", heavyGun},
         {"shotgun", "M13.5 13H19", "M1 12L7 10H23V11.3H12V12.8H8L6 14L1.5 15.8Z"},
         {"coil-rifle", coils, rifle},
         {"coil-carbine", "M15 7V9M17.5 7.8V13.6M19.7 8.5V13", carbine},
         {"coil-lance", "M16.5 9.7V14.3M19 10V14M21.5 10.3V13.7", longGun},
         {"coil-repeater", coils, heavyGun},
         {"ember-rifle", glow, rifle},
         {"ember-carbine", glow, carbine},
         {"ember-needle", glow, longGun},
         {"ember-cannon", glow, heavyGun},
         {"light-vest", vest},
         {"vest", vest, "M8 10.5H16V17.5H8Z"},
         {"heavy-vest", vest, "M7 9.5H17V13.5H7ZM6 15H11.3V19H6ZM12.7 15H18V19H12.7Z"},
         {"weave-suit", suit},
         {"lattice-armour", suit, "M12 8L15.3 10V14L12 16L8.7 14V10Z"},
         {"lattice-plate", suit, "M8.3 7.5H15.7V12H8.3ZM8.3 13.5H15.7V16H8.3ZM8.3 17.5H15.7V19.5H8.3Z"},
         {"veil-suit", suit, "M8.5 11L15.5 7.5V9L8.5 12.5ZM8.5 15L15.5 11.5V13L8.5 16.5Z"},
         {"ember-shell", shell, spark},
         {"bulwark-frame", shell, "M8 10.5H16L15 19.5H9ZM2.5 7.5H5.5V12.5H2.5ZM18.5 7.5H21.5V12.5H18.5Z"},
         {"grenade", bomb, "M7 14H17V15H7ZM11.5 8.5H12.5V20.5H11.5Z"},
         {"thermite-grenade", bomb, "M12 10.5C16 14.5 15 18 12 18C9 18 8 14.5 12 10.5Z"},
         {"sunburst-grenade", bomb, spark},
         {"smoke-grenade", "M6 9H14V21.5H6ZM8 9V6.5H12V9M6 13H14M13 4C15 1.5 17 5 19 2.5M16 7.5C18 5 19.5 8.5 21.5 6"},
         {"rocket", rocket},
         {"shaped-rocket", rocket, "M21 3L19.3 8.7L15.3 4.7Z"},
         {"star-rocket", rocket,
          "M15.5 5.8L16.2 7.8L18.2 8.5L16.2 9.2L15.5 11.2L14.8 9.2L12.8 8.5L14.8 7.8ZM6.5 "
          "16.5L7.5 17.5L3 21Z"},
         {"medkit", kit, cross},
         {"trauma-kit", "M3 7.5H21V20H3ZM8.5 7.5V4.5H15.5V7.5M5.5 14H9L10.7 10.5L13.3 17.5L15 14H18.5"},
         {"baton", baton, "M12.5 9.5L19 3L21 5L14.5 11.5Z"},
         {"arc-baton", baton, "M21.5 1.5L19 6.5H22L14.5 11.5L16.5 7.8H13.8Z"},
         {"night-goggles",
          "M2.5 14A4.2 4.2 0 0 1 10.9 14A4.2 4.2 0 0 1 2.5 14ZM13.1 14A4.2 4.2 0 0 1 21.5 14A4.2 4.2 0 0 1 13.1 14ZM4 "
          "10.5C6 3.5 18 3.5 20 10.5",
          "M5.2 14A1.5 1.5 0 0 1 8.2 14A1.5 1.5 0 0 1 5.2 14ZM15.8 14A1.5 1.5 0 0 1 18.8 14A1.5 1.5 0 0 1 15.8 14Z"},
         {"smart-sight", "M2.5 7H6L8 9H15L17.5 6.5H21.5V15.5H17.5L15 13H8L6 15H2.5ZM10 13V18H14V13M7.5 18H16.5"},
         {"ember-sniffer", "M6 10H15V21.5H6ZM12.5 10V5M16 3A4 4 0 0 1 16 7.5M19 1.5A7 7 0 0 1 19 9",
          "M8 12.5H13V16H8Z"},
         {"quiet-helm", "M4 15C3 1.5 21 1.5 20 15L17 20.5H7Z", "M7 11H17V14H7ZM2 11H4.5V17H2ZM19.5 11H22V17H19.5Z"},
         {"knit-graft", "M4 8C8 1 21 3 20.5 11C20 20 10 23 5.5 18.5C3 16 2.5 11 4 8ZM8 16L16 8M8 12.5L11.5 16M10.3 "
                        "10.3L13.7 13.7M12.5 8L16 11.5"},
         {"burr-spurs", "M9 2.5H15L14.5 14L21 18V21H8.5ZM8.8 7L4 5.5M8.7 11L3 11M8.6 15.5L3.5 18"}});
    return pictures;
}

const PictureSet& goodsPictures() {
    constexpr auto rack = "M4 8H18L22 9.7L18 11.4H4ZM4 14.6H18L22 16.3L18 18H4ZM4 8L2 6M4 18L2 20M8 8V4.5H14V8";
    constexpr auto turret = "M2 8.5H10V16.5H2ZM10 10.5H22M10 14.5H22M5 8.5V5.5H8V8.5";
    static const PictureSet pictures(
        PictureSet::Halves::Both,
        {{"cannon", turret},
         {"coil-cannon", turret, "M12.5 8.5H13.5V16.5H12.5ZM15.7 8.5H16.7V16.5H15.7ZM19 8.5H20V16.5H19Z"},
         {"ember-lance", "M2 8.5H10V16.5H2ZM10 8.5H17M10 16.5H17", "M10.5 12.5L14 10.7L23 12.5L14 14.3Z"},
         {"missile", rack},
         {"heavy-missile",
          "M5 9.5H17C20 9.5 22 11 23 12.5C22 14 20 15.5 17 15.5H5ZM8 9.5L3 5.5V19.5L8 15.5M16 9.5V15.5"},
         {"piercer", rack, "M15 8H18L22 9.7L18 11.4H15ZM15 14.6H18L22 16.3L18 18H15Z"},
         {"rocket-pod", "M2.5 9L5 7H17V18H5L2.5 16ZM17 9H21M17 12.5H22M17 16H21M8 7V4.5H13V7"},
         {"star-torpedo", "M6 10H17A4.5 4.5 0 0 1 17 19H6L2 21V8ZM9 10V6H15V10", spark},
         {"lattice", "M7.5 3.5L12 6V11L7.5 13.5L3 11V6ZM16.5 3.5L21 6V11L16.5 13.5L12 11V6ZM7.5 13.5V18.5L12 21L16.5 "
                     "18.5V13.5"},
         {"ember", "M12 2L18 9L15.5 21H8.5L6 9ZM6 9H18", "M12 9H18L15.5 21H12Z"},
         {"alien-arms", "M4 20C7 19 7 14 11 12.5C15 11 16 8 16 4M11 12.5C14 15 18 13 21 9", "M20.5 3.5L19 8L16.5 7.5Z"},
         {"drive-ring", "M2 12A10 6.5 0 0 1 22 12A10 6.5 0 0 1 2 12ZM6.5 11.5A5.5 2.6 0 0 1 17.5 11.5A5.5 2.6 0 0 1 "
                        "6.5 11.5ZM12 14.2V18.5M6.8 12.7L4 15.8M17.2 "
                        "12.7L20 15.8"},
         {"pilot-knot", "M12 12C2 2 22 2 12 12C2 22 22 22 12 12C2 2 2 22 12 12C22 2 22 22 12 12"},
         {"harvest-vat", "M5 6C5 2 19 2 19 6V18C19 22 5 22 5 18ZM5 6C5 10 19 10 19 6",
          "M7 13C10 11 13 15.5 17 "
          "13V17.5C15 19.7 9 19.7 7 17.5Z"},
         {"cradle", "M6.5 7.5A5.5 5.5 0 0 1 17.5 7.5V16.5A5.5 5.5 0 0 1 6.5 16.5Z",
          "M10.3 7.5A1.7 1.7 0 0 1 13.7 7.5A1.7 1.7 0 0 1 10.3 7.5ZM9.5 10.5H14.5L13.2 18.5H10.8Z"},
         {"relay-core",
          "M6 21.5H18M17 5A7 7 0 0 1 17 14M7 5A7 7 0 0 0 7 14M20 3A10.5 10.5 0 0 1 20 16M4 3A10.5 10.5 0 0 "
          "0 4 16",
          "M12 2L14.7 9.5L13 21H11L9.3 9.5Z"},
         {"siren", "M6.5 18V12A5.5 5.5 0 0 1 17.5 12V18M4 18H20V21H4ZM12 2V3.5M3.5 5.5L5 7M20.5 5.5L19 7"},
         {"lattice-stents", "M2.5 8H21.5M2.5 16H21.5M3 8L9 16L15 8L21 16M3 16L9 8L15 16L21 8"},
         {"ember-cell", "M6.5 5.5H17.5V21.5H6.5ZM10 5.5V2.5H14V5.5", "M12 8.5L15 13.5L12 18.5L9 13.5Z"}});
    return pictures;
}

constexpr PerEnum<rules::Slot, const char*> plainestGear{
    {"rifle", "vest", "grenade", "smoke-grenade", "rocket", "medkit", "baton", "smart-sight"}};

} // namespace

Icon pictureOf(const rules::ItemRule& item) {
    if (item.unit) {
        return pictureOf(*item.unit);
    }
    if (item.gear) {
        return gearPictures().find(item.id, plainestGear[item.gear->slot]);
    }
    return goodsPictures().find(item.id, item.airWeapon ? "missile" : "lattice");
}

Icon pictureOf(rules::Slot slot) {
    return gearPictures().find({}, plainestGear[slot]);
}

Icon pictureOf(const rules::ProjectRule& project) {
    return project.item ? pictureOf(*project.item) : pictureOf(*project.aircraft);
}

Colour colourOf(const rules::ItemRule& item) {
    if (item.kind == rules::ItemKind::Vehicle) {
        return palette::accent;
    }
    if (item.unit) {
        return item.kind == rules::ItemKind::Captive ? palette::danger : palette::muted;
    }
    constexpr std::array byTier{palette::science, palette::text, palette::accent, palette::ember};
    return byTier.at(static_cast<std::size_t>(std::clamp(item.tier, 0, 3)));
}

} // namespace lw::ui
