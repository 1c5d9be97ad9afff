#include "geoscape/theatre/discovery.hpp"

#include "geoscape/human/labour.hpp"

namespace lw::geoscape {
namespace {

PerEnum<rules::Circumstance, bool> circumstancesOf(const Theatre& theatre) {
    const BattleTally& battles = theatre.humans.log.battles;
    using enum rules::Circumstance;
    PerEnum<rules::Circumstance, bool> holds;
    holds[SoldierFell] = !theatre.humans.log.memorial.empty();
    holds[BlocLeft] = theatre.blocs.count(&Bloc::left) > 0;
    holds[BaseLost] = theatre.humans.bases.everFounded() > theatre.humans.bases.size();
    holds[BaseAttacked] = holds[BaseLost] || battles.fought[rules::SiteKind::Base] > 0;
    holds[CityDefended] = battles.won[rules::SiteKind::Terror] > 0;
    holds[OutpostRaided] = battles.won[rules::SiteKind::Outpost] > 0;
    return holds;
}

ReportFacts factsOf(const Theatre& theatre, const rules::TopicRule& topic) {
    const CampaignLog& log = theatre.humans.log;
    ReportFacts facts{.base = theatre.humans.bases.front().name(),
                      .days = theatre.elapsed() / oneDay,
                      .ufosDowned = theatre.ufosShotDown(),
                      .battles = log.battles.allFought(),
                      .fallen = log.soldiersLost,
                      .lastFallen = log.memorial.empty() ? "" : log.memorial.back().name};
    if (const auto gone = std::ranges::find(theatre.blocs.all(), true, &Bloc::left);
        gone != theatre.blocs.all().end()) {
        facts.lostBloc = {gone->rule->id, gone->rule->name};
    }
    if (topic.opensFinale) {
        facts.seat = {theatre.setting.seat().id, theatre.setting.seat().name};
    }
    if (topic.specimen) {
        const FirstRecovery* first = log.findOf(topic.specimen->item);
        facts.wonInBattle = first != nullptr;
        facts.place = first ? first->place : facts.base;
        facts.finder = first ? first->finder : "";
    }
    return facts;
}

void takeSpecimen(Bases& bases, rules::Stock specimen) {
    for (HumanBase& base : bases) {
        specimen.count -= base.stores().take(specimen);
    }
}

void discover(Discovery discovery, Humans& humans, Blocs& blocs, Sites& sites, const GeoContext& context) {
    const Ref<rules::TopicRule> topic = discovery.topic;
    humans.research.learn(std::move(discovery));
    humans.research.forgoRivals(context.rules());
    humans.ledger.enter(Account::Grants, topic->grant);
    blocs.changeAll(-topic->calm);
    context.post({.kind = NoticeKind::ResearchDone, .topic = topic, .subject = topic});
    if (topic->opensFinale && std::ranges::count(sites, rules::SiteKind::Finale, &Site::kind) == 0) {
        sites.open({.kind = rules::SiteKind::Finale,
                    .position = context.setting.seat().position,
                    .crew = context.rules().campaign.finaleCrew},
                   context);
    }
}

} // namespace

void researchForAnHour(Theatre& theatre) {
    Humans& humans = theatre.humans;
    std::optional<Duration> effort =
        humans.research.queue().empty() ? Duration::zero() : hourlyResearch(humans.bases, humans.research);
    while (effort > Duration::zero()) {
        const auto topic = humans.currentTopic();
        if (!topic) {
            return;
        }
        if (humans.research.wantsSpecimen(topic)) {
            takeSpecimen(humans.bases, *topic->specimen);
        }
        effort = humans.research.work(topic, *effort);
        if (effort) {
            discover({topic, theatre.now(), factsOf(theatre, *topic), circumstancesOf(theatre)}, humans, theatre.blocs,
                     theatre.sites, theatre.context());
            theatre.overmind.changeDesign(-topic->design);
        }
    }
}

} // namespace lw::geoscape
