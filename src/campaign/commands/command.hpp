/// Everything that a player can do, as values that can be checked, applied and recorded.
#pragma once

#include "battle/order.hpp"
#include "campaign/commands/management_commands.hpp"
#include "geoscape/common/dealings.hpp"
#include "geoscape/common/setup.hpp"
#include "geoscape/craft/machine/terms.hpp"

#include <variant>

namespace lw::campaign {

/// Places to fly through on the way out, and on the way back if the fuel allows.
using Waypoints = std::vector<earth::Position>;

inline constexpr std::size_t mostWaypoints = 8;

/// Several aircraft fly as a wing, at the pace of the slowest.
struct Intercept {
    std::vector<geoscape::CraftId> wing;
    geoscape::ContactId contact;
    geoscape::Engagement engagement = geoscape::Engagement::AtOnce;
    Waypoints via;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, wing, contact, engagement, via); }
};

/// A transport in its base takes on the vehicles, and as many fit soldiers as it then has seats.
struct Deploy {
    geoscape::CraftId transport;
    geoscape::SiteId site;
    Waypoints via;
    std::vector<Ref<rules::ItemRule>> vehicles;
    std::vector<geoscape::SoldierId> squad; ///< With none, the base picks.

    void serialize(auto& archive, unsigned version) {
        fields(archive, transport, site, via);
        if (version >= 2) {
            fields(archive, vehicles, squad);
        }
    }
};

/// Circles a place until the fuel runs low, and goes after the UFOs that come near.
struct Patrol {
    geoscape::CraftId aircraft;
    earth::Position place;
    geoscape::Engagement engagement = geoscape::Engagement::AtOnce;
    Waypoints via;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, aircraft, place, engagement, via); }
};

struct Escort {
    geoscape::CraftId aircraft;
    geoscape::CraftId ward;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, aircraft, ward); }
};

struct Transfer {
    geoscape::CraftId aircraft;
    geoscape::BaseId base;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, aircraft, base); }
};

struct Recall {
    geoscape::CraftId aircraft;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, aircraft); }
};

struct SetStance {
    geoscape::CraftId aircraft;
    geoscape::Stance stance = geoscape::Stance::Cautious;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, aircraft, stance); }
};

/// Gives a minor crash site up to local forces, for a small reward and no salvage.
struct LeaveToLocals {
    geoscape::SiteId site;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, site); }
};

/// Hands a department to the computer player, or takes it back.
struct Delegate {
    geoscape::Department department{};
    bool delegated = true;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, department, delegated); }
};

struct SetStandingOrders {
    geoscape::BaseId base;
    geoscape::StandingOrders orders;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, base, orders); }
};

/// A pilot who fires to cripple needs longer, and brings a UFO down whole.
struct FireToCripple {
    geoscape::CraftId aircraft;
    bool cripples = true;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, aircraft, cripples); }
};

/// One that silences a base is given that base's place.
struct PlayRuse {
    Ref<rules::RuseRule> ruse;
    earth::Position place;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, ruse, place); }
};

/// Answers a request, or brings a petition.
struct AnswerRequest {
    Ref<rules::RequestRule> request;
    MaybeRef<rules::BlocRule> bloc;
    std::string option; ///< Its id.
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, request, bloc, option); }
};

struct GiveOrder {
    battle::Order order;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, order); }
};

/// Closes the debriefing of a finished battle. This is the one moment at which its result reaches the campaign.
struct ConcludeBattle {
    std::vector<ChoosePerk> perks; ///< For those whom it promotes. One that is not on offer is passed over.

    void serialize(auto& archive, unsigned version) {
        if (version >= 2) {
            fields(archive, perks);
        }
    }
};

/// Saves number the alternatives, so new ones go at the end.
using Command = std::variant<PlaceBase, BuildFacility, BuyAircraft, HireSoldier, Intercept, Deploy, Patrol, Escort,
                             Transfer, Recall, SetStance, GiveOrder, ConcludeBattle, LeaveToLocals, Delegate, Demolish,
                             SellAircraft, FitWeapon, HireStaff, DismissStaff, SendStaff, DismissSoldier, SendSoldier,
                             RenameSoldier, AssignSoldier, SetRoleLoadout, SetOwnLoadout, SetRestocking, Buy, Sell,
                             SendItems, QueueResearch, DropResearch, QueueManufacture, HurryJob, CancelJob,
                             RestyleSoldier, ChoosePerk, SetStandingOrders, FireToCripple, PlayRuse, AnswerRequest>;

} // namespace lw::campaign
