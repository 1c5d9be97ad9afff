/// Why a command cannot be given, as values that a test can match and words/refusals.hpp puts into sentences.
#pragma once

#include "battle/order_refusal.hpp"
#include "core/money.hpp"
#include "geoscape/common/base_refusals.hpp"
#include "rules/geo/item_rules.hpp"

#include <tl/expected.hpp>

namespace lw::campaign {

/// The refusals that need nothing more said.
enum class Problem : std::uint8_t {
    CampaignOver,
    NoBattle,
    BattleNotOver,
    BattleUnderWay,
    // It names something that is not there.
    NoSuchBase,
    NoSuchAircraft,
    NoSuchFacility,
    NoSuchItem,
    NoSuchSoldier,
    NoSuchJob,
    NoSuchProject,
    UfoGone,
    SiteGone,
    // Vehicles.
    VehicleNotAtHand,
    NoRoomForVehicles,
    // Bases and names.
    NotOnLand,
    NameTaken,
    BaseUnnamed,
    SoldierUnnamed,
    NameUnprintable,
    SameBase,
    // Demolition.
    EmptyCell,
    BerthInUse,
    BedsInUse,
    CellsInUse,
    WouldCutOff,
    // Trade and work.
    NotForSale,
    NotAnAirWeapon,
    AlreadyFitted,
    TopicHidden,
    TopicKnown,
    TopicQueued,
    TopicNotQueued,
    JobAlreadyFirst,
    // Sorties.
    EmptyWing,
    TooMuchForLocals,
    // Soldiers.
    NoSuchCandidate,
    ImpossibleLooks,
    PerkNotOffered,
    SquadNotAtHand,
    SquadTooLarge,
    // The war.
    TopicForgone,
    NoSuchRuse,
    RuseInPlay,
    NoSuchRequest,
    NoCaptive,
    NobodyToLend
};

struct AircraftRefusal {
    enum class Why : std::uint8_t {
        NotInBase,
        NoSuchMount,
        LowOnFuel,
        Unarmed,
        NoAmmunition,
        TooDamaged,
        OutOfReach,
        TwiceInWing,
        NoSeats,
        NoFitSoldiers,
        EscortsItself,
        NotAirborne,
        BasedThere,
        InBase,
        AlreadyReturning
    };

    geoscape::AircraftLabel aircraft;
    Why why{};
    Km shortBy; ///< For `OutOfReach`.
};

struct OverLimit {
    enum class Of : std::uint8_t { Bases, NameLength, Count, RouteLength, Jobs };

    Of what{};
    std::int64_t most = 0;
};

struct TooNearBase {
    geoscape::BaseLabel base;
    Km within;
};

struct NeedsResearch {
    Ref<rules::TopicRule> topic; ///< Nothing while the player cannot see it.
};

struct TooFewInStock {
    geoscape::BaseLabel base;
    rules::Stock wanted;
    int held = 0;
};

struct TooFewStaff {
    geoscape::BaseLabel base;
    rules::Staff staff{};
    int present = 0;
};

struct SoldierAway {
    std::string name;
};

struct NoWorkshop {
    geoscape::BaseLabel base;
};

struct TooExpensive {
    Money price;
    Money funds;
};

using Refusal = std::variant<Problem, AircraftRefusal, OverLimit, TooNearBase, NeedsResearch, TooFewInStock,
                             TooFewStaff, SoldierAway, NoWorkshop, TooExpensive, geoscape::NoRoom,
                             geoscape::BadPlacement, rules::BadLoadout, battle::OrderRefusal>;

/// What a check found, or why the command is refused.
template <class T>
using CheckResult = tl::expected<T, Refusal>;
using Verdict = CheckResult<void>;

inline tl::unexpected<Refusal> refuse(Refusal why) {
    return tl::unexpected(std::move(why));
}

/// A lower layer's check as a verdict.
template <class Why>
Verdict verdictOf(const tl::expected<void, Why>& check) {
    return check ? Verdict() : tl::unexpected<Refusal>(check.error());
}

} // namespace lw::campaign
