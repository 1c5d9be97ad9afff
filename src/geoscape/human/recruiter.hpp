/// Makes new soldiers, and keeps the candidates from whom the player hires.
#pragma once

#include "geoscape/human/soldier.hpp"

namespace lw::geoscape {

class Recruiter {
public:
    Recruiter() = default;
    explicit Recruiter(Seed seed) : random_(seed, "recruits") {}

    /// Neither the name nor the past is among those `taken`, unless there is no other.
    Soldier recruit(const rules::GeoRules& rules, rules::Role role, std::vector<std::string_view> taken);

    /// The longest waiting first.
    std::vector<Soldier> candidates;

    void serialize(auto& archive, unsigned version) {
        fields(archive, ids_, random_);
        if (version >= 2) {
            fields(archive, candidates);
        }
    }

private:
    IdCounter<SoldierId> ids_;
    Random random_;
};

/// How well a candidate would do in a role. Only comparisons mean anything.
double promiseOf(const Soldier& candidate, rules::Role role);

/// For a soldier who has only a name, skills and a record: all else that a recruit has, and the perks of their rank.
void fleshOut(Soldier& soldier, const rules::GeoRules& rules, Random& random);

} // namespace lw::geoscape
