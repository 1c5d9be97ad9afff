/// The player's money. Funds are the opening balance plus the entries, and change in no other way.
#pragma once

#include "geoscape/common/records.hpp"

namespace lw::geoscape {

class Ledger {
public:
    struct Entry {
        GameTime time;
        Account account{};
        Money amount;

        void serialize(auto& archive, unsigned /*version*/) { fields(archive, time, account, amount); }
    };

    Ledger() = default;
    explicit Ledger(Money opening) : opening_(opening), funds_(opening) {}

    void enter(GameTime time, Account account, Money amount) {
        if (amount != Money{}) {
            funds_ = funds_ + amount;
            entries_.push_back({time, account, amount});
        }
    }

    Money opening() const { return opening_; }
    Money funds() const { return funds_; }
    const std::vector<Entry>& entries() const { return entries_; }

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, opening_, entries_);
        if constexpr (isLoading<decltype(archive)>) {
            funds_ = opening_;
            for (const Entry& entry : entries_) {
                funds_ = funds_ + entry.amount;
            }
        }
    }

private:
    Money opening_;
    std::vector<Entry> entries_;
    Money funds_;
};

} // namespace lw::geoscape
