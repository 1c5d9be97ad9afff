/// Who a soldier is, and what has been written of them. Rules are named by id, since a mod may remove one.
#pragma once

#include "core/time.hpp"
#include "geoscape/common/ids.hpp"
#include "rules/battle/qualities.hpp"

namespace lw::geoscape {

struct Persona {
    rules::SoldierLooks looks;
    std::string nickname;
    std::string homeland; ///< The id of a pool of names.
    std::string past;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, looks, nickname, homeland, past); }
};

/// The facts of a deed, and which line tells of it. Those that the deed does not have are empty.
struct DiaryEntry {
    rules::Deed deed{};
    std::string other;   ///< A mate's name.
    std::string subject; ///< The id of an enemy, a trait, a medal or a rank.
    int count = 0;
    GameTime time;
    std::string place; ///< The nearest city.
    std::string line;

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, deed, other, subject, count, time, place, line);
    }
};

/// How close a soldier has come to a mate. Both keep one.
struct Tie {
    SoldierId mate;
    double closeness = 0;
    bool bond = false;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, mate, closeness, bond); }
};

/// One of the things that a debriefing tells.
struct BattleMoment {
    SoldierId soldier;
    std::string name;
    DiaryEntry entry;
};

} // namespace lw::geoscape
