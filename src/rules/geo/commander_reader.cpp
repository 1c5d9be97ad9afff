#include "rules/geo/geo_readers.hpp"

#include <fmt/format.h>

namespace lw::rules {
namespace {

constexpr Bounds worthBounds{0, 100'000};
constexpr Bounds reserveBounds{0, 10'000'000};

void readPolicy(const Element& element, InterceptionPolicy& policy) {
    policy.goodOdds = element.number("good-odds", {0.05, 1});
    policy.worstOdds = element.number("worst-odds", zeroToOne);
    policy.leastHull = element.number("least-hull", zeroToOne);
    policy.fuelMargin = {element.number("fuel-margin-km", {0, 5000})};
    if (policy.worstOdds > policy.goodOdds) {
        element.reject("worst-odds", "is more than good-odds");
    }
}

void readPolicy(const Element& element, DeploymentPolicy& policy) {
    policy.smallestSquad = element.whole("smallest-squad", {1, 24});
    policy.longestToLanding = element.duration("landing-hours", {0, 100});
    policy.longestToTerror = element.duration("terror-hours", {0, 100});
    policy.recovery = element.duration("recovery-days", {0, 365});
}

void readPolicy(const Element& element, ResearchPolicy& policy) {
    policy.aircraft = element.number("aircraft", worthBounds);
    policy.airWeapon = element.number("air-weapon", worthBounds);
    policy.boughtAirWeapon = element.number("bought-air-weapon", worthBounds);
    policy.mainGear = element.number("main-gear", worthBounds);
    policy.otherGear = element.number("other-gear", worthBounds);
    policy.material = element.number("material", worthBounds);
    policy.keyFacility = element.number("key-facility", worthBounds);
    policy.otherFacility = element.number("other-facility", worthBounds);
    policy.weakness = element.number("weakness", worthBounds);
    policy.calm = element.number("calm", worthBounds);
    policy.majorBonus = element.number("major-bonus", worthBounds);
    policy.mediumBonus = element.number("medium-bonus", worthBounds);
    policy.minorBonus = element.number("minor-bonus", worthBounds);
    policy.dollarsPerDay = element.whole("dollars-per-day", {1, 1'000'000});
    policy.endingReturn = element.number("ending-return", {0, 100});
}

void readPolicy(const Element& element, SupplyPolicy& policy) {
    policy.cashReserve = {element.whole("cash-reserve", reserveBounds)};
    policy.reserveMonths = element.whole("reserve-months", {0, 12});
    policy.savingMonths = element.whole("saving-months", {0, 12});
    policy.fundingPercent = element.whole("funding-percent", {0, 200});
    policy.savingsPercent = element.whole("savings-percent", {0, 100});
    policy.partsPerProject = element.whole("parts-per-project", {0, 100});
    policy.spareBeds = element.whole("spare-beds", {0, 50});
    policy.mostLaboratories = element.whole("most-laboratories", {1, 12});
    policy.interceptorsPerBase = element.whole("interceptors-per-base", {1, 6});
    for (const Role role : allOf<Role>()) {
        policy.hired[role] = element.whole(fmt::format("{}-hired", nameOf(role)), {1, 24});
        policy.equipped[role] = element.whole(fmt::format("{}-equipped", nameOf(role)), {0, 24});
    }
}

void readPolicy(const Element& element, ExpansionPolicy& policy) {
    policy.secondBaseAfter = element.duration("second-base-days", {0, 1000});
    policy.baseUpkeep = {element.whole("base-upkeep", reserveBounds)};
    policy.baseReach = {element.number("base-reach-km", {100, 10'000})};
    policy.panicThatDoubles = element.number("panic-that-doubles", {1, 1000});
}

void readPolicy(const Element& element, PlanningPolicy& policy) {
    for (const Tempo tempo : allOf<Tempo>()) {
        const auto figure = [&](std::string_view name, Bounds bounds) {
            return element.number(fmt::format("{}-{}", nameOf(tempo), name), bounds);
        };
        policy.tempos[tempo] = {.metresPerSecond = figure("pace", {0.1, 10}),
                                .alarmAtShare = figure("alarm", {0, 10}),
                                .pointsPerExposedM = figure("exposure", {0, 10})};
    }
    policy.alienWalk = element.duration("alien-walk-s", {0, 600});
    policy.doubt = element.duration("doubt-s", {1, 600});
    policy.mainWeight = element.number("main-weight", {0, 100});
    policy.pointsPerSecondOfAlarm = element.number("alarm-cost", {0, 10});
}

} // namespace

void readCommanderRules(const Element& root, CommanderRules& commander) {
    const auto read = [&](std::string_view tag, auto& policy) {
        if (const auto element = root.child(tag)) {
            readPolicy(*element, policy);
        }
    };
    read("commander-interception", commander.interception);
    read("commander-deployment", commander.deployment);
    read("commander-research", commander.research);
    read("commander-supply", commander.supply);
    read("commander-expansion", commander.expansion);
    read("commander-planning", commander.planning);
}

} // namespace lw::rules
