/// The kinds of alien and of UFO that have been seen from near, and so have names.
#pragma once

#include "core/fields.hpp"
#include "rules/battle/force_rules.hpp"
#include "rules/geo/craft_rules.hpp"

#include <algorithm>

namespace lw::geoscape {

struct Acquaintance {
    std::vector<std::string> alienIds;
    std::vector<std::string> ufoIds;

    void meet(const rules::UnitRule& alien) { add(alienIds, alien.id); }
    void meet(const rules::CraftType& ufo) { add(ufoIds, ufo.id); }
    bool knows(const rules::UnitRule& alien) const { return std::ranges::count(alienIds, alien.id) > 0; }
    bool knows(const rules::CraftType& ufo) const { return std::ranges::count(ufoIds, ufo.id) > 0; }

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, alienIds, ufoIds); }

private:
    static void add(std::vector<std::string>& ids, const std::string& id) {
        if (std::ranges::count(ids, id) == 0) {
            ids.push_back(id);
        }
    }
};

} // namespace lw::geoscape
