#include "commander/books.hpp"
#include "commander/siting.hpp"

#include <algorithm>

namespace lw::commander {
namespace {

using campaign::BaseInventory;
using rules::FacilityType;
using rules::PlacedFacility;

/// How much a type of facility gives of one thing.
using Figure = double (*)(const FacilityType&);

template <auto Member>
double figure(const FacilityType& type) {
    return type.*Member;
}

template <Km FacilityType::* Range>
double range(const FacilityType& type) {
    return (type.*Range).value;
}

template <rules::Staff Trade>
double benchWork(const FacilityType& type) {
    return type.benches[Trade] * type.pace;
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

/// Nothing if no type that can be built gives any.
Ref<FacilityType> bestFor(const Books& books, Figure gives) {
    Ref<FacilityType> best;
    for (const FacilityType& type : books.rules.facilities) {
        if (gives(type) > (best ? gives(*best) : 0) && books.science.knows(type.needs)) {
            best = type;
        }
    }
    return best;
}

/// Where it gives and gets the most boost, leaving room for another hangar if it can.
Wish build(const Books& books, const BaseInventory& base, Ref<FacilityType> type) {
    if (!type) {
        return std::nullopt;
    }
    const std::vector<PlacedFacility> built(base.facilities.begin(), base.facilities.end());
    const auto hangar = bestFor(books, figure<&FacilityType::berths>);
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
    return places.empty() ? std::nullopt
                          : Wish(campaign::BuildFacility{base.id, type, std::ranges::max(places, {}, merit).corner});
}

int countGiving(const BaseInventory& base, Figure gives) {
    return static_cast<int>(
        std::ranges::count_if(base.facilities, [&](const auto& facility) { return gives(*facility.type) > 0; }));
}

/// Counted from zero.
int monthOf(const Books& books) {
    return static_cast<int>(books.view.elapsed / (30 * oneDay));
}

struct Need {
    Figure gives = nullptr;
    int count = 1; ///< Of facilities that give it, built or begun.
};

Wish meet(const Books& books, const BaseInventory& base, std::initializer_list<Need> needs) {
    for (const auto& [gives, count] : needs) {
        const auto type = countGiving(base, gives) < count ? bestFor(books, gives) : Ref<FacilityType>();
        if (Wish wish = type && books.canKeep(type->upkeep) ? build(books, base, type) : std::nullopt) {
            return wish;
        }
    }
    return std::nullopt;
}

Wish improveRadar(const Books& books, const BaseInventory& base) {
    const auto best = bestFor(books, range<&FacilityType::radarRange>);
    const bool has = std::ranges::count(base.facilities, best, &campaign::FacilityView::type) > 0;
    return best && !has && books.canKeep(best->upkeep) ? build(books, base, best) : std::nullopt;
}

} // namespace

Wish buildEssentials(const Books& books) {
    using enum rules::Staff;
    const BaseInventory& home = books.home();
    const int month = monthOf(books);

    const int labs = books.science.objective ? std::min(4, 2 + month / 3) : 0;
    const bool bedsShort =
        home.beds.free() < 4 &&
        std::ranges::none_of(
            home.facilities, [](const auto& facility) { return facility.type->beds > 0 && facility.readyAt; });
    const bool makesAircraft = std::ranges::any_of(books.rules.projects, [&](const auto& project) {
        return project.aircraft && books.science.knows(project.needs);
    });
    const Figure beds = figure<&FacilityType::beds>;
    const Figure berths = figure<&FacilityType::berths>;
    Wish wish = meet(books, home,
                     {{beds, countGiving(home, beds) + (bedsShort ? 1 : 0)},
                      {berths, makesAircraft ? 4 : 3},
                      {figure<&FacilityType::cells>},
                      {benchWork<Scientist>, labs},
                      {benchWork<Engineer>},
                      {figure<&FacilityType::storage>},
                      {firepower, std::min(1, month / 3)},
                      {range<&FacilityType::listeningRange>}});
    for (const BaseInventory& base : books.inventory.bases) {
        wish =
            wish ? wish
                 : meet(books, base, {{range<&FacilityType::radarRange>}, {berths, 2}, {figure<&FacilityType::calm>}});
    }
    return wish;
}

Wish buildComforts(const Books& books) {
    Wish wish = meet(books, books.home(), {{figure<&FacilityType::training>}, {figure<&FacilityType::healing>}});
    for (const BaseInventory& base : books.inventory.bases) {
        wish = wish ? wish : improveRadar(books, base);
        wish = wish ? wish
                    : meet(books, base,
                           {{firepower, std::min(2, monthOf(books) / 4)},
                            {figure<&FacilityType::concealment>},
                            {range<&FacilityType::listeningRange>}});
    }
    return wish;
}

Wish expand(const Books& books) {
    constexpr Duration betweenBases = 40 * oneDay;
    constexpr Money upkeepOfABase{250'000};
    const auto bases = std::ssize(books.view.bases);
    if (bases >= books.rules.campaign.mostBases || books.view.elapsed < betweenBases * (2 * bases - 1) ||
        !books.canKeep(upkeepOfABase)) {
        return std::nullopt;
    }
    // The search is slow, and the price is the same anywhere.
    if (books.spare() < books.view.nextBasePrice) {
        return campaign::PlaceBase{};
    }
    const earth::City city = bestPlaceForABase(books.view, books.atlas, largeCities(books.atlas));
    return campaign::PlaceBase{city.position, city.name};
}

} // namespace lw::commander
