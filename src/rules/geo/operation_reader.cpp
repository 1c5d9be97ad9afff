#include "rules/battle/battle_rules.hpp"
#include "rules/geo/geo_readers.hpp"

namespace lw::rules {
namespace {

constexpr Bounds designBounds{0, finishedDesign};

StageTask readStageTask(const Element& element, GeoRules& rules) {
    const Ref<TaskRule> model = element.ref("task", rules.tasks);
    TaskRule task = model ? *model : TaskRule{};
    task.id = element.id();
    if (rules.tasks.find(task.id) || rules.stageTasks.find(task.id)) {
        element.reject("id", "is also that of a task or of another stage");
    }
    task.name = element.text("name");
    task.atOnce = 0;
    task.spread = {element.number("spread-km", {1, 5000}, task.spread.value)};
    task.panic = element.number("panic", panicBounds, task.panic);
    if (const std::vector<Element> waves = element.children("wave"); !waves.empty()) {
        task.waves.clear();
        std::ranges::transform(waves, std::back_inserter(task.waves),
                               [&](const Element& wave) { return readWave(wave, rules); });
    }
    if (task.kind == TaskKind::Feint) {
        element.reject("task", "is a feint, which only covers another task");
    }
    return {rules.stageTasks.add(std::move(task)), model, element.flag("moves", false)};
}

Prize readPrize(const Element& element) {
    Prize prize{.resources = element.whole("resources", resourceBounds, 0),
                .technology = element.number("technology", resourceBounds, 0),
                .design = element.number("design", designBounds, 0),
                .panic = element.number("panic", panicBounds, 0),
                .blinds = element.duration("blinds-days", dayBounds, 0h),
                .plague = element.duration("plague-days", dayBounds, 0h),
                .plaguePanic = element.number("plague-panic", panicBounds, 0),
                .freesCaptives = element.flag("frees-captives", false),
                .wins = element.flag("wins", false)};
    if (element.has("takes-bloc-at")) {
        prize.takesBlocAt = element.number("takes-bloc-at", panicBounds);
    }
    return prize;
}

void readOperation(const Element& element, OperationRule& operation, GeoRules& rules) {
    constexpr std::size_t mostStages = 12;
    constexpr std::array<std::string_view, 1> facts{"place"};
    operation.name = element.text("name");
    operation.description = element.text("description");
    operation.advice = element.text("advice");
    operation.succeeded = readTextWith(element, "succeeded", facts);
    operation.foiled = readTextWith(element, "foiled", facts);
    operation.aim = element.choice<OperationAim>("aim");
    operation.worth = element.whole("worth", resourceBounds);
    operation.weight = element.number("weight", resourceBounds, 1);
    operation.fromDay = element.whole("from-day", dayBounds, 0);
    operation.rest = element.duration("rest-days", dayBounds, 0h);
    operation.pressure = element.number("pressure", resourceBounds, 0);
    operation.setbacks = element.whole("setbacks", {0, 10}, 1);
    for (const Element& each : element.children("stage")) {
        Stage& stage = operation.stages.emplace_back(Stage{readStageTask(each, rules)});
        for (const Element& fallback : each.children("fallback")) {
            stage.fallback = readStageTask(fallback, rules);
        }
    }
    if (operation.stages.empty()) {
        element.reject("an operation needs a <stage>");
    }
    element.rejectAboveLimit(operation.stages.size(), mostStages, "stages");
    if (const auto prize = element.child("prize")) {
        operation.prize = readPrize(*prize);
    }
}

WardenLine readWardenLine(const Element& element) {
    const auto cue = element.choice<WardenCue>("on");
    std::vector<std::string_view> facts{"place"};
    if (cue == WardenCue::Killed) {
        facts.emplace_back("soldier");
    }
    return {element.id(), cue, readTextWith(element, "text", facts)};
}

void readWarden(const Element& element, WardenRule& warden, const BattleRules& battle) {
    warden.name = element.text("name");
    warden.description = element.text("description");
    warden.region = element.text("region");
    warden.ifFallen = element.text("if-fallen", "");
    warden.ifBeaten = element.text("if-beaten", "");
    warden.ifVictorious = element.text("if-victorious", "");
    const double latitude = element.number("latitude", {-90, 90});
    warden.lair = earth::Position::at(latitude, element.number("longitude", {-180, 180}));
    warden.unit = element.ref("unit", battle.units);
    warden.countsAs = readMaybeRef(element, "counts-as", battle.units);
    for (const std::string& name : element.has("favours") ? element.list("favours") : std::vector<std::string>()) {
        if (const auto aim = parseName<OperationAim>(name)) {
            warden.favours.push_back(*aim);
        } else {
            element.rejectItem("favours", name, allNames<OperationAim>, "aim");
        }
    }
    warden.haste = element.number("haste", {0.25, 4}, 1);
    warden.escorts = element.whole("escorts", {0, 2}, 0);
    warden.setbacks = element.whole("setbacks", {-10, 10}, 0);
    warden.leavesAt = element.number("leaves-at", zeroToOne, 0);
    for (const Element& ground : element.children("ground")) {
        warden.ground = readPrecautions(ground, battle);
    }
    std::ranges::transform(element.children("line"), std::back_inserter(warden.lines), readWardenLine);
}

PlottingRules readPlotting(const Element& element) {
    return {.atOnce = element.whole("at-once", {0, 10}),
            .oneMoreEvery = element.duration("one-more-days", {1, dayBounds.most}),
            .mostAtOnce = element.whole("most-at-once", {0, 10}),
            .gap = element.duration("gap-days", {0.1, dayBounds.most}),
            .contest = element.number("contest", boostBounds),
            .favour = element.number("favour", boostBounds),
            .designShare = element.number("design-share", {0, 0.9}),
            .designFromDay = element.whole("design-from-day", dayBounds),
            .designPerResource = element.number("design-per-resource", designBounds),
            .technologyPerResource = element.number("technology-per-resource", resourceBounds),
            .foilSetback = element.number("foil-setback", designBounds),
            .outpostSetback = element.number("outpost-setback", designBounds),
            .wardenSetback = element.number("warden-setback", designBounds),
            .finalSetback = element.number("final-setback", designBounds),
            .wardenAway = element.duration("warden-away-days", dayBounds),
            .lairCrew = element.whole("lair-crew", {1, 40}),
            .trailOfFoil = element.number("trail-of-foil", zeroToOne),
            .trailOfFlight = element.number("trail-of-flight", zeroToOne),
            .trailOfCaptive = element.number("trail-of-captive", zeroToOne)};
}

} // namespace

void readOperations(const Element& root, const BattleRules& battle, GeoRules& rules) {
    readCatalog(root, rules.operations,
                [&](const Element& element, OperationRule& operation) { readOperation(element, operation, rules); });
    readCatalog(root, rules.wardens,
                [&](const Element& element, WardenRule& warden) { readWarden(element, warden, battle); });
    if (const auto plotting = root.child("plotting")) {
        rules.plotting = readPlotting(*plotting);
    }
}

} // namespace lw::rules
