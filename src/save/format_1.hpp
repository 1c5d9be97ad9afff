/// Format 1 saved a PerEnum as a bare list. These are the keys, in the order in which it listed their values.
#pragma once

#include "battle/comms/terms.hpp"
#include "geoscape/common/records.hpp"
#include "geoscape/common/setup.hpp"
#include "rules/geo/base_rules.hpp"
#include "rules/geo/science_rules.hpp"

#include <array>

namespace lw::save::format1 {

/// The only release that wrote it.
inline constexpr std::string_view release = "0.1.0";

constexpr auto keysOf(rules::Role /*tag*/) {
    using enum rules::Role;
    return std::array{Leader, Scout, Cover, Breach};
}

constexpr auto keysOf(rules::Staff /*tag*/) {
    using enum rules::Staff;
    return std::array{Scientist, Engineer};
}

constexpr auto keysOf(rules::Ordnance /*tag*/) {
    using enum rules::Ordnance;
    return std::array{Grenade, Smoke, Rocket};
}

constexpr auto keysOf(rules::Cause /*tag*/) {
    using enum rules::Cause;
    return std::array{EnemyDetected, Fire, Hit, EnemyNear, Explosion, DeadBodyGroup, DeadBody, Scream, CanFire};
}

constexpr auto keysOf(rules::Fact /*tag*/) {
    using enum rules::Fact;
    return std::array{Base, Place, Finder, Days, UfosDowned, Battles, Fallen, LastFallen, LostBloc, Seat};
}

constexpr auto keysOf(rules::Circumstance /*tag*/) {
    using enum rules::Circumstance;
    return std::array{SoldierFell, BlocLeft, BaseAttacked, BaseLost, CityDefended, OutpostRaided};
}

constexpr auto keysOf(geoscape::Department /*tag*/) {
    using enum geoscape::Department;
    return std::array{Interception, Research, Supply};
}

constexpr auto keysOf(geoscape::Account /*tag*/) {
    using enum geoscape::Account;
    return std::array{Funding, Salvage, Construction, Aircraft, Hiring, Upkeep, Market, Manufacture, Grants};
}

constexpr auto keysOf(geoscape::Expense /*tag*/) {
    using enum geoscape::Expense;
    return std::array{Facilities, Aircraft, Soldiers, Scientists, Engineers, Rent};
}

constexpr auto keysOf(battle::Faction /*tag*/) {
    using enum battle::Faction;
    return std::array{Squad, Aliens, Civilians};
}

constexpr auto keysOf(battle::Layer /*tag*/) {
    using enum battle::Layer;
    return std::array{Behaviour, Conversation, Danger, Order, Panic};
}

template <class E>
concept ListedEnum = requires { keysOf(E{}); };

} // namespace lw::save::format1
