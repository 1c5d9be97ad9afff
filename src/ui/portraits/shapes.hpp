/// The small curves, colours and noises from which a portrait is built.
#pragma once

#include "core/random.hpp"
#include "ui/kit/paint/colour.hpp"
#include "ui/kit/paint/geometry.hpp"

namespace lw::ui::portraits {

/// Light, or the share of it that a surface gives back. It is linear, unlike a `Pixel`.
struct Rgb {
    float r = 0;
    float g = 0;
    float b = 0;

    friend constexpr Rgb operator+(Rgb p, Rgb q) { return {p.r + q.r, p.g + q.g, p.b + q.b}; }
    friend constexpr Rgb operator*(Rgb p, Rgb q) { return {p.r * q.r, p.g * q.g, p.b * q.b}; }
    friend constexpr Rgb operator*(Rgb p, float factor) { return {p.r * factor, p.g * factor, p.b * factor}; }

    constexpr float brightness() const { return 0.3F * r + 0.58F * g + 0.12F * b; }
};

constexpr float squared(float value) {
    return value * value;
}

/// A gamma of two is near enough, and is undone by a square root.
constexpr Rgb linear(Pixel pixel) {
    const auto channel = [pixel](unsigned shift) { return squared(static_cast<float>((pixel >> shift) & 255U) / 255); };
    return {channel(16), channel(8), channel(0)};
}

template <class Value>
constexpr Value mix(Value from, Value to, float share) {
    return from * (1 - share) + to * share;
}

constexpr float positive(float value) {
    return value > 0 ? value : 0;
}

constexpr float saturate(float value) {
    return positive(value < 1 ? value : 1);
}

/// Smoothstep: from 0 at `from` to 1 at `to`.
constexpr float rise(float value, float from, float to) {
    const float share = saturate((value - from) / (to - from));
    return share * share * (3 - 2 * share);
}

/// 1 at no offset, easing to 0 at `reach` on either side.
constexpr float bell(float offset, float reach) {
    const float rest = positive(1 - squared(offset / reach));
    return rest * rest * rest;
}

/// A bell in two dimensions.
constexpr float mound(Point at, Point centre, Point reach) {
    const float rest = positive(1 - squared((at.x - centre.x) / reach.x) - squared((at.y - centre.y) / reach.y));
    return rest * rest * rest;
}

/// 1 on the ellipse and 0 at its centre.
inline float ellipseRadius(Point at, Point centre, Point radii) {
    return length({(at.x - centre.x) / radii.x, (at.y - centre.y) / radii.y});
}

/// The greater value, with the corner between the two rounded over `blur`.
inline float softMax(float a, float b, float blur) {
    return std::max(a, b) + squared(positive(blur - std::abs(a - b))) / (4 * blur);
}

inline float softMin(float a, float b, float blur) {
    return -softMax(-a, -b, blur);
}

/// A quarter circle from 0 at an edge to 1 at `radius` inside it.
inline float roundedEdge(float inside, float radius) {
    return std::sqrt(1 - squared(1 - saturate(inside / radius)));
}

constexpr float dotOf(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}

inline float distanceToSegment(Point at, Point from, Point to) {
    const Point span = to - from;
    return length(at - from - span * saturate(dotOf(at - from, span) / dotOf(span, span)));
}

/// The same point on the right half of the picture, for all that is symmetrical.
inline Point folded(Point at) {
    return {std::abs(at.x), at.y};
}

/// What follows the point, for numbers above -4096.
constexpr float fractionOf(float value) {
    return value - static_cast<float>(static_cast<int>(value + 4096) - 4096);
}

/// Like a cosine with a period of one, but cheaper.
inline float ripple(float phase) {
    return 2 * rise(std::abs(fractionOf(phase) - 0.5F), 0, 0.5F) - 1;
}

/// From -1 to 1, and unrelated from one cell to the next.
constexpr float speck(int x, int y) {
    std::uint32_t bits = static_cast<std::uint32_t>(x) * 0x9E3779B1U + static_cast<std::uint32_t>(y) * 0x85EBCA77U;
    bits = (bits ^ (bits >> 15U)) * 0x2C1B3C6DU;
    return static_cast<float>(static_cast<int>(bits >> 8U)) / (1 << 23) - 1;
}

/// Smooth noise from -1 to 1, with features about one unit wide.
constexpr float mottle(Point at) {
    // The shift makes the casts round down on both sides of zero.
    const Point shifted = at + Point{1024, 1024};
    const int x = static_cast<int>(shifted.x);
    const int y = static_cast<int>(shifted.y);
    const float across = shifted.x - static_cast<float>(x);
    const float down = shifted.y - static_cast<float>(y);
    const float eased = across * across * (3 - 2 * across);
    return mix(mix(speck(x, y), speck(x + 1, y), eased), mix(speck(x, y + 1), speck(x + 1, y + 1), eased),
               down * down * (3 - 2 * down));
}

/// Draw in separate statements or inside braces, so that every compiler paints the same face.
class Dice {
public:
    Dice(Seed seed, std::string_view stream) : random_(seed, stream) {}

    float between(float low, float high) { return mix(low, high, static_cast<float>(random_.fraction())); }
    float around(float middle, float spread) { return between(middle - spread, middle + spread); }
    bool chance(float share) { return between(0, 1) < share; }
    float sign() { return chance(0.5F) ? -1.0F : 1.0F; }
    auto pick(const auto& range) { return random_.pick(range); }

private:
    Random random_;
};

} // namespace lw::ui::portraits
