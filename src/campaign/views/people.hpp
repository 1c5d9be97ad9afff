/// The soldiers as people. It is slow to make, so it is apart from the inventory, which the computer player reads
/// often.
#pragma once

#include "geoscape/common/records.hpp"

namespace lw::campaign {

struct PersonView {
    struct Friend {
        geoscape::SoldierId id;
        std::string name;
    };

    geoscape::SoldierId id;
    std::string name;
    geoscape::Persona persona;
    rules::ArmourLook armour; ///< What the soldier has on, or would draw.
    double kg = 0;            ///< Of the same kit.
    PerEnum<rules::Skill, double> skills;
    PerEnum<rules::Skill, double> ceilings;
    PerEnum<rules::Skill, double> form; ///< The skills with rank, fatigue and grief.
    rules::Qualities qualities;
    std::size_t perksSettled = 0; ///< The later ones can still be changed.
    std::optional<GameTime> grievesUntil;
    std::vector<Friend> friends;
    std::vector<std::string> medals;
    std::vector<geoscape::DiaryEntry> diary;
    PerEnum<rules::Role, double> promise; ///< Only comparisons mean anything.
    std::optional<GameTime> takenAt;      ///< While a prisoner.
};

struct People {
    std::vector<PersonView> serving; ///< With those who are on their way to a base, and the prisoners.
    std::vector<PersonView> candidates;
    std::vector<geoscape::Fallen> memorial; ///< Oldest first.
    int soldiersLost = 0;                   ///< With those for whom the memorial has no room.
};

} // namespace lw::campaign
