#include "rules/geo/geo_readers.hpp"

#include <fmt/format.h>

namespace lw::rules {
namespace {

constexpr Bounds worthBounds{0, 100'000};
constexpr Bounds reserveBounds{0, 10'000'000};

/// In a style, a figure that is not given stays as the standard commander has it.
struct PolicyElement {
    const Element& source;
    bool inherits = false;

    bool gives(std::string_view name) const { return !inherits || source.has(name); }
    void read(std::string_view name, Bounds bounds, double& figure) const {
        figure = gives(name) ? source.number(name, bounds) : figure;
    }
    void read(std::string_view name, Bounds bounds, int& figure) const {
        figure = gives(name) ? source.whole(name, bounds) : figure;
    }
    void read(std::string_view name, Bounds bounds, Duration& figure) const {
        figure = gives(name) ? source.duration(name, bounds) : figure;
    }
    void read(std::string_view name, Bounds bounds, Money& figure) const {
        figure = gives(name) ? Money{source.whole(name, bounds)} : figure;
    }
    void read(std::string_view name, bool& flag) const { flag = gives(name) ? source.flag(name) : flag; }
};

void readPolicy(const PolicyElement& element, InterceptionPolicy& policy) {
    element.read("good-odds", {0.05, 1}, policy.goodOdds);
    element.read("worst-odds", zeroToOne, policy.worstOdds);
    element.read("least-hull", zeroToOne, policy.leastHull);
    element.read("fuel-margin-km", {0, 5000}, policy.fuelMargin.value);
    element.read("least-ammunition", zeroToOne, policy.leastAmmunition);
    element.read("trap-odds", zeroToOne, policy.trapOdds);
    element.read("least-wing", {1, 6}, policy.leastWing);
    element.read("closes-in", policy.closesIn);
    element.read("cripples", policy.cripples);
    element.read("chases-routine", policy.chasesRoutine);
    if (policy.worstOdds > policy.goodOdds && element.gives("worst-odds") && element.gives("good-odds")) {
        element.source.reject("worst-odds", "is more than good-odds");
    }
    policy.worstOdds = std::min(policy.worstOdds, policy.goodOdds);
}

void readPolicy(const PolicyElement& element, DeploymentPolicy& policy) {
    element.read("smallest-squad", {1, 24}, policy.smallestSquad);
    element.read("smallest-garrison", {0, 24}, policy.smallestGarrison);
    element.read("landing-hours", {0, 100}, policy.longestToLanding);
    element.read("terror-hours", {0, 100}, policy.longestToTerror);
    element.read("recovery-days", {0, 365}, policy.recovery);
    element.read("raids-every-wreck", policy.raidsEveryWreck);
    element.read("plans-battles", policy.plansBattles);
}

void readPolicy(const PolicyElement& element, ResearchPolicy& policy) {
    element.read("aircraft", worthBounds, policy.aircraft);
    element.read("air-weapon", worthBounds, policy.airWeapon);
    element.read("bought-air-weapon", worthBounds, policy.boughtAirWeapon);
    element.read("main-gear", worthBounds, policy.mainGear);
    element.read("other-gear", worthBounds, policy.otherGear);
    element.read("material", worthBounds, policy.material);
    element.read("key-facility", worthBounds, policy.keyFacility);
    element.read("other-facility", worthBounds, policy.otherFacility);
    element.read("weakness", worthBounds, policy.weakness);
    element.read("calm", worthBounds, policy.calm);
    element.read("intelligence", worthBounds, policy.intelligence);
    element.read("major-bonus", worthBounds, policy.majorBonus);
    element.read("medium-bonus", worthBounds, policy.mediumBonus);
    element.read("minor-bonus", worthBounds, policy.minorBonus);
    element.read("dollars-per-day", {1, 1'000'000}, policy.dollarsPerDay);
    element.read("ending-return", {0, 100}, policy.endingReturn);
}

void readPolicy(const PolicyElement& element, SupplyPolicy& policy) {
    element.read("cash-reserve", reserveBounds, policy.cashReserve);
    element.read("reserve-months", {0, 12}, policy.reserveMonths);
    element.read("saving-months", {0, 12}, policy.savingMonths);
    element.read("funding-percent", {0, 200}, policy.fundingPercent);
    element.read("savings-percent", {0, 100}, policy.savingsPercent);
    element.read("parts-per-project", {0, 100}, policy.partsPerProject);
    element.read("spare-beds", {0, 50}, policy.spareBeds);
    element.read("first-laboratories", {1, 12}, policy.firstLaboratories);
    element.read("most-laboratories", {1, 12}, policy.mostLaboratories);
    element.read("interceptors-per-base", {1, 6}, policy.interceptorsPerBase);
    for (const Role role : allOf<Role>()) {
        element.read(fmt::format("{}-hired", nameOf(role)), {1, 24}, policy.hired[role]);
        element.read(fmt::format("{}-equipped", nameOf(role)), {0, 24}, policy.equipped[role]);
    }
}

void readPolicy(const PolicyElement& element, ExpansionPolicy& policy) {
    element.read("second-base-days", {0, 1000}, policy.secondBaseAfter);
    element.read("base-upkeep", reserveBounds, policy.baseUpkeep);
    element.read("base-reach-km", {100, 10'000}, policy.baseReach.value);
    element.read("panic-that-doubles", {1, 1000}, policy.panicThatDoubles);
}

void readPolicy(const PolicyElement& element, PlanningPolicy& policy) {
    for (const Tempo tempo : allOf<Tempo>()) {
        TempoGuess& guess = policy.tempos[tempo];
        element.read(fmt::format("{}-pace", nameOf(tempo)), {0.1, 10}, guess.metresPerSecond);
        element.read(fmt::format("{}-alarm", nameOf(tempo)), {0, 10}, guess.alarmAtShare);
        element.read(fmt::format("{}-exposure", nameOf(tempo)), {0, 10}, guess.pointsPerExposedM);
    }
    element.read("alien-walk-s", {0, 600}, policy.alienWalk);
    element.read("doubt-s", {1, 600}, policy.doubt);
    element.read("main-weight", {0, 100}, policy.mainWeight);
    element.read("alarm-cost", {0, 10}, policy.pointsPerSecondOfAlarm);
}

void readPolicy(const PolicyElement& element, CouncilPolicy& policy) {
    element.read("panic", reserveBounds, policy.panic);
    element.read("bloc", reserveBounds, policy.bloc);
    element.read("guard", reserveBounds, policy.guard);
    element.read("design", reserveBounds, policy.design);
    element.read("secret", reserveBounds, policy.secret);
    element.read("day", reserveBounds, policy.day);
    element.read("ruse-at", {0, 2}, policy.ruseAt);
}

void readPolicies(const Element& parent, CommanderRules& commander, bool inherits) {
    const auto read = [&](std::string_view tag, auto& policy) {
        if (inherits && parent.children(tag).empty()) {
            return;
        }
        if (const auto element = parent.child(tag)) {
            readPolicy({*element, inherits}, policy);
        }
    };
    read("commander-interception", commander.interception);
    read("commander-deployment", commander.deployment);
    read("commander-research", commander.research);
    read("commander-supply", commander.supply);
    read("commander-expansion", commander.expansion);
    read("commander-planning", commander.planning);
    read("commander-council", commander.council);
}

} // namespace

void readCommanderRules(const Element& root, GeoRules& rules) {
    readPolicies(root, rules.commander, false);
    readCatalog(root, rules.styles, [&](const Element& element, CommanderStyle& style) {
        style.policies = rules.commander;
        readPolicies(element, style.policies, true);
    });
}

} // namespace lw::rules
