/// The figures of the campaign as a whole: people, funding blocs, difficulties and the ending.
#pragma once

#include "earth/sphere.hpp"
#include "rules/geo/base_rules.hpp"
#include "rules/geo/science_rules.hpp"

namespace lw::rules {

struct Difficulty {
    std::string id;
    std::string name;
    std::string description;
    Money startingFunds;
    double funding = 1; ///< Multiplies what the blocs pay.
    int alienResources = 0;
    int alienIncome = 0;    ///< A day, at the start.
    double alienGrowth = 0; ///< What the daily income rises by in 30 days.
};

/// Countries that fund the defence together. The Overmind divides the world the same way.
struct BlocRule {
    std::string id;
    std::string name;
    Money funding;                      ///< A month, when calm.
    std::vector<std::string> countries; ///< Codes of two letters.

    bool includes(std::string_view countryCode) const;
};

struct RankRule {
    std::string id;
    std::string name;
    int experience = 0; ///< A battle brings two, and a kill one.
    double nerve = 0;   ///< Added to the soldier's.
};

/// How the Overmind arms its troops once its technology has come this far.
struct GradeRule {
    std::string id;
    std::string name;
    double technology = 0;
    Gear gear;
};

/// One of the places where the Overmind may have its seat.
struct SeatRule {
    std::string id;
    std::string name;
    earth::Position position;
};

struct Wage {
    Money price; ///< To hire.
    Money upkeep;
};

struct CampaignRules {
    GameTime start;
    int mostBases = 0;
    Decryption decryption = Decryption::None; ///< At the start.
    Ref<BasePlan> firstBase;
    Ref<BasePlan> laterBase;

    Money soldierPrice;
    Money soldierUpkeep;
    PerEnum<Staff, Wage> wages;
    Duration hiring{};
    Duration healing{};  ///< From no health to full.
    double learning = 0; ///< The share of the gap between a skill and its ceiling that an ordinary battle closes.

    Duration delivery{}; ///< Of what is bought, or sent from base to base.
    Duration aircraftDelivery{};
    Money freight;     ///< For each person, and each unit of bulk, that is sent.
    Money rent;        ///< A month, for each unit of bulk that does not fit in the stores.
    double resale = 0; ///< The share of an aircraft's price that it sells for.

    Duration crashSiteLasts{};
    int minorCrew = 0;        ///< A crash site with no more aliens can be left to local forces.
    int fightingCrew = 0;     ///< A wreck with fewer aliens is recovered without a battle.
    Duration repairs{};       ///< Of a facility that raiders have damaged.
    double civilianPanic = 0; ///< For each who is lost in a battle.
    double bailOutChance = 0; ///< That the pilot of an aircraft lost over land lives to be rescued.
    Duration pilotHoldsOut{};
    double localsShare = 0; ///< Of the UFO's price, which they pay for it.
    int finaleCrew = 0;
    double finalePanic = 0; ///< What a failed final assault adds in every bloc.
};

struct PilotRules {
    double learning =
        0;          ///< The share of the gap to full skill that a kill closes. Any other fight closes a third of it.
    double aim = 0; ///< What full skill adds to the chance to hit, as a share of it.
    double evasion = 0; ///< What it takes off the chance of being hit.
    // A pilot who fires to cripple.
    double cripplingDamage = 0;
    double crippledWreckage = 0;
};

/// How the blocs judge the defence.
struct CouncilRules {
    double panicFadePerDay = 0;
    double victoryCalm = 0;  ///< The panic that a battle won takes from its bloc.
    double downingCalm = 0;  ///< The panic that a UFO shot down takes from the bloc below.
    double reviewCalm = 0;   ///< Taken off every bloc at the monthly review, for each UFO downed or battle won.
    double mostCalm = 0;     ///< The most that `reviewCalm` can add up to.
    double spread = 0;       ///< The share of a rise in panic that every other bloc feels.
    double wavering = 0;     ///< A bloc leaves if its panic is this high at two reviews running.
    double fundingLoss = 0;  ///< The share of its funding that a bloc holds back at full panic.
    int blocsToLose = 0;     ///< The campaign is lost when this many have left.
    int monthsOfDebt = 0;    ///< Or when this many reviews running find it in debt.
    double rumourChance = 0; ///< The daily chance of a rumour about an outpost.
    Km rumourError;
};

} // namespace lw::rules
