#include "ui/globe/globe.hpp"

#include "ui/globe/overlay.hpp"
#include "ui/kit/widgets/hints.hpp"

namespace lw::ui {
namespace {

/// The one nearest the pointer, if any is near enough.
std::optional<std::size_t> markerAt(Point pointer, const Projection& view, std::span<const Marker> markers) {
    std::optional<std::size_t> nearest;
    float least = markerRadius + 2;
    const auto points = pointsOf(view, markers);
    for (std::size_t i = 0; i < markers.size(); ++i) {
        if (const auto point = points[i]; point && length(*point - pointer) < least) {
            least = length(*point - pointer);
            nearest = i;
        }
    }
    return nearest;
}

void steerByKeys(Ui& ui, Camera& camera) {
    if (const Point way = ui.takeSteering(); way != Point{}) {
        camera.drag(way * -1);
    }
    if (ui.takeKey(Action::ZoomIn)) {
        camera.zoomStep(1);
    } else if (ui.takeKey(Action::ZoomOut)) {
        camera.zoomStep(-1);
    }
}

} // namespace

Globe::Globe(Backdrop backdrop, const earth::Atlas& atlas) : atlas_(atlas), backdrop_(std::move(backdrop)) {
    for (const earth::City& city : atlas.cities()) {
        cities_.push_back(&city);
    }
    std::ranges::sort(cities_, std::greater(), [](const earth::City* city) { return prominenceOf(*city); });
}

Result<Globe> Globe::load(EarthSurface surface, const std::filesystem::path& folder, const earth::Atlas& atlas) {
    return Backdrop::load(std::move(surface), folder).map([&](Backdrop&& backdrop) {
        return Globe(std::move(backdrop), atlas);
    });
}

GlobeTouch Globe::show(Ui& ui, Rect frame, const GlobeScene& scene) {
    camera_.setFrame(frame);
    const GlobeTouch touch = scene.isMap ? steer(ui, scene) : GlobeTouch{};
    if (camera_.advance(ui.presentation().lessMotion ? 1min : ui.elapsed())) {
        ui.keepAnimating();
    }
    if (ui.canvas().isPainting()) {
        const Projection view = camera_.projection();
        if (!scene.tints.empty()) {
            backdrop_.surface().mapCountriesOnce(*atlas_);
        }
        if (!backdrop_.paint(ui.canvas(), view, scene)) {
            ui.keepAnimating();
        }
        if (scene.isMap) {
            ui.proofreader().setOnMap(true);
            paintOverlay(ui, frame, view, scene, touch.marker, cities_);
            ui.proofreader().setOnMap(false);
            showCrosshair(ui);
        }
    }
    return touch;
}

GlobeTouch Globe::steer(Ui& ui, const GlobeScene& scene) {
    const Touch touch = ui.touchMap(ui.area(), camera_.projection().centre);
    if (touch.dragged) {
        camera_.drag(touch.moved);
    }
    if (touch.wheel != 0) {
        camera_.zoomBy(std::pow(1.25F, touch.wheel), ui.pointer());
    }
    steerByKeys(ui, camera_);
    if (!touch.hovered || touch.dragged) {
        return {};
    }
    const Projection view = camera_.projection();
    return {view.placeAt(ui.pointer()), markerAt(ui.pointer(), view, scene.markers), touch.clicked, touch.rightClicked};
}

Point Globe::turnTo(earth::Position place) {
    camera_.jumpTo(place.latLon());
    return camera_.projection().centre;
}

} // namespace lw::ui
