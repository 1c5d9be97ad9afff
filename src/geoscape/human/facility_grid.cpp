#include "geoscape/human/facility_grid.hpp"

#include <algorithm>
#include <utility>

namespace lw::geoscape {
namespace {

bool isWayIn(const Facility& facility) {
    return facility.placed.type->entrance && !facility.readyAt;
}

} // namespace

tl::expected<void, BadPlacement> FacilityGrid::checkRoomFor(const rules::PlacedFacility& placed) const {
    using enum BadPlacement::PlacementFault;
    if (!placed.isInsideBase()) {
        return tl::unexpected(BadPlacement{OutsideBase});
    }
    bool adjoins = false;
    for (const Facility& facility : facilities_) {
        if (facility.placed.overlaps(placed)) {
            return tl::unexpected(BadPlacement{Overlaps, facility.placed.type});
        }
        adjoins = adjoins || facility.placed.adjoins(placed);
    }
    if (!adjoins) {
        return tl::unexpected(BadPlacement{Detached});
    }
    return {};
}

bool FacilityGrid::isAnyDue(GameTime now) const {
    return std::ranges::any_of(facilities_, [&](const Facility& facility) { return facility.isDue(now); });
}

std::vector<Ref<rules::FacilityType>> FacilityGrid::finishDue(GameTime now) {
    std::vector<Ref<rules::FacilityType>> finished;
    const bool anyDue = std::ranges::any_of(facilities_, [&](const Facility& each) { return each.isDue(now); });
    for (Facility& facility : facilities_) {
        if (facility.isDue(now)) {
            facility.readyAt.reset();
            if (!std::exchange(facility.damaged, false)) {
                finished.push_back(facility.placed.type);
            }
        }
    }
    if (anyDue) {
        findBoosts();
    }
    return finished;
}

void FacilityGrid::add(const Facility& facility) {
    facilities_.push_back(facility);
    findBoosts();
}

const Facility* FacilityGrid::at(rules::GridCell cell) const {
    const auto found =
        std::ranges::find_if(facilities_, [&](const Facility& facility) { return facility.placed.covers(cell); });
    return found == facilities_.end() ? nullptr : &*found;
}

void FacilityGrid::remove(rules::GridCell cell) {
    std::erase_if(facilities_, [&](const Facility& facility) { return facility.placed.covers(cell); });
    findBoosts();
}

bool FacilityGrid::hasEntrance() const {
    return std::ranges::any_of(facilities_, isWayIn);
}

std::ptrdiff_t FacilityGrid::cutOff() const {
    const auto entrance = std::ranges::find_if(facilities_, isWayIn);
    if (entrance == facilities_.end()) {
        return std::ssize(facilities_);
    }
    std::vector<rules::PlacedFacility> rooms;
    std::ranges::transform(facilities_, std::back_inserter(rooms), &Facility::placed);
    std::iter_swap(rooms.begin(), rooms.begin() + (entrance - facilities_.begin()));
    return std::ssize(moveReachableFirst(rooms));
}

bool FacilityGrid::hasOverlap() const {
    return std::ranges::any_of(facilities_, [&](const Facility& one) {
        return std::ranges::any_of(
            facilities_, [&](const Facility& other) { return &one != &other && one.placed.overlaps(other.placed); });
    });
}

void FacilityGrid::findBoosts() {
    for (Facility& facility : facilities_) {
        facility.boost = 0;
        for (const Facility& other : facilities_) {
            facility.boost += other.readyAt ? 0 : facility.placed.boostFrom(other.placed);
        }
    }
    radarRange_ = reach(&rules::FacilityType::radarRange);
}

double FacilityGrid::output(double rules::FacilityType::* figure) const {
    double sum = 0;
    for (const Facility& facility : facilities_) {
        sum += (*facility.placed.type).*figure * facility.strength();
    }
    return sum;
}

Km FacilityGrid::reach(Km rules::FacilityType::* range) const {
    Km longest;
    for (const Facility& facility : facilities_) {
        longest = std::max(longest, (*facility.placed.type).*range * facility.strength());
    }
    return longest;
}

int FacilityGrid::benches(rules::Staff staff) const {
    int sum = 0;
    forEachWorking([&](const rules::FacilityType& type) { sum += type.benches[staff]; });
    return sum;
}

double FacilityGrid::pace(rules::Staff staff, int people) const {
    std::vector<std::pair<double, int>> rooms;
    for (const Facility& facility : facilities_) {
        if (const int benches = facility.placed.type->benches[staff]; benches > 0) {
            rooms.emplace_back(facility.placed.type->pace * facility.strength(), benches);
        }
    }
    std::ranges::sort(rooms, std::greater());
    double sum = 0;
    for (const auto& [pace, benches] : rooms) {
        const int seated = std::min(people, benches);
        sum += pace * seated;
        people -= seated;
    }
    return sum;
}

double FacilityGrid::exposure() const {
    double share = 1;
    forEachWorking([&](const rules::FacilityType& type) { share *= 1 - type.concealment; });
    return share;
}

double FacilityGrid::radarChance(Km gap) const {
    double missed = 1;
    for (const Facility& facility : facilities_) {
        const rules::FacilityType& type = *facility.placed.type;
        missed *= !facility.readyAt && gap <= type.radarRange * facility.strength() ? 1 - type.radarChance : 1;
    }
    return 1 - missed;
}

void FacilityGrid::damage(rules::GridCell cell, GameTime repairedAt) {
    const Facility* const damaged = at(cell);
    for (Facility& facility : facilities_) {
        if (&facility == damaged) {
            facility.readyAt = repairedAt;
            facility.paid = {};
            facility.damaged = true;
        }
    }
    findBoosts();
}

} // namespace lw::geoscape
