#include "geoscape/human/labour.hpp"

#include "geoscape/common/clock.hpp"

namespace lw::geoscape {
namespace {

void doManufacture(Bases& bases, HumanBase& base, const Research& known, const GeoContext& context) {
    if (base.workshop().jobs().empty()) {
        return;
    }
    for (const Job& job : base.workshop().work(hourlyEffort(known, base, rules::Staff::Engineer))) {
        if (job.project->aircraft) {
            bases.commission(base, *job.project->aircraft, context.sky);
        } else {
            base.stores().add({job.project->item});
        }
        if (job.toMake() == 0) {
            context.post({.kind = NoticeKind::Manufactured,
                          .place = base.position(),
                          .base = base.label(),
                          .subject = job.project,
                          .count = job.count});
        }
    }
}

} // namespace

Duration hourlyEffort(const Research& known, const HumanBase& base, rules::Staff staff) {
    const auto bonus = staff == rules::Staff::Scientist ? rules::Bonus::Research : rules::Bonus::Manufacture;
    // This many finish the longest topic that the rules allow in an hour, and more could overflow the sum over bases.
    constexpr double mostPeople = 2'400'000;
    return scaled(1h, std::min(mostPeople, base.facilities().pace(staff, base.staff(staff)) * known.factor(bonus)));
}

Duration hourlyResearch(const Bases& bases, const Research& known) {
    Duration sum{};
    for (const HumanBase& base : bases) {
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

void buildForAnHour(Bases& bases, const Research& known, const GeoContext& context) {
    for (HumanBase& base : bases) {
        doManufacture(bases, base, known, context);
        base.finishBuilding(context);
    }
}

void trainForADay(Bases& bases, const Research& known, GameTime now) {
    for (HumanBase& base : bases) {
        const double month =
            base.facilities().output(&rules::FacilityType::training) * known.factor(rules::Bonus::Training);
        for (Soldier& soldier : base.soldiers()) {
            if (!soldier.aboard && soldier.fitAt <= now) {
                soldier.learn(month / 30);
            }
        }
    }
}

} // namespace lw::geoscape
