#include "rules/geo/geo_readers.hpp"

namespace lw::rules {
namespace {

void readTask(const Element& element, TaskRule& task, const GeoRules& rules) {
    task.name = element.text("name");
    task.kind = element.choice<TaskKind>("kind", parseName<TaskKind>(task.id));
    task.worth = element.whole("worth", resourceBounds);
    task.weight = element.number("weight", resourceBounds);
    task.fromDay = element.whole("from-day", dayBounds, 0);
    task.atOnce = element.whole("at-once", {0, 1000});
    task.spread = {element.number("spread-km", {1, 5000})};
    task.pressure = element.number("pressure", resourceBounds, 0);
    task.resources = element.whole("resources", resourceBounds, 0);
    task.technology = element.number("technology", resourceBounds, 0);
    task.panic = element.number("panic", panicBounds, 0);
    for (const Element& wave : element.children("wave")) {
        task.waves.push_back(readWave(wave, rules));
    }
    if (task.waves.empty()) {
        element.reject("a task needs a <wave>");
    }
}

void readOvermind(const Element& element, OvermindRules& overmind, const GeoRules& rules) {
    overmind.escort = readCraftRef(element, "escort", rules, true);
    overmind.escortStays = element.duration("escort-hours", hourBounds);
    overmind.memory = element.duration("memory-days", {1, dayBounds.most});
    overmind.refund = element.number("refund", zeroToOne);
    overmind.grievance = element.number("grievance", {0.1, 1000});
    overmind.spotChance = element.number("spot-chance", zeroToOne);
    overmind.mostOutposts = element.whole("most-outposts", {0, 100});
    overmind.outpostIncome = element.whole("outpost-income", resourceBounds);
    overmind.outpostCrew = element.whole("outpost-crew", {1, 40});
    overmind.ordinaryIncome = element.number("ordinary-income", resourceBounds);
    overmind.incomeStep = element.number("income-step", {1, 1e6});
    overmind.mostStrength = element.number("most-strength", {1, 10});
    overmind.outpostStores = element.duration("outpost-stores-days", {1, dayBounds.most});
    overmind.outpostSalvage = readStocks(element, "salvage", rules);
}

void readTemperament(const Element& element, Temperament& temperament) {
    temperament.planningPeriod = element.whole("planning-hours", {1, 48}) * 1h;
    temperament.placesWeighed = element.whole("places-weighed", {1, 10});
    temperament.whim = element.number("whim", zeroToOne);
    // These two do nothing, and are read so that mods which set them still load.
    element.number("repetition", zeroToOne, 1);
    element.whole("tasks-remembered", {1, 100}, 1);
    temperament.confidenceHalfLives = element.whole("confidence-half-lives", {0, 10});
    temperament.knowledgeThatDoubles = element.number("knowledge-that-doubles", {0.1, 100});
    temperament.negligibleRisk = element.number("negligible-risk", zeroToOne);
    temperament.escortRisk = element.number("escort-risk", zeroToOne);
    temperament.callOffRisk = element.number("call-off-risk", zeroToOne);
    temperament.memoryReach = {element.number("memory-reach-km", {100, 10'000})};
    temperament.benefitOfDoubt = element.number("benefit-of-doubt", {0.1, 100});
    temperament.faintestBelief = element.number("faintest-belief", {0.01, 0.9});
    temperament.longestSortie = {element.number("longest-sortie-km", {500, 6000})};
    temperament.bearingError = element.number("bearing-error", {0.01, 1});
    temperament.searchTrust = element.number("search-trust", zeroToOne);
}

void readSeat(const Element& element, SeatRule& seat) {
    seat.name = element.text("name");
    const double latitude = element.number("latitude", {-90, 90});
    seat.position = earth::Position::at(latitude, element.number("longitude", {-180, 180}));
}

} // namespace

Wave readWave(const Element& element, const GeoRules& rules) {
    Wave wave{.duty = element.choice<Duty>("duty"),
              .craft = readCraftRef(element, "craft", rules, true),
              .count = element.whole("count", {1, 50}, 1),
              .escorts = element.whole("escorts", {0, 50}, 0),
              .leastGap = element.duration("least-gap-days", dayBounds, 0h),
              .mostGap = element.duration("most-gap-days", dayBounds, 0h),
              .stay = element.duration("stay-hours", hourBounds),
              .signature = element.number("signature", {0, 100}, 1),
              .escortSignature = element.number("escort-signature", {0, 100}, 1)};
    if (wave.mostGap < wave.leastGap) {
        element.reject("most-gap-days", "is less than least-gap-days");
    }
    return wave;
}

void readInvasion(const Element& root, const BattleRules& battle, GeoRules& rules) {
    readEach(root, rules.tasks, rules, readTask);
    readCatalog(root, rules.seats, readSeat);
    readCatalog(root, rules.grades, [&](const Element& element, GradeRule& grade) {
        grade.name = element.text("name");
        grade.technology = element.number("technology", resourceBounds);
        if (const auto gear = element.child("gear")) {
            grade.gear = readGear(*gear, battle);
        }
    });
    if (rules.seats.empty()) {
        root.reject("there must be at least one <seat>");
    }
    if (const auto overmind = root.child("overmind")) {
        readOvermind(*overmind, rules.overmind, rules);
    }
    if (const auto temperament = root.child("temperament")) {
        readTemperament(*temperament, rules.temperament);
    }
}

} // namespace lw::rules
