#include "geoscape/human/human_base.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace lw::geoscape {

Named<CraftId> namedAircraft(const Flight& flight) {
    return {flight.id, fmt::format("{}-{}", flight.type->name, flight.id.serial.number)};
}

HumanBase::HumanBase(BaseId id, std::string name, earth::Position position)
    : id_(id), name_(std::move(name)), position_(position) {}

void HumanBase::post(NoticeKind kind, const Craft& craft, Newsdesk& news) const {
    news.post(
        {.kind = kind, .place = craft.flight().position, .aircraft = namedAircraft(craft.flight()), .base = named()});
}

void HumanBase::update(const Airspace& sky, Newsdesk& news) {
    for (Craft& craft : aircraft_) {
        const bool inService = craft.isIn(StateKind::InBase) && craft.flight().timer;
        craft.update(sky);
        if (inService && !craft.flight().timer) {
            post(NoticeKind::AircraftReady, craft, news);
        }
    }
}

void HumanBase::sense(const Airspace& sky, Newsdesk& news) {
    for (Craft& craft : aircraft_) {
        if (!craft.flight().isAirborne()) {
            continue;
        }
        const bool outbound = !craft.isIn(StateKind::ReturningToBase);
        craft.sense(sky);
        if (craft.isIn(StateKind::InBase)) {
            standDown(craft, sky, news);
        } else if (outbound && craft.isIn(StateKind::ReturningToBase) && craft.flight().isLowOnFuel()) {
            post(NoticeKind::FuelLow, craft, news);
        }
    }
}

void HumanBase::standDown(Craft& craft, const Airspace& sky, Newsdesk& news) {
    craft.assign(MissionKind::Standby, {}, sky);
    for (Soldier& soldier : soldiers_) {
        if (soldier.aboard == craft.id()) {
            soldier.aboard.reset();
        }
    }
    post(NoticeKind::AircraftHome, craft, news);
}

void HumanBase::finishBuilding(Newsdesk& news) {
    for (const auto& type : facilities_.finishDue(news.now())) {
        news.post({.kind = NoticeKind::FacilityBuilt, .place = position_, .base = named(), .subject = type->name});
    }
}

int HumanBase::freeBerths() const {
    return facilities_.total(&rules::FacilityType::berths) - static_cast<int>(aircraft_.size());
}

int HumanBase::freeBeds() const {
    return facilities_.total(&rules::FacilityType::beds) - static_cast<int>(soldiers_.size());
}

Money HumanBase::upkeep(const rules::CampaignRules& rules) const {
    Money sum = facilities_.total(&rules::FacilityType::upkeep) + rules.soldierUpkeep * std::ssize(soldiers_);
    for (const Craft& craft : aircraft_) {
        sum = sum + craft.flight().type->upkeep;
    }
    return sum;
}

Craft& HumanBase::addAircraft(Flight flight, const Airspace& sky) {
    flight.home = position_;
    return aircraft_.emplace_back(std::move(flight), MissionKind::Standby, Orders{}, sky);
}

void HumanBase::removeSoldier(SoldierId id) {
    std::erase_if(soldiers_, [&](const Soldier& soldier) { return soldier.id == id; });
}

void HumanBase::removeAircraft(CraftId id) {
    std::erase_if(aircraft_, [&](const Craft& craft) { return craft.id() == id; });
    std::erase_if(soldiers_, [&](const Soldier& soldier) { return soldier.aboard == id; });
}

Craft& HumanBase::handOver(CraftId id, HumanBase& other) {
    std::ranges::copy_if(soldiers_, std::back_inserter(other.soldiers_),
                         [&](const Soldier& soldier) { return soldier.aboard == id; });
    Craft& moved = other.aircraft_.emplace_back(std::move(*std::ranges::find(aircraft_, id, &Craft::id)));
    moved.flight().home = other.position_;
    moved.flight().passed.clear();
    removeAircraft(id);
    return moved;
}

std::vector<const Soldier*> HumanBase::garrison(GameTime now) const {
    std::vector<const Soldier*> present;
    for (const Soldier& soldier : soldiers_) {
        if (!soldier.aboard && soldier.fitAt <= now) {
            present.push_back(&soldier);
        }
    }
    return present;
}

std::vector<const Soldier*> HumanBase::squadOf(const Craft& transport, GameTime now) const {
    std::vector<const Soldier*> squad;
    if (!transport.isIn(StateKind::InBase)) {
        for (const Soldier& soldier : soldiers_) {
            if (soldier.aboard == transport.id() && soldier.fitAt <= now) {
                squad.push_back(&soldier);
            }
        }
        return squad;
    }
    // The first of each role boards before the second of any.
    std::multimap<int, const Soldier*> queue;
    PerEnum<rules::Role, int> called;
    for (const Soldier* soldier : garrison(now)) {
        queue.emplace(called[soldier->role]++, soldier);
    }

    for (const auto& [turn, soldier] : queue) {
        if (std::ssize(squad) < transport.flight().type->seats) {
            squad.push_back(soldier);
        }
    }
    return squad;
}

void HumanBase::board(const Craft& transport, GameTime now) {
    const std::vector<const Soldier*> squad = squadOf(transport, now);
    for (Soldier& soldier : soldiers_) {
        if (std::ranges::find(squad, &soldier) != squad.end()) {
            soldier.aboard = transport.id();
        }
    }
}

} // namespace lw::geoscape
