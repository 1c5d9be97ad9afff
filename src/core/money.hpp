/// Whole dollars. Arithmetic that would overflow throws std::overflow_error instead of wrapping.
#pragma once

#include "core/fields.hpp"

#include <compare>
#include <cstdint>
#include <string>

namespace lw {

struct Money {
    std::int64_t dollars = 0;

    friend constexpr auto operator<=>(Money, Money) = default;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, dollars); }
};

Money operator+(Money a, Money b);
Money operator-(Money a, Money b);
Money operator-(Money amount);
Money operator*(Money amount, std::int64_t count);

/// "$1,250,000", or "-$300".
std::string formatMoney(Money amount);

} // namespace lw
