/// What a side's leader may choose to do, and what it is doing now.
#pragma once

#include "battle/comms/terms.hpp"
#include "battle/field/geometry.hpp"
#include "battle/squad/room_party.hpp"

#include <optional>
#include <vector>

namespace lw::battle {

/// Which manoeuvres a leader chooses among. Nothing but that choice reads it.
struct Repertoire {
    bool plans = true;         ///< Otherwise everyone advances straight on the enemy.
    bool assaults = false;     ///< Meets a strong position with the Assault.
    bool raids = true;         ///< Meets a weak one with a Raid.
    bool scouts = false;       ///< Has the objective scouted before anything else.
    bool holdsGround = false;  ///< Lets the enemy come first.
    bool searchesRooms = true; ///< Without having seen anyone in them.
    bool mayWithdraw = false;  ///< When the plan cannot work.
    bool breaks = false;       ///< When few are left.

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, plans, assaults, raids, scouts, holdsGround, searchesRooms, mayWithdraw, breaks);
    }
};

/// Why the leader chose the manoeuvre.
enum class PlanReason : std::uint8_t {
    Briefed,
    Ordered,
    Delegated,
    Unscouted,
    StrongPosition,
    WeakPosition,
    EnemyClosing,
    HoldingGround,
    RoomsUnchecked,
    NoContact,
    NoPlan,
    WantedAlive,
    Hopeless,
    ObjectiveAhead,
    ObjectiveAtHand,
    TimeToLeave
};
constexpr auto namesOf(PlanReason /*tag*/) {
    return names("briefed", "ordered", "delegated", "unscouted", "strong-position", "weak-position", "enemy-closing",
                 "holding-ground", "rooms-unchecked", "no-contact", "no-plan", "wanted-alive", "hopeless",
                 "objective-ahead", "objective-at-hand", "time-to-leave");
}

/// Why an Assault's teams were told to dig in short of their posts.
enum class Haste : std::uint8_t { None, Discovered, Losses, Late };
constexpr auto namesOf(Haste /*tag*/) {
    return names("none", "discovered", "losses", "late");
}

/// What a leader is about, whichever manoeuvres that takes.
struct SquadAim {
    enum class Kind : std::uint8_t {
        Sweep,     ///< Find the enemy, and beat them.
        Visit,     ///< Have someone stand at the spot.
        Hold,      ///< The same, and stay there whatever comes.
        Accompany, ///< Keep with those who are making for it.
        Leave
    };
    friend constexpr auto namesOf(Kind /*tag*/) { return names("sweep", "visit", "hold", "accompany", "leave"); }

    Kind kind = Kind::Sweep;
    std::optional<Spot> at;    ///< Nothing in a battle that has no engagement.
    bool inStronghold = false; ///< It is where the enemy is thickest.
    bool awaitsPeople = false; ///< Some are on their way to the transport.
    bool alarm = false;        ///< The enemy knows that the side is here.
    std::uint32_t serial = 0;  ///< It rises when the aim becomes another.

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, kind, at, inStronghold, awaitsPeople, alarm, serial);
    }
};

/// One manoeuvre in progress.
struct Plan {
    Manoeuvre manoeuvre = Manoeuvre::Patrol;
    PlanReason reason = PlanReason::NoContact;
    Phase phase = Phase::Patrol;
    Duration phaseBegan{};
    std::optional<Spot> target;
    std::optional<Spot> coverCentre;
    std::optional<Spot> breachPoint;
    std::optional<Duration> allReadyAt; ///< Since when everyone has been waiting for the go.
    bool goOrdered = false;
    bool lineDrawn = false; ///< By the player.
    Haste haste = Haste::None;
    int coverSent = 0;        ///< How many set out for the line.
    bool recalled = false;    ///< Those who are out have been told to stop where they are and report.
    bool sprung = false;      ///< An ambush or a raid has opened fire.
    bool overrunning = false; ///< A raid has moved in.
    std::vector<RoomParty> parties;
    std::uint32_t aimSerial = 0; ///< Of the aim for which it was chosen.
    std::vector<Spot> route;     ///< The ends of the legs of an Approach that are left, the present one last.

    void serialize(auto& archive, unsigned version) {
        fields(archive, manoeuvre, reason, phase, phaseBegan, target, coverCentre, breachPoint, allReadyAt, goOrdered,
               lineDrawn, haste, coverSent, recalled, sprung, overrunning);
        if (version >= 2) {
            fields(archive, parties, aimSerial, route);
        }
    }
};

/// The state of one side's command, which passes on when its leader falls.
struct Leadership {
    Faction side = Faction::Squad;
    Repertoire repertoire;
    Plan plan;
    bool begun = false; ///< Until then, every member follows its own character.
    bool scouted = false;
    bool goHeld = false;
    bool triedCapture = false; ///< Unless it is ordered, a leader tries that only once.
    std::uint32_t orders = 0;
    std::vector<Phase> phases;
    Duration contactAt{};       ///< When the side last knew of an enemy.
    std::vector<int> assaulted; ///< The buildings whose windows it has attacked, as numbered in the tiles.
    SquadAim aim;
    bool closedIn = false; ///< It has come near to its aim.

    void serialize(auto& archive, unsigned version) {
        fields(archive, side, repertoire, plan, begun, scouted, goHeld, triedCapture, orders, phases);
        if (version >= 2) {
            fields(archive, contactAt, assaulted, aim, closedIn);
        }
    }
};

} // namespace lw::battle
