#include "geoscape/theatre/format_1.hpp"

#include "rules/geo/geo_rules.hpp"

namespace lw::geoscape {
namespace {

/// Oldest first.
std::vector<Money> paymentsTo(Account account, const LedgerOfFormat1& ledger, std::optional<GameTime> at = {}) {
    std::vector<Money> payments;
    for (const LedgerOfFormat1::Entry& entry : ledger.entries) {
        if (entry.account == account && entry.amount < Money{} && entry.time == at.value_or(entry.time)) {
            payments.push_back(-entry.amount);
        }
    }
    return payments;
}

/// The ledger does not say what a payment was for. If one fits today's price, the price has not changed. Otherwise it
/// is the latest that could have been for this many.
Money paidForOne(Money price, int count, const std::vector<Money>& payments) {
    if (price == Money{} || std::ranges::count(payments, price * count) > 0) {
        return price;
    }
    const auto latest =
        std::find_if(payments.rbegin(), payments.rend(), [&](Money paid) { return paid.dollars % count == 0; });
    return latest == payments.rend() ? Money{} : Money{latest->dollars / count};
}

Money paidFor(const Facility& facility, const LedgerOfFormat1& ledger) {
    const rules::FacilityType& type = *facility.placed.type;
    const std::vector<Money> whenBegun = paymentsTo(Account::Construction, ledger, *facility.readyAt - type.buildTime);
    return paidForOne(type.price, 1, whenBegun.empty() ? paymentsTo(Account::Construction, ledger) : whenBegun);
}

} // namespace

Ledger balanceOf(const LedgerOfFormat1& ledger, const CampaignLog& campaignLog) {
    Ledger whole(ledger.opening);
    for (const LedgerOfFormat1::Entry& entry : ledger.entries) {
        whole.enter(entry.account, entry.amount);
    }
    PerEnum<Account, Money> flows = whole.flows();
    for (const MonthlyReport& month : campaignLog.months) {
        std::ranges::transform(flows.values, month.flows.values, flows.values.begin(), std::minus());
    }
    return Ledger(whole.funds(), flows);
}

void recallPurchases(HumanBase& base, const LedgerOfFormat1& ledger) {
    FacilityGrid priced;
    for (Facility facility : base.facilities().all()) {
        facility.paid = facility.readyAt ? paidFor(facility, ledger) : Money{};
        priced.add(facility);
    }
    base.facilities() = priced;
    for (Job& job : base.workshop().jobs()) {
        job.paidEach = paidForOne(job.project->cost, job.count, paymentsTo(Account::Manufacture, ledger));
        job.partsEach = job.project->parts;
    }
    for (Craft& aircraft : base.aircraft()) {
        Flight& flight = aircraft.flight();
        for (std::size_t i = 0; i < std::min(flight.mounts.size(), flight.type->weapons.size()); ++i) {
            flight.mounts[i].original = flight.type->weapons[i];
        }
    }
}

void recallRanks(std::vector<Fallen>& memorial, const rules::GeoRules& rules) {
    for (Fallen& fallen : memorial) {
        const auto rank = rules.rankAt(fallen.experience);
        fallen.rank = rank ? rank->id : "";
    }
}

} // namespace lw::geoscape
