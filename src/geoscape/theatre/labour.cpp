#include "geoscape/theatre/labour.hpp"

#include "core/text.hpp"
#include "geoscape/common/clock.hpp"
#include "geoscape/theatre/removal.hpp"

namespace lw::geoscape {
namespace {

PerEnum<rules::Circumstance, bool> circumstancesOf(const Theatre& theatre) {
    const auto fought = [&](rules::SiteKind site, bool mustHaveWon) {
        return std::ranges::any_of(theatre.chronicle.battles, [&](const BattleRecord& battle) {
            return battle.site == site && (battle.won || !mustHaveWon);
        });
    };
    using enum rules::Circumstance;
    PerEnum<rules::Circumstance, bool> holds;
    holds[SoldierFell] = !theatre.chronicle.memorial.empty();
    holds[BlocLeft] = theatre.blocs.count(&Bloc::left) > 0;
    holds[BaseLost] = theatre.baseIds.issued() > theatre.bases.size();
    holds[BaseAttacked] = holds[BaseLost] || fought(rules::SiteKind::Base, false);
    holds[CityDefended] = fought(rules::SiteKind::Terror, true);
    holds[OutpostRaided] = fought(rules::SiteKind::Outpost, true);
    return holds;
}

PerEnum<rules::Fact, std::string> factsOf(const Theatre& theatre, const rules::TopicRule& topic) {
    using enum rules::Fact;
    const Chronicle& chronicle = theatre.chronicle;
    PerEnum<rules::Fact, std::string> facts;
    facts[Base] = theatre.bases.front().named().name;
    facts[Days] = groupDigits((theatre.now() - theatre.rules->campaign.start) / oneDay);
    facts[UfosDowned] = groupDigits(theatre.overmind.journal().tally().ufosLost);
    facts[Battles] = groupDigits(std::ssize(chronicle.battles));
    facts[Fallen] = groupDigits(std::ssize(chronicle.memorial));
    facts[LastFallen] = chronicle.memorial.empty() ? "" : chronicle.memorial.back().name;
    const auto gone = std::ranges::find(theatre.blocs.all(), true, &Bloc::left);
    facts[LostBloc] = gone == theatre.blocs.all().end() ? "" : gone->rule->name;
    facts[Seat] = topic.opensFinale ? theatre.seat().name : "";
    if (topic.specimen) {
        // A specimen that was bought or made has no story.
        const Find* find = chronicle.findOf(topic.specimen->item);
        facts[Place] = find ? find->place : facts[Base];
        facts[Finder] = find ? find->finder : "the quartermaster";
    }
    return facts;
}

void discover(Theatre& theatre, const rules::TopicRule& topic) {
    theatre.research.learn({topic, theatre.now(), factsOf(theatre, topic), circumstancesOf(theatre)});
    theatre.ledger.enter(theatre.now(), Account::Grants, topic.grant);
    theatre.blocs.changeAll(-topic.calm);
    theatre.news.post({.kind = NoticeKind::ResearchDone, .topic = topic, .subject = topic.name});
    if (topic.opensFinale && std::ranges::count(theatre.sites, rules::SiteKind::Finale, &Site::kind) == 0) {
        openSite(theatre, {.kind = rules::SiteKind::Finale,
                           .position = theatre.seat().position,
                           .crew = theatre.rules->campaign.finaleCrew});
    }
}

void takeSpecimen(Theatre& theatre, rules::Stock specimen) {
    for (HumanBase& base : theatre.bases) {
        specimen.count -= base.stores().take(specimen);
    }
}

void doResearch(Theatre& theatre) {
    std::optional<Duration> effort =
        theatre.research.queue().empty() ? Duration::zero() : hourlyResearch(theatre, theatre.research);
    while (effort > Duration::zero()) {
        const auto topic = theatre.research.next(theatre.holdings());
        if (!topic) {
            return;
        }
        if (theatre.research.wantsSpecimen(topic)) {
            takeSpecimen(theatre, *topic->specimen);
        }
        effort = theatre.research.work(topic, *effort);
        if (effort) {
            discover(theatre, *topic);
        }
    }
}

void doManufacture(Theatre& theatre, HumanBase& base) {
    if (base.workshop().jobs().empty()) {
        return;
    }
    for (const Job& job : base.workshop().work(hourlyEffort(theatre.research, base, rules::Staff::Engineer))) {
        if (job.project->aircraft) {
            theatre.commission(base, *job.project->aircraft);
        } else {
            base.stores().add({job.project->item});
        }
        if (job.toMake() == 0) {
            theatre.news.post({.kind = NoticeKind::Manufactured,
                               .place = base.position(),
                               .base = base.named(),
                               .subject = job.project->name,
                               .count = job.count});
        }
    }
}

} // namespace

Duration hourlyEffort(const Research& known, const HumanBase& base, rules::Staff staff) {
    const auto bonus = staff == rules::Staff::Scientist ? rules::Bonus::Research : rules::Bonus::Manufacture;
    return scaled(1h, base.facilities().pace(staff, base.staff(staff)) * known.factor(bonus));
}

Duration hourlyResearch(const Theatre& theatre, const Research& known) {
    Duration sum{};
    for (const HumanBase& base : theatre.bases) {
        sum += hourlyEffort(known, base, rules::Staff::Scientist);
    }
    return sum;
}

std::optional<GameTime> finishingTime(GameTime now, Duration work, Duration hourly) {
    if (hourly <= Duration::zero()) {
        return std::nullopt;
    }
    return nextBeat(now, 1h) + 1h * (std::max(Duration::zero(), work - Duration(1)) / hourly);
}

void doAnHoursWork(Theatre& theatre) {
    doResearch(theatre);
    for (HumanBase& base : theatre.bases) {
        doManufacture(theatre, base);
        base.finishBuilding(theatre.news);
    }
}

void train(Theatre& theatre) {
    for (HumanBase& base : theatre.bases) {
        const double month =
            base.facilities().output(&rules::FacilityType::training) * theatre.research.factor(rules::Bonus::Training);
        for (Soldier& soldier : base.soldiers()) {
            if (!soldier.aboard && soldier.fitAt <= theatre.now()) {
                soldier.learn(month / 30);
            }
        }
    }
}

} // namespace lw::geoscape
