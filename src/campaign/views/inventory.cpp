#include "campaign/views/viewing.hpp"
#include "geoscape/human/labour.hpp"
#include "geoscape/human/logistics.hpp"
#include "geoscape/theatre/theatre.hpp"

namespace lw::campaign {
namespace {

using geoscape::HumanBase;
using geoscape::Theatre;

SoldierView viewOfSoldier(const Theatre& theatre, const geoscape::Soldier& soldier) {
    const rules::SoldieringRules& soldiering = theatre.setting.rules->people.soldiering;
    const double fatigue = soldier.fatigue(theatre.now(), soldiering);
    return {.id = soldier.id,
            .name = soldier.name,
            .role = soldier.role,
            .posting = soldier.posting,
            .rank = theatre.setting.rules->rankAt(soldier.experience()),
            .experience = soldier.experience(),
            .aim = soldier.aim,
            .nerve = soldier.nerve,
            .stealth = soldier.stealth,
            .battles = soldier.battles(),
            .kills = soldier.kills(),
            .fitAt = soldier.fitAt > theatre.now() ? std::optional(soldier.fitAt) : std::nullopt,
            .aboard = soldier.aboard,
            .ownLoadout = soldier.ownLoadout,
            .record = soldier.record,
            .fatigue = fatigue,
            .tired = fatigue > soldiering.tiredAt};
}

StaffView viewOfStaff(const Theatre& theatre, const HumanBase& base, rules::Staff staff, bool hasWork) {
    StaffView view{.present = base.staff(staff),
                   .benches = base.facilities().benches(staff),
                   .pace = inHours(hourlyEffort(theatre.humans.research, base, staff))};
    view.idle = hasWork ? std::max(0, view.present - view.benches) : view.present;
    for (const geoscape::Delivery& delivery : base.deliveries()) {
        const auto* hires = std::get_if<geoscape::Hires>(&delivery.cargo);
        view.coming += hires && hires->staff == staff ? hires->count : 0;
    }
    return view;
}

std::vector<JobView> viewOfJobs(const Theatre& theatre, const HumanBase& base) {
    std::vector<JobView> jobs;
    Duration ahead{};
    for (const geoscape::Job& job : base.workshop().jobs()) {
        ahead += job.workLeft();
        jobs.push_back({job.id, job.project, job.count, job.made,
                        1 - inHours(job.workLeft()) / inHours(job.project->work * job.count),
                        geoscape::finishingTime(theatre.now(), ahead,
                                                hourlyEffort(theatre.humans.research, base, rules::Staff::Engineer))});
    }
    return jobs;
}

DeliveryView viewOfDelivery(const geoscape::Delivery& delivery) {
    DeliveryView view{geoscape::subjectOfCargo(delivery.cargo), geoscape::countOfCargo(delivery.cargo),
                      delivery.arrives};
    if (const auto* stock = std::get_if<rules::Stock>(&delivery.cargo)) {
        view.item = stock->item;
    } else if (const auto* type = std::get_if<Ref<rules::CraftType>>(&delivery.cargo)) {
        view.aircraft = *type;
    } else if (const auto* soldier = std::get_if<geoscape::Soldier>(&delivery.cargo)) {
        view.soldier = soldier->role;
    }
    return view;
}

BaseInventory inventoryOfBase(const Theatre& theatre, const HumanBase& base, bool researching) {
    const geoscape::FacilityGrid& grid = base.facilities();
    const geoscape::Footprint taken = base.taken();
    BaseInventory inventory{
        .id = base.id(),
        .name = base.name(),
        .staff = {{viewOfStaff(theatre, base, rules::Staff::Scientist, researching),
                   viewOfStaff(theatre, base, rules::Staff::Engineer, !base.workshop().jobs().empty())}},
        .berths = {taken.berths, grid.total(&rules::FacilityType::berths)},
        .beds = {taken.beds, grid.total(&rules::FacilityType::beds)},
        .cells = {taken.cells, grid.total(&rules::FacilityType::cells)},
        .stores = base.stores().all(),
        .bulk = base.stores().bulk(),
        .storage = grid.output(&rules::FacilityType::storage),
        .shortages = theatre.humans.armoury.shortages(soldiersAtHome(base), base.stores()),
        .jobs = viewOfJobs(theatre, base),
        .upkeep = base.upkeep(theatre.setting.rules->campaign, theatre.now())};
    inventory.facilities.reserve(grid.all().size());
    inventory.soldiers.reserve(base.soldiers().size());
    for (const geoscape::Facility& facility : grid.all()) {
        inventory.facilities.push_back({facility.placed, facility.readyAt, facility.boost, facility.damaged});
    }
    for (const geoscape::Soldier& soldier : base.soldiers()) {
        inventory.soldiers.push_back(viewOfSoldier(theatre, soldier));
    }
    for (const geoscape::Craft& aircraft : base.aircraft()) {
        for (const geoscape::Soldier* soldier : base.squadOf(
                 aircraft, theatre.now(), {}, geoscape::manifestOf({}, theatre.now(), *theatre.setting.rules))) {
            std::ranges::find(inventory.soldiers, soldier->id, &SoldierView::id)->picked = true;
        }
    }
    std::ranges::transform(base.deliveries(), std::back_inserter(inventory.deliveries), viewOfDelivery);
    return inventory;
}

} // namespace

Inventory inventoryOf(const Theatre& theatre) {
    Inventory inventory{.loadouts = theatre.humans.armoury.loadouts, .restocking = theatre.humans.armoury.restocking};
    const bool researching = static_cast<bool>(theatre.humans.currentTopic());
    for (const HumanBase& base : theatre.humans.bases) {
        inventory.bases.push_back(inventoryOfBase(theatre, base, researching));
    }
    return inventory;
}

} // namespace lw::campaign
