/// A soldier between battles.
#pragma once

#include "core/random.hpp"
#include "geoscape/common/records.hpp"
#include "rules/geo/geo_rules.hpp"

#include <algorithm>
#include <optional>

namespace lw::geoscape {

struct Soldier {
    static constexpr std::size_t mostTours = 100;

    SoldierId id;
    std::string name;
    rules::Role role = rules::Role::Cover;
    double aim = 0; ///< This and the next two are from 0 to 1.
    double nerve = 0;
    double stealth = 0;
    Posting posting = Posting::FirstTeam;
    std::vector<ServiceEntry> record; ///< The latest battles.
    GameTime fitAt;                   ///< Until then the soldier is wounded.
    std::optional<CraftId> aboard;
    std::optional<rules::Loadout> ownLoadout;
    std::vector<rules::Stock> kit; ///< Drawn from the stores, while aboard or defending the base.
    int earlierBattles = 0;        ///< This and the next count what the record has no room for.
    int earlierKills = 0;

    int battles() const { return earlierBattles + static_cast<int>(record.size()); }
    int kills() const;
    int experience() const { return experienceOf(battles(), kills()); }
    static int experienceOf(int battles, int kills) { return 2 * battles + kills; }

    void addService(ServiceEntry entry);
    /// Closes this share of the gap between each skill and perfection.
    void learn(double share);

    void serialize(auto& archive, unsigned version) {
        fields(archive, id, name, role, aim, nerve, stealth, posting, record, fitAt, aboard, ownLoadout, kit);
        if (version >= 2) {
            fields(archive, earlierBattles, earlierKills);
        }
        checkLoaded(std::min(earlierBattles, earlierKills) >= 0 &&
                        std::max(earlierBattles, earlierKills) <= 100'000'000,
                    "a soldier has an impossible record");
        checkLoaded(std::min({aim, nerve, stealth}) >= 0 && std::max({aim, nerve, stealth}) <= 1,
                    "a soldier's skill is out of range");
    }
};

class Recruiter {
public:
    Recruiter() = default;
    explicit Recruiter(Seed seed) : random_(seed, "recruits") {}

    /// The name is none of those that are `taken`, unless its pool has no other.
    Soldier recruit(const rules::GeoRules& rules, rules::Role role, std::vector<std::string_view> taken);

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, ids_, random_); }

private:
    IdCounter<SoldierId> ids_;
    Random random_;
};

} // namespace lw::geoscape
