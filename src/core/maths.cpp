#include "core/maths.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace lw::maths {
namespace {

using std::numbers::pi;

/// The coefficients sign^k / (first + step * k)! of a Taylor series, highest first.
template <std::size_t Terms>
constexpr std::array<double, Terms> factorialSeries(int first, int step, double sign) {
    std::array<double, Terms> series{};
    double coefficient = 1;
    int order = first;
    for (std::size_t k = Terms; k-- > 0;) {
        series[k] = coefficient;
        for (int i = 0; i < step; ++i) {
            coefficient /= ++order;
        }
        coefficient *= sign;
    }
    return series;
}

constexpr auto sineSeries = factorialSeries<8>(1, 2, -1);
constexpr auto cosineSeries = factorialSeries<9>(0, 2, -1);
constexpr auto exponentialSeries = factorialSeries<14>(0, 1, 1);
constexpr std::array arctangentSeries{1.0 / 21, -1.0 / 19, 1.0 / 17, -1.0 / 15, 1.0 / 13, -1.0 / 11,
                                      1.0 / 9,  -1.0 / 7,  1.0 / 5,  -1.0 / 3,  1.0};

template <std::size_t Terms>
double polynomial(const std::array<double, Terms>& series, double x) {
    double sum = series.front();
#pragma GCC unroll 16
    for (std::size_t k = 1; k < Terms; ++k) {
        sum = sum * x + series[k];
    }
    return sum;
}

/// An angle as whole quarter turns and the rest, so that the series only ever see the nearest eighth of a turn.
struct ReducedAngle {
    std::uint64_t quarterTurns = 0;
    double rest = 0;

    explicit ReducedAngle(double angle) {
        const double nearest = std::floor(angle * (2 / pi) + 0.5);
        quarterTurns = static_cast<std::uint64_t>(static_cast<std::int64_t>(nearest));
        rest = angle - nearest * (pi / 2);
    }

    double sineOfRest() const { return rest * polynomial(sineSeries, rest * rest); }
    double cosineOfRest() const { return polynomial(cosineSeries, rest * rest); }
};

/// The sine of `angle` plus some quarter turns.
double shiftedSine(double angle, std::uint64_t quarterTurns) {
    const ReducedAngle reduced(angle);
    const std::uint64_t quadrant = (reduced.quarterTurns + quarterTurns) % 4;
    const double size = quadrant % 2 == 0 ? reduced.sineOfRest() : reduced.cosineOfRest();
    return quadrant < 2 ? size : -size;
}

/// For a ratio in [0, 1]. Above tan 15 degrees the angle is measured from 30 degrees, which keeps the series short.
inline double arctangent(double ratio) {
    using std::numbers::sqrt3;
    const bool shifted = ratio > 2 - sqrt3;
    const double x = shifted ? (ratio * sqrt3 - 1) / (ratio + sqrt3) : ratio;
    return x * polynomial(arctangentSeries, x * x) + (shifted ? pi / 6 : 0);
}

double otherLeg(double leg) {
    return std::sqrt(std::max(0.0, (1 - leg) * (1 + leg)));
}

} // namespace

double sin(double angle) {
    return shiftedSine(angle, 0);
}

double cos(double angle) {
    return shiftedSine(angle, 1);
}

SinCos sinCos(double angle) {
    const ReducedAngle reduced(angle);
    const double sine = reduced.sineOfRest();
    const double cosine = reduced.cosineOfRest();
    switch (reduced.quarterTurns % 4) {
    case 0: return {sine, cosine};
    case 1: return {cosine, -sine};
    case 2: return {-sine, -cosine};
    default: return {-cosine, sine};
    }
}

double atan2(double y, double x) {
    const double across = std::abs(x);
    const double up = std::abs(y);
    if (across == 0 && up == 0) {
        return 0;
    }
    const double acute = up <= across ? arctangent(up / across) : pi / 2 - arctangent(across / up);
    const double upper = x < 0 ? pi - acute : acute;
    return y < 0 ? -upper : upper;
}

double asin(double sine) {
    return atan2(sine, otherLeg(sine));
}

double acos(double cosine) {
    return atan2(otherLeg(cosine), cosine);
}

double exp(double power) {
    const double bounded = std::clamp(power, -700.0, 700.0);
    const double doublings = std::floor(bounded * std::numbers::log2e + 0.5);
    const double rest = bounded - doublings * std::numbers::ln2;
    return std::ldexp(polynomial(exponentialSeries, rest), static_cast<int>(doublings));
}

} // namespace lw::maths
