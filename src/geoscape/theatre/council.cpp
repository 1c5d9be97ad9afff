#include "geoscape/theatre/council.hpp"

#include "core/history.hpp"
#include "geoscape/common/clock.hpp"

#include <numeric>

namespace lw::geoscape {
namespace {

constexpr Duration readingPeriod = 5 * oneDay;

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
    theatre.ledger.enter(Account::Funding, funding);
    theatre.ledger.enter(Account::Upkeep, -upkeep);
    addDroppingOldest(
        theatre.campaignLog.months,
        {readingOf(theatre), theatre.ledger.closeMonth(), score, calmEarnedBy(score, theatre.rules->council), expenses},
        CampaignLog::mostMonths);
    theatre.campaignLog.reviewed.add(score);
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
    const CampaignLog& campaignLog = theatre.campaignLog;
    Score score{.ufosDetected = theatre.contacts.everDetected(),
                .ufosDowned = theatre.ufosShotDown(),
                .battlesWon = campaignLog.battles.allWon(),
                .battlesLost = campaignLog.battles.allFought() - campaignLog.battles.allWon(),
                .soldiersLost = campaignLog.soldiersLost,
                .discoveries = static_cast<int>(theatre.research.discoveries().size())};
    for (const auto count : Score::counts) {
        score.*count = std::max(0, score.*count - campaignLog.reviewed.*count);
    }
    return score;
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
    for (const TaskSuccess& deed : theatre.overmind.retireTasks()) {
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
    if (theatre.campaignLog.readings.empty() || isOnBeat(theatre.now(), readingPeriod)) {
        addThinning(theatre.campaignLog.readings, readingOf(theatre), CampaignLog::mostReadings);
    }
}

} // namespace lw::geoscape
