/// What a soldier looks like. None of it changes a fight.
#pragma once

#include "core/names.hpp"
#include "core/random.hpp"

namespace lw::rules {

enum class Sex : std::uint8_t { Woman, Man };
constexpr auto namesOf(Sex /*tag*/) {
    return names("woman", "man");
}

/// Where a family came from, which makes some features and kinds of hair likelier than others.
enum class Ancestry : std::uint8_t { European, WestAsian, SouthAsian, EastAsian, African, American, Pacific };
constexpr auto namesOf(Ancestry /*tag*/) {
    return names("european", "west-asian", "south-asian", "east-asian", "african", "american", "pacific");
}

enum class Build : std::uint8_t { Slight, Lean, Middling, Sturdy, Heavy };
constexpr auto namesOf(Build /*tag*/) {
    return names("slight", "lean", "middling", "sturdy", "heavy");
}

enum class HairStyle : std::uint8_t { Bald, Cropped, Short, Parted, Curls, Braids, Bob, Bun, Ponytail, Long, Scarf };
constexpr auto namesOf(HairStyle /*tag*/) {
    return names("bald", "cropped", "short", "parted", "curls", "braids", "bob", "bun", "ponytail", "long", "scarf");
}

enum class HairColour : std::uint8_t { Black, DarkBrown, Brown, Auburn, Red, Fair, Grey, White };
constexpr auto namesOf(HairColour /*tag*/) {
    return names("black", "dark-brown", "brown", "auburn", "red", "fair", "grey", "white");
}

enum class Beard : std::uint8_t { None, Stubble, Moustache, Goatee, Full };
constexpr auto namesOf(Beard /*tag*/) {
    return names("none", "stubble", "moustache", "goatee", "full");
}

/// What a grave wound leaves to be seen.
enum class Scar : std::uint8_t { Cheek, Brow, Lip, Burn, Eyepatch };
constexpr auto namesOf(Scar /*tag*/) {
    return names("cheek", "brow", "lip", "burn", "eyepatch");
}

inline constexpr int skinTones = 8;
inline constexpr int youngestSoldier = 19;
inline constexpr int oldestSoldier = 56;

struct SoldierLooks {
    Seed face; ///< Shapes the features, and all else that has no member here.
    Sex sex = Sex::Woman;
    Ancestry ancestry = Ancestry::European;
    int age = 30;
    int skin = 0; ///< From the palest, up to `skinTones` - 1.
    Build build = Build::Middling;
    HairStyle hair = HairStyle::Short;
    HairColour hairColour = HairColour::Black;
    Beard beard = Beard::None;

    bool isPossible() const { return age >= youngestSoldier && age <= oldestSoldier && skin >= 0 && skin < skinTones; }

    friend bool operator==(const SoldierLooks&, const SoldierLooks&) = default;
    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, face, sex, ancestry, age, skin, build, hair, hairColour, beard);
        checkLoaded(isPossible(), "a soldier has impossible looks");
    }
};

/// Someone likely for that sex and ancestry. `scarfShare` of the women cover their hair.
SoldierLooks drawLooks(Random& random, Sex sex, Ancestry ancestry, double scarfShare = 0);

} // namespace lw::rules
