/// A dogfight seen from above. The UFO flies at the right, and each aircraft behind it at its true distance, though no
/// craft is to scale.
#pragma once

#include "campaign/views/player_view.hpp"
#include "ui/screens/geoscape/sky_backdrop.hpp"
#include "ui/screens/geoscape/sky_particles.hpp"

#include <span>
#include <variant>

namespace lw::ui {

class DogfightSky {
public:
    /// `pilot` is marked, and the reach of its weapons is drawn.
    void show(Ui& ui, Rect area, Session& session, const campaign::DogfightView& fight, geoscape::CraftId pilot,
              bool paused);

    /// For when the fight is over: whatever was shot down falls. False once there is nothing more to see.
    bool showAftermath(Ui& ui, Rect area, Session& session);

private:
    using FlierId = std::variant<geoscape::CraftId, geoscape::ContactId>;
    enum class Flight : std::uint8_t { Fighting, Leaving, Falling };

    /// Its places are from the corner of the picture.
    struct Flier {
        FlierId id;
        Ref<rules::CraftType> type;
        Point at;
        Point goal;
        double hull = 1;
        Flight flight = Flight::Fighting;
        float goneSeconds = 0;
    };

    struct Shot {
        campaign::ShotView shot;
        float progress = 0; ///< It lands at 1. Below 0, it has yet to be fired.
    };

    Flier* find(FlierId id);
    void place(FlierId id, Ref<rules::CraftType> type, Point goal, double hull);
    void follow(Rect area, const campaign::PlayerView& view, const campaign::DogfightView& fight);
    void noteDepartures(Ui& ui, const campaign::PlayerView& view, std::span<const FlierId> staying);
    void fly(Ui& ui, float seconds);
    void advanceShot(Ui& ui, Shot& each, float seconds);
    void advanceShots(Ui& ui, float seconds);
    std::optional<Point> placeOf(const Shot& shot, float progress);
    void paint(Ui& ui, Rect area, Session& session);
    void paintFlier(Ui& ui, Point origin, const Flier& flier) const;

    SkyBackdrop backdrop_;
    SkyParticles particles_;
    std::vector<Flier> fliers_;
    std::vector<Shot> shots_;
    std::optional<GameTime> lastShot_;
    geoscape::ContactId ufo_;
    earth::Position place_;
    int ufosDowned_ = 0;
    float seconds_ = 0;
};

} // namespace lw::ui
