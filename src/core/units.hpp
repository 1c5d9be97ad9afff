/// Quantities that carry their unit in their type, so that a speed cannot be passed for a distance.
#pragma once

#include "core/fields.hpp"

#include <compare>
#include <numbers>

namespace lw {

template <class Unit>
struct Quantity {
    double value = 0;

    friend constexpr auto operator<=>(Quantity, Quantity) = default;
    friend constexpr Quantity operator+(Quantity a, Quantity b) { return {a.value + b.value}; }
    friend constexpr Quantity operator-(Quantity a, Quantity b) { return {a.value - b.value}; }
    friend constexpr Quantity operator-(Quantity a) { return {-a.value}; }
    friend constexpr Quantity operator*(Quantity a, double factor) { return {a.value * factor}; }
    friend constexpr Quantity operator/(Quantity a, double divisor) { return {a.value / divisor}; }
    friend constexpr double operator/(Quantity a, Quantity b) { return a.value / b.value; }
    constexpr Quantity& operator+=(Quantity other) { return *this = *this + other; }
    constexpr Quantity& operator-=(Quantity other) { return *this = *this - other; }

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, value); }
};

using Km = Quantity<struct KmUnit>;
using Kmh = Quantity<struct KmhUnit>;
using Degrees = Quantity<struct DegreesUnit>;

constexpr double toRadians(Degrees angle) {
    return angle.value * (std::numbers::pi / 180);
}

constexpr Degrees fromRadians(double radians) {
    return {radians * (180 / std::numbers::pi)};
}

} // namespace lw
