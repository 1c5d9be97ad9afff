#include "geoscape/human/human_base.hpp"

#include "core/overloaded.hpp"

#include <algorithm>
#include <map>

namespace lw::geoscape {
namespace {

/// Whether the soldier is fit, and is aboard the transport or could board it.
bool isOnCall(const Soldier& soldier, const Craft& transport, GameTime now) {
    return soldier.fitAt <= now &&
           (transport.isIn(StateKind::InBase) ? !soldier.aboard && soldier.posting != Posting::Garrison
                                              : soldier.aboard == transport.id());
}

} // namespace

HumanBase::HumanBase(BaseId id, std::string name, earth::Position position)
    : id_(id), name_(std::move(name)), position_(position) {}

void HumanBase::post(NoticeKind kind, const Craft& craft, const GeoContext& context) const {
    context.post(
        {.kind = kind, .place = craft.flight().position, .aircraft = labelOf(craft.flight()), .base = label()});
}

GameTime HumanBase::nextWork(GameTime now) const {
    return nextWorkOf(aircraft_, now);
}

bool HumanBase::update(const GeoContext& context) {
    const GameTime now = context.now();
    bool entered = false;
    for (Craft& craft : aircraft_) {
        if (craft.hasWorkAt(now)) {
            const bool inService = craft.isIn(StateKind::InBase) && craft.flight().timer;
            entered = craft.update(context.sky) || entered;
            if (inService && !craft.flight().timer) {
                post(NoticeKind::AircraftReady, craft, context);
            }
        }
    }
    return entered;
}

bool HumanBase::sense(const GeoContext& context) {
    bool entered = false;
    for (Craft& craft : aircraft_) {
        if (craft.flight().isAirborne()) {
            entered = sense(craft, context) || entered;
        }
    }
    return entered;
}

bool HumanBase::sense(Craft& craft, const GeoContext& context) {
    const bool outbound = !craft.isIn(StateKind::ReturningToBase);
    const bool entered = craft.sense(context.sky);
    if (craft.isIn(StateKind::InBase)) {
        standDown(craft, context);
    } else if (outbound && craft.isIn(StateKind::ReturningToBase) && craft.flight().isLowOnFuel()) {
        post(NoticeKind::FuelLow, craft, context);
    }
    return entered;
}

void HumanBase::standDown(Craft& craft, const GeoContext& context) {
    craft.assign(MissionKind::Standby, {}, context.sky);
    for (Soldier& soldier : soldiers_) {
        if (soldier.aboard == craft.id()) {
            soldier.aboard.reset();
        }
    }
    collectKit();
    for (const Ref<rules::ItemRule> vehicle : vehiclesAboard(craft.id())) {
        stores_.add({vehicle});
    }
    vehiclesOut_.erase(craft.id());
    post(NoticeKind::AircraftHome, craft, context);
}

void HumanBase::finishBuilding(const GeoContext& context) {
    for (const auto& type : facilities_.finishDue(context.now())) {
        context.post({.kind = NoticeKind::FacilityBuilt, .place = position_, .base = label(), .subject = type});
    }
}

Footprint HumanBase::taken() const {
    Footprint sum{.berths = static_cast<int>(aircraft_.size()) + workshop_.aircraftToMake(),
                  .beds = static_cast<int>(soldiers_.size()) + staff_[rules::Staff::Scientist] +
                          staff_[rules::Staff::Engineer],
                  .cells = stores_.captives()};
    for (const Delivery& delivery : deliveries_) {
        const Footprint coming = footprintOf(delivery.cargo);
        sum = {sum.berths + coming.berths, sum.beds + coming.beds, sum.cells + coming.cells};
    }
    return sum;
}

tl::expected<void, NoRoom> HumanBase::checkRoomFor(Footprint more) const {
    const Footprint used = taken();
    const auto check = [&](int Footprint::* room, int rules::FacilityType::* capacity,
                           Accommodation kind) -> tl::expected<void, NoRoom> {
        const int free = std::max(0, facilities_.total(capacity) - used.*room);
        if (more.*room > free) {
            return tl::unexpected(NoRoom{label(), kind, free});
        }
        return {};
    };
    return check(&Footprint::berths, &rules::FacilityType::berths, Accommodation::Berth)
        .and_then([&] { return check(&Footprint::beds, &rules::FacilityType::beds, Accommodation::Bed); })
        .and_then([&] { return check(&Footprint::cells, &rules::FacilityType::cells, Accommodation::Cell); });
}

PerEnum<Expense, Money> HumanBase::upkeep(const rules::CampaignRules& rules, GameTime by) const {
    PerEnum<Expense, Money> due;
    const auto add = [&](Expense expense, Money amount) { due[expense] = due[expense] + amount; };
    const auto addWages = [&](rules::Staff staff, int count) {
        add(staff == rules::Staff::Scientist ? Expense::Scientists : Expense::Engineers,
            rules.wages[staff].upkeep * count);
    };
    std::optional<FacilityGrid> grown;
    if (facilities_.isAnyDue(by)) {
        grown.emplace(facilities_).finishDue(by);
    }
    const FacilityGrid& built = grown ? *grown : facilities_;
    add(Expense::Facilities, built.total(&rules::FacilityType::upkeep));
    add(Expense::Soldiers, rules.soldierUpkeep * std::ssize(soldiers_));
    for (const Craft& craft : aircraft_) {
        add(Expense::Aircraft, craft.flight().type->upkeep);
    }
    for (const rules::Staff staff : allOf<rules::Staff>()) {
        addWages(staff, staff_[staff]);
    }
    double bulk = stores_.bulk();
    for (const Delivery& delivery : deliveries_) {
        std::visit(Overloaded{[&](const rules::Stock& stock) { bulk += stock.item->bulk * stock.count; },
                              [&](const Hires& hires) { addWages(hires.staff, hires.count); },
                              [&](const Soldier& /*soldier*/) { add(Expense::Soldiers, rules.soldierUpkeep); },
                              [&](Ref<rules::CraftType> type) { add(Expense::Aircraft, type->upkeep); }},
                   delivery.cargo);
    }
    add(Expense::Rent,
        rules.rent * static_cast<std::int64_t>(std::max(0.0, bulk - built.output(&rules::FacilityType::storage))));
    return due;
}

Craft& HumanBase::addAircraft(Flight flight, const Airspace& sky) {
    flight.home = position_;
    return aircraft_.emplace_back(std::move(flight), MissionKind::Standby, Orders{}, sky);
}

void HumanBase::removeSoldier(SoldierId id) {
    std::erase_if(soldiers_, [&](const Soldier& soldier) { return soldier.id == id; });
}

void HumanBase::removeAircraft(CraftId id) {
    std::erase_if(aircraft_, [&](const Craft& craft) { return craft.id() == id; });
    std::erase_if(soldiers_, [&](const Soldier& soldier) { return soldier.aboard == id; });
    vehiclesOut_.erase(id);
}

Craft& HumanBase::handOver(CraftId id, HumanBase& other) {
    std::ranges::copy_if(soldiers_, std::back_inserter(other.soldiers_),
                         [&](const Soldier& soldier) { return soldier.aboard == id; });
    other.vehiclesOut_.insert(vehiclesOut_.extract(id));
    Craft& moved = other.aircraft_.emplace_back(std::move(*std::ranges::find(aircraft_, id, &Craft::id)));
    moved.flight().home = other.position_;
    moved.flight().passed.clear();
    removeAircraft(id);
    return moved;
}

std::vector<const Soldier*> HumanBase::garrison(GameTime now) const {
    std::vector<const Soldier*> present;
    for (const Soldier& soldier : soldiers_) {
        if (!soldier.aboard && soldier.fitAt <= now) {
            present.push_back(&soldier);
        }
    }
    return present;
}

int HumanBase::squadSize(const Craft& transport, GameTime now) const {
    const auto isAvailable = [&](const Soldier& soldier) { return isOnCall(soldier, transport, now); };
    const auto available = static_cast<int>(std::ranges::count_if(soldiers_, isAvailable));
    return transport.isIn(StateKind::InBase) ? std::min(available, transport.flight().type->seats) : available;
}

std::vector<const Soldier*> HumanBase::squadOf(const Craft& transport, GameTime now, const Vehicles& vehicles,
                                               const Manifest& manifest) const {
    std::vector<const Soldier*> squad;
    if (transport.isIn(StateKind::InBase) && !manifest.chosen.empty()) {
        for (const Soldier& soldier : soldiers_) {
            if (std::ranges::count(manifest.chosen, soldier.id) > 0) {
                squad.push_back(&soldier);
            }
        }
        return squad;
    }
    if (squadSize(transport, now) == 0) {
        return squad;
    }
    std::vector<const Soldier*> fit;
    for (const Soldier& soldier : soldiers_) {
        if (isOnCall(soldier, transport, now)) {
            fit.push_back(&soldier);
        }
    }
    if (!transport.isIn(StateKind::InBase)) {
        return fit;
    }
    // The first team boards before the reserves, and veterans before recruits, in the proportions of a standard squad.
    constexpr PerEnum<rules::Role, int> turnsBetween{{8, 8, 1, 2}};
    const auto isTired = [&](const Soldier* soldier) { return soldier->restedAt > manifest.tiredAfter; };
    std::ranges::sort(fit, {}, [&](const Soldier* soldier) {
        return std::tuple(isTired(soldier), soldier->posting, -soldier->experience(), soldier->id);
    });
    std::multimap<std::tuple<bool, bool, int>, const Soldier*> queue;
    PerEnum<rules::Role, int> called;
    for (const Soldier* soldier : fit) {
        const int turn = called[soldier->role]++ * turnsBetween[soldier->role];
        // A reserve, or a tired soldier, who is the only one fit for a role does not wait behind the other roles.
        queue.emplace(std::tuple(isTired(soldier) && turn > 0, soldier->posting == Posting::Reserve && turn > 0, turn),
                      soldier);
    }
    int seats = transport.flight().type->seats;
    for (const Ref<rules::ItemRule> vehicle : vehicles) {
        seats -= vehicle->seats;
    }
    for (const auto& [turn, soldier] : queue) {
        if (std::ssize(squad) < seats) {
            squad.push_back(soldier);
        }
    }
    return squad;
}

void HumanBase::board(const Craft& transport, GameTime now, const Armoury& armoury, const Vehicles& vehicles,
                      const Manifest& manifest) {
    if (transport.isIn(StateKind::InBase) && !vehicles.empty()) {
        std::ranges::for_each(vehicles, [&](Ref<rules::ItemRule> vehicle) { stores_.take({vehicle}); });
        vehiclesOut_[transport.id()] = vehicles;
    }
    for (const Soldier* chosen : squadOf(transport, now, vehicles, manifest)) {
        if (Soldier& soldier = *std::ranges::find(soldiers_, chosen->id, &Soldier::id); !soldier.aboard) {
            soldier.aboard = transport.id();
            soldier.kit = armoury.draw(soldier, stores_);
        }
    }
}

Vehicles HumanBase::vehiclesAboard(std::optional<CraftId> transport) const {
    return transport && vehiclesOut_.contains(*transport) ? vehiclesOut_.at(*transport) : Vehicles();
}

void HumanBase::loseVehicle(std::optional<CraftId> transport, Ref<rules::UnitRule> unit) {
    if (transport && vehiclesOut_.contains(*transport)) {
        Vehicles& aboard = vehiclesOut_.at(*transport);
        if (const auto lost = std::ranges::find(aboard, unit, [](Ref<rules::ItemRule> item) { return item->unit; });
            lost != aboard.end()) {
            aboard.erase(lost);
        }
    }
}

void HumanBase::armGarrison(GameTime now, const Armoury& armoury) {
    for (Soldier& soldier : soldiers_) {
        if (!soldier.aboard && soldier.fitAt <= now) {
            soldier.kit = armoury.draw(soldier, stores_);
        }
    }
}

void HumanBase::collectKit() {
    for (Soldier& soldier : soldiers_) {
        if (!soldier.aboard) {
            stores_.add(std::exchange(soldier.kit, {}));
        }
    }
}

} // namespace lw::geoscape
