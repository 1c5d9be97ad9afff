/// The rules of the geoscape.
#pragma once

#include "rules/common/catalog.hpp"
#include "rules/geo/campaign_rules.hpp"
#include "rules/geo/commander_rules.hpp"
#include "rules/geo/countermeasure_rules.hpp"
#include "rules/geo/engagement_terms.hpp"
#include "rules/geo/intelligence_rules.hpp"
#include "rules/geo/operation_rules.hpp"
#include "rules/geo/people_rules.hpp"
#include "rules/geo/request_rules.hpp"
#include "rules/geo/task_rules.hpp"
#include "rules/geo/temperament.hpp"

#include <tuple>

namespace lw::rules {

class Element;
struct BattleRules;

struct OvermindRules {
    Ref<CraftType> escort;
    Duration escortStays{}; ///< Over a UFO that has landed.
    Duration memory{};      ///< The time in which a belief fades by half.
    double refund = 0;      ///< The share of a UFO's cost that comes back with it.
    double grievance = 0;   ///< The remembered losses at which it starts to strike back.
    double spotChance = 0;  ///< That a searching UFO notices a base in range of its sensors, each sweep.
    int mostOutposts = 0;
    int outpostIncome = 0; ///< A day, for each level.
    int outpostCrew = 0;
    Duration outpostStores{}; ///< How long one delivery lasts.
    std::vector<Stock> outpostSalvage;
    // Its forces on the ground are of ordinary strength at this daily income, and grow by as much again with each step.
    double ordinaryIncome = 0;
    double incomeStep = 0;
    double mostStrength = 0;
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
    Catalog<ItemRule> items{"item"};
    Catalog<LoadoutRule> loadouts{"loadout"};
    Catalog<TopicRule> topics{"topic"};
    Catalog<ProjectRule> projects{"project"};
    Catalog<RankRule> ranks{"rank"};
    Catalog<GradeRule> grades{"grade"};
    Catalog<SeatRule> seats{"seat"};
    Catalog<EngagementTerms> engagements{"engagement"};
    Catalog<UsualSquad> usualSquads{"usual-squad"};
    Catalog<OperationRule> operations{"operation"};
    Catalog<TaskRule> stageTasks{"stage"}; ///< A save refers to them as it does to tasks, so no id is in both.
    Catalog<WardenRule> wardens{"warden"};
    Catalog<CountermeasureRule> countermeasures{"countermeasure"};
    Catalog<RuseRule> ruses{"ruse"};
    Catalog<RequestRule> requests{"request"};
    Catalog<CommanderStyle> styles{"commander-style"};
    CampaignRules campaign;
    PeopleRules people;
    CouncilRules council;
    OvermindRules overmind;
    Temperament temperament;
    PlottingRules plotting;
    LearningRules learning;
    AnalystRules analysts;
    RequestPacing requestPacing;
    PilotRules pilots;
    CommanderRules commander;

    /// Refers to nothing for a country in no bloc.
    Ref<BlocRule> blocOf(std::string_view countryCode) const;

    /// The one in whose region a place lies. Nothing if the rules have none.
    Ref<WardenRule> wardenOf(earth::Position place) const;

    /// Each refers to nothing if there is no such item.
    Ref<ItemRule> itemOf(Ref<AirWeapon> weapon) const;
    Ref<ItemRule> itemOf(Ref<UnitRule> unit, ItemKind kind) const;

    /// The highest that the experience, or the technology, has reached. Nothing below the lowest.
    Ref<RankRule> rankAt(int experience) const;
    Ref<GradeRule> gradeAt(double technology) const;
    /// The ranks above the lowest that the experience has reached.
    int promotionsAt(int experience) const;

    /// Every catalog that a save may refer to.
    auto catalogs() const {
        return std::tie(airWeapons, craft, facilities, tasks, difficulties, blocs, items, topics, projects, grades,
                        operations, wardens, countermeasures, ruses, requests);
    }
};

void readGeoRules(const Element& root, const BattleRules& battle, GeoRules& rules);

} // namespace lw::rules
