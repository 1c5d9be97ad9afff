#include "rules/common/soldier_looks.hpp"

#include <algorithm>

namespace lw::rules {
namespace {

/// Weights, in the order of each enum.
struct LookOdds {
    std::array<double, skinTones> skin;
    std::array<double, countOf<HairColour>> hairColour; ///< In youth.
    double curls;                                       ///< Beside the other styles, as are the next two.
    double braids;
    double straightHair;
    double beard;
};

constexpr PerEnum<Ancestry, LookOdds> lookOdds{{{
    {{30, 42, 22, 6, 0, 0, 0, 0}, {8, 26, 28, 9, 7, 22, 0, 0}, 0.7, 0.4, 1, 1},
    {{2, 16, 36, 32, 12, 2, 0, 0}, {48, 38, 11, 3, 0, 0, 0, 0}, 1.4, 0.3, 1, 1.6},
    {{0, 2, 10, 28, 32, 21, 7, 0}, {76, 22, 1, 1, 0, 0, 0, 0}, 0.6, 0.8, 1, 1.4},
    {{8, 32, 36, 19, 5, 0, 0, 0}, {78, 18, 3, 1, 0, 0, 0, 0}, 0.1, 0.2, 1, 0.35},
    {{0, 0, 0, 4, 13, 28, 32, 23}, {82, 15, 1, 2, 0, 0, 0, 0}, 3, 3, 0.25, 1},
    {{1, 9, 25, 34, 23, 8, 0, 0}, {58, 32, 8, 2, 0, 0, 0, 0}, 0.8, 0.8, 1, 0.7},
    {{0, 0, 7, 28, 35, 22, 8, 0}, {64, 30, 4, 2, 0, 0, 0, 0}, 2, 0.7, 0.8, 1},
}}};

int drawSoldierAge(Random& random) {
    if (random.chance(0.16)) {
        return random.wholeBetween(41, oldestSoldier);
    }
    const int first = random.wholeBetween(0, 14);
    const int second = random.wholeBetween(0, 8);
    return 20 + first + second;
}

HairStyle drawHairStyle(Random& random, const SoldierLooks& looks) {
    const LookOdds& odds = lookOdds[looks.ancestry];
    const double straight = odds.straightHair;
    const double balding = 4 + 0.7 * std::max(0, looks.age - 28);
    using Weights = std::array<double, countOf<HairStyle>>;
    const Weights women{0.5,
                        4,
                        9 * straight,
                        7 * straight,
                        9 * odds.curls,
                        10 * odds.braids,
                        18 * straight,
                        18,
                        18 * straight,
                        14 * straight,
                        0};
    const Weights men{balding,
                      22,
                      30 * straight,
                      24 * straight,
                      8 * odds.curls,
                      2.5 * odds.braids,
                      1.5 * straight,
                      2,
                      1.5 * straight,
                      1.5 * straight,
                      0};
    return static_cast<HairStyle>(random.weightedIndex(looks.sex == Sex::Woman ? women : men));
}

HairColour drawHairColour(Random& random, const SoldierLooks& looks) {
    if (random.chance(0.035 * (looks.age - 38))) {
        return random.chance(0.04 * (looks.age - 45)) ? HairColour::White : HairColour::Grey;
    }
    return static_cast<HairColour>(random.weightedIndex(lookOdds[looks.ancestry].hairColour));
}

Beard drawBeard(Random& random, const SoldierLooks& looks) {
    if (looks.sex == Sex::Woman) {
        return Beard::None;
    }
    const double grown = lookOdds[looks.ancestry].beard * (looks.age < 25 ? 0.5 : 1);
    const std::array<double, countOf<Beard>> weights{38, 24, 9 * grown, 11 * grown, 20 * grown};
    return static_cast<Beard>(random.weightedIndex(weights));
}

} // namespace

SoldierLooks drawLooks(Random& random, Sex sex, Ancestry ancestry, double scarfShare) {
    constexpr std::array<double, countOf<Build>> buildWeights{13, 25, 30, 21, 11};
    SoldierLooks looks;
    looks.face = random.seed();
    looks.sex = sex;
    looks.ancestry = ancestry;
    looks.age = drawSoldierAge(random);
    looks.skin = static_cast<int>(random.weightedIndex(lookOdds[ancestry].skin));
    looks.build = static_cast<Build>(random.weightedIndex(buildWeights));
    looks.hair = drawHairStyle(random, looks);
    looks.hairColour = drawHairColour(random, looks);
    looks.beard = drawBeard(random, looks);
    if (sex == Sex::Woman && random.chance(scarfShare)) {
        looks.hair = HairStyle::Scarf;
    }
    return looks;
}

} // namespace lw::rules
