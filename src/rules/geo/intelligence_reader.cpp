#include "rules/geo/geo_readers.hpp"

namespace lw::rules {
namespace {

void readRuse(const Element& element, RuseRule& ruse, const GeoRules& rules) {
    ruse.name = element.text("name");
    ruse.description = element.text("description");
    ruse.needs = readMaybeRef(element, "needs", rules.topics);
    ruse.price = element.money("price", Money{});
    ruse.takesCaptive = element.flag("takes-captive", false);
    ruse.lasts = element.duration("lasts-days", {1, dayBounds.most});
    ruse.silencesBase = element.flag("silences-base", false);
    ruse.exposure = element.number("exposure", zeroToOne, 1);
    ruse.posesAsBase = element.flag("poses-as-base", false);
    ruse.namesBase = element.flag("names-base", false);
    ruse.losses = element.whole("losses", {0, 20}, 0);
    ruse.doubt = element.number("doubt", zeroToOne, 0);
}

} // namespace

void readIntelligence(const Element& root, GeoRules& rules) {
    readEach(root, rules.ruses, rules, readRuse);
    if (const auto analysts = root.child("analysts")) {
        rules.analysts = {.reportChance = analysts->number("report-chance", zeroToOne),
                          .reportError = {analysts->number("report-km", {1, 5000})},
                          .captiveChance = analysts->number("captive-chance", zeroToOne),
                          .tracesThatFind = analysts->number("traces-that-find", {0.1, 1000}),
                          .routineKills = analysts->whole("routine-kills", {0, 10'000}),
                          .routineFromDay = analysts->whole("routine-from-day", dayBounds)};
    }
}

} // namespace lw::rules
