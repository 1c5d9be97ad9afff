/// The inside of the bases: facilities, people, stores, workshops and what is on its way.
#pragma once

#include "campaign/views/player_view.hpp"
#include "geoscape/common/records.hpp"

namespace lw::campaign {

struct FacilityView : rules::PlacedFacility {
    std::optional<GameTime> readyAt; ///< While it is being built.
    double boost = 0;                ///< The share that its working neighbours add.
    bool damaged = false;            ///< It is being repaired.
};

struct SoldierView {
    geoscape::SoldierId id;
    std::string name;
    rules::Role role{};
    geoscape::Posting posting{};
    Ref<rules::RankRule> rank; ///< May be nothing.
    int experience = 0;
    double aim = 0; ///< This and the next two are from 0 to 1, without gear.
    double nerve = 0;
    double stealth = 0;
    int battles = 0;
    int kills = 0;
    std::optional<GameTime> fitAt; ///< While wounded.
    std::optional<geoscape::CraftId> aboard;
    std::optional<rules::Loadout> ownLoadout;
    std::vector<geoscape::ServiceEntry> record;
    bool picked = false; ///< Is aboard a transport, or would board one that left now.
    double fatigue = 0;  ///< From 0 to 1.
    bool tired = false;  ///< Enough to board after the reserves.
};

/// What is taken counts what has been promised to a delivery or a job.
struct Capacity {
    int taken = 0;
    int capacity = 0;

    int free() const { return capacity - taken; }
};

struct StaffView {
    int present = 0;
    int coming = 0;
    int benches = 0;
    int idle = 0;    ///< With no bench, or nothing to work on.
    double pace = 0; ///< In people, after benches, neighbours and bonuses.
};

struct JobView {
    geoscape::JobId id;
    Ref<rules::ProjectRule> project;
    int count = 0;
    int made = 0;
    double done = 0;                  ///< The share of the whole job.
    std::optional<GameTime> finishes; ///< At the present pace. Nothing if nobody can work.
};

struct DeliveryView {
    geoscape::Subject subject;
    int count = 1;
    GameTime arrives;
    Ref<rules::ItemRule> item; ///< These three say what it is, if it is not staff.
    Ref<rules::CraftType> aircraft;
    std::optional<rules::Role> soldier;
};

struct BaseInventory {
    geoscape::BaseId id;
    std::string name;
    std::vector<FacilityView> facilities;
    std::vector<SoldierView> soldiers;
    PerEnum<rules::Staff, StaffView> staff;
    Capacity berths;
    Capacity beds;
    Capacity cells;
    std::vector<rules::Stock> stores; ///< Without what the squads that are away have drawn.
    double bulk = 0;                  ///< What is over `storage` costs rent.
    double storage = 0;
    std::vector<Shortage> shortages; ///< If all its soldiers at home were kitted out now.
    std::vector<JobView> jobs;
    std::vector<DeliveryView> deliveries;
    PerEnum<geoscape::Expense, Money> upkeep;

    int stockOf(Ref<rules::ItemRule> item) const { return rules::countIn(stores, item); }
};

struct Inventory {
    std::vector<BaseInventory> bases;
    PerEnum<rules::Role, rules::Loadout> loadouts;
    bool restocking = true;
};

} // namespace lw::campaign
