#include "rules/battle/battle_rules.hpp"

#include "rules/battle/readers.hpp"
#include "rules/maps/map_rules.hpp"

namespace lw::rules {

void readBattleRules(const Element& root, BattleRules& rules) {
    readAiRules(root, rules);
    readDoctrines(root, rules);
    readForceRules(root, rules);
    readTerrainTypes(root, rules.terrainTypes);
    readSiteRules(root, rules);
    const auto maps = std::make_shared<MapRules>();
    readPrefabRules(root, rules.terrainTypes, *maps);
    rules.maps = maps;
}

} // namespace lw::rules
