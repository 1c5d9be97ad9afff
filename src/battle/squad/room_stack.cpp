#include "battle/squad/room_drill.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

constexpr double atStackM = 1.6;
/// Unless an enemy is expected, only those who are this near are waited for.
constexpr double comingUpM = 14;
/// Someone with a grenade goes first in the stack, unless that means waiting for a walk this long.
constexpr double waitForGrenadeM = 7;
/// The inside of a building is learnt on the way, so the entry is chosen again this often once it is this near.
constexpr Duration reviewPeriod = 3s;
constexpr double reviewWithinM = 20;
constexpr std::size_t fewestToSplit = 4;

bool hasExplosive(const SquadMember* member) {
    return member->grenades + member->rockets > 0;
}

bool isStacked(const SquadMember* member) {
    return member->tasking && withinOnLevel(member->position, member->tasking->post, atStackM);
}

} // namespace

void RoomDrill::begin(const RoomEntry& entry) {
    party_.expectsEnemy = expectsEnemy();
    party_.entries = chooseEntries(entry);
    party_.reviewedAt = control_.now;
    party_.pairStackedAt.reset();
    enter(DrillStage::Stack);
    if (entry.threshold != entry.inside) {
        stackUp(members_);
        return;
    }
    for (SquadMember* member : members_) {
        member->tasking.reset();
    }
    enter(DrillStage::Enter);
    sendIn();
}

std::vector<RoomEntry> RoomDrill::chooseEntries(const RoomEntry& first) const {
    if (!room_.enemy || first.isByStairs() || first.threshold == first.inside) {
        return {first};
    }
    const OtherEntries others = otherEntries(control_, party_.room, first);
    const bool covered = isCovered(control_, room_, first);
    if (others.door && members_.size() >= fewestToSplit) {
        return {first, *others.door};
    }
    if (others.door) {
        return {covered && !isCovered(control_, room_, *others.door) ? *others.door : first};
    }
    const bool canBlow =
        others.wall && !party_.triedWall && !holdsSomeoneToSpare() && std::ranges::any_of(members_, hasExplosive);
    return {covered && canBlow ? *others.wall : first};
}

void RoomDrill::stackUp(std::vector<SquadMember*> waiting) {
    party_.opener = party_.stage == DrillStage::Stack ? AgentId{} : party_.opener;
    const std::size_t ahead = members_.size() - waiting.size();
    for (std::size_t i = 0; i < party_.entries.size() && !waiting.empty(); ++i) {
        const RoomEntry& entry = party_.entries[i];
        const std::size_t left = party_.entries.size() - i;
        const std::size_t count = (waiting.size() + left - 1) / left;
        sortByNearness(waiting, centreOf(entry.threshold));
        if (i == 0 && party_.stage == DrillStage::Stack) {
            putOpenerFirst(waiting);
        }
        const std::vector<Spot> posts = stackPosts(control_, entry, ahead + count);
        for (std::size_t place = 0; place < count; ++place) {
            const Spot post = posts[ahead + place];
            // Whoever is nearest takes it, so that the two files do not cross.
            if (waiting[place]->id != party_.opener) {
                sortByNearness(std::span(waiting).first(count).subspan(place), post);
            }
            control_.task(*waiting[place], Signal::Stack,
                          {.post = post, .mark = centreOf(entry.inside), .wayIn = centreOf(entry.threshold)});
        }
        waiting.erase(waiting.begin(), waiting.begin() + static_cast<std::ptrdiff_t>(count));
    }
}

void RoomDrill::putOpenerFirst(std::vector<SquadMember*>& stack) {
    const auto found = std::ranges::find_if(stack, [&](const SquadMember* member) {
        return mainEntry().throughWall ? hasExplosive(member) : member->grenades > 0;
    });
    if (found != stack.end() &&
        (party_.expectsEnemy || roughWalkM((*found)->position, stack.front()->position) < waitForGrenadeM)) {
        party_.opener = (*found)->id;
        std::rotate(stack.begin(), found, found + 1);
    }
}

bool RoomDrill::review() {
    const auto isOpen = [&](const RoomEntry& entry) {
        return field_.walkable(entry.inside) && field_[entry.inside].room == party_.room &&
               (entry.throughWall || field_.walkable(entry.threshold));
    };
    const auto hasPost = [&](const SquadMember* member) {
        return member->tasking && field_.walkable(cellAt(member->tasking->post));
    };
    const bool sound = std::ranges::all_of(party_.entries, isOpen) && std::ranges::all_of(members_, hasPost) &&
                       party_.expectsEnemy == expectsEnemy();
    const Spot door = centreOf(mainEntry().threshold);
    const Spot from = std::ranges::min(members_, {}, [&](const SquadMember* member) {
                          return isInside(*member) ? -1 : roughWalkM(member->position, door);
                      })->position;
    const bool due = control_.now - party_.reviewedAt >= reviewPeriod && within(from, door, reviewWithinM) &&
                     !party_.pairStackedAt && party_.entries.size() == 1 && !mainEntry().throughWall;
    if (sound && !due && field_.at(from).room != party_.room) {
        return true;
    }
    party_.reviewedAt = control_.now;
    const std::optional<RoomApproach> approach = approachTo(control_, from, room_);
    if (!approach || approach->room != party_.room) {
        return false;
    }
    if (!sound || approach->entry.threshold != mainEntry().threshold) {
        const Duration began = party_.stageBegan;
        begin(approach->entry);
        party_.stageBegan = party_.stage == DrillStage::Stack ? began : party_.stageBegan;
    }
    return true;
}

bool RoomDrill::stack() {
    if (inStage() > control_.doctrine.stackMost) {
        control_.board.search.putOff(party_.room, control_.now);
        return false;
    }
    if (!review()) {
        return false;
    }
    const auto stacked = static_cast<std::size_t>(std::ranges::count_if(members_, isStacked));
    if (party_.stage != DrillStage::Stack || stacked < std::min<std::size_t>(2, members_.size())) {
        return true;
    }
    party_.pairStackedAt = party_.pairStackedAt.value_or(control_.now);
    // Whoever is still coming up would be in line with the door as it opened.
    const bool allUp = std::ranges::all_of(members_, [&](const SquadMember* member) {
        return isStacked(member) ||
               (!party_.expectsEnemy && !withinOnLevel(member->position, centreOf(mainEntry().threshold), comingUpM));
    });
    if (allUp || control_.now - *party_.pairStackedAt >= control_.doctrine.stackWait) {
        control_.events.record(Stacked{control_.leadership.side, centreOf(mainEntry().threshold),
                                       static_cast<int>(stacked), party_.expectsEnemy});
        open();
    }
    return true;
}

} // namespace lw::battle
