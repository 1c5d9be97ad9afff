/// A craft on a mission under a fake sky, for testing transitions with no globe, window or data files:
///
///     auto sortie = anInterceptor().in<ReturningToBase>();
///     sortie.receives(&ICraftEvents::onFuelLow);
///     EXPECT_THAT(sortie, IsIn<ReturningToBase>());
#pragma once

#include "geoscape/common/clock.hpp"
#include "geoscape/craft/craft.hpp"
#include "geoscape/craft/missions/custom_mission.hpp"
#include "geoscape/craft/states/all_states.hpp"

#include <gmock/gmock.h>

#include <functional>
#include <map>

namespace lw::geoscape {

/// Shows exactly the tracks that a test puts in it.
struct FakeSky final : Airspace {
    GameTime time;
    bool land = true;
    std::map<CraftId, Track> tracks;
    Side side = Side::Human;

    GameTime now() const override { return time; }
    bool isLand(earth::Position /*place*/) const override { return land; }

    std::optional<Track> track(CraftId craft) const override {
        return tracks.contains(craft) ? std::optional(tracks.at(craft)) : std::nullopt;
    }

    std::optional<CraftId> enemyNear(earth::Position place, Km within) const override {
        for (const auto& [id, seen] : tracks) {
            if (id.side != side && earth::distance(place, seen.position) <= within) {
                return id;
            }
        }
        return std::nullopt;
    }
};

inline const rules::CraftType& testAircraft() {
    static const rules::AirWeapon gun{
        .id = "gun", .range = {40}, .damage = 10, .accuracy = 1, .reload = 10s, .rounds = 20, .rearming = 1h};
    static const rules::CraftType type{.id = "jet",
                                       .speed = {3600},
                                       .cruise = {3600},
                                       .hull = 100,
                                       .sensors = {600},
                                       .weapons = {gun},
                                       .range = {8000},
                                       .refuelling = 2h,
                                       .repairing = 10h};
    return type;
}

inline const rules::CraftType& testUfo() {
    static const rules::CraftType type{.id = "saucer",
                                       .role = rules::CraftRole::Ufo,
                                       .speed = {5000},
                                       .cruise = {1800},
                                       .hull = 100,
                                       .sensors = {500},
                                       .weapons = testAircraft().weapons,
                                       .nerve = 0.5};
    return type;
}

/// It starts at 0 N 0 E, which is an aircraft's home. Its destination, and any prey or ward, lie 1,000 km to the east.
class Sortie {
public:
    explicit Sortie(MissionKind kind) : Sortie([kind] { return makeMission(kind); }) {}

    /// For any mission class, such as a CustomMission. A UFO flies it if it is a UfoMission, and otherwise an aircraft.
    template <std::derived_from<Mission> MissionClass>
    static Sortie of(const auto&... constructorArguments) {
        return Sortie([=] { return std::make_unique<MissionClass>(constructorArguments...); });
    }

    template <class State>
    Sortie in() && {
        return std::move(*this).in(State::kind);
    }

    Sortie in(StateKind state) && {
        craft_.enter(state, sky_);
        return std::move(*this);
    }

    void receives(CraftEvent event) { craft_.receive(event, sky_); }

    /// Gives the mission anew, with its orders changed.
    void isReordered(const auto& change) {
        Orders orders = flight().orders;
        change(orders);
        craft_.assign(make_(), orders, sky_);
    }

    /// Runs ticks, moving the tracks along too, until it is in `state`, and returns whether it got there in time.
    bool fliesUntil(StateKind state, Duration limit = 12h) {
        for (const GameTime end = sky_.time + limit; !craft_.isIn(state) && sky_.time < end;) {
            tick();
        }
        return craft_.isIn(state);
    }

    void tick() {
        sky_.time += tickLength;
        for (auto& [id, track] : sky_.tracks) {
            const earth::Position before = std::exchange(track.position, track.after(tickLength));
            track.heading = track.speed > Kmh{} ? earth::bearing(track.position, before) + Degrees{180} : track.heading;
        }
        craft_.update(sky_);
        craft_.sense(sky_);
    }

    CraftId enemy() const { return {sky_.side == Side::Human ? Side::Alien : Side::Human, {7}}; }
    CraftId ward() const { return {sky_.side, {2}}; }
    StateKind state() const { return craft_.mission().state(); }
    const Mission& mission() const { return craft_.mission(); }
    Flight& flight() { return craft_.flight(); }
    FakeSky& sky() { return sky_; }

    friend void PrintTo(const Sortie& sortie, std::ostream* out) {
        *out << sortie.mission().name() << " in " << sortie.mission().nameOfState(sortie.state());
    }

private:
    using MakeMission = std::function<std::unique_ptr<Mission>()>;

    explicit Sortie(MakeMission make) : make_(std::move(make)) {
        std::unique_ptr<Mission> mission = make_();
        const MissionKind kind = mission->kind();
        const bool alien = dynamic_cast<const UfoMission*>(mission.get()) != nullptr;
        sky_.side = alien ? Side::Alien : Side::Human;
        const earth::Position east = earth::travel({}, Degrees{90}, Km{1000});
        Flight flight = Flight::fresh({sky_.side, {1}}, alien ? testUfo() : testAircraft(), {});
        flight.home = alien ? std::nullopt : std::optional(flight.position);
        Orders orders{.destination = east,
                      .stay = kind == MissionKind::Patrol || kind == MissionKind::Deploy ? 0h : 1h,
                      .radius = {200}};
        if (kind == MissionKind::Intercept) {
            orders.prey = enemy();
            sky_.tracks[enemy()] = {east};
        } else if (kind == MissionKind::Escort || kind == MissionKind::Guard) {
            orders.ward = ward();
            sky_.tracks[ward()] = {east};
        }
        craft_ = Craft(flight, std::move(mission), orders, sky_);
    }

    MakeMission make_;
    FakeSky sky_;
    Craft craft_;
};

inline Sortie anInterceptor() {
    return Sortie(MissionKind::Intercept);
}

inline void PrintTo(StateKind state, std::ostream* out) {
    if (state < customState(0)) {
        *out << nameOf(state);
    } else {
        *out << "customState(" << static_cast<int>(state) - static_cast<int>(customState(0)) << ")";
    }
}

template <class State>
auto IsIn() { // NOLINT(readability-identifier-naming): named like GoogleMock's own matchers
    return testing::Property("state", &Sortie::state, State::kind);
}

} // namespace lw::geoscape
