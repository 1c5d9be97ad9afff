/// One battle outside any campaign, as the program's flags ask for it.
#pragma once

#include "core/result.hpp"
#include "earth/sphere.hpp"
#include "rules/battle/battle_rules.hpp"

namespace lw::ui {

class Session;

/// The seed settles whatever is left out.
struct LoneBattle {
    std::optional<std::string> scenario;
    std::optional<rules::SiteKind> site;
    std::optional<std::string> engagement;
    std::optional<std::string> place;
    std::optional<earth::Position> at;
    std::optional<rules::Weather> weather;
    bool night = false;

    bool isAskedFor() const { return scenario || site || engagement || place || at || weather || night; }

    /// Fails if it names a scenario, an engagement or a place that the rules lack.
    Result<> check(const rules::BattleRules& rules) const;

    /// It must have passed `check`.
    void start(Session& session) const;
};

} // namespace lw::ui
