/// The top of the cascade. It banks game time, runs whole ticks, and in each updates the human bases and the Overmind.
#pragma once

#include "geoscape/theatre/theatre.hpp"

namespace lw::geoscape {

class GeoData {
public:
    /// Only for loading into.
    GeoData() = default;
    GeoData(const rules::GeoRules& rules, const earth::Atlas& atlas, const Setup& setup);

    /// Called every frame. Returns true if a notice stopped the clock, which drops the rest of the time. At `notPast`
    /// the clock only waits, with the rest still banked. No time passes before the first base, during an encounter or
    /// after the end.
    bool update(Duration elapsed, GameTime notPast = GameTime::max());

    /// The first tick on which a base or the Overmind has work. The clock jumps to it.
    GameTime nextWork() const;

    GameTime now() const { return theatre_.now(); }
    bool isRunning() const;
    const Theatre& theatre() const { return theatre_; }

    /// Whoever changes it does so between ticks, and the next tick then runs every stage.
    Theatre& theatre() {
        expectAnything();
        return theatre_;
    }

    std::vector<Notice> takeNotices() { return theatre_.notices().takeUnread(); }
    std::vector<AlienEvent> takeAlienEvents() { return theatre_.overmind.takeEvents(); }

    void serialize(auto& archive, unsigned /*version*/) {
        if constexpr (isLoading<decltype(archive)>) {
            expectAnything();
        }
        fields(archive, theatre_);
    }

private:
    void tick();

    /// Makes the next tick that is run update every level and run every stage.
    void expectAnything();

    // The stages of a tick, in their order. Those that return a flag say whether a craft entered a state.
    bool move();
    void detect();
    bool sense();
    void clearUp();
    void doTheHoursWork();
    void doTheDaysWork();

    /// When something other than a craft's entering a state will next call for every stage.
    GameTime endOfQuiet() const;

    Theatre theatre_;
    Duration banked_{};
    Agenda agenda_;       ///< Of the bases.
    GameTime quietUntil_; ///< Before it, a tick in which no craft enters a state neither fights nor clears up.
};

} // namespace lw::geoscape
