#include "battle/comms/blackboard.hpp"

#include <algorithm>
#include <stdexcept>

namespace lw::battle {
namespace {

/// So that a sector is a bit of one word.
constexpr int sectorsAcross = 8;

constexpr double closeLookM = 4;
constexpr Duration stillThere = 3s;

int sectorSideOf(const Field& field) {
    return (field.side() + sectorsAcross - 1) / sectorsAcross;
}

std::uint64_t sectorBit(const Field& field, Cell cell) {
    const int sectorSide = sectorSideOf(field);
    return std::uint64_t{1} << static_cast<unsigned>(cell.y / sectorSide * sectorsAcross + cell.x / sectorSide);
}

/// A cell under the sky, near the middle of a sector, on which one can stand.
std::optional<Cell> openGroundIn(const Field& field, int sector) {
    const int sectorSide = sectorSideOf(field);
    const Cell middle{sector % sectorsAcross * sectorSide + sectorSide / 2,
                      sector / sectorsAcross * sectorSide + sectorSide / 2};
    for (const Cell step : neighbours) {
        if (const Cell cell = middle + step + step; field.walkable(cell) && field[cell].room == 0) {
            return cell;
        }
    }
    return std::nullopt;
}

template <class Members>
auto& memberAmong(Members& members, AgentId id) {
    // They join in the order of their ids, and most of a side joins at once.
    if (const std::size_t guess = members.empty() ? 0 : id.number - members.front().id.number;
        guess < members.size() && members[guess].id == id) {
        return members[guess];
    }
    const auto found = std::ranges::lower_bound(members, id, {}, &SquadMember::id);
    if (found == members.end() || found->id != id) {
        throw std::out_of_range("not a member of this side");
    }
    return *found;
}

} // namespace

SquadMember& Blackboard::member(AgentId id) {
    return memberAmong(members, id);
}

const SquadMember& Blackboard::member(AgentId id) const {
    return memberAmong(members, id);
}

std::vector<SquadMember*> Blackboard::team() {
    std::vector<SquadMember*> found;
    found.reserve(members.size());
    for (SquadMember& each : members) {
        if (each.active && each.followsLeader) {
            found.push_back(&each);
        }
    }
    return found;
}

std::vector<SquadMember*> Blackboard::team(Role role) {
    std::vector<SquadMember*> found = team();
    std::erase_if(found, [role](const SquadMember* each) { return each->role != role || !each->takesRoles; });
    return found;
}

std::vector<Spot> Blackboard::claimsBut(AgentId id) const {
    std::vector<Spot> claims;
    for (const SquadMember& each : members) {
        if (each.active && each.id != id && each.claim) {
            claims.push_back(*each.claim);
        }
    }
    return claims;
}

std::optional<int> Blackboard::passTurn() {
    const auto canMove = [](const SquadMember& each) { return each.active && !each.takenOver && !each.ready; };
    if (std::ranges::any_of(members, [&](const SquadMember& each) { return canMove(each) && each.hasTurn; })) {
        return std::nullopt;
    }
    std::optional<int> chosen;
    Duration longestStill = Duration::max();
    for (const SquadMember& asker : members) {
        if (!canMove(asker) || !asker.asksTurn) {
            continue;
        }
        Duration groupStillSince = asker.stillSince;
        for (const SquadMember& each : members) {
            if (canMove(each) && each.group == asker.group) {
                groupStillSince = std::max(groupStillSince, each.stillSince);
            }
        }
        if (groupStillSince < longestStill) {
            longestStill = groupStillSince;
            chosen = asker.group;
        }
    }
    for (SquadMember& each : members) {
        each.hasTurn = canMove(each) && each.group == chosen;
        each.asksTurn = each.asksTurn && !each.hasTurn;
    }
    return chosen;
}

Spot Blackboard::slotOf(AgentId id) const {
    const SquadMember& guide = member(leader);
    int place = 0;
    for (const SquadMember& each : members) {
        place += each.active && each.followsLeader && each.id != leader && each.id <= id ? 1 : 0;
    }
    const Vec2 ahead = direction(guide.position, guide.tasking ? guide.tasking->post : guide.position);
    const int rank = (place + 1) / 2;
    const Vec2 outwards = rightOf(ahead) * (place % 2 == 0 ? 1 : -1);
    switch (formation) {
    case Formation::Column: return guide.position - ahead * (2.2 * place);
    case Formation::Wedge: return guide.position + (outwards - ahead) * (2.5 * rank);
    case Formation::Line: break;
    }
    return guide.position + outwards * (3.5 * rank);
}

void Blackboard::report(const EnemyReport& sighting) {
    if (std::ranges::find(fallen_, sighting.id) != fallen_.end()) {
        return;
    }
    const auto known = std::ranges::find(sightings_, sighting.id, &EnemyReport::id);
    if (sighting.gone) {
        fallen_.push_back(sighting.id);
        search.forgetEnemy(sighting.id);
        std::erase_if(sightings_, [&](const EnemyReport& each) { return each.id == sighting.id; });
    } else if (known == sightings_.end()) {
        sightings_.push_back(sighting);
    } else if (sighting.at > known->at) {
        *known = sighting;
    }
}

void Blackboard::survey(const Field& field, Duration now) {
    std::erase_if(sightings_, [&](const EnemyReport& sighting) { return sighting.fadedBy(now); });
    for (const SquadMember& each : members) {
        if (!each.active) {
            continue;
        }
        searchedSectors_ |= sectorBit(field, cellAt(each.position));
        std::erase_if(warnings, [&](Spot warning) { return within(warning, each.position, 2 * closeLookM); });
        std::erase_if(sightings_, [&](const EnemyReport& sighting) {
            return now - sighting.at > stillThere && withinOnLevel(sighting.position, each.position, closeLookM) &&
                   roomAt(field, sighting.position) == 0;
        });
    }
    search.follow(field, sightings_);
}

void Blackboard::markChecked(const Field& field, RoomNumber room) {
    search.markChecked(room);
    std::erase_if(sightings_, [&](const EnemyReport& sighting) { return roomAt(field, sighting.position) == room; });
}

Spot Blackboard::groundToSearch(const Field& field, Spot from) {
    constexpr double searchRadiusM = 45;
    std::optional<Spot> best;
    const auto distanceScore = [&](Spot point) {
        return distance(from, point) + 1.5 * distance(field.objective, point);
    };
    for (int sector = 0; sector < sectorsAcross * sectorsAcross; ++sector) {
        const std::optional<Cell> cell = openGroundIn(field, sector);
        if (cell && (searchedSectors_ & sectorBit(field, *cell)) == 0 &&
            within(centreOf(*cell), field.objective, searchRadiusM) &&
            (!best || distanceScore(centreOf(*cell)) < distanceScore(*best))) {
            best = centreOf(*cell);
        }
    }
    if (!best) {
        searchedSectors_ = 0;
    }
    return best.value_or(field.objective);
}

} // namespace lw::battle
