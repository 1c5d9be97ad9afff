/// The computer player's weights and reserves. docs/geoscape-rules.md describes each figure.
#pragma once

#include "core/money.hpp"
#include "core/time.hpp"
#include "core/units.hpp"
#include "rules/battle/terms.hpp"

#include <string>

namespace lw::rules {

struct InterceptionPolicy {
    double goodOdds = 0;  ///< A wing grows until its chance of winning is this high.
    double worstOdds = 0; ///< A wing with less is not sent.
    double leastHull = 0;
    Km fuelMargin;
    double leastAmmunition = 0; ///< An aircraft with a smaller share of its rounds stays to rearm.
    double trapOdds = 0;        ///< Against escorts or hunters it sends at least two, and only with these odds.
    int leastWing = 0;
    bool closesIn = false;
    bool cripples = false;
    bool chasesRoutine = false; ///< If not, it lets go a routine UFO that is in no operation and far from its bases.
};

struct DeploymentPolicy {
    int smallestSquad = 0;
    int smallestGarrison = 0; ///< At a base that the aliens have found.
    Duration longestToLanding{};
    Duration longestToTerror{};
    Duration recovery{}; ///< The wait after a failed raid.
    bool raidsEveryWreck = false;
    bool plansBattles = false;
};

/// What each result of a topic is worth, in scientist-days.
struct ResearchPolicy {
    double aircraft = 0;
    double airWeapon = 0;
    double boughtAirWeapon = 0;
    double mainGear = 0; ///< A soldier's weapon or armour.
    double otherGear = 0;
    double material = 0;
    double keyFacility = 0; ///< One that holds captives, calms or listens.
    double otherFacility = 0;
    double weakness = 0;
    double calm = 0;
    double intelligence = 0; ///< A ruse, a safeguard or an answer to a countermeasure.
    double majorBonus = 0;   ///< Research or funding.
    double mediumBonus = 0;  ///< Manufacture or salvage.
    double minorBonus = 0;   ///< Any other.
    int dollarsPerDay = 0;
    double endingReturn = 0; ///< The least worth, for each day of its work, of a step towards the ending.
};

struct SupplyPolicy {
    Money cashReserve;
    int reserveMonths = 0;
    int savingMonths = 0;
    int fundingPercent = 0; ///< Upkeep may grow to this much of the funding,
    int savingsPercent = 0; ///< plus this much of the spare money.
    int partsPerProject = 0;
    int spareBeds = 0;
    int firstLaboratories = 0; ///< It wants one more every three months.
    int mostLaboratories = 0;
    int interceptorsPerBase = 0;
    PerEnum<Role, int> hired;
    PerEnum<Role, int> equipped;
};

struct ExpansionPolicy {
    Duration secondBaseAfter{}; ///< Each later base waits twice this long again.
    Money baseUpkeep;
    Km baseReach;
    double panicThatDoubles = 0; ///< The panic that doubles a bloc's weight in choosing a place.
};

/// What the tactician expects of a tempo.
struct TempoGuess {
    double metresPerSecond = 0; ///< Halts and fights included.
    double alarmAtShare = 0;    ///< Of the time to the first objective.
    double pointsPerExposedM = 0;
};

struct PlanningPolicy {
    PerEnum<Tempo, TempoGuess> tempos;
    Duration alienWalk{}; ///< How long aliens take to get to an objective that they mean to spoil.
    Duration doubt{};     ///< With this long to spare, it takes the chance of being in time to be 73%.
    double mainWeight = 0;
    double pointsPerSecondOfAlarm = 0;
};
/// What it takes the terms of a request to be worth, in dollars.
struct CouncilPolicy {
    double panic = 0; ///< A point, in a bloc that is about to waver.
    double bloc = 0;  ///< Winning one back.
    double guard = 0; ///< Against an operation that is suspected.
    double design = 0;
    double secret = 0; ///< Where the first base is.
    double day = 0;    ///< Of a soldier's absence. A day without radar is worth five.
    double ruseAt = 0; ///< The danger to a base at which it plays a ruse. Above 1, it never does.
};

struct CommanderRules {
    InterceptionPolicy interception;
    DeploymentPolicy deployment;
    ResearchPolicy research;
    SupplyPolicy supply;
    ExpansionPolicy expansion;
    PlanningPolicy planning;
    CouncilPolicy council;
};

/// The standard policies with some of their figures changed.
struct CommanderStyle {
    std::string id;
    CommanderRules policies;
};

} // namespace lw::rules
