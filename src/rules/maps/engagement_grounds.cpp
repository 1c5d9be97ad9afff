#include "rules/maps/engagement_grounds.hpp"

#include "rules/maps/map_rules.hpp"

#include <algorithm>

namespace lw::rules {
namespace {

void checkPrefabUse(const Element& element, std::string_view name, const std::string& use, const MapRules& maps) {
    if (!use.empty() && std::ranges::none_of(maps.prefabs, [&](const PrefabRule& each) { return each.serves(use); })) {
        element.reject(name, "is a use that no prefab has");
    }
}

void readGround(const Element& element, const MapRules& maps, EngagementRule& engagement) {
    engagement.interior = element.text("interior", "");
    checkPrefabUse(element, "interior", engagement.interior, maps);
    engagement.placeIds = element.has("places") ? element.list("places") : std::vector<std::string>();
    for (const std::string& id : engagement.placeIds) {
        if (!maps.places.find(id)) {
            element.rejectItem("places", id, maps.places.ids(), maps.places.kind());
        }
    }
    const std::vector<Element> objectives = element.children("objective");
    for (std::size_t i = 0; i < objectives.size(); ++i) {
        checkPrefabUse(objectives[i], "building", engagement.objectives[i].buildingUse, maps);
    }
}

} // namespace

void readEngagementGrounds(const Element& root, BattleRules& rules) {
    readCatalog(root, rules.engagements, [&](const Element& element, EngagementRule& engagement) {
        readGround(element, *rules.maps, engagement);
    });
}

} // namespace lw::rules
