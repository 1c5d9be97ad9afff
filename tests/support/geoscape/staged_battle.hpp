/// Takes the first squad of a staged globe to a battle and home again, without fighting it.
#pragma once

#include "geoscape/theatre/encounters.hpp"
#include "support/geoscape/staged_globe.hpp"

namespace lw::geoscape::staged_battle {

inline constexpr std::uint32_t transport = 3;

/// Flies the squad to a site, and returns a victory in which nobody is hurt.
inline Aftermath arriveAt(StagedGlobe& globe, rules::SiteKind kind = rules::SiteKind::Crash) {
    Theatre& theatre = globe.theatre();
    const auto place = earth::Position::at(52, 12);
    theatre.sites.open({.kind = kind, .position = place, .ufoType = globe.rules().craft.find("scout"), .crew = 4},
                       theatre.context());
    globe.home().board(globe.aircraft(transport), theatre.now(), theatre.humans.armoury);
    globe.aircraft(transport).assign(MissionKind::Deploy, {.destination = place, .site = theatre.sites.back().id},
                                     theatre);
    globe.runUntilNotice(NoticeKind::BattleDue);
    Aftermath victory{.won = true};
    for (const Soldier* soldier : squadOf(theatre, theatre.encounter.value())) {
        victory.squad.push_back({soldier->id});
    }
    return victory;
}

inline void flyHome(StagedGlobe& globe) {
    globe.runUntil([&] { return globe.aircraft(transport).isIn(StateKind::InBase); });
}

} // namespace lw::geoscape::staged_battle
