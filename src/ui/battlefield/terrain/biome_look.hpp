/// The colours and the trees of each biome.
#pragma once

#include "earth/biome.hpp"
#include "ui/kit/paint/colour.hpp"

namespace lw::ui::battlefield {

enum class TreeKind : std::uint8_t { Broadleaf, Conifer, Palm };

struct BiomeLook {
    Colour lush; ///< Grass runs from this to `dry`.
    Colour dry;
    Colour soil;
    Colour stone;
    Colour leaf;
    Colour shallows;
    TreeKind trees = TreeKind::Broadleaf;
};

inline constexpr BiomeLook underground{{0x443C38}, {0x4C443E}, {0x5A4C40}, {0x5C554F}, {0x443C38}, {0x3C5460}};

constexpr BiomeLook lookOf(earth::Biome biome) {
    using enum TreeKind;
    constexpr PerEnum<earth::Biome, BiomeLook> climates{{{
        {{0x6E9A4E}, {0xA3AE66}, {0xA38A63}, {0x938C80}, {0x4F8A3C}, {0x55BFC0}, Palm},      // ocean
        {{0x8C9C8E}, {0xB4BCB0}, {0x8A8A8C}, {0x8794A3}, {0x547068}, {0x8CC4DC}, Conifer},   // ice
        {{0x77875C}, {0xA39770}, {0x7E705E}, {0x8B8E90}, {0x57704A}, {0x6A9CAC}, Conifer},   // tundra
        {{0x56774A}, {0x7E8C58}, {0x6E5C46}, {0x85898A}, {0x35624A}, {0x568C98}, Conifer},   // taiga
        {{0x58853F}, {0x86994E}, {0x7A6344}, {0x8C8C84}, {0x427A36}, {0x5A9894}, Broadleaf}, // forest
        {{0x679646}, {0x9CAC58}, {0x8C7150}, {0x99958A}, {0x4A8238}, {0x62A4A8}, Broadleaf}, // farmland
        {{0x8C9E56}, {0xBDB470}, {0x9C845C}, {0x9C9586}, {0x66843E}, {0x6CA4A4}, Broadleaf}, // steppe
        {{0x9CA060}, {0xC4B478}, {0xB88E5E}, {0xB08A68}, {0x6E8C44}, {0x58B4B0}, Palm},      // desert
        {{0xAAA84E}, {0xD8BC66}, {0xA8744A}, {0xA08A74}, {0x748C38}, {0x7CA490}, Broadleaf}, // savanna
        {{0x3F7C3C}, {0x6A9840}, {0x735238}, {0x768070}, {0x318A40}, {0x569478}, Palm},      // jungle
    }}};
    return climates[biome];
}

} // namespace lw::ui::battlefield
