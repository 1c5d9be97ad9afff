/// The player's view of the campaign as a scene for the globe.
#pragma once

#include "ui/globe/scene.hpp"
#include "ui/screens/geoscape/selection.hpp"

namespace lw::ui {

struct CampaignScene {
    GlobeScene scene;
    std::vector<Selection> subjects; ///< What each of the scene's first markers stands for.
};

CampaignScene sceneOf(const campaign::PlayerView& view, const Selection& selection);

/// One leg after another, with the end marked.
void addRoute(GlobeScene& scene, earth::Position from, const std::vector<earth::Position>& through, Colour colour);

/// How far from its base an aircraft can go and still come back.
void addFuelRange(GlobeScene& scene, const campaign::PlayerView& view, const campaign::AircraftView& aircraft);

} // namespace lw::ui
