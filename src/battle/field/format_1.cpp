#include "battle/field/format_1.hpp"

#include "battle/field/roofing.hpp"
#include "core/text.hpp"

#include <algorithm>
#include <span>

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

Room roomCalled(std::string_view name, Spot centre, const rules::Catalog<rules::FacilityType>& facilities) {
    return {centre, purposeCalled(name, facilities), furnishingOf(name)};
}

} // namespace lw::battle::format1

namespace lw::battle {

/// It had one level and no roofs. Each tile is six bytes, as two letters each.
void Field::unpackFormat1(const std::string& packed) {
    using G = Ground;
    using F = Feature;
    constexpr std::array grounds{G::Grass, G::Dirt, G::Sand,  G::Snow, G::Rock,    G::Mud,
                                 G::Water, G::Road, G::Floor, G::Deck, G::Scorched};
    constexpr std::array features{F::None,      F::Bush,  F::Crop,     F::Rubble, F::Rock, F::Log,
                                  F::Barricade, F::Crate, F::Console,  F::Window, F::Tree, F::Boulder,
                                  F::Wall,      F::Hull,  F::Fuselage, F::Cliff,  F::Door, F::OpenDoor};
    constexpr std::size_t lettersPerTile = 12;
    side_ = usualField;
    clearTiles();
    checkLoaded(packed.size() == cellsOnALevel() * lettersPerTile && landmarks.size() <= mostLandmarks &&
                    std::ranges::all_of(packed, [](char digit) { return digit >= 'a' && digit <= 'p'; }),
                "the battlefield is damaged");
    auto digit = packed.begin();
    const auto next = [&digit] {
        const int high = *digit++ - 'a';
        return static_cast<std::uint8_t>(high * 16 + *digit++ - 'a');
    };
    for (Tile& tile : std::span(tiles_).first(cellsOnALevel())) {
        const std::uint8_t ground = next();
        const std::uint8_t feature = next();
        checkLoaded(ground < grounds.size() && feature < features.size(), "the battlefield has unknown terrain");
        tile = {.ground = grounds[ground], .feature = features[feature], .heightDm = next()};
        tile.room = next();
        tile.smoke = next();
        tile.fire = next();
    }
    for (std::size_t i = 0; i < landmarks.size(); ++i) {
        roofOver(*this, i);
    }
    changed_.clear();
    checkTiles();
}

} // namespace lw::battle
