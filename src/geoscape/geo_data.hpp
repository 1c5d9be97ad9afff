/// The top of the cascade. It banks game time, runs whole ticks, and in each updates the human bases and the Overmind.
#pragma once

#include "geoscape/theatre/traffic.hpp"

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

    GameTime now() const { return theatre_.now(); }
    bool isRunning() const;
    const Theatre& theatre() const { return theatre_; }

    /// Whoever changes it does so between ticks.
    Theatre& theatre() {
        traffic_.forget();
        return theatre_;
    }

    std::vector<Notice> takeNotices() { return theatre_.news.takeUnread(); }
    std::vector<AlienEvent> takeAlienEvents() { return theatre_.overmind.takeEvents(); }

    void serialize(auto& archive, unsigned /*version*/) {
        if constexpr (isLoading<decltype(archive)>) {
            traffic_.forget();
        }
        fields(archive, theatre_);
    }

private:
    void tick();
    void moveAll();
    void fightAndSense();
    void clearUp();

    Theatre theatre_;
    Duration banked_{};
    Traffic traffic_;
};

} // namespace lw::geoscape
