#include "geoscape/theatre/format_1.hpp"

#include "geoscape/common/personas.hpp"
#include "geoscape/human/mourning.hpp"
#include "geoscape/theatre/format_1_terms.hpp"
#include "rules/geo/geo_rules.hpp"

namespace lw::geoscape {
namespace {

/// Null for a rule that a mod added.
template <class Row, std::size_t Size>
const Row* releasedIn(const std::array<Row, Size>& table, std::string_view id) {
    const auto found = std::ranges::find(table, id, &Row::id);
    return found == table.end() ? nullptr : &*found;
}

/// The ledger does not say what a payment was for, only whether today's price was ever paid. If it was not, the price
/// is the base game's, and at most the largest payment.
Money paidForOne(Money today, const format1::Terms* released, int count, Account account,
                 const LedgerOfFormat1& ledger) {
    Money largest;
    for (const LedgerOfFormat1::Payment& entry : ledger.entries) {
        if (entry.account == account && -entry.amount == today * count) {
            return today;
        }
        largest = entry.account == account ? std::max(largest, -entry.amount) : largest;
    }
    return today == Money{} ? today : std::min(released ? released->price : today, Money{largest.dollars / count});
}

void priceUnfinishedFacilities(HumanBase& base, auto priceOf) {
    FacilityGrid priced;
    for (Facility facility : base.facilities().all()) {
        facility.paid = facility.readyAt ? priceOf(facility) : Money{};
        priced.add(facility);
    }
    base.facilities() = priced;
}

/// The funds, and the flows that no monthly report has counted.
Ledger balanceOf(const LedgerOfFormat1& ledger, const CampaignLog& campaignLog) {
    Ledger whole(ledger.opening);
    for (const LedgerOfFormat1::Payment& entry : ledger.entries) {
        whole.enter(entry.account, entry.amount);
    }
    PerEnum<Account, Money> flows = whole.flows();
    for (const MonthlyReport& month : campaignLog.months) {
        std::ranges::transform(flows.values, month.flows.values, flows.values.begin(), std::minus());
    }
    return Ledger(whole.funds(), flows);
}

void recallPurchases(HumanBase& base, const LedgerOfFormat1& ledger) {
    priceUnfinishedFacilities(base, [&](const Facility& facility) {
        const rules::FacilityType& type = *facility.placed.type;
        return paidForOne(type.price, releasedIn(format1::facilities, type.id), 1, Account::Construction, ledger);
    });
    for (Job& job : base.workshop().jobs()) {
        job.paidEach = paidForOne(job.project->cost, releasedIn(format1::projects, job.project->id), job.count,
                                  Account::Manufacture, ledger);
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

} // namespace

void migrateFromFormat1(Humans& humans, const LedgerOfFormat1& ledger, const rules::GeoRules& rules) {
    humans.ledger = balanceOf(ledger, humans.log);
    for (HumanBase& base : humans.bases) {
        recallPurchases(base, ledger);
    }
    recallRanks(humans.log.memorial, rules);
    // Format 1 named every UFO that was on radar, and kept no record of an alien but its body.
    for (const Ref<rules::CraftType> type : humans.contacts.typesSeen()) {
        humans.log.met.meet(*type);
    }
    for (const FirstRecovery& find : humans.log.finds) {
        if (find.item->unit) {
            humans.log.met.meet(*find.item->unit);
        }
    }
}

void fleshOutFormat1Soldiers(Humans& humans, Seed seed, const rules::GeoRules& rules) {
    Random random(seed, "format-1-soldiers");
    humans.log.diarist = Diarist(seed);
    forEachSoldier(humans, [&](Soldier& soldier) { fleshOut(soldier, rules, random); });
    for (Fallen& fallen : humans.log.memorial) {
        fallen.persona = personaFor(fallen.name, rules, random);
        fallen.epitaph = epitaphOf(fallen.death, fallen.battles, fallen.kills, 0, "");
        fallen.epitaph.place = fallen.place;
        humans.log.diarist.word(fallen.epitaph, {}, rules.people);
    }
    if (!humans.bases.empty()) {
        humans.findCandidates(rules);
    }
}

void recallBaseGamePurchases(HumanBase& base, const rules::GeoRules& rules) {
    priceUnfinishedFacilities(base, [](const Facility& facility) {
        const format1::Terms* terms = releasedIn(format1::facilities, facility.placed.type->id);
        return terms ? terms->price : facility.paid;
    });
    for (Job& job : base.workshop().jobs()) {
        if (const format1::Terms* terms = releasedIn(format1::projects, job.project->id)) {
            job.paidEach = terms->price;
            job.partsEach.clear();
            for (const auto& [id, count] : terms->parts) {
                if (const auto item = rules.items.find(id)) {
                    job.partsEach.push_back({item, count});
                }
            }
        }
    }
    for (Craft& aircraft : base.aircraft()) {
        Flight& flight = aircraft.flight();
        const format1::Armament* found = releasedIn(format1::aircraft, flight.type->id);
        const format1::Armament armament = found ? *found : format1::Armament{};
        for (std::size_t i = 0; i < std::min(flight.mounts.size(), armament.weapons.size()); ++i) {
            flight.mounts[i].original = rules.airWeapons.find(armament.weapons[i]);
        }
    }
}

} // namespace lw::geoscape
