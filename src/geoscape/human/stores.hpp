/// The items that a base holds. No count is ever negative.
#pragma once

#include "rules/geo/item_rules.hpp"

namespace lw::geoscape {

class Stores {
public:
    void add(rules::Stock stock);
    void add(std::span<const rules::Stock> stocks, int times = 1);

    /// Takes as many as there are, up to the count, and returns how many that was.
    int take(rules::Stock wanted);

    int count(Ref<rules::ItemRule> item) const { return rules::countIn(stocks_, item); }
    bool holds(rules::Stock wanted) const { return count(wanted.item) >= wanted.count; }
    double bulk() const;
    int captives() const;
    const std::vector<rules::Stock>& all() const { return stocks_; }

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, stocks_); }

private:
    std::vector<rules::Stock> stocks_;
};

} // namespace lw::geoscape
