/// Whole dollars. The rules allow prices and stocks whose product would overflow, so results are clamped to
/// ±mostDollars. An operand beyond that can only come from a bug, and throws std::overflow_error.
#pragma once

#include "core/fields.hpp"

#include <compare>
#include <cstdint>
#include <string>

namespace lw {

struct Money {
    static constexpr std::int64_t mostDollars = 1'000'000'000'000'000'000;

    std::int64_t dollars = 0;

    friend constexpr auto operator<=>(Money, Money) = default;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, dollars); }
};

Money operator+(Money a, Money b);
Money operator-(Money a, Money b);
Money operator-(Money amount);
Money operator*(Money amount, std::int64_t count);

/// Rounded down to whole thousands, so that a share is never more than it should be.
Money shareOf(Money whole, double share);

/// "$1,250,000", or "-$300".
std::string formatMoney(Money amount);

} // namespace lw
