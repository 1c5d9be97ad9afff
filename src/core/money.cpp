#include "core/money.hpp"

#include "core/text.hpp"

namespace lw {
namespace {

void refuseOverflow(bool overflowed) {
    if (overflowed) {
        throw std::overflow_error("a sum of money is too large to count");
    }
}

} // namespace

Money operator+(Money a, Money b) {
    Money sum;
    refuseOverflow(__builtin_add_overflow(a.dollars, b.dollars, &sum.dollars));
    return sum;
}

Money operator-(Money a, Money b) {
    Money difference;
    refuseOverflow(__builtin_sub_overflow(a.dollars, b.dollars, &difference.dollars));
    return difference;
}

Money operator-(Money amount) {
    return Money{} - amount;
}

Money operator*(Money amount, std::int64_t count) {
    Money product;
    refuseOverflow(__builtin_mul_overflow(amount.dollars, count, &product.dollars));
    return product;
}

std::string formatMoney(Money amount) {
    std::string text = groupDigits(amount.dollars);
    text.insert(amount.dollars < 0 ? 1 : 0, 1, '$');
    return text;
}

} // namespace lw
