#include "geoscape/theatre/discovery.hpp"

#include "core/text.hpp"
#include "geoscape/theatre/removal.hpp"

namespace lw::geoscape {
namespace {

PerEnum<rules::Circumstance, bool> circumstancesOf(const Theatre& theatre) {
    const BattleTally& battles = theatre.campaignLog.battles;
    using enum rules::Circumstance;
    PerEnum<rules::Circumstance, bool> holds;
    holds[SoldierFell] = !theatre.campaignLog.memorial.empty();
    holds[BlocLeft] = theatre.blocs.count(&Bloc::left) > 0;
    holds[BaseLost] = theatre.baseIds.issued() > theatre.bases.size();
    holds[BaseAttacked] = holds[BaseLost] || battles.fought[rules::SiteKind::Base] > 0;
    holds[CityDefended] = battles.won[rules::SiteKind::Terror] > 0;
    holds[OutpostRaided] = battles.won[rules::SiteKind::Outpost] > 0;
    return holds;
}

PerEnum<rules::Fact, std::string> factsOf(const Theatre& theatre, const rules::TopicRule& topic) {
    using enum rules::Fact;
    const CampaignLog& campaignLog = theatre.campaignLog;
    PerEnum<rules::Fact, std::string> facts;
    facts[Base] = theatre.bases.front().named().name;
    facts[Days] = groupDigits(theatre.elapsed() / oneDay);
    facts[UfosDowned] = groupDigits(theatre.ufosShotDown());
    facts[Battles] = groupDigits(campaignLog.battles.allFought());
    facts[Fallen] = groupDigits(campaignLog.soldiersLost);
    facts[LastFallen] = campaignLog.memorial.empty() ? "" : campaignLog.memorial.back().name;
    const auto gone = std::ranges::find(theatre.blocs.all(), true, &Bloc::left);
    facts[LostBloc] = gone == theatre.blocs.all().end() ? "" : gone->rule->name;
    facts[Seat] = topic.opensFinale ? theatre.seat().name : "";
    if (topic.specimen) {
        // A specimen that was bought or made has no story.
        const FirstRecovery* find = campaignLog.findOf(topic.specimen->item);
        facts[Place] = find ? find->place : facts[Base];
        facts[Finder] = find ? find->finder : "the quartermaster";
    }
    return facts;
}

} // namespace

void discover(Theatre& theatre, const rules::TopicRule& topic) {
    theatre.research.learn({topic, theatre.now(), factsOf(theatre, topic), circumstancesOf(theatre)});
    theatre.ledger.enter(Account::Grants, topic.grant);
    theatre.blocs.changeAll(-topic.calm);
    theatre.news.post({.kind = NoticeKind::ResearchDone, .topic = topic, .subject = topic.name});
    if (topic.opensFinale && std::ranges::count(theatre.sites, rules::SiteKind::Finale, &Site::kind) == 0) {
        openSite(theatre, {.kind = rules::SiteKind::Finale,
                           .position = theatre.seat().position,
                           .crew = theatre.rules->campaign.finaleCrew});
    }
}

} // namespace lw::geoscape
