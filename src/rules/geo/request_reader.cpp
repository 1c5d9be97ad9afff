#include "rules/geo/geo_readers.hpp"

namespace lw::rules {
namespace {

constexpr Bounds panicChange{-100, 100};

RequestOption readRequestOption(const Element& element, const RequestRule& request, const GeoRules& rules) {
    RequestOption option{.id = element.id(),
                         .name = element.text("name"),
                         .funds = element.money("pays", Money{}) - element.money("costs", Money{}),
                         .panic = element.number("panic", panicChange, 0),
                         .panicAll = element.number("panic-all", panicChange, 0),
                         .funding = element.number("funding", {-1, 1}, 0),
                         .gives = readStocks(element, "gives", rules),
                         .takes = readStocks(element, "takes", rules),
                         .soldierAway = element.duration("soldier-away-days", {0, 365}, 0h),
                         .radarOff = element.duration("radar-off-days", {0, 365}, 0h),
                         .takesCaptive = element.flag("takes-captive", false),
                         .returnsBloc = element.flag("returns-bloc", false),
                         .curesPlague = element.flag("cures-plague", false),
                         .guardsAgainst = readMaybeRef(element, "guards-against", rules.operations),
                         .guard = element.duration("guard-days", dayBounds, 30 * oneDay),
                         .design = element.number("design", {-finishedDesign, finishedDesign}, 0),
                         .trail = element.number("trail", zeroToOne, 0),
                         .namesOperation = element.flag("names-operation", false),
                         .betraysBase = element.flag("betrays-base", false)};
    option.staff[Staff::Scientist] = element.whole("scientists", {-100, 100}, 0);
    option.staff[Staff::Engineer] = element.whole("engineers", {-100, 100}, 0);
    if (request.about == Petitioner::None &&
        (option.panic != 0 || option.funding != 0 || option.returnsBloc || option.curesPlague)) {
        element.reject("it changes the request's bloc, and the request is `about` none");
    }
    if (std::ranges::any_of(option.gives, [](const Stock& stock) { return stock.item->kind == ItemKind::Captive; })) {
        element.reject("a captive cannot be given");
    }
    return option;
}

void readRequest(const Element& element, RequestRule& request, const GeoRules& rules) {
    constexpr std::size_t mostOptions = 3;
    request.name = element.text("name");
    request.about = element.choice<Petitioner>("about", Petitioner::None);
    std::vector<std::string_view> facts{"base"};
    if (request.about != Petitioner::None) {
        facts.emplace_back("bloc");
    }
    request.text = readTextWith(element, "text", facts);
    request.petition = element.flag("petition", false);
    request.once = element.flag("once", false);
    request.weight = element.number("weight", {0, 1000}, 1);
    request.rest = element.duration("rest-days", {1, dayBounds.most}, 180 * oneDay);
    request.patience = element.duration("answer-days", {1, 365}, 7 * oneDay);
    request.fromDay = element.whole("from-day", dayBounds, 0);
    request.needs = readMaybeRef(element, "needs", rules.topics);
    if (element.has("if")) {
        request.situation = element.choice<Situation>("if");
    }
    request.lead = readMaybeRef(element, "lead", rules.operations);
    request.leastPanic = element.number("least-panic", panicBounds, 0);
    request.mostPanic = element.number("most-panic", panicBounds, panicBounds.most);
    if (request.about == Petitioner::Threatened && !element.has("lead")) {
        element.reject("about", "is threatened, which needs a `lead`");
    }
    for (const Element& option : element.children("option")) {
        request.options.push_back(readRequestOption(option, request, rules));
    }
    if (request.options.size() < (request.petition ? 1U : 2U)) {
        element.reject("a request needs two of <option>, and a petition one");
    }
    element.rejectAboveLimit(request.options.size(), mostOptions, "options");
}

} // namespace

void readRequests(const Element& root, GeoRules& rules) {
    readEach(root, rules.requests, rules, readRequest);
    if (const auto pacing = root.child("requests")) {
        rules.requestPacing = {.fromDay = pacing->whole("from-day", dayBounds),
                               .gap = pacing->duration("gap-days", {1, dayBounds.most}),
                               .mostAtOnce = pacing->whole("most-at-once", {0, 10}),
                               .poorBelow = pacing->money("poor-below"),
                               .richAbove = pacing->money("rich-above"),
                               .returningPanic = pacing->number("returning-panic", panicBounds)};
    }
}

} // namespace lw::rules
