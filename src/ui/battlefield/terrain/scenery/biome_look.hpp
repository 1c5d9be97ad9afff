/// The colours of each biome.
#pragma once

#include "earth/biome.hpp"
#include "ui/kit/paint/colour.hpp"

namespace lw::ui::battlefield {

struct BiomeLook {
    Colour lush; ///< Grass runs from this to `dry`.
    Colour dry;
    Colour soil;
    Colour stone;
    Colour leaf;
    Colour shallows;
};

inline constexpr BiomeLook underground{{0x443C38}, {0x4C443E}, {0x5A4C40}, {0x5C554F}, {0x443C38}, {0x3C5460}};

constexpr BiomeLook lookOf(earth::Biome biome) {
    constexpr PerEnum<earth::Biome, BiomeLook> climates{{{
        {{0x6E9A4E}, {0xA3AE66}, {0xA38A63}, {0x938C80}, {0x4F8A3C}, {0x55BFC0}}, // ocean
        {{0x8C9C8E}, {0xB4BCB0}, {0x8A8A8C}, {0x8794A3}, {0x547068}, {0x8CC4DC}}, // ice
        {{0x77875C}, {0xA39770}, {0x7E705E}, {0x8B8E90}, {0x57704A}, {0x6A9CAC}}, // tundra
        {{0x56774A}, {0x7E8C58}, {0x6E5C46}, {0x85898A}, {0x35624A}, {0x568C98}}, // taiga
        {{0x58853F}, {0x86994E}, {0x7A6344}, {0x8C8C84}, {0x427A36}, {0x5A9894}}, // forest
        {{0x679646}, {0x9CAC58}, {0x8C7150}, {0x99958A}, {0x4A8238}, {0x62A4A8}}, // farmland
        {{0x8C9E56}, {0xBDB470}, {0x9C845C}, {0x9C9586}, {0x66843E}, {0x6CA4A4}}, // steppe
        {{0x9CA060}, {0xC4B478}, {0xB88E5E}, {0xB08A68}, {0x6E8C44}, {0x58B4B0}}, // desert
        {{0xAAA84E}, {0xD8BC66}, {0xA8744A}, {0xA08A74}, {0x748C38}, {0x7CA490}}, // savanna
        {{0x3F7C3C}, {0x6A9840}, {0x735238}, {0x768070}, {0x318A40}, {0x569478}}, // jungle
    }}};
    return climates[biome];
}

} // namespace lw::ui::battlefield
