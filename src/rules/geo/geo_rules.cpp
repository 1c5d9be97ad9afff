#include "rules/geo/geo_rules.hpp"

#include "rules/xml/element.hpp"

#include <algorithm>

namespace lw::rules {
namespace {

constexpr Bounds hullBounds{1, 1e6};
constexpr Bounds speedBounds{100, 50'000};
constexpr Bounds sensorBounds{0, 20'000};
constexpr Bounds hourBounds{0.1, 10'000};
constexpr Bounds dayBounds{0, 10'000};
constexpr Bounds resourceBounds{0, 1e6};
constexpr Bounds panicBounds{0, 100};

std::vector<std::string> readList(const Element& element, std::string_view name) {
    std::vector<std::string> items;
    std::string item;
    for (const char letter : element.text(name) + ' ') {
        if (letter != ' ' && letter != '\n' && letter != '\t' && letter != ',') {
            item += letter;
        } else if (!item.empty()) {
            items.push_back(std::exchange(item, {}));
        }
    }
    if (items.empty() && !element.text(name, "").empty()) {
        element.reject(name, "lists nothing");
    }
    return items;
}

Ref<CraftType> readCraftRef(const Element& element, std::string_view name, const GeoRules& rules, bool ufo) {
    const Ref<CraftType> craft = element.ref(name, rules.craft);
    if (craft && (craft->role == CraftRole::Ufo) != ufo) {
        element.reject(name, ufo ? "must be a UFO" : "must be an aircraft");
    }
    return craft;
}

void readAirWeapon(const Element& element, AirWeapon& weapon) {
    weapon.name = element.text("name");
    weapon.range = {element.number("range-km", {3, longestWeaponRange.value})};
    weapon.damage = element.number("damage", {0, 1e6});
    weapon.accuracy = element.number("accuracy", zeroToOne);
    weapon.reload = element.duration("reload-s", {5, 600});
    weapon.rounds = element.whole("rounds", {1, 10'000});
    weapon.rearming = element.duration("rearm-hours", hourBounds, 1h);
}

void readUfoFigures(const Element& element, CraftType& craft, const GeoRules& rules) {
    craft.cruise = {element.number("cruise-kmh", speedBounds)};
    craft.seats = element.whole("crew", {1, 64});
    craft.signature = element.number("signature", {0, 100}, 1);
    craft.nerve = element.number("nerve", zeroToOne);
    craft.radiusM = element.whole("radius-m", {6, 14});
    craft.cost = element.whole("cost", {1, resourceBounds.most});
    craft.technology = element.number("technology", resourceBounds, 0);
    craft.successor = element.has("successor") ? element.ref("successor", rules.craft) : Ref<CraftType>();
}

void readCraft(const Element& element, CraftType& craft, const GeoRules& rules) {
    craft.name = element.text("name");
    craft.role = element.choice<CraftRole>("role");
    craft.speed = {element.number("speed-kmh", speedBounds)};
    craft.hull = element.number("hull", hullBounds);
    craft.evasion = element.number("evasion", {0, 0.95}, 0);
    craft.sensors = {element.number("sensors-km", {2 * longestWeaponRange.value, sensorBounds.most})};
    craft.price = element.money("price");
    for (const Element& mount : element.children("mount")) {
        craft.weapons.push_back(mount.ref("weapon", rules.airWeapons));
    }
    if (craft.role == CraftRole::Ufo) {
        readUfoFigures(element, craft, rules);
        return;
    }
    craft.cruise = craft.speed;
    craft.seats = element.whole("seats", {0, 32}, 0);
    craft.range = {element.number("range-km", {500, 1e6})};
    craft.upkeep = element.money("upkeep");
    craft.refuelling = element.duration("refuel-hours", hourBounds);
    craft.repairing = element.duration("repair-hours", hourBounds);
}

/// Needing more technology than the type before also rules out a circle of successors.
void checkSuccessors(const Element& root, const GeoRules& rules) {
    const std::vector<Element> elements = root.children("craft");
    for (std::size_t i = 0; i < elements.size(); ++i) {
        const CraftType& craft = rules.craft[i];
        if (craft.successor && craft.successor->technology <= craft.technology) {
            elements[i].reject("successor", "must be a UFO that needs more technology than this one");
        }
    }
}

void readFacility(const Element& element, FacilityType& facility, const GeoRules& rules) {
    facility.name = element.text("name");
    facility.description = element.text("description", "");
    facility.side = element.whole("side-cells", {1, 3}, 1);
    facility.price = element.money("price");
    facility.upkeep = element.money("upkeep");
    facility.buildTime = element.duration("build-days", dayBounds);
    facility.entrance = element.flag("entrance", false);
    facility.berths = element.whole("berths", {0, 100}, 0);
    facility.beds = element.whole("beds", {0, 1000}, 0);
    facility.radarRange = {element.number("radar-km", sensorBounds, 0)};
    facility.radarChance = element.number("radar-chance", zeroToOne, 0);
    facility.gun = element.has("gun") ? element.ref("gun", rules.airWeapons) : Ref<AirWeapon>();
}

void readBasePlan(const Element& element, BasePlan& plan, const GeoRules& rules) {
    plan.price = element.money("price");
    for (const Element& built : element.children("built")) {
        const Ref<FacilityType> type = built.ref("facility", rules.facilities);
        const int column = built.whole("column", {0, baseSide - 1});
        const PlacedFacility placed{type, {column, built.whole("row", {0, baseSide - 1})}};
        const auto isInTheWay = [&](const PlacedFacility& other) { return other.overlaps(placed); };
        if (type && (!placed.isInsideBase() || std::ranges::any_of(plan.facilities, isInTheWay))) {
            built.reject("it overlaps another facility or the edge of the base");
        } else if (type) {
            plan.facilities.push_back(placed);
        }
    }
    if (std::ranges::none_of(plan.facilities, [](const PlacedFacility& placed) { return placed.type->entrance; })) {
        element.reject("a base needs a facility that is an entrance");
    }
    for (const Element& aircraft : element.children("aircraft")) {
        plan.aircraft.push_back(readCraftRef(aircraft, "craft", rules, false));
    }
    for (const Element& soldiers : element.children("soldiers")) {
        const auto count = static_cast<std::size_t>(soldiers.whole("count", {1, 100}));
        plan.soldiers.insert(plan.soldiers.end(), count, soldiers.choice<Role>("role"));
    }
}

Wave readWave(const Element& element, const GeoRules& rules) {
    Wave wave{.duty = element.choice<Duty>("duty"),
              .craft = readCraftRef(element, "craft", rules, true),
              .count = element.whole("count", {1, 50}, 1),
              .escorts = element.whole("escorts", {0, 50}, 0),
              .leastGap = element.duration("least-gap-days", dayBounds, 0h),
              .mostGap = element.duration("most-gap-days", dayBounds, 0h),
              .stay = element.duration("stay-hours", hourBounds)};
    if (wave.mostGap < wave.leastGap) {
        element.reject("most-gap-days", "is less than least-gap-days");
    }
    return wave;
}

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

void readDifficulty(const Element& element, Difficulty& difficulty) {
    difficulty.name = element.text("name");
    difficulty.description = element.text("description", "");
    difficulty.startingFunds = element.money("starting-funds");
    difficulty.alienResources = element.whole("alien-resources", resourceBounds);
    difficulty.alienIncome = element.whole("alien-income", resourceBounds);
}

void readBloc(const Element& element, BlocRule& bloc, const GeoRules& rules) {
    bloc.name = element.text("name");
    bloc.funding = element.money("funding");
    for (std::string& country : readList(element, "countries")) {
        if (country.size() != 2 || !std::ranges::all_of(country, [](char c) { return c >= 'A' && c <= 'Z'; })) {
            element.reject("countries", "has '" + country + "', which is not a code of two capital letters");
        } else if (const auto other = rules.blocOf(country)) {
            element.reject("countries", "has " + country + ", which is already in the bloc '" + other->id + "'");
        }
        bloc.countries.push_back(std::move(country));
    }
}

void readCampaign(const Element& element, CampaignRules& campaign, const GeoRules& rules) {
    const std::optional<GameTime> start = parseIsoTime(element.text("start"));
    if (!start || *start < GameTime() || start->time_since_epoch() % 1h != 0h) {
        element.reject("start", "must be a whole hour from 1970 on, written like 2030-03-01T06:00:00Z");
    }
    campaign.start = start.value_or(GameTime());
    campaign.mostBases = element.whole("most-bases", {1, 100});
    campaign.decryption = element.choice<Decryption>("decryption");
    campaign.firstBase = element.ref("first-base", rules.basePlans);
    campaign.laterBase = element.ref("later-base", rules.basePlans);
    campaign.soldierPrice = element.money("soldier-price");
    campaign.soldierUpkeep = element.money("soldier-upkeep");
    campaign.hiring = element.duration("hiring-days", dayBounds);
    campaign.healing = element.duration("healing-days", dayBounds);
    campaign.crashSiteLasts = element.duration("crash-site-days", {0.1, dayBounds.most});
    campaign.panicFadePerDay = element.number("panic-fade-per-day", panicBounds);
    campaign.victoryCalm = element.number("victory-calm", panicBounds);
}

void readOvermind(const Element& element, OvermindRules& overmind, const GeoRules& rules) {
    overmind.escort = readCraftRef(element, "escort", rules, true);
    overmind.memory = element.duration("memory-days", {1, dayBounds.most});
    overmind.refund = element.number("refund", zeroToOne);
    overmind.grievance = element.number("grievance", {0.1, 1000});
    overmind.spotChance = element.number("spot-chance", zeroToOne);
    overmind.mostOutposts = element.whole("most-outposts", {0, 100});
    overmind.outpostIncome = element.whole("outpost-income", resourceBounds);
    overmind.outpostCrew = element.whole("outpost-crew", {1, 40});
    overmind.outpostStores = element.duration("outpost-stores-days", {1, dayBounds.most});
}

} // namespace

Ref<BlocRule> GeoRules::blocOf(std::string_view countryCode) const {
    for (const BlocRule& bloc : blocs) {
        if (std::ranges::find(bloc.countries, countryCode) != bloc.countries.end()) {
            return bloc;
        }
    }
    return {};
}

void readGeoRules(const Element& root, GeoRules& rules) {
    const auto withRules = [&](auto read) {
        return [&rules, read](const Element& element, auto& rule) { read(element, rule, rules); };
    };
    readCatalog(root, rules.airWeapons, readAirWeapon);
    readCatalog(root, rules.craft, withRules(readCraft));
    checkSuccessors(root, rules);
    readCatalog(root, rules.facilities, withRules(readFacility));
    readCatalog(root, rules.basePlans, withRules(readBasePlan));
    readCatalog(root, rules.tasks, withRules(readTask));
    readCatalog(root, rules.difficulties, readDifficulty);
    readCatalog(root, rules.blocs, withRules(readBloc));
    readCatalog(root, rules.namePools, [](const Element& element, NamePool& pool) {
        pool.given = readList(element, "given");
        pool.family = readList(element, "family");
    });
    if (rules.difficulties.empty() || rules.namePools.empty()) {
        root.reject("there must be at least one <difficulty> and one <names>");
    }
    if (const auto campaign = root.child("campaign")) {
        readCampaign(*campaign, rules.campaign, rules);
    }
    if (const auto overmind = root.child("overmind")) {
        readOvermind(*overmind, rules.overmind, rules);
    }
}

} // namespace lw::rules
