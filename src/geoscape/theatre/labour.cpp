#include "geoscape/theatre/labour.hpp"

#include "geoscape/common/clock.hpp"
#include "geoscape/theatre/discovery.hpp"

namespace lw::geoscape {
namespace {

void takeSpecimen(Theatre& theatre, rules::Stock specimen) {
    for (HumanBase& base : theatre.bases) {
        specimen.count -= base.stores().take(specimen);
    }
}

void doResearch(Theatre& theatre) {
    std::optional<Duration> effort =
        theatre.research.queue().empty() ? Duration::zero() : hourlyResearch(theatre, theatre.research);
    while (effort > Duration::zero()) {
        const auto topic = theatre.topicInHand();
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
    // The longest topic that the rules allow takes this many an hour, and more could overflow the sum of the bases.
    constexpr double mostPeople = 2'400'000;
    return scaled(1h, std::min(mostPeople, base.facilities().pace(staff, base.staff(staff)) * known.factor(bonus)));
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
