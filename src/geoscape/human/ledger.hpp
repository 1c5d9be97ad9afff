/// The player's money, and where this month's came from and went. Funds change in no other way.
#pragma once

#include "core/money.hpp"
#include "geoscape/common/records.hpp"

#include <utility>

namespace lw::geoscape {

class Ledger {
public:
    Ledger() = default;
    explicit Ledger(Money funds, const PerEnum<Account, Money>& flows = {}) : funds_(funds), flows_(flows) {}

    void enter(Account account, Money amount) {
        funds_ = funds_ + amount;
        flows_[account] = flows_[account] + amount;
    }
    /// Returns the month's flows, and begins the next.
    PerEnum<Account, Money> closeMonth() { return std::exchange(flows_, {}); }

    Money funds() const { return funds_; }
    /// What is free can be had in debt too.
    bool canPay(Money price) const { return price <= Money{} || price <= funds_; }
    const PerEnum<Account, Money>& flows() const { return flows_; }

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, funds_, flows_); }

private:
    Money funds_;
    PerEnum<Account, Money> flows_;
};

} // namespace lw::geoscape
