#include "ui/screens/title/quick_battle_dialog.hpp"

#include "battle/location.hpp"
#include "campaign/bridge/battle_bridge.hpp"
#include "rules/maps/map_rules.hpp"
#include "ui/battlefield/engagement_words.hpp"
#include "ui/kit/widgets/labels.hpp"
#include "ui/kit/widgets/widgets.hpp"
#include "ui/screens/common/session.hpp"

namespace lw::ui {
namespace {

/// A button for each rule, and first one for none of them, in as many rows as that takes.
template <class Rule>
void takeRuleChoice(Ui& ui, Rect& area, const Text& caption, const Text& none, const std::vector<Ref<Rule>>& rules,
                    Ref<Rule>& chosen) {
    constexpr float height = 28;
    takeCaption(ui, area, caption);
    Rect line = area.takeTop(height, space::tiny);
    const auto offer = [&](Ref<Rule> rule) {
        const Button spec{.label = rule ? shownName(*rule) : none, .selected = rule == chosen};
        const float width = textWidth(ui, spec.label, Type::Strong) + 18;
        line = width > line.w ? area.takeTop(height, space::tiny) : line;
        chosen = button(ui, line.takeLeft(width, space::tiny), spec) ? rule : chosen;
    };
    offer({});
    std::ranges::for_each(rules, offer);
    area.takeTop(space::tiny);
}

} // namespace

QuickBattleDialog::QuickBattleDialog(Session& session)
    : session_(session), engagement_(session.rules().battle.engagements[0]) {}

void QuickBattleDialog::show(Ui& ui) {
    Rect body = frame(ui, tr("Quick battle"), 960, 540);
    showEngagements(ui, body.takeLeft(340, space::large));
    Rect foot = body.takeBottom(space::control, space::small);
    choices_.show(ui, body, [&](Rect& rest) { takeChoices(ui, rest); });
    ui.offerFocusToArrows();
    night_ = night_ != button(ui, foot.takeLeft(140),
                              {.label = tr("By night"),
                               .selected = night_ || engagement_->night,
                               .refusal = engagement_->night ? tr("It is always fought in the dark.") : Text()});
    if (takeButton(ui, foot,
                   {.label = trc("start a scenario", "Play"),
                    .icon = icons::play,
                    .emphasis = Emphasis::Primary,
                    .key = SDLK_RETURN})) {
        ui.screens().close();
        start();
    }
}

void QuickBattleDialog::showEngagements(Ui& ui, Rect area) {
    list_.show(ui, area, [&](Rect& rest) {
        for (const rules::EngagementRule& engagement : session_.rules().battle.engagements) {
            Rect line = rest.takeTop(34, 2);
            if (row(ui, line, {shownName(engagement)}, Ref(engagement) == engagement_)) {
                engagement_ = engagement;
            }
            line = line.inset(space::small, 0);
            icon(ui, battlefield::symbolOf(engagement.mainObjective().kind), line.takeLeft(20, space::small).centre(),
                 19, palette::warning);
            label(ui, line, shownName(engagement), {Type::Strong});
        }
    });
}

void QuickBattleDialog::takeChoices(Ui& ui, Rect& area) {
    const rules::Ruleset& rules = session_.rules();
    takeParagraph(ui, area, textOf(*engagement_, engagement_->briefing));
    takeRuleChoice<rules::RaceRule>(ui, area, trc("the race of aliens", "Against"), tr("Any race"),
                                    {rules.battle.races.begin(), rules.battle.races.end()}, race_);
    if (engagement_->site == rules::SiteKind::Base || !engagement_->interior.empty()) {
        return;
    }
    takeRuleChoice<rules::PlaceRule>(ui, area, trc("kind of place where a battle is fought", "Place"), tr("Any place"),
                                     {rules.battle.maps->places.begin(), rules.battle.maps->places.end()}, place_);
    std::vector<Ref<rules::UnitRule>> vehicles;
    for (const rules::ItemRule& item : rules.geo.items) {
        if (item.kind == rules::ItemKind::Vehicle) {
            vehicles.push_back(item.unit);
        }
    }
    takeRuleChoice(ui, area, tr("Vehicle"), tr("On foot"), vehicles, vehicle_);
}

void QuickBattleDialog::start() const {
    const rules::BattleRules& rules = session_.rules().battle;
    battle::BattleSetup setup = campaign::usualSetupOf(*engagement_, session_.rules(), session_.nextSeed());
    situate(setup, rules, {.place = place_});
    setup.night = setup.night || night_;
    if (race_) {
        setup.race = race_;
    }
    if (vehicle_) {
        setup.vehicles = {vehicle_};
    }
    session_.startBattle(shownName(*engagement_), setup);
}

} // namespace lw::ui
