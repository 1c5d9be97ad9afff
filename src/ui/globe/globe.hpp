/// The globe as a widget: it fills the window, shows a GlobeScene, and is steered by drag, wheel and keys.
#pragma once

#include "core/ref.hpp"
#include "earth/atlas.hpp"
#include "ui/globe/backdrop.hpp"
#include "ui/globe/camera.hpp"

namespace lw::ui {

class Ui;

struct GlobeTouch {
    std::optional<earth::Position> place; ///< Under the pointer.
    std::optional<std::size_t> marker;    ///< Under the pointer, as an index into the scene's.
    bool clicked = false;
    bool rightClicked = false;
};

class Globe {
public:
    /// The atlas must outlive the globe.
    static Result<Globe> load(EarthSurface surface, const std::filesystem::path& folder, const earth::Atlas& atlas);

    /// `frame` is the part of the window that panels leave free.
    GlobeTouch show(Ui& ui, Rect frame, const GlobeScene& scene);

    Camera& camera() { return camera_; }
    void forgetPictures() { backdrop_.forgetPictures(); }
    const EarthSurface& surface() { return backdrop_.surface(); }

    /// Turns without gliding. Returns where the place then is on the screen.
    Point turnTo(earth::Position place);

private:
    Globe(Backdrop backdrop, const earth::Atlas& atlas);
    GlobeTouch steer(Ui& ui, const GlobeScene& scene);

    Ref<earth::Atlas> atlas_;
    Backdrop backdrop_;
    Camera camera_;
    std::vector<const earth::City*> cities_; ///< The most prominent first.
};

} // namespace lw::ui
