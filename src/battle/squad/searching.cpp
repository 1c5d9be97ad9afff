#include "battle/squad/searching.hpp"

#include "battle/squad/positions.hpp"
#include "battle/squad/room_drill.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

/// Each takes a search for a path, so only this many parties are formed at a time.
constexpr int mostPartiesAtOnce = 3;

bool isNearRoom(const SquadControl& control, Spot from, RoomNumber room) {
    const Spot centre = roomNumbered(control.field, room).centre;
    return within(from, centre, control.doctrine.roomNearM) || control.field.at(from).room != 0;
}

bool clearsEverywhere(const SquadControl& control) {
    return control.plan.reason == PlanReason::Ordered || control.plan.reason == PlanReason::Briefed;
}

/// A leader who has somewhere to be clears that room, and those on the way to it, and no others.
bool matters(const SquadControl& control, RoomNumber room) {
    const SquadAim& aim = control.leadership.aim;
    return aim.kind == SquadAim::Kind::Sweep || clearsEverywhere(control) ||
           (control.field.at(*aim.at).room == room && !control.hurries() && !control.sneaks());
}

RoomParty* partyOn(const SquadControl& control, RoomNumber room) {
    const auto found = std::ranges::find(control.plan.parties, room, &RoomParty::room);
    return found == control.plan.parties.end() ? nullptr : &*found;
}

/// Those who can take part in the drill and are in no party.
std::vector<SquadMember*> unassigned(const SquadControl& control) {
    std::vector<SquadMember*> spare = control.board.team();
    std::erase_if(spare, [&](const SquadMember* member) {
        return !member->takesRoles || member->takenOver ||
               std::ranges::any_of(control.plan.parties, [&](const RoomParty& party) {
                   return std::ranges::find(party.members, member->id) != party.members.end();
               });
    });
    return spare;
}

/// A room for a new party, or one with an enemy in it whose party could do with more.
const UncheckedRoom* nextRoom(const SquadControl& control, Spot from, RoomNumber besides = 0) {
    return control.board.search.nearest(control.field, from, control.now, [&](const UncheckedRoom& room) {
        const RoomParty* party = partyOn(control, room.number);
        return room.number != besides && matters(control, room.number) &&
               (clearsEverywhere(control) || isNearRoom(control, from, room.number)) &&
               (!party || (room.enemy && std::ssize(party->members) / 2 < control.doctrine.partyMost));
    });
}

/// How many of those who are spare go to a room. It is all of them unless enough are left for another.
std::size_t partySize(const SquadControl& control, std::size_t spare, const UncheckedRoom& room, Spot from) {
    const auto most = static_cast<std::size_t>(control.doctrine.partyMost);
    const auto fewest = static_cast<std::size_t>(control.doctrine.partyFewest);
    const std::size_t size = room.enemy ? 2 * most : std::min(most, spare / 2);
    return size >= fewest && spare >= size + fewest && nextRoom(control, from, room.number) ? size : spare;
}

void reinforce(SquadControl& control, RoomParty& party, const std::vector<SquadMember*>& newcomers) {
    std::ranges::transform(newcomers, std::back_inserter(party.members), &SquadMember::id);
    RoomDrill(control, party).stackUp(newcomers);
}

void joinNearestParty(SquadControl& control, const std::vector<SquadMember*>& spare) {
    const auto nearest = std::ranges::min_element(control.plan.parties, {}, [&](const RoomParty& party) {
        return roughWalkM(spare.front()->position, centreOf(party.entries.front().threshold));
    });
    if (nearest != control.plan.parties.end()) {
        reinforce(control, *nearest, spare);
    }
}

/// Finds work for some of those who are spare. False if there is no room for them to take.
bool formParty(SquadControl& control, std::vector<SquadMember*> spare) {
    const UncheckedRoom* room = nextRoom(control, spare.front()->position);
    // The search goes on while a room is near the leader, so someone has to take that one.
    if (!room && control.plan.parties.empty()) {
        room = nextRoom(control, control.board.member(control.board.leader).position);
    }
    if (!room || (spare.size() == 1 && !control.plan.parties.empty())) {
        joinNearestParty(control, spare);
        return false;
    }
    const Spot centre = roomNumbered(control.field, room->number).centre;
    std::ranges::sort(spare, {}, [&](const SquadMember* member) {
        return std::pair(roughWalkM(member->position, centre), member->id);
    });
    const Spot from = spare.front()->position;
    const std::optional<RoomApproach> approach = approachTo(control, from, *room);
    if (!approach || control.board.search.find(approach->room)->putOffUntil > control.now) {
        control.board.search.putOff(room->number, control.now);
        return true;
    }
    spare.resize(partySize(control, spare.size(), *control.board.search.find(approach->room), from));
    if (RoomParty* party = partyOn(control, approach->room)) {
        reinforce(control, *party, spare);
        return true;
    }
    RoomParty& party = control.plan.parties.emplace_back(RoomParty{.room = approach->room});
    std::ranges::transform(spare, std::back_inserter(party.members), &SquadMember::id);
    RoomDrill(control, party).begin(approach->entry);
    return true;
}

/// False if there is nothing left to do.
bool runParties(SquadControl& control) {
    std::vector<RoomParty>& parties = control.plan.parties;
    for (auto party = parties.begin(); party != parties.end();) {
        std::erase_if(party->members, [&](AgentId id) {
            return !control.board.member(id).active || control.board.member(id).takenOver;
        });
        const bool hasWork = !party->members.empty() && control.board.search.isUnchecked(party->room);
        party = hasWork && RoomDrill(control, *party).advance() ? party + 1 : parties.erase(party);
    }
    // One party's orders may have ended another's work.
    std::erase_if(parties, [&](const RoomParty& party) { return !control.board.search.isUnchecked(party.room); });
    for (int i = 0; i < mostPartiesAtOnce; ++i) {
        if (const std::vector<SquadMember*> spare = unassigned(control); spare.empty() || !formParty(control, spare)) {
            break;
        }
    }
    if (!parties.empty()) {
        control.plan.target = roomNumbered(control.field, parties.front().room).centre;
    }
    return !parties.empty() || nextRoom(control, control.board.member(control.board.leader).position) != nullptr;
}

} // namespace

void reviewSearch(SquadControl& control) {
    const Repertoire& repertoire = control.leadership.repertoire;
    // Those who hold a place know that its rooms are clear until they see or hear otherwise.
    if (!repertoire.holdsGround && (repertoire.searchesRooms || control.now >= control.doctrine.searchRoomsAfter)) {
        control.board.search.brief(control.field);
    }
    control.board.survey(control.field, control.now);
}

Spot placeToSearch(SquadControl& control) {
    const Spot from = control.board.member(control.board.leader).position;
    const UncheckedRoom* room =
        control.board.search.nearest(control.field, from, control.now, [](const UncheckedRoom&) { return true; });
    return room ? room->spotToSee(control.field) : control.board.groundToSearch(control.field, control.centre());
}

bool roomAtHand(const SquadControl& control) {
    const Spot from = control.board.member(control.board.leader).position;
    return control.board.search.nearest(control.field, from, control.now, [&](const UncheckedRoom& room) {
        return matters(control, room.number) && isNearRoom(control, from, room.number);
    }) != nullptr;
}

void beginClearing(SquadControl& control) {
    control.enter(Phase::ClearRooms);
    control.plan.parties.clear();
    runParties(control);
    // Beasts and the like know no drill, and make for the nearest room by themselves.
    for (SquadMember* member : control.board.team()) {
        if (!member->takesRoles) {
            control.task(*member, Signal::Clear, member->position,
                         control.plan.target.value_or(control.field.objective));
        }
    }
}

bool continueClearing(SquadControl& control) {
    if (!runParties(control)) {
        return false;
    }
    if (clearsEverywhere(control)) {
        return true;
    }
    const std::optional<EnemyGroup> outside = positionToAttack(control);
    return control.inPhase() < control.doctrine.clearingMost &&
           !(outside && (outside->dugIn || outside->strength > 1 || control.underFire(control.board.team())));
}

} // namespace lw::battle
