/// A soldier between battles.
#pragma once

#include "core/random.hpp"
#include "geoscape/common/ids.hpp"
#include "rules/geo/geo_rules.hpp"

#include <optional>

namespace lw::geoscape {

struct Soldier {
    SoldierId id;
    std::string name;
    rules::Role role = rules::Role::Cover;
    double aim = 0; ///< This and the next two are from 0 to 1.
    double nerve = 0;
    double stealth = 0;
    int battles = 0;
    int kills = 0;
    GameTime fitAt; ///< Until then the soldier is wounded, or still on the way to the base.
    std::optional<CraftId> aboard;

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, id, name, role, aim, nerve, stealth, battles, kills, fitAt, aboard);
    }
};

class Recruiter {
public:
    Recruiter() = default;
    explicit Recruiter(Seed seed) : random_(seed, "recruits") {}

    Soldier recruit(const rules::GeoRules& rules, rules::Role role, GameTime fitAt);

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, ids_, random_); }

private:
    IdCounter<SoldierId> ids_;
    Random random_;
};

} // namespace lw::geoscape
