/// The rules of soldiers between battles: where they come from, how they grow and tire, and what is written of them.
#pragma once

#include "rules/battle/qualities.hpp"
#include "rules/common/catalog.hpp"

namespace lw::rules {

struct GivenName {
    std::string name;
    std::optional<Sex> sex; ///< Nothing if both bear it.
};

/// The names of one homeland, and the looks that are likely there.
struct NamePool {
    std::string id;
    std::vector<GivenName> given;
    std::vector<PerEnum<Sex, std::string>> family;
    std::string homeland; ///< May be empty.
    std::vector<Ancestry> ancestries;
    double weight = 1;
    double scarfShare = 0;
};

/// Who a soldier was before the war.
struct PastRule {
    std::string id;
    std::string text;
    std::optional<Skill> gift; ///< It is given only to one whose highest ceiling is in this skill.
    int fromAge = 0;
};

struct MedalRule {
    std::string id;
    std::string name;
    std::string description;
    Requirement earned;
};

/// One way to tell of a deed.
struct DiaryLine {
    std::string id;
    Deed of = Deed::Fought;
    Ref<TraitRule> trait; ///< For `Habit` and `Changed`, and else nothing.
    std::string text;
};

struct SoldieringRules {
    struct Range {
        double least = 0;
        double most = 0;
    };

    /// A recruit's three ceilings are drawn from these, one from each.
    Range gifted;
    Range middling;
    Range weak;
    Range start;        ///< The share of each ceiling that a recruit has reached.
    int bornTraits = 0; ///< Besides a temperament.
    int candidates = 0;

    Duration fatigue{};     ///< The rest that a battle calls for.
    Duration mostFatigue{}; ///< One who needs this much is worn out, and loses all of the next two.
    double fatigueAim = 0;
    double fatigueNerve = 0;
    double tiredAt = 0; ///< From this share of `mostFatigue`, a soldier boards after the reserves.

    double bondAt = 0; ///< The closeness that makes a bond. A battle together brings one, on average.
    double saveCloseness = 0;
    int mostBonds = 0;
    Duration grief{};
    double griefNerve = 0;

    double takenChance = 0; ///< That one who is left lying on a lost field is taken alive.
    Duration movedAfter{};  ///< From then on, a UFO that comes down may have the prisoner aboard.
    double aboardChance = 0;
    Duration heldFor{}; ///< A prisoner who has not been freed by then dies.
};

struct PeopleRules {
    Ref<Catalog<TraitRule>> traits; ///< These two belong to the battle's rules.
    Ref<Catalog<PerkRule>> perks;
    Catalog<PastRule> pasts{"past"};
    Catalog<MedalRule> medals{"medal"};
    Catalog<DiaryLine> diaryLines{"diary-line"};
    SoldieringRules soldiering;

    /// Those between which a soldier of the role chooses at that promotion.
    std::vector<Ref<PerkRule>> perksOffered(Role role, int promotion) const {
        std::vector<Ref<PerkRule>> offered;
        for (const PerkRule& perk : *perks) {
            if (perk.promotion == promotion && perk.role.value_or(role) == role) {
                offered.emplace_back(perk);
            }
        }
        return offered;
    }
};

} // namespace lw::rules
