/// A soldier between battles.
#pragma once

#include "core/random.hpp"
#include "geoscape/common/records.hpp"
#include "rules/geo/geo_rules.hpp"

#include <algorithm>
#include <map>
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

    Persona persona;
    PerEnum<rules::Skill, double> ceilings{{1, 1, 1}};
    rules::Qualities qualities;
    std::size_t perksSettled = 0; ///< So many have been taken into a battle, and can no longer be changed.
    GameTime restedAt;
    GameTime grievesUntil;
    std::vector<Tie> ties;
    std::map<rules::Deed, int> deeds;
    std::vector<std::string> medals;
    std::vector<DiaryEntry> diary;

    double& skill(rules::Skill which) { return this->*skillMembers[which]; }
    double skill(rules::Skill which) const { return this->*skillMembers[which]; }
    int timesDone(rules::Deed deed) const;
    const std::string& callSign() const { return persona.nickname.empty() ? name : persona.nickname; }
    /// From 0 to 1.
    double fatigue(GameTime now, const rules::SoldieringRules& rules) const;
    /// With rank, fatigue and grief, and without gear, traits or perks.
    PerEnum<rules::Skill, double> form(GameTime now, const rules::GeoRules& rules) const;

    int battles() const { return earlierBattles + static_cast<int>(record.size()); }
    int kills() const;
    int experience() const { return experienceOf(battles(), kills()); }
    static int experienceOf(int battles, int kills) { return 2 * battles + kills; }

    void addService(ServiceEntry entry);
    /// Closes this share of the gap between each skill, or one, and its ceiling.
    void learn(double share);
    void learn(rules::Skill which, double share);

    void serialize(auto& archive, unsigned version) {
        fields(archive, id, name, role, aim, nerve, stealth, posting, record, fitAt, aboard, ownLoadout, kit);
        if (version >= 2) {
            fields(archive, earlierBattles, earlierKills, persona, ceilings, qualities, perksSettled, restedAt,
                   grievesUntil, ties, deeds, medals, diary);
        }
        checkLoaded(std::min(earlierBattles, earlierKills) >= 0 &&
                        std::max(earlierBattles, earlierKills) <= 100'000'000,
                    "a soldier has an impossible record");
        checkLoaded(std::min({aim, nerve, stealth, std::ranges::min(ceilings.values)}) >= 0 &&
                        std::max({aim, nerve, stealth, std::ranges::max(ceilings.values)}) <= 1,
                    "a soldier's skill is out of range");
    }

private:
    static constexpr PerEnum<rules::Skill, double Soldier::*> skillMembers{
        {&Soldier::aim, &Soldier::nerve, &Soldier::stealth}};
};

/// A soldier whom the aliens hold.
struct Prisoner {
    Soldier soldier;
    GameTime takenAt;
    earth::Position place; ///< Where that was.

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, soldier, takenAt, place); }
};

} // namespace lw::geoscape
