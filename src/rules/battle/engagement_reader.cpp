#include "rules/battle/readers.hpp"

#include <algorithm>

namespace lw::rules {
namespace {

constexpr std::size_t mostObjectives = 4;
constexpr std::size_t mostForces = 12;
constexpr Bounds battleSeconds{0, 1200};
constexpr Bounds scorePoints{0, 100};

void readTempo(const Element& element, const BattleRules& rules, TempoRule& tempo) {
    tempo.doctrine = element.ref("doctrine", rules.doctrines);
    tempo.fightWithinM = element.number("fight-within-m", {0, 200});
    tempo.guardedWithinM = element.number("guarded-within-m", {0, 200});
    tempo.legM = element.number("leg-m", {10, 200});
    tempo.care = element.choice<Care>("care");
    tempo.pace = element.number("pace", {0.2, 1}, 1);
    tempo.visibility = element.number("visibility", {0.05, 5}, 1);
}

Ref<UnitRule> readUnitOnFoot(const Element& element, const BattleRules& rules) {
    const Ref<UnitRule> unit = element.ref("unit", rules.units);
    if (unit && unit->vehicle) {
        element.reject("unit", "must not be a vehicle");
    }
    return unit;
}

void readPeople(const Element& element, const BattleRules& rules, ObjectiveRule& objective) {
    objective.unit = readUnitOnFoot(element, rules);
    objective.groupLeader = optionalRef(element, "group-leader", rules.characters);
    objective.groups = element.whole("groups", {1, 4}, 1);
    objective.groupSize = element.whole("group-size", {1, 6}, 1);
    const int all = objective.groups * objective.groupSize;
    objective.need = element.whole("need", {1, static_cast<double>(all)}, all);
    objective.to = element.choice<Whereabouts>("to", Whereabouts::Transport);
    objective.vehicle =
        objective.kind == ObjectiveKind::Escort ? optionalRef(element, "vehicle", rules.units) : Ref<UnitRule>();
    if (objective.vehicle && (!objective.vehicle->vehicle || objective.vehicle->vehicle->seats < objective.groupSize)) {
        element.reject("vehicle", "must be a vehicle with a seat for each of a group");
    }
    if (objective.to == Whereabouts::Facilities) {
        element.reject("to", "must be one place");
    }
}

ObjectiveRule readObjective(const Element& element, const BattleRules& rules, SiteKind site) {
    ObjectiveRule objective{.id = element.id(),
                            .name = element.text("name"),
                            .description = element.text("description", ""),
                            .kind = element.choice<ObjectiveKind>("kind"),
                            .main = element.flag("main", false),
                            .worth = element.whole("worth", {1, 1000}),
                            .at = element.choice<Whereabouts>("at", Whereabouts::Heart),
                            .buildingUse = element.text("building", "")};
    if (objective.isAboutPeople()) {
        readPeople(element, rules, objective);
    } else if (objective.kind == ObjectiveKind::Capture ||
               (objective.kind == ObjectiveKind::Destroy && element.has("unit"))) {
        objective.unit = readUnitOnFoot(element, rules);
    }
    if (objective.unit) {
        objective.character =
            element.has("character") ? element.ref("character", rules.characters) : objective.unit->character;
    }
    if (objective.kind == ObjectiveKind::Capture && objective.unit && objective.unit->seat) {
        element.reject("unit", "cannot be stunned");
    }
    if (objective.at == Whereabouts::Facilities) {
        objective.need = element.whole("may-lose", {0, 100}, 0);
        if (objective.kind != ObjectiveKind::Hold || site != SiteKind::Base) {
            element.reject("at", "is only for something to hold in a base");
        }
    }
    objective.work = element.duration("work-s", battleSeconds, Duration{});
    objective.spoil = element.duration("spoil-s", battleSeconds, Duration{});
    objective.unseen = element.flag("unseen", false);
    if (element.has("clock-s")) {
        objective.clock = element.duration("clock-s", {1, battleSeconds.most});
        objective.clockWaitsForAlarm = element.flag("clock-waits-for-alarm", false);
        objective.aliensLeave = element.flag("aliens-leave", false);
    }
    return objective;
}

/// Empty if the attribute is not there.
std::string readObjectiveId(const Element& element, std::string_view name, const EngagementRule& engagement) {
    std::vector<std::string_view> ids;
    std::ranges::transform(engagement.objectives, std::back_inserter(ids), &ObjectiveRule::id);
    const auto index = element.has(name) ? element.oneOf(name, ids, "objective") : std::nullopt;
    return index ? std::string(ids[*index]) : "";
}

ForceRule readForce(const Element& element, const BattleRules& rules, const EngagementRule& engagement) {
    element.id();
    ForceRule force{.unit = optionalRef(element, "unit", rules.units),
                    .character = optionalRef(element, "character", rules.characters),
                    .count = element.number("count", {0, 32}),
                    .fromStrength = element.number("from-strength", {0, 100}, 0),
                    .from = element.choice<Whereabouts>("from", Whereabouts::Edge),
                    .beside = readObjectiveId(element, "beside", engagement),
                    .makesFor = readObjectiveId(element, "makes-for", engagement),
                    .trigger = element.choice<ForceTrigger>("on", ForceTrigger::Start),
                    .triggeredBy = readObjectiveId(element, "objective", engagement),
                    .after = element.duration("after-s", battleSeconds, Duration{}),
                    .waves = element.whole("waves", {1, 16}, 1)};
    if (force.waves > 1) {
        force.every = element.duration("every-s", {5, battleSeconds.most});
    }
    if ((force.trigger == ForceTrigger::Objective) != element.has("objective")) {
        element.reject("needs both on=\"objective\" and an objective, or neither");
    }
    if (force.from == Whereabouts::Transport || force.from == Whereabouts::Facilities) {
        element.reject("from", "is no place for aliens to start");
    }
    return force;
}

void readEngagement(const Element& element, const BattleRules& rules, EngagementRule& engagement) {
    engagement.name = element.text("name");
    engagement.briefing = element.text("briefing");
    engagement.site = element.choice<SiteKind>("site");
    engagement.garrison = element.choice<SiteKind>("garrison", engagement.site);
    engagement.night = element.flag("night", false);
    engagement.crewShare = element.number("crew-share", {0, 4}, 1);
    if (element.has("crew-per-gun")) {
        engagement.crewPerGun = element.whole("crew-per-gun", {0, 64});
    }
    engagement.civilians = element.whole("civilians", {0, 32}, 0);
    engagement.next = optionalRef(element, "next", rules.engagements);
    engagement.soldierWorth = element.whole("soldier-worth", scorePoints, 10);
    engagement.vehicleWorth = element.whole("vehicle-worth", scorePoints, 6);
    engagement.civilianWorth = element.whole("civilian-worth", scorePoints, 1);
    engagement.usualCrew = element.whole("usual-crew", headCount, 8);
    engagement.usualDay = element.whole("usual-day", {0, 100'000}, 0);
    engagement.usualStrength = element.number("usual-strength", {0.1, 10}, 1);
    engagement.usualUfoId = element.text("usual-ufo", "");
    for (const Element& objective : element.children("objective")) {
        engagement.objectives.push_back(readObjective(objective, rules, engagement.site));
    }
    for (const Element& force : element.children("force")) {
        engagement.forces.push_back(readForce(force, rules, engagement));
    }
    element.rejectAboveLimit(engagement.objectives.size(), mostObjectives, "objectives");
    element.rejectAboveLimit(engagement.forces.size(), mostForces, "forces");
    if (std::ranges::count_if(engagement.objectives, &ObjectiveRule::main) != 1) {
        element.reject("needs exactly one <objective> with main=\"true\"");
    }
}

void checkStages(const Element& element, const EngagementRule& first, std::size_t engagements) {
    Ref<EngagementRule> stage = first.next;
    for (std::size_t stages = 0; stage && stages < engagements; ++stages) {
        stage = stage->next;
    }
    if (stage) {
        element.reject("next", "leads round in a circle");
    }
}

} // namespace

void readEngagements(const Element& root, BattleRules& rules) {
    readOneForEach<Tempo>(root, rules.tempos,
                          [&](const Element& element, TempoRule& tempo) { readTempo(element, rules, tempo); });
    readCatalog(root, rules.engagements, [&](const Element& element, EngagementRule& engagement) {
        readEngagement(element, rules, engagement);
    });
    readCatalog(root, rules.engagements, [&](const Element& element, const EngagementRule& engagement) {
        checkStages(element, engagement, rules.engagements.size());
    });
}

} // namespace lw::rules
