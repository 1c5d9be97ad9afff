/// What things cost and came with in the base game of 0.1.0, which a save of format 1 does not hold. These never
/// change.
#pragma once

#include "core/money.hpp"

#include <array>
#include <string_view>
#include <utility>

namespace lw::geoscape::format1 {

struct Terms {
    std::string_view id;
    Money price;
    std::array<std::pair<std::string_view, int>, 4> parts{};
};

struct Armament {
    std::string_view id;
    std::array<std::string_view, 4> weapons{};
};

inline constexpr auto facilities = std::to_array<Terms>({
    {"lift", {150'000}},           {"hangar", {300'000}},   {"quarters", {200'000}},     {"stores", {120'000}},
    {"laboratory", {450'000}},     {"workshop", {400'000}}, {"containment", {300'000}},  {"infirmary", {250'000}},
    {"range", {250'000}},          {"liaison", {200'000}},  {"xenology-lab", {900'000}}, {"foundry", {800'000}},
    {"reactor", {600'000}},        {"radar", {350'000}},    {"long-radar", {700'000}},   {"wake-array", {1'200'000}},
    {"listening-post", {400'000}}, {"shroud", {700'000}},   {"battery", {450'000}},      {"coil-battery", {600'000}},
    {"ember-battery", {900'000}},
});

inline constexpr auto projects = std::to_array<Terms>({
    {"coil-rifle", {14'000}, {{{"lattice", 1}}}},
    {"coil-carbine", {12'000}, {{{"lattice", 1}}}},
    {"coil-lance", {19'000}, {{{"lattice", 2}}}},
    {"coil-repeater", {23'000}, {{{"lattice", 2}}}},
    {"thermite-grenade", {1200}},
    {"shaped-rocket", {4000}},
    {"weave-suit", {15'000}, {{{"lattice", 2}}}},
    {"lattice-armour", {18'000}, {{{"lattice", 3}}}},
    {"lattice-plate", {26'000}, {{{"lattice", 4}}}},
    {"trauma-kit", {2400}},
    {"arc-baton", {6000}},
    {"ember-sniffer", {11'000}, {{{"ember", 1}}}},
    {"quiet-helm", {12'000}, {{{"lattice", 1}}}},
    {"ember-rifle", {32'000}, {{{"lattice", 1}, {"ember", 1}, {"alien-arms", 1}}}},
    {"ember-carbine", {28'000}, {{{"lattice", 1}, {"ember", 1}, {"alien-arms", 1}}}},
    {"ember-needle", {42'000}, {{{"lattice", 2}, {"ember", 2}, {"alien-arms", 1}}}},
    {"ember-cannon", {50'000}, {{{"lattice", 2}, {"ember", 3}, {"alien-arms", 2}}}},
    {"sunburst-grenade", {5000}},
    {"star-rocket", {6000}, {{{"ember", 1}}}},
    {"veil-suit", {45'000}, {{{"lattice", 2}, {"ember", 1}, {"veil-body", 1}}}},
    {"ember-shell", {48'000}, {{{"lattice", 4}, {"ember", 2}}}},
    {"bulwark-frame", {66'000}, {{{"lattice", 8}, {"ember", 3}}}},
    {"knit-graft", {32'000}, {{{"knit-body", 1}}}},
    {"burr-spurs", {22'000}, {{{"lattice", 1}, {"burr-body", 1}}}},
    {"coil-cannon", {70'000}, {{{"lattice", 3}}}},
    {"piercer", {95'000}, {{{"lattice", 3}}}},
    {"ember-lance", {170'000}, {{{"lattice", 5}, {"ember", 4}}}},
    {"star-torpedo", {200'000}, {{{"lattice", 4}, {"ember", 6}}}},
    {"lattice", {6000}},
    {"siren", {2500}},
    {"lattice-stents", {4000}, {{{"lattice", 1}}}},
    {"ember-cell", {14'000}, {{{"lattice", 1}, {"ember", 1}}}},
    {"lattice-interceptor", {800'000}, {{{"lattice", 20}}}},
    {"global-transport", {900'000}, {{{"lattice", 25}, {"drive-ring", 1}}}},
    {"ring-interceptor", {1'400'000}, {{{"lattice", 30}, {"ember", 10}, {"drive-ring", 2}, {"pilot-knot", 1}}}},
});

inline constexpr auto aircraft = std::to_array<Armament>({
    {"interceptor", {"missile", "missile", "cannon"}},
    {"heavy-interceptor", {"heavy-missile", "heavy-missile", "rocket-pod"}},
    {"assault-transport", {"cannon"}},
    {"lattice-interceptor", {"missile", "missile", "cannon"}},
    {"ring-interceptor", {"missile", "missile", "cannon", "cannon"}},
});

} // namespace lw::geoscape::format1
