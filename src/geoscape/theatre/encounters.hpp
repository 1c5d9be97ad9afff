/// What a battle means on the globe: who fights whom, and what follows from the result.
#pragma once

#include "geoscape/common/spoils.hpp"
#include "geoscape/theatre/theatre.hpp"
#include "rules/battle/exploits.hpp"
#include "rules/common/habit.hpp"

namespace lw::geoscape {

std::vector<const Soldier*> squadOf(const Theatre& theatre, const Encounter& encounter);

/// The aliens who hold a site.
int defendersOf(const Theatre& theatre, const Site& site);

/// How their troops are armed by now. May be nothing.
Ref<rules::GradeRule> alienGrade(const Theatre& theatre);

struct Aftermath {
    struct Veteran {
        SoldierId soldier;
        bool dead = false;
        double health = 1; ///< The share that is left.
        int kills = 0;
        PerEnum<rules::Slot, int> used;
        int hits = 0;
        rules::Exploits exploits;
        bool leftAlive = false; ///< Counts as dead, unless the aliens take the soldier.
        bool led = false;
    };

    bool won = false;
    std::vector<Veteran> squad;
    int civiliansLost = 0;
    std::vector<Ref<rules::UnitRule>> slain;
    std::vector<Ref<rules::UnitRule>> captives;

    std::optional<std::vector<std::string>> objectivesMet; ///< With none, a victory takes the whole site.
    std::vector<Ref<rules::UnitRule>> vehiclesLost;
    std::vector<rules::GridCell> facilitiesDamaged;
    int aliens = 0;
    bool crewBeaten = false;       ///< Nobody is left to fly a UFO that stands there.
    Ref<rules::UnitRule> greatest; ///< The kind of alien there with the most health.
    rules::Habits habits;
    bool witnesses = false; ///< An alien is alive and free.
    bool wardenFell = false;
    std::vector<Ref<rules::UnitRule>> met; ///< The kinds of alien.
};

/// What settling the theatre's encounter will bring. It changes nothing, and always gives the same answer.
Spoils spoilsOf(const Theatre& theatre, const Aftermath& aftermath);

/// The kinds of alien that some topic is waiting for, if there is a cell to put one in.
std::vector<Ref<rules::UnitRule>> wantedAlive(const Theatre& theatre);
/// Gives each site its engagement, and sets `encounter` if a squad has landed or a base is attacked. A base with nobody
/// fit to defend it just falls, and a wreck with too few aliens to fight is just recovered.
void findEncounter(Theatre& theatre);

/// Ends the theatre's encounter. If another is due at the same moment, it is set next.
void settleEncounter(Theatre& theatre, const Aftermath& aftermath);

} // namespace lw::geoscape
