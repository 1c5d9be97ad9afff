/// What the Overmind owns besides its UFOs: its budget, technology, outposts, countermeasures and Wardens.
#pragma once

#include "earth/sphere.hpp"
#include "geoscape/common/ids.hpp"
#include "rules/geo/countermeasure_rules.hpp"
#include "rules/geo/operation_rules.hpp"

#include <algorithm>
#include <map>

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
    IdCounter<OperationId> operationIds; ///< A feint takes one too, so as to pass for an operation.
    double design = 0;
    std::vector<Ref<rules::CountermeasureRule>> countermeasures;
    std::map<std::string, GameTime> wardensAway; ///< By id, until when.
    std::vector<Ref<rules::WardenRule>> wardensFallen;
    int captivesLost = 0; ///< Whose collars were heard being carried off.

    void changeDesign(double by) { design = std::clamp(design + by, 0.0, rules::finishedDesign); }
    bool hasFallen(Ref<rules::WardenRule> warden) const { return std::ranges::count(wardensFallen, warden) > 0; }
    bool canAppear(const rules::WardenRule& warden, GameTime now) const {
        return !hasFallen(warden) && (!wardensAway.contains(warden.id) || wardensAway.at(warden.id) <= now);
    }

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

    void serialize(auto& archive, unsigned version) {
        fields(archive, resources, technology, outposts, outpostIds, ufoIds);
        if (version >= 2) {
            fields(archive, operationIds, design, countermeasures, wardensAway, wardensFallen, captivesLost);
        }
    }
};

} // namespace lw::geoscape
