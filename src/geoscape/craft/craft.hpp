/// An aircraft or a UFO: a Flight, and the Mission that steers it.
#pragma once

#include "geoscape/common/agenda.hpp"
#include "geoscape/craft/missions/mission.hpp"

namespace lw::geoscape {

class Craft {
public:
    /// Only for loading into.
    Craft() = default;
    Craft(Flight flight, MissionKind mission, Orders orders, const Airspace& sky);
    Craft(Flight flight, std::unique_ptr<Mission> mission, Orders orders, const Airspace& sky);

    /// Drops the present mission, in whatever state it is.
    void assign(MissionKind mission, Orders orders, const Airspace& sky);
    void assign(std::unique_ptr<Mission> mission, Orders orders, const Airspace& sky);

    /// The first tick after `now` on which it has work: the next one unless it is on the ground, and otherwise its
    /// timer's.
    GameTime nextWork(GameTime now) const {
        if (flight_.isAirborne() || flight_.posture == Posture::Absent) {
            return now + tickLength;
        }
        return flight_.timer ? nextBeat(std::max(now, *flight_.timer - 1ms), tickLength) : GameTime::max();
    }

    /// A craft that is waiting on the ground is also updated on each sweep.
    bool hasWorkAt(GameTime now) const {
        return flight_.isAirborne() || flight_.posture == Posture::Absent ||
               flight_.timer.value_or(GameTime::max()) <= now || isOnBeat(now, sweepPeriod);
    }

    /// Lets the mission steer, and moves for one tick. Returns whether it entered a state.
    bool update(const Airspace& sky);

    /// Raises the events that follow from where it now is: arriving, its timer, its fuel and its prey. Returns whether
    /// it entered a state.
    bool sense(const Airspace& sky);

    void receive(CraftEvent event, const Airspace& sky) { mission_->receive(event, flight_, sky); }
    void enter(StateKind state, const Airspace& sky) { mission_->enter(state, flight_, sky); }

    CraftId id() const { return flight_.id; }
    const Flight& flight() const { return flight_; }
    Flight& flight() { return flight_; }
    const Mission& mission() const { return *mission_; }
    bool isIn(StateKind state) const { return mission_->state() == state; }

    void serialize(auto& archive, unsigned /*version*/) {
        if constexpr (!isLoading<decltype(archive)>) {
            mission_->checkSavable();
        }
        fields(archive, flight_);
        fieldByKind(archive, mission_, makeMission);
    }

private:
    Flight flight_;
    std::unique_ptr<Mission> mission_;
};

} // namespace lw::geoscape
