#include "geoscape/human/soldier.hpp"

namespace lw::geoscape {

Soldier Recruiter::recruit(const rules::GeoRules& rules, rules::Role role, GameTime fitAt) {
    const rules::NamePool& pool = random_.pick(rules.namePools);
    Soldier soldier{.id = ids_.next(), .name = random_.pick(pool.given), .role = role, .fitAt = fitAt};
    soldier.name.append(" ").append(random_.pick(pool.family));
    for (double* skill : {&soldier.aim, &soldier.nerve, &soldier.stealth}) {
        *skill = random_.between(0.4, 0.6);
    }
    return soldier;
}

} // namespace lw::geoscape
