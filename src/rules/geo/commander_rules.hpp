/// The computer player's weights and reserves. docs/geoscape-rules.md describes each figure.
#pragma once

#include "core/money.hpp"
#include "core/time.hpp"
#include "core/units.hpp"
#include "rules/battle/terms.hpp"

namespace lw::rules {

struct InterceptionPolicy {
    double goodOdds = 0;  ///< A wing grows until its chance of winning is this high.
    double worstOdds = 0; ///< A wing with less is not sent.
    double leastHull = 0;
    Km fuelMargin;
};

struct DeploymentPolicy {
    int smallestSquad = 0;
    Duration longestToLanding{};
    Duration longestToTerror{};
    Duration recovery{}; ///< The wait after a failed raid.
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
    double majorBonus = 0;  ///< Research or funding.
    double mediumBonus = 0; ///< Manufacture or salvage.
    double minorBonus = 0;  ///< Healing or training.
    double dollarsPerDay = 0;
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
struct CommanderRules {
    InterceptionPolicy interception;
    DeploymentPolicy deployment;
    ResearchPolicy research;
    SupplyPolicy supply;
    ExpansionPolicy expansion;
    PlanningPolicy planning;
};

} // namespace lw::rules
