/// The rooms of a battlefield, and what those of a base are for.
#pragma once

#include "battle/field/geometry.hpp"
#include "rules/geo/base_rules.hpp"

namespace lw::battle {

enum class RoomKind : std::uint8_t {
    Ordinary, ///< In a house, a UFO or an alien building.
    Facility, ///< Of a campaign's base.
    // Added to a base that has no entrance, or nothing else.
    Shaft,
    Shelter,
    // Of the sample base, which is defended outside a campaign.
    Lift,
    Hangar,
    Quarters,
    Stores,
    Laboratory,
    Workshop,
    Radar,
    Infirmary,
    Command
};
constexpr auto namesOf(RoomKind /*tag*/) {
    return names("ordinary", "facility", "shaft", "shelter", "lift", "hangar", "quarters", "stores", "laboratory",
                 "workshop", "radar", "infirmary", "command");
}

struct RoomPurpose {
    RoomKind kind = RoomKind::Ordinary;
    MaybeRef<rules::FacilityType> facility; ///< Of a `Facility`, unless a save of format 1 named one that is not known.

    int module = -1; ///< Its place in the base's layout, if it has one.

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, kind, facility, module); }
};

struct Room {
    Spot centre;
    RoomPurpose purpose;
    rules::Furnishing furnishing = rules::Furnishing::Crates;

    bool suspected = true; ///< Reconnaissance says that the enemy may be in it. Nobody searches the others unprompted.

    bool isInBase() const { return purpose.kind != RoomKind::Ordinary; }

    /// The same for all rooms that serve one purpose, in every language.
    std::string_view purposeId() const { return purpose.facility ? purpose.facility->id : nameOf(purpose.kind); }

    /// Format 1 is read by way of `format1::roomCalled`.
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, centre, purpose, furnishing, suspected); }
};

} // namespace lw::battle
