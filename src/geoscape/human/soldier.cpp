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

void Soldier::learn(double share) {
    for (double* skill : {&aim, &nerve, &stealth}) {
        *skill += (1 - *skill) * std::min(share, 1.0);
    }
}

Soldier Recruiter::recruit(const rules::GeoRules& rules, rules::Role role, std::vector<std::string_view> taken) {
    std::ranges::sort(taken);
    const rules::NamePool& pool = random_.pick(rules.namePools);
    const auto given = static_cast<std::size_t>(&random_.pick(pool.given) - pool.given.data());
    const auto family = static_cast<std::size_t>(&random_.pick(pool.family) - pool.family.data());
    Soldier soldier{.id = ids_.next(), .role = role};
    // A taken name gives way to the next free one. It is not drawn again, so that renaming a soldier changes no later
    // recruit's skills.
    for (std::size_t step = 0; step <= std::min(taken.size(), pool.given.size() * pool.family.size()); ++step) {
        soldier.name = pool.given[(given + step / pool.family.size()) % pool.given.size()] + " " +
                       pool.family[(family + step) % pool.family.size()];
        if (!std::ranges::binary_search(taken, soldier.name)) {
            break;
        }
    }
    for (double* skill : {&soldier.aim, &soldier.nerve, &soldier.stealth}) {
        *skill = random_.between(0.4, 0.6);
    }
    return soldier;
}

} // namespace lw::geoscape
