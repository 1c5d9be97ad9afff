/// The ids of things on the globe.
#pragma once

#include "core/id.hpp"
#include "core/names.hpp"

namespace lw::geoscape {

enum class Side : std::uint8_t { Human, Alien };
constexpr auto namesOf(Side /*tag*/) {
    return names("human", "alien");
}

/// Each side numbers its own craft, so that neither learns from an id how many the other has.
struct CraftId {
    Side side = Side::Human;
    Id<struct CraftTag> serial;

    friend constexpr auto operator<=>(CraftId, CraftId) = default;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, side, serial); }
};

using CraftCounter = IdCounter<Id<CraftTag>>;
using BaseId = Id<struct BaseTag>;
using SoldierId = Id<struct SoldierTag>;
using ContactId = Id<struct ContactTag>;
using SiteId = Id<struct SiteTag>;
using TaskId = Id<struct TaskTag>;
using JobId = Id<struct JobTag>;
using OutpostId = Id<struct OutpostTag>;
using OperationId = Id<struct OperationTag>;
using LeadId = Id<struct LeadTag>;

} // namespace lw::geoscape
