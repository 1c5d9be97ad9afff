/// The rules of the geoscape.
#pragma once

#include "rules/common/catalog.hpp"
#include "rules/geo/base_rules.hpp"
#include "rules/geo/task_rules.hpp"

#include <tuple>

namespace lw::rules {

class Element;

struct Difficulty {
    std::string id;
    std::string name;
    std::string description;
    Money startingFunds;
    int alienResources = 0;
    int alienIncome = 0; ///< A day.
};

/// Countries that fund the defence together. The Overmind divides the world the same way.
struct BlocRule {
    std::string id;
    std::string name;
    Money funding; ///< A month, when calm.
    std::vector<std::string> countries;
};

struct NamePool {
    std::string id;
    std::vector<std::string> given;
    std::vector<std::string> family;
};

/// How much of the Overmind's signals can be read: nothing, what it sets out to do and in which bloc, exactly where as
/// well, or its reasons too.
enum class Decryption : std::uint8_t { None, Tasks, Places, Reasons };
constexpr auto namesOf(Decryption /*tag*/) {
    return names("none", "tasks", "places", "reasons");
}

struct CampaignRules {
    GameTime start;
    int mostBases = 0;
    Decryption decryption = Decryption::None; ///< At the start.
    Ref<BasePlan> firstBase;
    Ref<BasePlan> laterBase;
    Money soldierPrice;
    Money soldierUpkeep;
    Duration hiring{};
    Duration healing{}; ///< From no health to full.
    Duration crashSiteLasts{};
    double panicFadePerDay = 0;
    double victoryCalm = 0; ///< The panic that a battle won takes away.
};

struct OvermindRules {
    Ref<CraftType> escort;
    Duration memory{};     ///< The time in which a belief fades by half.
    double refund = 0;     ///< The share of a UFO's cost that comes back with it.
    double grievance = 0;  ///< The remembered losses at which it starts to strike back.
    double spotChance = 0; ///< That a searching UFO notices a base in range of its sensors, each sweep.
    int mostOutposts = 0;
    int outpostIncome = 0; ///< A day, for each level.
    int outpostCrew = 0;
    Duration outpostStores{}; ///< How long one delivery lasts.
};

struct GeoRules {
    Catalog<AirWeapon> airWeapons{"air-weapon"};
    Catalog<CraftType> craft{"craft"};
    Catalog<FacilityType> facilities{"facility"};
    Catalog<BasePlan> basePlans{"base-plan"};
    Catalog<TaskRule> tasks{"task"};
    Catalog<Difficulty> difficulties{"difficulty"};
    Catalog<BlocRule> blocs{"bloc"};
    Catalog<NamePool> namePools{"names"};
    CampaignRules campaign;
    OvermindRules overmind;

    /// Refers to nothing for a country in no bloc.
    Ref<BlocRule> blocOf(std::string_view countryCode) const;

    /// Every catalog that a save may refer to.
    auto catalogs() const { return std::tie(airWeapons, craft, facilities, tasks, difficulties, blocs); }
};

void readGeoRules(const Element& root, GeoRules& rules);

} // namespace lw::rules
