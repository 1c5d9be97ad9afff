#include "ui/art/picture_set.hpp"
#include "ui/art/pictures.hpp"
#include "ui/kit/paint/theme.hpp"

namespace lw::ui {
namespace {

/// The facility of the base game that does the same work, and the colour of that work.
std::pair<std::string_view, Colour> purposeOf(const rules::FacilityType& type) {
    if (type.berths > 0) {
        return {"hangar", palette::accent};
    }
    if (type.entrance) {
        return {"lift", palette::text};
    }
    if (type.radarRange > Km{} || type.listeningRange > Km{} || type.concealment > 0) {
        return {"radar", palette::good};
    }
    if (type.gun) {
        return {"battery", palette::danger};
    }
    if (type.benches[rules::Staff::Scientist] > 0 || type.cells > 0) {
        return {"laboratory", palette::science};
    }
    if (type.benches[rules::Staff::Engineer] > 0) {
        return {"workshop", palette::ember};
    }
    if (type.beds > 0 || type.healing > 0 || type.training > 0 || type.calm > 0) {
        return {"quarters", palette::warning};
    }
    return {"stores", type.storage > 0 ? palette::muted : palette::ember};
}

} // namespace

Icon pictureOf(const rules::FacilityType& facility) {
    static const PictureSet pictures(
        PictureSet::Halves::Both,
        {{"hangar", "M2 20V12C5 4 19 4 22 12V20ZM6.5 20V13H17.5V20M12 13V20"},
         {"lift", "M5 3H19V21H5ZM9 10L12 6.5L15 10M9 14L12 17.5L15 14"},
         {"quarters", "M3 3V21M21 7V21M3 10.5H21M3 18H21M5.5 8H9M5.5 15.5H9"},
         {"stores", "M3 13H12V21H3ZM12 13H21V21H12ZM7.5 5H16.5V13H7.5ZM12 5V8"},
         {"laboratory", "M8.5 3H15.5M10 3V9.5L4 20L4.7 21H19.3L20 20L14 9.5V3", "M8.3 15.5H15.7L17.8 19.3H6.2Z"},
         {"workshop", "M2.5 21H12.5M5 21V17H10V21M7.5 17L5.5 8.5L14.5 4.5L18 9M15.5 14V11L18 9L21 10.5V13.5",
          "M4 8.5A1.6 1.6 0 0 1 7.2 8.5A1.6 1.6 0 0 1 4 8.5ZM13 4.5A1.6 1.6 0 0 1 16.2 4.5A1.6 1.6 0 0 1 13 4.5Z"},
         {"containment", "M4 3H20V21H4ZM8 3V21M16 3V21M4 17.5H20", "M12 7C15 7 14.5 11 12 13.5C9.5 11 9 7 12 7Z"},
         {"infirmary", "M3.5 3.5H20.5V20.5H3.5Z", "M10.5 7H13.5V10.5H17V13.5H13.5V17H10.5V13.5H7V10.5H10.5Z"},
         {"range",
          "M5 10A7 7 0 0 1 19 10A7 7 0 0 1 5 10ZM8.7 10A3.3 3.3 0 0 1 15.3 10A3.3 3.3 0 0 1 8.7 10ZM8.5 16.3L6 22M15.5 "
          "16.3L18 22",
          "M11.2 10A0.8 0.8 0 0 1 12.8 10A0.8 0.8 0 0 1 11.2 10Z"},
         {"liaison", "M3 9.5H7L16 4.5V18.5L7 13.5H3ZM7 13.5L8.5 20H11L10 15.3M19 8.5C21 10 21 13 19 14.5"},
         {"xenology-lab", "M7 2.5C7 10 17 14 17 21.5M17 2.5C17 10 7 14 7 21.5M8 4.5H16M10 8H14M10 16H14M8 19.5H16"},
         {"foundry", "M3 21V11L9 14V11L15 14V3H20V21ZM6.5 17.5H8M11 17.5H12.5M15.5 17.5H17"},
         {"reactor", "M3 12A9 9 0 0 1 21 12A9 9 0 0 1 3 12ZM12 3V5M12 19V21M3 12H5M19 12H21",
          "M12 6.5L15.5 12L12 17.5L8.5 12Z"},
         {"radar", "M5 6C2 13.5 9.5 20.5 17 17.5ZM11 11.7L14.5 8.2M8 17.2L6 21.5H13L12 18.6"
                   "M15 4.8A3.6 3.6 0 0 1 18.2 8M15.5 1.8A6.6 6.6 0 0 1 21.2 7.5"},
         {"long-radar", "M7.5 22L12 8L16.5 22M9 17.5H15M8.5 4A5 5 0 0 0 8.5 11M15.5 4A5 5 0 0 1 15.5 11"
                        "M5.5 2A8.5 8.5 0 0 0 5.5 13M18.5 2A8.5 8.5 0 0 1 18.5 13"},
         {"wake-array", "M2 21H22M5 21V14M12 21V12M19 21V14M2.5 11.5L5 14L7.5 11.5M9.5 9.5L12 12L14.5 9.5"
                        "M16.5 11.5L19 14L21.5 11.5M3 5C6 1 9 8 12 4.5C15 1 18 8 21 4"},
         {"listening-post", "M4 15V12A8 8 0 0 1 20 12V15M10 14V18M12 11.5V20.5M14 14V18",
          "M3.5 14H7V20.5H3.5ZM17 14H20.5V20.5H17Z"},
         {"shroud",
          "M2 12C6 4.5 18 4.5 22 12C18 19.5 6 19.5 2 12ZM9 12A3 3 0 0 1 15 12A3 3 0 0 1 9 12ZM4.5 20.5L19.5 3.5"},
         {"battery",
          "M3 21H21M8 21L11 15.5M16 21L13.5 14M4 13.5L17 5.5L19.5 9.5L6.5 17.5ZM18 6.5L21 4.7M19 8.3L22 6.5"},
         {"coil-battery", "M3 21H21M5 21V18C6 11.5 18 11.5 19 18V21M12 13L19.5 2.5M12.5 8.5L16 11M14.3 6L17.8 8.5"
                          "M16.1 3.5L19.6 6"},
         {"ember-battery", "M3 21H21M5 21V18C6 11.5 18 11.5 19 18V21M9 13.5L11 6M15.5 13.8L19 9",
          "M18.5 1.5L17.8 7L13 11L13.7 5.5Z"}});
    return pictures.find(facility.id, purposeOf(facility).first);
}

Colour colourOf(const rules::FacilityType& facility) {
    return purposeOf(facility).second;
}

} // namespace lw::ui
