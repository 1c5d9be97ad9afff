#include "battle/field/format_1.hpp"

#include "core/text.hpp"

namespace lw::battle::format1 {
namespace {

rules::Furnishing furnishingOf(std::string_view name) {
    using enum rules::Furnishing;
    constexpr auto words = std::to_array<std::pair<std::string_view, rules::Furnishing>>({{"quarters", Bunks},
                                                                                          {"infirmary", Bunks},
                                                                                          {"lab", Terminals},
                                                                                          {"radar", Terminals},
                                                                                          {"command", Terminals},
                                                                                          {"workshop", Terminals},
                                                                                          {"hangar", Drums},
                                                                                          {"lift", Drums}});
    const std::string lower = inLowerCase(name);
    for (const auto& [word, furnishing] : words) {
        if (lower.find(word) != std::string::npos) {
            return furnishing;
        }
    }
    return Crates;
}

RoomPurpose purposeCalled(std::string_view name, const rules::Catalog<rules::FacilityType>& facilities) {
    if (name.empty()) {
        return {};
    }
    for (const rules::FacilityType& facility : facilities) {
        if (facility.name == name) {
            return {RoomKind::Facility, facility};
        }
    }
    return {parseName<RoomKind>(inLowerCase(name)).value_or(RoomKind::Facility)};
}

} // namespace

std::vector<rules::Ground> grounds() {
    using enum rules::Ground;
    return {Grass, Dirt, Sand, Snow, Rock, Mud, Water, Road, Floor, Deck, Scorched};
}

std::vector<rules::Feature> features() {
    using enum rules::Feature;
    return {None,   Bush, Crop,    Rubble, Rock, Log,      Barricade, Crate, Console,
            Window, Tree, Boulder, Wall,   Hull, Fuselage, Cliff,     Door,  OpenDoor};
}

Room roomCalled(std::string_view name, Spot centre, const rules::Catalog<rules::FacilityType>& facilities) {
    return {centre, purposeCalled(name, facilities), furnishingOf(name)};
}

} // namespace lw::battle::format1
