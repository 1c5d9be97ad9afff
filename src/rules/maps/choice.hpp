/// One of several things, picked by weight, which an attribute writes as `crate*3 barrel`.
#pragma once

#include <algorithm>
#include <vector>

namespace lw::rules {

template <class Value>
struct Choice {
    struct Option {
        Value value;
        double weight = 1;
    };

    std::vector<Option> options;

    bool empty() const { return options.empty(); }
    const Value& first() const { return options.front().value; }

    double totalWeight() const {
        double total = 0;
        for (const Option& option : options) {
            total += option.weight;
        }
        return total;
    }

    /// `fraction` is in [0, 1), and there must be an option.
    const Value& pick(double fraction) const {
        double left = fraction * totalWeight();
        for (const Option& option : options) {
            left -= option.weight;
            if (left < 0) {
                return option.value;
            }
        }
        return options.back().value;
    }

    bool all(auto test) const { return std::ranges::all_of(options, test, &Option::value); }
    bool any(auto test) const { return std::ranges::any_of(options, test, &Option::value); }
};

} // namespace lw::rules
