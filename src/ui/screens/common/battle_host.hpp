/// What the battle screen is shown within: a campaign, or a scenario on its own.
#pragma once

#include "battle/battle.hpp"
#include "geoscape/common/spoils.hpp"
#include "words/text.hpp"

#include <map>

namespace lw::rules {
struct Ruleset;
}

namespace lw::ui {

/// A Warden or a countermeasure.
struct BriefingWarning {
    Text name;
    Text danger;
    Text weakness;
};

class Ui;

class BattleHost {
public:
    virtual ~BattleHost() = default;

    /// It stays here after it has finished, until `leave`.
    virtual const battle::Battle& battle() const = 0;

    /// Such as "Crash site near Lyon".
    virtual Text title() const = 0;

    /// Adds to the battle time that is owed, and runs the whole ticks in it. Returns what happened.
    virtual std::vector<battle::Event> advance(Duration elapsed) = 0;

    /// `battle().check` gives the reason for a disabled control.
    virtual battle::OrderVerdict give(const battle::Order& order) = 0;

    /// How the campaign's aliens are armed by now. May be nothing.
    virtual Ref<rules::GradeRule> grade() const { return {}; }

    /// What else the briefing should warn of.
    virtual std::vector<BriefingWarning> warnings() const { return {}; }

    /// The kinds of alien that the campaign has yet to meet. None for a scenario.
    virtual std::vector<Ref<rules::UnitRule>> strangers() const { return {}; }

    /// What each objective is worth to the campaign. Nothing for a scenario.
    virtual std::vector<geoscape::Stake> stakes() const { return {}; }

    /// What a finished battle brings to its campaign. Nothing for a scenario.
    virtual geoscape::Spoils spoils() const { return {}; }

    /// By the soldiers' tags. Those who are left out have no face.
    virtual std::map<std::uint32_t, rules::SoldierLooks> looks() const { return {}; }

    /// For the words of the spoils. Nothing if there are never any.
    virtual Ref<rules::Ruleset> campaignRules() const { return {}; }
    /// For a soldier whom the spoils promote. It takes effect on `leave`.
    virtual void choosePerk(geoscape::SoldierId /*soldier*/, Ref<rules::PerkRule> /*perk*/) {}

    /// Whether the guide is teaching this battle.
    virtual bool isGuided() const { return false; }
    virtual void skipGuide() {}

    /// Opens the game menu over the screen, which gets no time while it is open.
    virtual void openMenu(Ui& ui) = 0;

    /// From a finished battle: the Leader fights all that follow from it. The screen is then as after `leave`.
    virtual void skipLaterStages() {}
    /// From the debriefing. The screen must not touch the battle again, and is gone by the next pass.
    virtual void leave() = 0;
};

} // namespace lw::ui
