#include "rules/geo/geo_readers.hpp"
#include "rules/xml/limits.hpp"

#include <algorithm>

namespace lw::rules {
namespace {

PerEnum<Staff, int> readHeadcount(const Element& element) {
    constexpr Bounds heads{0, 1000};
    return {{element.whole("scientists", heads, 0), element.whole("engineers", heads, 0)}};
}

/// The default furnishing, chosen by what the facility does.
Furnishing usualFurnishing(const FacilityType& facility) {
    if (facility.berths > 0 || facility.entrance) {
        return Furnishing::Drums;
    }
    if (facility.beds > 0 || facility.healing > 0) {
        return Furnishing::Bunks;
    }
    const bool hasDesks = facility.benches[Staff::Scientist] + facility.benches[Staff::Engineer] > 0 ||
                          facility.radarRange > Km{} || facility.listeningRange > Km{};
    return hasDesks ? Furnishing::Terminals : Furnishing::Crates;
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
    facility.gun = readMaybeRef(element, "gun", rules.airWeapons);
    facility.needs = readMaybeRef(element, "needs", rules.topics);
    facility.cells = element.whole("cells", {0, 1000}, 0);
    facility.benches = readHeadcount(element);
    facility.concealment = element.number("concealment", zeroToOne, 0);
    facility.pace = element.number("pace", {0.1, boostBounds.most}, 1);
    facility.storage = element.number("storage", resourceBounds, 0);
    facility.healing = element.number("healing", boostBounds, 0);
    facility.training = element.number("training", zeroToOne, 0);
    facility.calm = element.number("calm", panicBounds, 0);
    facility.listeningRange = {element.number("listening-km", sensorBounds, 0)};
    facility.furnishing = element.choice<Furnishing>("furnishing", usualFurnishing(facility));
    for (const Element& adjacent : element.children("adjacent")) {
        facility.adjacency.push_back({adjacent.ref("id", rules.facilities), adjacent.number("boost", zeroToOne)});
    }
}

/// The usual cause of a bad plan is a mod that changed a facility and not the plan, so messages also cite the facility.
std::string citeFacility(const Element& root, Ref<FacilityType> type, std::string_view attribute) {
    const std::vector<Element> facilities = root.children("facility");
    const auto found = std::ranges::find(facilities, type->id, [](const Element& each) { return each.text("id", ""); });
    const std::string cited = found == facilities.end() ? "" : found->cite(attribute);
    return cited.empty() ? "" : "; " + cited;
}

std::vector<PlacedFacility> readRooms(const Element& root, const Element& plan, const GeoRules& rules) {
    std::vector<PlacedFacility> rooms;
    for (const Element& built : plan.children("built")) {
        const Ref<FacilityType> type = built.ref("facility", rules.facilities);
        const int column = built.whole("column", {0, baseSide - 1});
        const PlacedFacility placed{type, {column, built.whole("row", {0, baseSide - 1})}};
        if (!type) {
            continue;
        }
        const auto other = std::ranges::find_if(rooms, [&](const auto& room) { return room.overlaps(placed); });
        if (!placed.isInsideBase()) {
            built.reject("it overlaps the edge of the base" + citeFacility(root, type, "side-cells"));
        } else if (other != rooms.end()) {
            const Ref<FacilityType> larger = other->side > placed.side ? other->type : type;
            built.reject("it overlaps the " + other->type->id + citeFacility(root, larger, "side-cells"));
        } else {
            rooms.push_back(placed);
        }
    }
    return rooms;
}

void readBasePlan(const Element& root, const Element& element, BasePlan& plan, const GeoRules& rules) {
    plan.price = element.money("price");
    plan.staff = readHeadcount(element);
    plan.stores = readStocks(element, "stock", rules);
    plan.facilities = readRooms(root, element, rules);
    if (std::ranges::none_of(plan.facilities, [](const PlacedFacility& placed) { return placed.type->entrance; })) {
        std::string cause = "a base needs a facility that is an entrance";
        for (const PlacedFacility& placed : plan.facilities) {
            cause += citeFacility(root, placed.type, "entrance");
        }
        element.reject(cause);
    }
    for (const Element& aircraft : element.children("aircraft")) {
        plan.aircraft.push_back(readCraftRef(aircraft, "craft", rules, false));
    }
    for (const Element& soldiers : element.children("soldiers")) {
        const auto count = static_cast<std::size_t>(soldiers.whole("count", {1, 100}));
        plan.soldiers.insert(plan.soldiers.end(), count, soldiers.choice<Role>("role"));
    }
    element.rejectAboveLimit(plan.aircraft.size(), limits::aircraftInPlan, "aircraft");
    element.rejectAboveLimit(plan.soldiers.size(), limits::soldiersInPlan, "soldiers");
}

} // namespace

void readBases(const Element& root, GeoRules& rules) {
    readEach(root, rules.facilities, rules, readFacility);
    readCatalog(root, rules.basePlans,
                [&](const Element& element, BasePlan& plan) { readBasePlan(root, element, plan, rules); });
}

} // namespace lw::rules
