#include "core/money.hpp"

#include "core/text.hpp"

#include <algorithm>
#include <cmath>

namespace lw {
namespace {

std::int64_t checkedDollars(Money amount) {
    if (amount.dollars < -Money::mostDollars || amount.dollars > Money::mostDollars) {
        throw std::overflow_error("a sum of money is too large to count");
    }
    return amount.dollars;
}

Money clampedMoney(std::int64_t dollars) {
    return {std::clamp(dollars, -Money::mostDollars, Money::mostDollars)};
}

} // namespace

Money operator+(Money a, Money b) {
    return clampedMoney(checkedDollars(a) + checkedDollars(b));
}

Money operator-(Money a, Money b) {
    return clampedMoney(checkedDollars(a) - checkedDollars(b));
}

Money operator-(Money amount) {
    return Money{} - amount;
}

Money operator*(Money amount, std::int64_t count) {
    std::int64_t product = 0;
    if (__builtin_mul_overflow(checkedDollars(amount), count, &product)) {
        return {(amount.dollars < 0) == (count < 0) ? Money::mostDollars : -Money::mostDollars};
    }
    return clampedMoney(product);
}

Money shareOf(Money whole, double share) {
    constexpr std::int64_t roundedTo = 1000;
    constexpr auto most = static_cast<double>(Money::mostDollars);
    return {std::llround(std::clamp(static_cast<double>(whole.dollars) * share, -most, most)) / roundedTo * roundedTo};
}

std::string formatMoney(Money amount) {
    std::string text = groupDigits(amount.dollars);
    text.insert(amount.dollars < 0 ? 1 : 0, 1, '$');
    return text;
}

} // namespace lw
