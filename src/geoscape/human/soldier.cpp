#include "geoscape/human/soldier.hpp"

namespace lw::geoscape {

int Soldier::kills() const {
    int sum = earlierKills;
    for (const ServiceEntry& entry : record) {
        sum += entry.kills;
    }
    return sum;
}

void Soldier::addService(ServiceEntry entry) {
    if (record.size() >= mostTours) {
        ++earlierBattles;
        earlierKills += record.front().kills;
        record.erase(record.begin());
    }
    record.push_back(std::move(entry));
}

int Soldier::timesDone(rules::Deed deed) const {
    if (deed == rules::Deed::Fought || deed == rules::Deed::Killed) {
        return deed == rules::Deed::Fought ? battles() : kills();
    }
    return deeds.contains(deed) ? deeds.at(deed) : 0;
}

double Soldier::fatigue(GameTime now, const rules::SoldieringRules& rules) const {
    return std::clamp(inDays(restedAt - now) / inDays(rules.mostFatigue), 0.0, 1.0);
}

PerEnum<rules::Skill, double> Soldier::form(GameTime now, const rules::GeoRules& rules) const {
    const rules::SoldieringRules& soldiering = rules.people.soldiering;
    const auto rank = rules.rankAt(experience());
    const double tired = fatigue(now, soldiering);
    const double shaken = tired * soldiering.fatigueNerve + (now < grievesUntil ? soldiering.griefNerve : 0);
    return {{std::max(0.0, aim - tired * soldiering.fatigueAim),
             std::clamp(nerve + (rank ? rank->nerve : 0) - shaken, 0.0, 1.0), stealth}};
}

void Soldier::learn(double share) {
    for (const rules::Skill which : allOf<rules::Skill>()) {
        learn(which, share);
    }
}

void Soldier::learn(rules::Skill which, double share) {
    skill(which) += std::max(0.0, ceilings[which] - skill(which)) *
                    std::min(share * qualities.product(&rules::Quality::learning), 1.0);
}

} // namespace lw::geoscape
