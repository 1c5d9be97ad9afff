#include "ui/app/lone_battle.hpp"

#include "battle/location.hpp"
#include "campaign/bridge/battle_bridge.hpp"
#include "core/text.hpp"
#include "rules/maps/map_rules.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/screens/common/words.hpp"

#include <fmt/format.h>

namespace lw::ui {
namespace {

constexpr PerEnum<rules::SiteKind, Phrase> loneBattleTitles{
    {phraseIn("title of a battle", "Crash site"), phraseIn("title of a battle", "Landing"),
     phraseIn("title of a battle", "Terror raid"), phraseIn("title of a battle", "Outpost"),
     phraseIn("title of a battle", "Base defence"), phraseIn("title of a battle", "The Overmind's seat")}};

template <class Rule>
Result<> checkNamed(const rules::Catalog<Rule>& catalog, const std::optional<std::string>& id) {
    if (id && !catalog.find(*id)) {
        return fail(fmt::format("there is no {} '{}'{}", catalog.kind(), *id, didYouMean(*id, catalog.ids())));
    }
    return {};
}

rules::SiteKind likeliestSiteAt(Ref<rules::PlaceRule> place) {
    return place && !allows(place->sites, rules::SiteKind::Crash) ? place->sites.front() : rules::SiteKind::Crash;
}

} // namespace

Result<> LoneBattle::check(const rules::BattleRules& rules) const {
    return checkNamed(rules.scenarios, scenario)
        .and_then([&] { return checkNamed(rules.maps->places, place); })
        .and_then([&] { return checkNamed(rules.engagements, engagement); });
}

void LoneBattle::start(Session& session) const {
    const rules::BattleRules& rules = session.rules().battle;
    const battle::SiteChoices choices{.location =
                                          at ? std::optional(battle::locationOf(session.atlas(), *at)) : std::nullopt,
                                      .place = place ? rules.maps->places.find(*place) : Ref<rules::PlaceRule>(),
                                      .weather = weather};
    const auto plainSetup = [&] {
        if (engagement) {
            return campaign::usualSetupOf(*rules.engagements.find(*engagement), session.rules(), session.nextSeed());
        }
        return scenario ? battle::setupFor(*rules.scenarios.find(*scenario), session.nextSeed())
                        : battle::setupFor(rules, site.value_or(likeliestSiteAt(choices.place)), session.nextSeed());
    };
    battle::BattleSetup setup = plainSetup();
    situate(setup, rules, choices);
    setup.night = setup.night || night;
    Text title = scenario ? shownName(*setup.scenario) : translate(loneBattleTitles[setup.site]);
    title = engagement ? shownName(*setup.engagement) : title;
    if (at) {
        title = tr("{site}, {whereabouts}", {{"site", title}, {"whereabouts", whereabouts(session.atlas(), *at)}});
    }
    session.startBattle(std::move(title), setup);
}

} // namespace lw::ui
