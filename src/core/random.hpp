/// A saved stream of random numbers (SplitMix64) that is the same on every compiler, as <random>'s distributions
/// are not. Draw in separate statements: compilers evaluate the arguments of `f(draw(), draw())` in different orders.
#pragma once

#include "core/fields.hpp"

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace lw {

struct Seed {
    std::uint64_t value = 1;

    friend constexpr bool operator==(Seed, Seed) = default;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, value); }
};

/// Scrambles a word so that each bit of it affects every bit of the result.
constexpr std::uint64_t mixBits(std::uint64_t word) {
    word = (word ^ (word >> 30U)) * 0xBF58476D1CE4E5B9U;
    word = (word ^ (word >> 27U)) * 0x94D049BB133111EBU;
    return word ^ (word >> 31U);
}

/// Continues an earlier hash, if one is given.
constexpr std::uint64_t hashText(std::string_view text, std::uint64_t earlier = 0) {
    std::uint64_t folded = earlier + text.size();
    for (const char letter : text) {
        folded = (folded ^ static_cast<unsigned char>(letter)) * 0x100000001B3U;
    }
    return mixBits(folded);
}

class Random {
public:
    Random() = default;

    /// Streams of one seed with different names are independent, so one subsystem's draws never shift another's.
    Random(Seed seed, std::string_view stream);

    std::uint64_t bits() { return mixBits(state_ += 0x9E3779B97F4A7C15U); }
    Seed seed() { return {bits()}; }

    /// In [0, 1).
    double fraction() { return static_cast<double>(bits() >> 11U) * 0x1p-53; }
    bool chance(double probability) { return fraction() < probability; }
    double between(double low, double high) { return low + (high - low) * fraction(); }

    /// Both ends included.
    int wholeBetween(int low, int high);

    /// In [0, count), which must not be empty.
    std::size_t index(std::size_t count);

    /// An index with a chance in proportion to its weight. At least one weight must be positive.
    std::size_t weightedIndex(std::span<const double> weights);

    template <class Range>
    auto& pick(Range& range) {
        return range[index(range.size())];
    }

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, state_); }

private:
    std::uint64_t state_ = 0;
};

} // namespace lw
