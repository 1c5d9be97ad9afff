#include "geoscape/human/soldier.hpp"

namespace lw::geoscape {

int Soldier::kills() const {
    int sum = 0;
    for (const Tour& tour : record) {
        sum += tour.kills;
    }
    return sum;
}

void Soldier::learn(double share) {
    for (double* skill : {&aim, &nerve, &stealth}) {
        *skill += (1 - *skill) * std::min(share, 1.0);
    }
}

Soldier Recruiter::recruit(const rules::GeoRules& rules, rules::Role role) {
    const rules::NamePool& pool = random_.pick(rules.namePools);
    Soldier soldier{.id = ids_.next(), .name = random_.pick(pool.given), .role = role};
    soldier.name.append(" ").append(random_.pick(pool.family));
    for (double* skill : {&soldier.aim, &soldier.nerve, &soldier.stealth}) {
        *skill = random_.between(0.4, 0.6);
    }
    return soldier;
}

} // namespace lw::geoscape
