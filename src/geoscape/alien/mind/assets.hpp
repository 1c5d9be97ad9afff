/// What the Overmind owns besides its UFOs: its budget, its technology and its outposts.
#pragma once

#include "earth/sphere.hpp"
#include "geoscape/common/ids.hpp"
#include "rules/geo/craft_rules.hpp"

#include <algorithm>

namespace lw::geoscape {

struct Outpost {
    static constexpr int highestLevel = 3;

    OutpostId id;
    earth::Position position;
    int level = 1;
    GameTime storesUntil; ///< Unless it is supplied by then, it loses a level. At level 0 it is abandoned.

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, id, position, level, storesUntil); }
};

struct Assets {
    std::int64_t resources = 0;
    double technology = 0;
    std::vector<Outpost> outposts;
    IdCounter<OutpostId> outpostIds;
    CraftCounter ufoIds;

    /// The latest successor to a type that it can build.
    const rules::CraftType& best(const rules::CraftType& type) const {
        Ref<rules::CraftType> latest = type;
        while (latest->successor && latest->successor->technology <= technology) {
            latest = latest->successor;
        }
        return *latest;
    }

    /// Null if it has been lost.
    const Outpost* outpost(OutpostId id) const {
        const auto found = std::ranges::find(outposts, id, &Outpost::id);
        return found == outposts.end() ? nullptr : &*found;
    }

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, resources, technology, outposts, outpostIds, ufoIds);
    }
};

} // namespace lw::geoscape
