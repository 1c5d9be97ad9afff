/// What can lie in a base's stores, and what a soldier is meant to carry.
#pragma once

#include "core/result.hpp"
#include "rules/battle/gear.hpp"
#include "rules/geo/craft_rules.hpp"

#include <optional>

namespace lw::rules {

struct UnitRule;

inline constexpr int mostInOneOrder = 999;
inline constexpr int mostInOneSlot = 6;

enum class ItemKind : std::uint8_t { Gear, AirWeapon, Material, Body, Captive, Vehicle };
constexpr auto namesOf(ItemKind /*tag*/) {
    return names("gear", "air-weapon", "material", "body", "captive", "vehicle");
}

struct ItemRule {
    std::string id;
    std::string name;
    std::string description;
    ItemKind kind = ItemKind::Material;
    int tier = 0;               ///< From 1 to 3 for weapons and gear, and otherwise 0.
    std::optional<Money> price; ///< If the market sells it.
    Money value;                ///< What the market pays for it.
    double bulk = 0;            ///< In the stores. A captive takes a cell instead.
    Ref<TopicRule> needs;       ///< Before it can be bought. May be nothing.

    std::optional<Gear> gear;
    Ref<ItemRule> fallback;   ///< Issued when this gear runs short. May be nothing.
    Ref<AirWeapon> airWeapon; ///< Only for that kind.
    Ref<UnitRule> unit;       ///< Only for a body, a captive or a vehicle.
    int seats = 0;            ///< That a vehicle takes in a transport.
};

/// Whether a soldier can carry several, and uses them up.
constexpr bool isSpent(Slot slot) {
    return slot == Slot::Grenade || slot == Slot::Smoke || slot == Slot::Rocket || slot == Slot::Medkit;
}

/// At most one entry for each slot.
using Loadout = std::vector<Stock>;

struct BadLoadout {
    enum class LoadoutFault : std::uint8_t { NotGear, BadCount, SlotTaken };

    LoadoutFault why{};
    Ref<ItemRule> item; ///< May be nothing for `NotGear`.
    int most = 1;       ///< For `BadCount`.
};

/// Whether one soldier could carry it.
tl::expected<void, BadLoadout> checkLoadout(const Loadout& loadout);

/// The loadout that a role starts the campaign with. Its id is the role's name.
struct LoadoutRule {
    std::string id;
    Loadout loadout;
};

ArmourLook armourLookOf(const Loadout& loadout);
double kgOf(const Loadout& loadout);

} // namespace lw::rules
