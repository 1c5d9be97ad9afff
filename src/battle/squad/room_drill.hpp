/// The drill by which one party takes one room: stack beside the way in, look round the door or blow a hole, throw a
/// grenade if an enemy is there, go in by turns to opposite corners, and then look into whatever is still unseen.
#pragma once

#include "battle/squad/room_entries.hpp"

namespace lw::battle {

/// Made afresh each time that the leader thinks, since all that lasts is in the party.
class RoomDrill {
public:
    /// The party's room must be unchecked, and the party not empty.
    RoomDrill(SquadControl& control, RoomParty& party);

    /// Sends the party to stack on this way in, or on a better one.
    void begin(const RoomEntry& entry);

    /// Shares these members out between the entries, behind any who are there already.
    void stackUp(std::vector<SquadMember*> waiting);

    /// False when the party has finished with its room, or must be sent to another first.
    bool advance();

private:
    Duration inStage() const { return control_.now - party_.stageBegan; }
    const RoomEntry& mainEntry() const { return party_.entries.front(); }
    bool isInside(const SquadMember& member) const { return field_.at(member.position).room == party_.room; }
    void enter(DrillStage stage);
    SquadMember* opener() const;
    static void sortByNearness(std::span<SquadMember*> members, Spot to);
    /// The enemy is likely to be in the last room that is left to search.
    bool expectsEnemy() const;
    bool holdsSomeoneToSpare() const;

    // In room_stack.cpp: until the party is at the door.
    std::vector<RoomEntry> chooseEntries(const RoomEntry& first) const;
    void putOpenerFirst(std::vector<SquadMember*>& stack);
    /// Chooses the entries again by what has been seen since. False if another room has to come first.
    bool review();
    bool stack();

    // From there on.
    /// The nearest to the main entry of those who can reach it. Null if there is none.
    SquadMember* firstAtDoor(bool withGrenade) const;
    void open();
    /// Upstairs it holes the floor, so there it takes more than a guess.
    bool isWorthAGrenade() const;
    void throwOrGoIn();
    bool awaitCharge();
    void goIn();
    /// Sends in those who are at hand, for as long as there is space, and tells how many that was.
    int sendIn();
    bool search();
    void sendPairToLook();

    SquadControl& control_;
    const Field& field_;
    RoomParty& party_;
    const UncheckedRoom& room_;
    std::vector<SquadMember*> members_;
};

} // namespace lw::battle
