#include "geoscape/theatre/council.hpp"

#include "geoscape/common/clock.hpp"

#include <numeric>

namespace lw::geoscape {
namespace {

constexpr Duration readingPeriod = 5 * oneDay;

constexpr std::array scoreCounts{&Score::ufosDetected, &Score::ufosDowned,   &Score::battlesWon,
                                 &Score::battlesLost,  &Score::soldiersLost, &Score::discoveries};

Reading readingOf(const Theatre& theatre, const Blocs& blocs, GameTime time) {
    const double scale = theatre.setup.difficulty->funding * theatre.research.factor(rules::Bonus::Funding);
    Reading reading{time, theatre.ledger.funds()};
    reading.blocs.reserve(blocs.all().size());
    for (const Bloc& bloc : blocs.all()) {
        reading.blocs.push_back({bloc.rule, bloc.panic, bloc.activity, bloc.funding(theatre.rules->council, scale),
                                 bloc.wavering, bloc.left});
    }
    return reading;
}

void soothe(const Theatre& theatre, Blocs& blocs) {
    blocs.passDay(theatre.rules->council);
    for (const HumanBase& base : theatre.bases) {
        if (const double calm = base.facilities().output(&rules::FacilityType::calm); calm > 0) {
            blocs.calm(theatre.blocAt(base.position()), calm);
        }
    }
}

double calmEarnedBy(const Score& score, const rules::CouncilRules& council) {
    return std::min(council.mostCalm, council.reviewCalm * (score.ufosDowned + score.battlesWon));
}

void judge(const Theatre& theatre, Blocs& blocs, Newsdesk& news) {
    blocs.changeAll(-calmEarnedBy(scoreSinceReview(theatre), theatre.rules->council));
    blocs.review(theatre.rules->council, news);
}

void countTheBlocs(Theatre& theatre) {
    const int left = theatre.blocs.count(&Bloc::left);
    const int limit = theatre.rules->council.blocsToLose;
    if (left >= limit) {
        theatre.lose(Defeat::BlocsLeft);
    } else if (left + std::max(1, theatre.blocs.count(&Bloc::wavering)) >= limit &&
               theatre.standing == Standing::Running) {
        theatre.news.post({.kind = NoticeKind::CouncilWarning, .count = limit - left});
    }
}

void holdReview(Theatre& theatre) {
    const Score score = scoreSinceReview(theatre);
    judge(theatre, theatre.blocs, theatre.news);
    const Money funding = fundingIn(readingOf(theatre));
    const PerEnum<Expense, Money> expenses = upkeepBy(theatre, theatre.now());
    const Money upkeep = sumOf(expenses);
    theatre.ledger.enter(theatre.now(), Account::Funding, funding);
    theatre.ledger.enter(theatre.now(), Account::Upkeep, -upkeep);
    theatre.chronicle.months.push_back(
        {readingOf(theatre), flowsSinceReview(theatre), score, calmEarnedBy(score, theatre.rules->council), expenses});
    theatre.news.post({.kind = NoticeKind::MonthEnded, .amount = funding - upkeep});

    theatre.monthsInDebt = theatre.ledger.funds() < Money{} ? theatre.monthsInDebt + 1 : 0;
    if (theatre.monthsInDebt >= theatre.rules->council.monthsOfDebt) {
        theatre.lose(Defeat::Debt);
    } else if (theatre.monthsInDebt > 0) {
        theatre.news.post({.kind = NoticeKind::InDebt, .amount = theatre.ledger.funds()});
    }
    countTheBlocs(theatre);
}

} // namespace

GameTime nextReview(GameTime now) {
    const std::chrono::year_month_day date(std::chrono::floor<std::chrono::days>(now));
    return std::chrono::sys_days((date.year() / date.month() + std::chrono::months(1)) / 1);
}

Reading readingOf(const Theatre& theatre) {
    return readingOf(theatre, theatre.blocs, theatre.now());
}

Money fundingIn(const Reading& reading) {
    Money sum;
    for (const BlocReading& bloc : reading.blocs) {
        sum = sum + bloc.funding;
    }
    return sum;
}

PerEnum<Expense, Money> upkeepBy(const Theatre& theatre, GameTime by) {
    PerEnum<Expense, Money> sum;
    for (const HumanBase& base : theatre.bases) {
        std::ranges::transform(sum.values, base.upkeep(theatre.rules->campaign, by).values, sum.values.begin(),
                               std::plus());
    }
    return sum;
}

Money sumOf(const PerEnum<Expense, Money>& upkeep) {
    return std::accumulate(upkeep.values.begin(), upkeep.values.end(), Money{});
}

Score scoreSinceReview(const Theatre& theatre) {
    const auto battles = [&](bool won) {
        return static_cast<int>(std::ranges::count(theatre.chronicle.battles, won, &BattleRecord::won));
    };
    Score score{.ufosDetected = theatre.contacts.everDetected(),
                .ufosDowned = theatre.ufosShotDown(),
                .battlesWon = battles(true),
                .battlesLost = battles(false),
                .soldiersLost = static_cast<int>(theatre.chronicle.memorial.size()),
                .discoveries = static_cast<int>(theatre.research.discoveries().size())};
    for (const MonthlyReport& month : theatre.chronicle.months) {
        for (const auto count : scoreCounts) {
            score.*count = std::max(0, score.*count - month.score.*count);
        }
    }
    return score;
}

PerEnum<Account, Money> flowsSinceReview(const Theatre& theatre) {
    PerEnum<Account, Money> flows;
    for (const Ledger::Entry& entry : theatre.ledger.entries()) {
        flows[entry.account] = flows[entry.account] + entry.amount;
    }
    for (const MonthlyReport& month : theatre.chronicle.months) {
        std::ranges::transform(flows.values, month.flows.values, flows.values.begin(), std::minus());
    }
    return flows;
}

Reading forecastReview(const Theatre& theatre) {
    const GameTime review = nextReview(theatre.now());
    Blocs blocs = theatre.blocs;
    for (GameTime midnight = nextBeat(theatre.now(), oneDay); midnight <= review; midnight += oneDay) {
        soothe(theatre, blocs);
    }
    Newsdesk unheard;
    judge(theatre, blocs, unheard);
    Reading forecast = readingOf(theatre, blocs, review);
    forecast.funds = forecast.funds + fundingIn(forecast) - sumOf(upkeepBy(theatre, review));
    return forecast;
}

void weighDeeds(Theatre& theatre) {
    for (const Deed& deed : theatre.overmind.retireTasks()) {
        theatre.blocs.frighten(deed.bloc, deed.rule->panic, theatre.rules->council, theatre.news);
        if (deed.rule->kind == rules::TaskKind::Infiltration) {
            theatre.blocs.leave(deed.bloc, theatre.news);
            countTheBlocs(theatre);
        }
    }
}

void keepTheCalendar(Theatre& theatre) {
    soothe(theatre, theatre.blocs);
    if (nextReview(theatre.now() - oneDay) == theatre.now()) {
        holdReview(theatre);
    }
    if (theatre.chronicle.readings.empty() || isOnBeat(theatre.now(), readingPeriod)) {
        theatre.chronicle.readings.push_back(readingOf(theatre));
    }
}

} // namespace lw::geoscape
