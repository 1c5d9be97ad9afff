/// The commands that run the bases: building, people, stores, research and manufacture.
#pragma once

#include "earth/sphere.hpp"
#include "geoscape/common/records.hpp"
#include "geoscape/common/setup.hpp"
#include "rules/geo/base_rules.hpp"
#include "rules/geo/science_rules.hpp"

namespace lw::campaign {

inline constexpr std::size_t longestName = 24; ///< In characters.

/// The first base is free and comes equipped. Time does not pass until it is placed.
struct PlaceBase {
    earth::Position position;
    std::string name;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, position, name); }
};

struct BuildFacility {
    geoscape::BaseId base;
    Ref<rules::FacilityType> type;
    rules::GridCell corner;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, base, type, corner); }
};

/// It takes some days to come, and is delivered with no fuel or ammunition.
struct BuyAircraft {
    geoscape::BaseId base;
    Ref<rules::CraftType> type;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, base, type); }
};

struct HireSoldier {
    geoscape::BaseId base;
    rules::Role role = rules::Role::Cover;
    std::optional<geoscape::SoldierId> candidate; ///< With none, the most promising for the role.

    void serialize(auto& archive, unsigned version) {
        fields(archive, base, role);
        if (version >= 2) {
            fields(archive, candidate);
        }
    }
};

/// Clears the facility that covers a cell. One that is still being built is refunded.
struct Demolish {
    geoscape::BaseId base;
    rules::GridCell cell;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, base, cell); }
};

/// It is sold with the weapons that it came with, and others go back to the stores.
struct SellAircraft {
    geoscape::CraftId aircraft;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, aircraft); }
};

/// Swaps the weapon on one mount for one from the base's stores. It then has to be loaded.
struct FitWeapon {
    geoscape::CraftId aircraft;
    int mount = 0;
    Ref<rules::ItemRule> item;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, aircraft, mount, item); }
};

struct HireStaff {
    geoscape::BaseId base;
    rules::Staff staff{};
    int count = 1;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, base, staff, count); }
};

struct DismissStaff {
    geoscape::BaseId base;
    rules::Staff staff{};
    int count = 1;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, base, staff, count); }
};

struct SendStaff {
    geoscape::BaseId from;
    geoscape::BaseId to;
    rules::Staff staff{};
    int count = 1;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, from, to, staff, count); }
};

struct DismissSoldier {
    geoscape::SoldierId soldier;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, soldier); }
};

struct SendSoldier {
    geoscape::SoldierId soldier;
    geoscape::BaseId to;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, soldier, to); }
};

struct RenameSoldier {
    geoscape::SoldierId soldier;
    std::string name;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, soldier, name); }
};

struct RestyleSoldier {
    geoscape::SoldierId soldier;
    std::string nickname; ///< May be empty.
    rules::SoldierLooks looks;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, soldier, nickname, looks); }
};

/// Takes it in place of the other perk of its promotion, which must not yet have been taken into a battle.
struct ChoosePerk {
    geoscape::SoldierId soldier;
    Ref<rules::PerkRule> perk;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, soldier, perk); }
};

struct AssignSoldier {
    geoscape::SoldierId soldier;
    rules::Role role{};
    geoscape::Posting posting{};
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, soldier, role, posting); }
};

struct SetRoleLoadout {
    rules::Role role{};
    rules::Loadout loadout;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, role, loadout); }
};

struct SetOwnLoadout {
    geoscape::SoldierId soldier;
    std::optional<rules::Loadout> loadout; ///< Nothing goes back to the role's.
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, soldier, loadout); }
};

/// Whether each base buys, every night, what its loadouts lack, and makes what battles have used up.
struct SetRestocking {
    bool restocking = true;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, restocking); }
};

struct Buy {
    geoscape::BaseId base;
    Ref<rules::ItemRule> item;
    int count = 1;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, base, item, count); }
};

struct Sell {
    geoscape::BaseId base;
    Ref<rules::ItemRule> item;
    int count = 1;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, base, item, count); }
};

struct SendItems {
    geoscape::BaseId from;
    geoscape::BaseId to;
    Ref<rules::ItemRule> item;
    int count = 1;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, from, to, item, count); }
};

/// Queues a topic after whatever it needs that is not known yet. `first` puts them ahead of the rest.
struct QueueResearch {
    Ref<rules::TopicRule> topic;
    bool first = false;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, topic, first); }
};

/// Takes a topic, and those that need it, off the queue. The work done on them is kept.
struct DropResearch {
    Ref<rules::TopicRule> topic;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, topic); }
};

/// The money and the parts for the whole order are taken at once.
struct QueueManufacture {
    geoscape::BaseId base;
    Ref<rules::ProjectRule> project;
    int count = 1;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, base, project, count); }
};

/// Moves a job to the head of its queue.
struct HurryJob {
    geoscape::BaseId base;
    geoscape::JobId job;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, base, job); }
};

/// Gives back the money and the parts for what has not been finished.
struct CancelJob {
    geoscape::BaseId base;
    geoscape::JobId job;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, base, job); }
};

} // namespace lw::campaign
