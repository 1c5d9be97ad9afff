#include "battle/squad/room_drill.hpp"

#include "battle/field/queries.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

constexpr double atStackM = 1.6;
/// Those who are this near to the way in go with the first, and the others follow when they come up.
constexpr double nearEntryM = 7;
/// The inside of a building is learnt on the way, so the entry is chosen again this often once it is this near.
constexpr Duration reviewPeriod = 3s;
constexpr double reviewWithinM = 20;
/// Long enough for the order to arrive, a look round the frame, and word of what it showed.
constexpr Duration peekTime = 1500ms;
constexpr Duration throwMost = 5s;
constexpr Duration blowMost = 12s;
constexpr std::size_t fewestToSplit = 4;

class Drill {
public:
    Drill(SquadControl& control, RoomParty& party, const UncheckedRoom& room)
        : control_(control), field_(control.field), party_(party), room_(room) {
        for (const AgentId id : party.members) {
            members_.push_back(&control.board.member(id));
        }
    }

    void begin(const RoomEntry& entry) {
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

    /// Shares them out between the entries, the nearest first and the Leader last.
    void stackUp(std::vector<SquadMember*> waiting) {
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

    bool advance() {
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

private:
    void enter(DrillStage stage) {
        party_.stage = stage;
        party_.stageBegan = control_.now;
    }

    Duration inStage() const { return control_.now - party_.stageBegan; }
    const RoomEntry& mainEntry() const { return party_.entries.front(); }
    bool isInside(const SquadMember& member) const { return field_.at(member.position).room == party_.room; }

    SquadMember* opener() const {
        const auto found = std::ranges::find(members_, party_.opener, &SquadMember::id);
        return found == members_.end() ? nullptr : *found;
    }

    static void sortByNearness(std::span<SquadMember*> members, Spot to) {
        std::ranges::sort(members, {}, [to](const SquadMember* member) {
            return std::tuple(member->role == Role::Leader, roughWalkM(member->position, to), member->id);
        });
    }

    /// The enemy is likely to be in the last room that is left to search.
    bool expectsEnemy() const { return room_.enemy || control_.board.search.rooms().size() == 1; }

    /// Upstairs it holes the floor, so there it takes more than a guess.
    bool isWorthAGrenade() const {
        return !mainEntry().isByStairs() &&
               (mainEntry().inside.level == 0 ? party_.expectsEnemy : room_.enemy.has_value());
    }

    bool holdsSomeoneToSpare() const {
        const auto isHere = [&](Spot spot) { return roomAt(field_, spot) == party_.room; };
        const auto isWantedHere = [&](const EnemyReport& enemy) {
            return enemy.captureValue == CaptureValue::Wanted && isHere(enemy.position);
        };
        return (room_.enemy && isWantedHere(*room_.enemy)) ||
               std::ranges::any_of(control_.board.sightings(), isWantedHere) ||
               std::ranges::any_of(control_.board.members, [&](const SquadMember& mate) {
                   return (mate.active || mate.down) && isInside(mate);
               });
    }

    static bool hasExplosive(const SquadMember* member) { return member->grenades + member->rockets > 0; }

    std::vector<RoomEntry> chooseEntries(const RoomEntry& first) const {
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

    void putOpenerFirst(std::vector<SquadMember*>& stack) {
        const auto found = std::ranges::find_if(stack, [&](const SquadMember* member) {
            return mainEntry().throughWall ? hasExplosive(member) : member->grenades > 0;
        });
        if (found != stack.end() && (party_.expectsEnemy || roughWalkM((*found)->position, stack.front()->position) < nearEntryM)) {
            party_.opener = (*found)->id;
            std::rotate(stack.begin(), found, found + 1);
        }
    }

    /// Chooses the entries again by what has been seen since. False if another room has to come first.
    bool review() {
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

    static bool isStacked(const SquadMember* member) {
        return member->tasking && withinOnLevel(member->position, member->tasking->post, atStackM);
    }

    bool stack() {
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
        // Two are enough to look into a room in which nobody is expected.
        if (!party_.expectsEnemy || stacked == members_.size() ||
            control_.now - *party_.pairStackedAt >= control_.doctrine.stackWait) {
            control_.events.record(Stacked{control_.leadership.side, centreOf(mainEntry().threshold),
                                           static_cast<int>(stacked), party_.expectsEnemy});
            open();
        }
        return true;
    }

    /// The nearest to the way in who `suits`, if any is near enough to reach it.
    SquadMember* firstAtDoor(auto suits) const {
        std::vector<SquadMember*> file = members_;
        sortByNearness(file, centreOf(mainEntry().threshold));
        const auto found = std::ranges::find_if(file, [&](const SquadMember* member) {
            return member->tasking && member->tasking->wayIn == centreOf(mainEntry().threshold) &&
                   member->tasking->isAtWayIn(member->position) && suits(*member);
        });
        return found == file.end() ? nullptr : *found;
    }

    void open() {
        if (SquadMember* sapper = opener(); sapper && sapper->tasking && mainEntry().throughWall) {
            control_.task(*sapper, Signal::Blow, *sapper->tasking);
        }
        if (mainEntry().throughWall) {
            enter(DrillStage::Blow);
        } else if (const SquadMember* first = firstAtDoor([](const SquadMember&) { return true; });
                   first && !mainEntry().isByStairs() && !room_.isHeldAt(control_.now)) {
            control_.tell(*first, Signal::Peek);
            enter(DrillStage::Peek);
        } else {
            throwOrGoIn();
        }
    }

    void throwOrGoIn() {
        party_.expectsEnemy = expectsEnemy();
        SquadMember* thrower = firstAtDoor([](const SquadMember& member) { return member.grenades > 0; });
        if (!thrower || !isWorthAGrenade() || holdsSomeoneToSpare()) {
            goIn();
            return;
        }
        Tasking order = *thrower->tasking;
        order.mark = grenadeMark(field_, room_, mainEntry());
        control_.task(*thrower, Signal::ThrowIn, order);
        party_.opener = thrower->id;
        enter(DrillStage::Throw);
    }

    bool awaitCharge() {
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

    void goIn() {
        enter(DrillStage::Enter);
        party_.reviewedAt = control_.now;
        const int sent = sendIn();
        control_.events.record(WentIn{control_.leadership.side, centreOf(mainEntry().threshold), sent,
                                      static_cast<int>(party_.entries.size()), party_.expectsEnemy});
    }

    static bool wasSentIn(const SquadMember* member) { return member->tasking && member->tasking->goesIn; }

    /// Sends in those who are at hand, for as long as there is space, and tells how many that was.
    int sendIn() {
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
                return member->tasking && (member->tasking->goesIn || member->tasking->wayIn != door ||
                                           !withinOnLevel(member->position, door, nearEntryM));
            });
            sortByNearness(file, door);
            Duration delay{};
            auto next = file.begin();
            for (const Spot post : cornerPosts(field_, party_.room, entry, file.size(), taken)) {
                const Tasking order{.post = post, .mark = room_.spotToSee(field_), .wayIn = door, .goesIn = true};
                control_.task(**next++, Signal::Clear, order, delay);
                taken.push_back(post);
                delay += control_.doctrine.entryTurn;
                ++sent;
            }
        }
        return sent;
    }

    bool search() {
        const bool held = room_.isHeldAt(control_.now);
        if (inStage() > control_.doctrine.roomMost) {
            if (std::ranges::none_of(members_, [&](const SquadMember* member) { return isInside(*member); })) {
                control_.board.search.putOff(party_.room, control_.now);
            } else if (!held) {
                control_.board.markChecked(field_, party_.room);
            }
            return false;
        }
        if (control_.now - party_.reviewedAt < reviewPeriod) {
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

    void sendPairToLook() {
        const Spot unseen = room_.spotToSee(field_);
        std::vector<SquadMember*> lookers = members_;
        sortByNearness(lookers, unseen);
        lookers.resize(std::min<std::size_t>(lookers.size(), 2));
        for (SquadMember* member : lookers) {
            if (!wasSentIn(member) || member->tasking->post != unseen) {
                control_.task(
                    *member, Signal::Clear,
                    {.post = unseen, .mark = unseen, .wayIn = centreOf(mainEntry().threshold), .goesIn = true});
            }
        }
    }

    SquadControl& control_;
    const Field& field_;
    RoomParty& party_;
    const UncheckedRoom& room_;
    std::vector<SquadMember*> members_;
};

} // namespace

void beginDrill(SquadControl& control, RoomParty& party, const RoomApproach& approach) {
    party.room = approach.room;
    Drill(control, party, *control.board.search.find(party.room)).begin(approach.entry);
}

void reinforce(SquadControl& control, RoomParty& party, std::span<SquadMember* const> newcomers) {
    for (const SquadMember* member : newcomers) {
        party.members.push_back(member->id);
    }
    Drill(control, party, *control.board.search.find(party.room)).stackUp({newcomers.begin(), newcomers.end()});
}

bool continueDrill(SquadControl& control, RoomParty& party) {
    const UncheckedRoom* room = control.board.search.find(party.room);
    return room != nullptr && !party.members.empty() && Drill(control, party, *room).advance();
}

} // namespace lw::battle
