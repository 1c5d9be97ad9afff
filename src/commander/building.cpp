#include "commander/proposals.hpp"
#include "commander/siting.hpp"

#include <algorithm>

namespace lw::commander {
namespace {

using campaign::BaseInventory;
using rules::FacilityType;
using rules::PlacedFacility;

/// How much a type of facility gives of one thing.
using FacilityMeasure = double (*)(const FacilityType&);

template <auto Member>
double amount(const FacilityType& type) {
    return type.*Member;
}

template <Km FacilityType::* Range>
double range(const FacilityType& type) {
    return (type.*Range).value;
}

template <rules::Staff Kind>
double benchWork(const FacilityType& type) {
    return type.benches[Kind] * type.pace;
}

double firepower(const FacilityType& type) {
    return type.gun ? strengthOf(*type.gun) : 0;
}

bool fits(const PlacedFacility& placed, std::span<const PlacedFacility> others) {
    return placed.isInsideBase() &&
           std::ranges::none_of(others, [&](const auto& other) { return other.overlaps(placed); }) &&
           std::ranges::any_of(others, [&](const auto& other) { return other.adjoins(placed); });
}

std::vector<PlacedFacility> placesFor(Ref<FacilityType> type, std::span<const PlacedFacility> others) {
    std::vector<PlacedFacility> places;
    for (int cell = 0; cell < rules::baseSide * rules::baseSide; ++cell) {
        if (const PlacedFacility placed{type, {cell % rules::baseSide, cell / rules::baseSide}}; fits(placed, others)) {
            places.push_back(placed);
        }
    }
    return places;
}

/// The buildable type that gives the most of this, or nothing if none gives any.
Ref<FacilityType> bestFor(const Overview& overview, FacilityMeasure gives) {
    Ref<FacilityType> best;
    for (const FacilityType& type : overview.rules.facilities) {
        if (gives(type) > (best ? gives(*best) : 0) && overview.science.knows(type.needs)) {
            best = type;
        }
    }
    return best;
}

/// Proposes the place where it gives and gets the most boost, leaving room for another hangar if it can.
Proposal build(const Overview& overview, const BaseInventory& base, Ref<FacilityType> type) {
    if (!type) {
        return std::nullopt;
    }
    const std::vector<PlacedFacility> built(base.facilities.begin(), base.facilities.end());
    const auto hangar = bestFor(overview, amount<&FacilityType::berths>);
    const auto hangarPlaces = hangar ? placesFor(hangar, built) : std::vector<PlacedFacility>();
    const auto merit = [&](const PlacedFacility& placed) {
        double sum =
            std::ranges::any_of(hangarPlaces, [&](const auto& place) { return !place.overlaps(placed); }) ? 1 : 0;
        for (const PlacedFacility& other : built) {
            sum += placed.boostFrom(other) + other.boostFrom(placed);
        }
        return sum;
    };
    const auto places = placesFor(type, built);
    return places.empty()
               ? std::nullopt
               : Proposal(campaign::BuildFacility{base.id, type, std::ranges::max(places, {}, merit).corner});
}

int countGiving(const BaseInventory& base, FacilityMeasure gives) {
    return static_cast<int>(
        std::ranges::count_if(base.facilities, [&](const auto& facility) { return gives(*facility.type) > 0; }));
}

/// The month of the campaign, counted from zero.
int monthOf(const Overview& overview) {
    return static_cast<int>(overview.view.elapsed / (30 * oneDay));
}

struct FacilityNeed {
    FacilityMeasure gives = nullptr;
    int count = 1; ///< Of facilities that give it, built or begun.
};

Proposal buildFirstLacking(const Overview& overview, const BaseInventory& base,
                           std::initializer_list<FacilityNeed> needs) {
    for (const auto& [gives, count] : needs) {
        const auto type = countGiving(base, gives) < count ? bestFor(overview, gives) : Ref<FacilityType>();
        if (Proposal proposal =
                type && overview.canAffordUpkeep(type->upkeep) ? build(overview, base, type) : std::nullopt) {
            return proposal;
        }
    }
    return std::nullopt;
}

Proposal improveRadar(const Overview& overview, const BaseInventory& base) {
    const auto best = bestFor(overview, range<&FacilityType::radarRange>);
    const bool has = std::ranges::count(base.facilities, best, &campaign::FacilityView::type) > 0;
    return best && !has && overview.canAffordUpkeep(best->upkeep) ? build(overview, base, best) : std::nullopt;
}

} // namespace

Proposal buildEssentials(const Overview& overview) {
    using enum rules::Staff;
    const BaseInventory& home = overview.home();
    const int month = monthOf(overview);

    const int labs = overview.science.objective
                         ? std::min(overview.policy().mostLaboratories, overview.policy().firstLaboratories + month / 3)
                         : 0;
    const bool bedsShort =
        home.beds.free() < overview.policy().spareBeds &&
        std::ranges::none_of(
            home.facilities, [](const auto& facility) { return facility.type->beds > 0 && facility.readyAt; });
    const bool makesAircraft = std::ranges::any_of(overview.rules.projects, [&](const auto& project) {
        return project.aircraft && overview.science.knows(project.needs);
    });
    const FacilityMeasure beds = amount<&FacilityType::beds>;
    const FacilityMeasure berths = amount<&FacilityType::berths>;
    // The first base also houses the transport, and needs a free hangar to make an aircraft in.
    const int interceptors = overview.policy().interceptorsPerBase;
    Proposal proposal = buildFirstLacking(overview, home,
                                          {{beds, countGiving(home, beds) + (bedsShort ? 1 : 0)},
                                           {berths, interceptors + (makesAircraft ? 2 : 1)},
                                           {amount<&FacilityType::cells>},
                                           {benchWork<Scientist>, labs},
                                           {benchWork<Engineer>},
                                           {amount<&FacilityType::storage>},
                                           {firepower, std::min(1, month / 3)},
                                           {range<&FacilityType::listeningRange>}});
    for (const BaseInventory& base : overview.inventory.bases) {
        proposal =
            proposal ? proposal
                     : buildFirstLacking(
                           overview, base,
                           {{range<&FacilityType::radarRange>}, {berths, interceptors}, {amount<&FacilityType::calm>}});
    }
    return proposal;
}

Proposal buildExtras(const Overview& overview) {
    Proposal proposal = buildFirstLacking(overview, overview.home(),
                                          {{amount<&FacilityType::training>}, {amount<&FacilityType::healing>}});
    for (const BaseInventory& base : overview.inventory.bases) {
        proposal = proposal ? proposal : improveRadar(overview, base);
        proposal = proposal ? proposal
                            : buildFirstLacking(overview, base,
                                                {{firepower, std::min(2, monthOf(overview) / 4)},
                                                 {amount<&FacilityType::concealment>},
                                                 {range<&FacilityType::listeningRange>}});
    }
    return proposal;
}

Proposal foundBase(const Overview& overview) {
    const rules::ExpansionPolicy& policy = overview.policies.expansion;
    const auto bases = std::ssize(overview.view.bases);
    if (bases >= overview.rules.campaign.mostBases ||
        overview.view.elapsed < policy.secondBaseAfter * (2 * bases - 1) ||
        !overview.canAffordUpkeep(policy.baseUpkeep)) {
        return std::nullopt;
    }
    // Until it can pay, the proposal only makes it save up, so the slow search for a place is skipped.
    if (overview.spare() < overview.view.nextBasePrice) {
        return campaign::PlaceBase{};
    }
    const earth::City city = bestPlaceForABase(overview.view, overview.atlas, largeCities(overview.atlas), policy);
    return campaign::PlaceBase{city.position, city.name};
}

} // namespace lw::commander
