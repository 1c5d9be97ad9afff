#include "geoscape/theatre/council.hpp"

#include "core/history.hpp"
#include "geoscape/common/clock.hpp"

#include <numeric>

namespace lw::geoscape {
namespace {

constexpr Duration readingPeriod = 5 * oneDay;

Reading takeReading(const Humans& humans, const Blocs& blocs, const Setting& setting, GameTime time) {
    const double scale = setting.setup.difficulty->funding * humans.research.factor(rules::Bonus::Funding);
    Reading reading{time, humans.ledger.funds()};
    reading.blocs.reserve(blocs.all().size());
    for (const Bloc& bloc : blocs.all()) {
        reading.blocs.push_back({bloc.rule, bloc.panic, bloc.activity, bloc.funding(setting.rules->council, scale),
                                 bloc.wavering, bloc.left});
    }
    return reading;
}

void fadePanicForADay(Blocs& blocs, const Bases& bases, const Setting& setting) {
    blocs.passDay(setting.rules->council);
    for (const HumanBase& base : bases) {
        if (const double calm = base.facilities().output(&rules::FacilityType::calm); calm > 0) {
            blocs.calm(setting.blocAt(base.position()), calm);
        }
    }
}

double calmEarnedBy(const Score& score, const rules::CouncilRules& council) {
    return std::min(council.mostCalm, council.reviewCalm * (score.ufosDowned + score.battlesWon));
}

void reviewBlocs(Blocs& blocs, const Score& score, const GeoContext& context) {
    blocs.changeAll(-calmEarnedBy(score, context.rules().council));
    blocs.review(context);
}

std::optional<Defeat> holdReview(Humans& humans, Blocs& blocs, const Score& score, const GeoContext& context) {
    const rules::CouncilRules& council = context.rules().council;
    const auto reading = [&] { return takeReading(humans, blocs, context.setting, context.now()); };
    reviewBlocs(blocs, score, context);
    const Money funding = fundingIn(reading());
    const PerEnum<Expense, Money> expenses = humans.bases.upkeep(context.rules().campaign, context.now());
    const Money upkeep = sumOf(expenses);
    humans.ledger.enter(Account::Funding, funding);
    humans.ledger.enter(Account::Upkeep, -upkeep);
    addDroppingOldest(humans.log.months,
                      {reading(), humans.ledger.closeMonth(), score, calmEarnedBy(score, council), expenses},
                      CampaignLog::mostMonths);
    humans.log.reviewed.add(score);
    context.post({.kind = NoticeKind::MonthEnded, .amount = funding - upkeep});

    humans.monthsInDebt = humans.ledger.funds() < Money{} ? humans.monthsInDebt + 1 : 0;
    if (humans.monthsInDebt >= council.monthsOfDebt) {
        return Defeat::Debt;
    }
    if (humans.monthsInDebt > 0) {
        context.post({.kind = NoticeKind::InDebt, .amount = humans.ledger.funds()});
    }
    return countLostBlocs(blocs, context) ? std::optional(Defeat::BlocsLeft) : std::nullopt;
}

} // namespace

GameTime nextReview(GameTime now) {
    const std::chrono::year_month_day date(std::chrono::floor<std::chrono::days>(now));
    return std::chrono::sys_days((date.year() / date.month() + std::chrono::months(1)) / 1);
}

Reading readingOf(const Theatre& theatre) {
    return takeReading(theatre.humans, theatre.blocs, theatre.setting, theatre.now());
}

Money fundingIn(const Reading& reading) {
    Money sum;
    for (const BlocReading& bloc : reading.blocs) {
        sum = sum + bloc.funding;
    }
    return sum;
}

Money sumOf(const PerEnum<Expense, Money>& upkeep) {
    return std::accumulate(upkeep.values.begin(), upkeep.values.end(), Money{});
}

Score scoreSinceReview(const Theatre& theatre) {
    const CampaignLog& log = theatre.humans.log;
    Score score{.ufosDetected = theatre.humans.contacts.everDetected(),
                .ufosDowned = theatre.ufosShotDown(),
                .battlesWon = log.battles.allWon(),
                .battlesLost = log.battles.allFought() - log.battles.allWon(),
                .soldiersLost = log.soldiersLost,
                .discoveries = static_cast<int>(theatre.humans.research.discoveries().size())};
    for (const auto count : Score::counts) {
        score.*count = std::max(0, score.*count - log.reviewed.*count);
    }
    return score;
}

Reading forecastReview(const Theatre& theatre) {
    const GameTime review = nextReview(theatre.now());
    Blocs blocs = theatre.blocs;
    for (GameTime midnight = nextBeat(theatre.now(), oneDay); midnight <= review; midnight += oneDay) {
        fadePanicForADay(blocs, theatre.humans.bases, theatre.setting);
    }
    NoticeQueue discarded;
    reviewBlocs(blocs, scoreSinceReview(theatre), {theatre.setting, theatre, discarded});
    Reading forecast = takeReading(theatre.humans, blocs, theatre.setting, review);
    forecast.funds = forecast.funds + fundingIn(forecast) -
                     sumOf(theatre.humans.bases.upkeep(theatre.setting.rules->campaign, review));
    return forecast;
}

bool countLostBlocs(const Blocs& blocs, const GeoContext& context) {
    const int left = blocs.count(&Bloc::left);
    const int limit = context.rules().council.blocsToLose;
    if (left < limit && left + std::max(1, blocs.count(&Bloc::wavering)) >= limit) {
        context.post({.kind = NoticeKind::CouncilWarning, .count = limit - left});
    }
    return left >= limit;
}

void loseBloc(Theatre& theatre, Ref<rules::BlocRule> bloc) {
    theatre.blocs.leave(bloc, theatre.context());
    if (theatre.standing == Standing::Running && countLostBlocs(theatre.blocs, theatre.context())) {
        theatre.lose(Defeat::BlocsLeft);
    }
}

std::optional<Defeat> passCouncilDay(Humans& humans, Blocs& blocs, const Score& score, const GeoContext& context) {
    const GameTime now = context.now();
    fadePanicForADay(blocs, humans.bases, context.setting);
    const auto defeat = nextReview(now - oneDay) == now ? holdReview(humans, blocs, score, context) : std::nullopt;
    if (humans.log.readings.empty() || isOnBeat(now, readingPeriod)) {
        addThinning(humans.log.readings, takeReading(humans, blocs, context.setting, now), CampaignLog::mostReadings);
    }
    return defeat;
}

} // namespace lw::geoscape
