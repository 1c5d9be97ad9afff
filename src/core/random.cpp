#include "core/random.hpp"

#include <numeric>

namespace lw {

Random::Random(Seed seed, std::string_view stream) : state_(mixBits(seed.value)) {
    for (const char letter : stream) {
        state_ = mixBits(state_ + static_cast<unsigned char>(letter));
    }
}

int Random::wholeBetween(int low, int high) {
    return low + static_cast<int>(index(static_cast<std::size_t>(high - low) + 1));
}

std::size_t Random::index(std::size_t count) {
    if (count == 0) {
        throw std::logic_error("a random choice needs something to choose from");
    }
    return bits() % count;
}

std::size_t Random::weightedIndex(std::span<const double> weights) {
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    if (total <= 0) {
        throw std::logic_error("a weighted choice needs a positive weight");
    }
    double remaining = fraction() * total;
    std::size_t chosen = 0;
    for (std::size_t i = 0; i < weights.size() && remaining >= 0; ++i) {
        if (weights[i] > 0) {
            chosen = i;
            remaining -= weights[i];
        }
    }
    return chosen;
}

} // namespace lw
