/// Messages on their way from one agent to others. Each takes time, and carries only so far.
#pragma once

#include "battle/comms/terms.hpp"
#include "battle/field/geometry.hpp"

#include <optional>
#include <vector>

namespace lw::battle {

/// Whether an enemy can be taken alive, and is wanted.
enum class CaptureValue : std::uint8_t { Ordinary, Wanted, Unstunnable };
constexpr auto namesOf(CaptureValue /*tag*/) {
    return names("ordinary", "wanted", "unstunnable");
}

/// Where an enemy was at some moment.
struct EnemyReport {
    AgentId id;
    Spot position;
    Duration at{};
    bool dugIn = false; ///< In an emplacement, and so likely to stay.
    bool gone = false;  ///< Seen to be out of the fight.
    CaptureValue captureValue = CaptureValue::Ordinary;

    bool fadedBy(Duration now) const { return now - at > (dugIn ? 180s : 30s); }
    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, id, position, at, dugIn, gone, captureValue);
    }
};

/// What one of a party that is clearing a room has been told to do at the way in.
enum class DoorDuty : std::uint8_t { Wait, Open, GoIn };
constexpr auto namesOf(DoorDuty /*tag*/) {
    return names("wait", "open", "go-in");
}

/// What goes with a leader's order.
struct Tasking {
    Spot post;                 ///< Where to be.
    Spot mark;                 ///< Where the enemy is, or is expected.
    std::uint32_t serial = 0;  ///< An answer repeats it, so that a late one is not taken for the next order's.
    std::optional<Spot> wayIn; ///< In room clearing: the doorway, the stairs, or the wall that is to be blown.
    DoorDuty duty = DoorDuty::Wait;

    bool goesIn() const { return duty == DoorDuty::GoIn; }
    /// Near enough to open it, look round its frame or throw through it, or else at the other end of its stairs.
    bool isAtWayIn(Spot spot) const { return wayIn && within(spot, *wayIn, 2.5); }

    void serialize(auto& archive, unsigned version) {
        fields(archive, post, mark, serial);
        if (version >= 2) {
            fields(archive, wayIn, duty);
        }
    }
};

constexpr bool isAboutRescue(Signal signal) {
    return signal == Signal::Rescue || signal == Signal::Screen;
}

enum class Medium : std::uint8_t { Gesture, Voice, Radio };
enum class Audience : std::uint8_t { Leader, Recipient, Mates };
constexpr auto namesOf(Audience /*tag*/) {
    return names("leader", "recipient", "mates");
}

struct Message {
    Signal signal = Signal::Contact;
    Faction side = Faction::Squad;
    AgentId sender;
    Audience audience = Audience::Mates;
    AgentId recipient;
    AgentId subject;  ///< The mate whom it is about, if that is not the sender.
    int priority = 0; ///< Of those due together, the highest is heard first.
    double rangeM = 0;
    bool needsSight = false;
    Duration due{};
    std::optional<Tasking> tasking;
    std::vector<EnemyReport> sightings;

    void serialize(auto& archive, unsigned version) {
        fields(archive, signal, side, sender, audience, recipient, priority, rangeM, needsSight, due, tasking,
               sightings);
        if (version >= 2) {
            fields(archive, subject);
        }
    }
};

/// A message to all mates, with the priority of its signal and the range and delay of its medium.
Message compose(Signal signal, Faction side, AgentId sender, Medium medium, Duration now);

class SignalQueue {
public:
    /// An order withdraws any earlier one to the same member that was put off until after it.
    void send(Message message);

    /// Removes those whose time has come: the highest priority first, and otherwise in the order of sending.
    std::vector<Message> takeDue(Duration now);

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, pending_); }

private:
    std::vector<Message> pending_;
};

} // namespace lw::battle
