/// The one look of the game, a calm and dark operations room: its palette, its spacing and its type scale.
#pragma once

#include "ui/kit/paint/colour.hpp"

#include <cstdint>

namespace lw::ui {

namespace palette {
inline constexpr Colour night{0x04070C};
inline constexpr Colour panel{0x0D1520};
inline constexpr Colour raised{0x172332};
inline constexpr Colour hover{0x22344A};
inline constexpr Colour line{0x27384D};
inline constexpr Colour text{0xE8EFF6};
inline constexpr Colour muted{0x97A9BD};
inline constexpr Colour accent{0x62CDEB}; ///< The player's own forces, and the action to take next.
inline constexpr Colour good{0x74DBA4};
inline constexpr Colour warning{0xF4BC62};
inline constexpr Colour danger{0xFF7672}; ///< Aliens and losses.
inline constexpr Colour science{0xB9A5FF};
inline constexpr Colour ember{0xFFA06B}; ///< Manufacture, and the third tier.
inline constexpr Colour guide{0xF8EC9A}; ///< The guide, and the control that it points to.
} // namespace palette

namespace space {
inline constexpr float tiny = 4;
inline constexpr float small = 8;
inline constexpr float medium = 16;
inline constexpr float large = 24;
inline constexpr float corner = 6;   ///< The radius of controls and panels.
inline constexpr float control = 36; ///< The height of a button or a field.
} // namespace space

/// Caption and Logo are set in spaced capitals.
enum class Type : std::uint8_t { Caption, Small, SmallStrong, Body, Strong, Heading, Title, Logo };

struct TypeMetrics {
    float size;
    float lineHeight;
};

constexpr TypeMetrics metricsOf(Type type) {
    switch (type) {
    case Type::Caption: return {10.5F, 16};
    case Type::Small:
    case Type::SmallStrong: return {12, 17};
    case Type::Body:
    case Type::Strong: return {14, 20};
    case Type::Heading: return {18, 26};
    case Type::Title: return {26, 34};
    case Type::Logo: break;
    }
    return {54, 68};
}

constexpr float lineHeight(Type type) {
    return metricsOf(type).lineHeight;
}

} // namespace lw::ui
