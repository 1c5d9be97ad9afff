#include "battle/squad/room_drill.hpp"

#include <algorithm>
#include <tuple>

namespace lw::battle {
namespace {

/// Those who are this near to the way in go with the first, and the others follow when they come up.
constexpr double nearEntryM = 7;
/// Long enough for the order to arrive, a look round the frame, and word of what it showed.
constexpr Duration peekTime = 1500ms;
constexpr Duration throwMost = 5s;
constexpr Duration blowMost = 12s;
/// How often those inside are sent further.
constexpr Duration pressOnPeriod = 3s;

bool wasSentIn(const SquadMember* member) {
    return member->tasking && member->tasking->goesIn();
}

} // namespace

RoomDrill::RoomDrill(SquadControl& control, RoomParty& party)
    : control_(control), field_(control.field), party_(party), room_(*control.board.search.find(party.room)) {
    for (const AgentId id : party.members) {
        members_.push_back(&control.board.member(id));
    }
}

bool RoomDrill::advance() {
    switch (party_.stage) {
    case DrillStage::Stack: return stack();
    case DrillStage::Peek:
        if (room_.enemy || inStage() >= peekTime) {
            throwOrGoIn();
        }
        return true;
    case DrillStage::Blow: return awaitCharge();
    case DrillStage::Throw:
        if (!opener() || opener()->ready || inStage() > throwMost) {
            goIn();
        }
        return true;
    case DrillStage::Enter: break;
    }
    return search();
}

void RoomDrill::enter(DrillStage stage) {
    party_.stage = stage;
    party_.stageBegan = control_.now;
}

SquadMember* RoomDrill::opener() const {
    const auto found = std::ranges::find(members_, party_.opener, &SquadMember::id);
    return found == members_.end() ? nullptr : *found;
}

void RoomDrill::sortByNearness(std::span<SquadMember*> members, Spot to) {
    std::ranges::sort(members, {}, [to](const SquadMember* member) {
        return std::tuple(member->role == Role::Leader, roughWalkM(member->position, to), member->id);
    });
}

bool RoomDrill::expectsEnemy() const {
    return room_.enemy || control_.board.search.rooms().size() == 1;
}

bool RoomDrill::holdsSomeoneToSpare() const {
    const auto isHere = [&](Spot spot) { return roomAt(field_, spot) == party_.room; };
    const auto isWantedHere = [&](const EnemyReport& enemy) {
        return enemy.captureValue == CaptureValue::Wanted && isHere(enemy.position);
    };
    return (room_.enemy && isWantedHere(*room_.enemy)) ||
           std::ranges::any_of(control_.board.sightings(), isWantedHere) ||
           std::ranges::any_of(control_.board.members,
                               [&](const SquadMember& mate) { return (mate.active || mate.down) && isInside(mate); });
}

SquadMember* RoomDrill::firstAtDoor(bool withGrenade) const {
    std::vector<SquadMember*> file = members_;
    sortByNearness(file, centreOf(mainEntry().threshold));
    const auto found = std::ranges::find_if(file, [&](const SquadMember* member) {
        return member->tasking && member->tasking->wayIn == centreOf(mainEntry().threshold) &&
               member->tasking->isAtWayIn(member->position) && (!withGrenade || member->grenades > 0);
    });
    return found == file.end() ? nullptr : *found;
}

void RoomDrill::open() {
    if (SquadMember* sapper = opener(); sapper && sapper->tasking && mainEntry().throughWall) {
        Tasking order = *sapper->tasking;
        order.duty = DoorDuty::Open;
        control_.task(*sapper, Signal::Blow, order);
    }
    if (mainEntry().throughWall) {
        enter(DrillStage::Blow);
    } else if (const SquadMember* first = firstAtDoor(false);
               first && !mainEntry().isByStairs() && !room_.isHeldAt(control_.now)) {
        control_.tell(*first, Signal::Peek);
        enter(DrillStage::Peek);
    } else {
        throwOrGoIn();
    }
}

bool RoomDrill::isWorthAGrenade() const {
    return !mainEntry().isByStairs() && (mainEntry().inside.level == 0 ? party_.expectsEnemy : room_.enemy.has_value());
}

void RoomDrill::throwOrGoIn() {
    party_.expectsEnemy = expectsEnemy();
    SquadMember* thrower = firstAtDoor(true);
    if (!thrower || !isWorthAGrenade() || holdsSomeoneToSpare()) {
        goIn();
        return;
    }
    Tasking order = *thrower->tasking;
    order.duty = DoorDuty::Open;
    order.mark = grenadeMark(field_, room_, mainEntry());
    control_.task(*thrower, Signal::ThrowIn, order);
    party_.opener = thrower->id;
    enter(DrillStage::Throw);
}

bool RoomDrill::awaitCharge() {
    party_.triedWall = true;
    if (field_.walkable(mainEntry().threshold)) {
        control_.events.record(WallBlown{control_.leadership.side, centreOf(mainEntry().threshold)});
        goIn();
    } else if (inStage() > blowMost) {
        const std::optional<RoomApproach> approach = approachTo(control_, members_.front()->position, room_);
        if (!approach || approach->room != party_.room) {
            return false;
        }
        begin(approach->entry);
    }
    return true;
}

void RoomDrill::goIn() {
    enter(DrillStage::Enter);
    party_.reviewedAt = control_.now;
    const int sent = sendIn();
    control_.events.record(WentIn{control_.leadership.side, centreOf(mainEntry().threshold), sent,
                                  static_cast<int>(party_.entries.size()), party_.expectsEnemy});
}

int RoomDrill::sendIn() {
    std::vector<Spot> taken;
    for (const SquadMember* member : members_) {
        if (wasSentIn(member)) {
            taken.push_back(member->tasking->post);
        }
    }
    int sent = 0;
    for (const RoomEntry& entry : party_.entries) {
        const Spot door = centreOf(entry.threshold);
        std::vector<SquadMember*> file = members_;
        std::erase_if(file, [&](const SquadMember* member) {
            return member->tasking && (member->tasking->goesIn() || member->tasking->wayIn != door ||
                                       !withinOnLevel(member->position, door, nearEntryM));
        });
        sortByNearness(file, door);
        Duration delay{};
        auto next = file.begin();
        for (const Spot post : cornerPosts(field_, party_.room, entry, file.size(), taken)) {
            const Tasking order{.post = post, .mark = room_.spotToSee(field_), .wayIn = door, .duty = DoorDuty::GoIn};
            control_.task(**next++, Signal::Clear, order, delay);
            taken.push_back(post);
            delay += control_.doctrine.entryTurn;
            ++sent;
        }
    }
    return sent;
}

bool RoomDrill::search() {
    const bool held = room_.isHeldAt(control_.now);
    if (inStage() > control_.doctrine.roomMost) {
        if (std::ranges::none_of(members_, [&](const SquadMember* member) { return isInside(*member); })) {
            control_.board.search.putOff(party_.room, control_.now);
        } else if (!held) {
            control_.board.markChecked(field_, party_.room);
        }
        return false;
    }
    if (control_.now - party_.reviewedAt < pressOnPeriod) {
        return true;
    }
    party_.reviewedAt = control_.now;
    sendIn();
    const bool fighting = held && std::ranges::any_of(members_, [&](const SquadMember* member) {
                              return lineOfFire(field_, member->position, room_.enemy->position);
                          });
    if (!fighting) {
        sendPairToLook();
    }
    return true;
}

void RoomDrill::sendPairToLook() {
    const Spot unseen = room_.spotToSee(field_);
    std::vector<SquadMember*> lookers = members_;
    sortByNearness(lookers, unseen);
    lookers.resize(std::min<std::size_t>(lookers.size(), 2));
    for (SquadMember* member : lookers) {
        if (!wasSentIn(member) || member->tasking->post != unseen) {
            control_.task(
                *member, Signal::Clear,
                {.post = unseen, .mark = unseen, .wayIn = centreOf(mainEntry().threshold), .duty = DoorDuty::GoIn});
        }
    }
}

} // namespace lw::battle
