#include "rules/battle/battle_rules.hpp"

#include "rules/battle/readers.hpp"
#include "rules/battle/terrain_art.hpp"

namespace lw::rules {

void readBattleRules(const Element& root, BattleRules& rules) {
    readAiRules(root, rules);
    readForceRules(root, rules);
    readDoctrines(root, rules);
    readTerrainTypes(root, rules.terrainTypes);
    readTerrainArt(root, rules.terrainTypes);
    readSiteRules(root, rules);
    readEngagements(root, rules);
    readQualities(root, rules);
}

} // namespace lw::rules
