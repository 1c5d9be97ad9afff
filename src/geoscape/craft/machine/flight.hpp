/// A craft's physical state: where it is, where it is steering, what it carries, and its orders. States change it.
#pragma once

#include "geoscape/craft/machine/airspace.hpp"
#include "geoscape/craft/machine/terms.hpp"
#include "rules/geo/craft_rules.hpp"

#include <algorithm>

namespace lw::geoscape {

/// A chase becomes a dogfight at this distance, which no weapon may outreach.
inline constexpr Km attackRange = rules::longestWeaponRange;

/// The particulars of a mission. Each kind reads only those that it needs.
struct Orders {
    earth::Position destination;
    std::vector<earth::Position> via;
    std::optional<Kmh> pace; ///< If it is not to fly at its usual speed.
    Duration stay{};         ///< At the destination; zero for as long as it can.
    Km radius;               ///< Of a search or a patrol.
    Engagement engagement = Engagement::AtOnce;
    std::optional<CraftId> prey; ///< The craft to chase.
    std::optional<CraftId> ward; ///< The craft to escort.
    std::optional<SiteId> site;

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, destination, via, pace, stay, radius, engagement, prey, ward, site);
    }
};

struct Mount {
    Ref<rules::AirWeapon> weapon;
    int rounds = 0;
    GameTime readyAt;
    Ref<rules::AirWeapon> original = weapon; ///< The one that the craft came with.

    void serialize(auto& archive, unsigned version) {
        fields(archive, weapon, rounds, readyAt);
        if (version >= 2) {
            fields(archive, original);
        } else {
            original = weapon;
        }
    }
};

enum class Posture : std::uint8_t { Docked, Airborne, Landed, Absent };
constexpr auto namesOf(Posture /*tag*/) {
    return names("docked", "airborne", "landed", "absent");
}

struct Flight {
    CraftId id;
    Ref<rules::CraftType> type;
    Posture posture = Posture::Docked;
    earth::Position position;
    earth::Position previous; ///< Where it last came from, which gives its heading when it has nowhere to go.
    earth::Position goal;     ///< What it steers for once `orders.via` is empty.
    Kmh throttle;
    std::vector<earth::Position> passed; ///< The waypoints behind it.
    std::optional<earth::Position> home; ///< A UFO has none, and burns no fuel.
    Km fuel;                             ///< The distance that it can still fly.
    double damage = 0;
    std::vector<Mount> mounts;
    Stance stance = Stance::Cautious;
    Orders orders;
    std::optional<GameTime> timer;
    rules::Handling handling;
    bool cripples = false;    ///< It fires at the drive, which takes longer and leaves a whole wreck.
    double cripplingHits = 0; ///< The part of its damage that was dealt in that way.
    bool crippled = false;    ///< It was brought down so, and at least half of its hull went to such hits.
    double loudness = 1;      ///< Multiplies its signature, for as long as its wave lasts.
    earth::Arc stride;        ///< Caches the distance flown in a tick, which seldom changes. Not saved.

    /// Undamaged, with full tanks and magazines.
    static Flight fresh(CraftId id, const rules::CraftType& type, earth::Position position);

    void steer(earth::Position towards, Kmh speed);

    /// Sets the timer to the end of the stay in its orders, if that has one.
    void startStay(GameTime now);

    /// Moves for one tick, through any waypoints, and burns the fuel for it.
    void fly();

    bool isAirborne() const { return posture == Posture::Airborne; }
    bool hasArrived() const { return orders.via.empty() && position == goal; }

    /// Damage slows a craft, to half at the worst.
    Kmh topSpeed() const { return type->speed * (handling.pace * (1 + hullLeft()) / 2); }
    Kmh workingSpeed() const { return std::min(orders.pace.value_or(type->cruise), topSpeed()); }
    double hullLeft() const { return damage == 0 ? 1 : std::max(0.0, 1 - damage / type->hull); }

    /// Whether it has lost more of its hull than its pilot will bear.
    bool hasHadEnough() const;

    /// How far from its prey its stance would have it be.
    Km preferredRange() const;

    /// Whether it has only enough to fly straight home.
    bool isLowOnFuel() const;

    bool canFire() const {
        return std::ranges::any_of(mounts, [](const Mount& mount) { return mount.rounds > 0; });
    }

    /// The reach of its longest loaded weapon. Zero if it cannot fire.
    Km reach() const;

    Track track() const;

    void serialize(auto& archive, unsigned version) {
        fields(archive, id, type, posture, position, previous, goal, throttle, passed, home, fuel, damage, mounts,
               stance, orders, timer);
        if (version >= 2) {
            fields(archive, handling, cripples, cripplingHits, crippled, loudness);
        }
    }
};

/// The length of the way from `from` through `via` to `to`.
Km routeLength(earth::Position from, const std::vector<earth::Position>& via, earth::Position to);

/// What an aircraft keeps in its tanks beyond the leg home.
Km fuelReserve(const rules::CraftType& type);

} // namespace lw::geoscape
