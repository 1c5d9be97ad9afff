#include "ui/globe/overlay.hpp"

#include "ui/globe/arcs.hpp"
#include "ui/globe/label_space.hpp"
#include "ui/kit/widgets/labels.hpp"

namespace lw::ui {
namespace {

void paintRing(Canvas& canvas, const Projection& view, const RangeRing& ring) {
    for (const auto& stroke : strokesOfRing(view, ring.circle)) {
        if (ring.dashed) {
            canvas.dashed(stroke, ring.colour, 1.3F, 5);
        } else {
            canvas.polyline(stroke, ring.colour, 1.2F);
        }
    }
}

void paintRoute(Canvas& canvas, const Projection& view, const RouteLine& route) {
    for (const auto& stroke : strokesOfRoute(view, route.from, route.to)) {
        canvas.polyline(stroke, palette::night.faded(0.3F * route.colour.opacity), 3.4F);
        canvas.dashed(stroke, route.colour, 1.6F);
    }
    if (const auto end = view.pointOf(route.to); end && route.marksEnd) {
        canvas.disc(*end, 7, palette::night.faded(0.5F));
        canvas.line(*end - Point{4, 4}, *end + Point{4, 4}, route.colour, 1.8F);
        canvas.line(*end - Point{4, -4}, *end + Point{4, -4}, route.colour, 1.8F);
    }
}

/// North is not up at the sides of the disc, so a compass course has to be converted to an angle on the screen.
Degrees turnOnScreen(const Projection& view, const Marker& marker) {
    if (!marker.course) {
        return {};
    }
    const Vec3f here = view.toView(marker.place);
    const Vec3f ahead = view.toView(travel(marker.place, *marker.course, Km{50}));
    return fromRadians(static_cast<double>(std::atan2(ahead.x - here.x, ahead.y - here.y)));
}

void paintMarker(Ui& ui, const Projection& view, const Marker& marker, Point point, bool hovered) {
    Canvas& canvas = ui.canvas();
    canvas.disc(point, markerRadius, palette::night.faded(0.72F * marker.colour.opacity));
    canvas.ring(point, markerRadius, marker.colour.faded(hovered || marker.selected ? 1 : 0.45F), 1.2F);
    if (marker.selected) {
        canvas.ring(point, markerRadius + 4, palette::text, 1.5F);
    }
    icon(ui, marker.icon, point, 21, marker.colour, turnOnScreen(view, marker));
}

void labelMarker(Ui& ui, LabelSpace& room, const Marker& marker, Point point) {
    const float width = textWidth(ui, marker.label, Type::SmallStrong) + 12;
    if (const auto area = room.placeBeside(point, markerRadius + 6, width, 20)) {
        ui.canvas().fill(*area, palette::night.faded(0.86F), 4);
        label(ui, *area, marker.label, {Type::SmallStrong, {marker.colour.rgb}, Align::Centre});
    }
}

void paintCaptions(Ui& ui, const Projection& view, LabelSpace& room, std::span<const GroundLabel> captions) {
    for (const GroundLabel& caption : captions) {
        const Vec3f where = view.toView(caption.place);
        const float width = textWidth(ui, caption.text, Type::SmallStrong) + 12;
        if (const auto area = where.z < 0.25F ? std::nullopt : room.placeAbout(view.toScreen(where), width, 20)) {
            ui.canvas().fill(*area, palette::night.faded(0.86F), 4);
            label(ui, *area, caption.text, {Type::SmallStrong, caption.colour, Align::Centre});
        }
    }
}

void paintCities(Ui& ui, const Projection& view, LabelSpace& room, std::span<const earth::City* const> cities) {
    constexpr int mostCities = 70;
    constexpr float clearance = 22;
    const double least = 5.5e11 / std::pow(static_cast<double>(view.radius), 1.95);
    int shown = 0;
    for (const earth::City* city : cities) {
        if (shown == mostCities || prominenceOf(*city) < least) {
            break;
        }
        const Vec3f where = view.toView(city->position);
        const Point point = view.toScreen(where);
        if (where.z < 0.45F || !room.isFree(Rect::around(point, 2 * clearance, 1.6F * clearance))) {
            continue;
        }
        if (const auto area = room.placeBeside(point, 9, textWidth(ui, placeName(city->name), Type::Small), 15)) {
            constexpr Colour colour = palette::text;
            room.reserve(Rect::around(point, 8, 8));
            ui.canvas().disc(point, city->capital ? 4.2F : 2.8F, palette::night.faded(0.6F));
            ui.canvas().disc(point, 1.6F, colour);
            if (city->capital) {
                ui.canvas().ring(point, 3.4F, colour, 0.9F);
            }
            ui.canvas().fill(area->inset(-3, 0), palette::night.faded(0.62F), 4);
            label(ui, *area, placeName(city->name), {Type::Small, colour});
            ++shown;
        }
    }
}

} // namespace

std::vector<std::optional<Point>> pointsOf(const Projection& view, std::span<const Marker> markers) {
    constexpr float leastGap = 1.7F * markerRadius;
    std::vector<std::optional<Point>> points;
    for (const Marker& marker : markers) {
        std::optional<Point> point = view.pointOf(marker.place);
        for (const std::optional<Point>& other : points) {
            if (point && other && length(*point - *other) < leastGap) {
                // The small offset moves it to the lower left when the two coincide.
                const Point away = *point - *other + Point{-0.02F, 0.01F};
                point = *other + away * (leastGap / std::max(length(away), 0.001F));
            }
        }
        points.push_back(point);
    }
    return points;
}

double prominenceOf(const earth::City& city) {
    return city.population * (city.capital ? 3.0 : 1.0);
}

void paintOverlay(Ui& ui, Rect frame, const Projection& view, const GlobeScene& scene,
                  std::optional<std::size_t> hoveredMarker, std::span<const earth::City* const> cities) {
    for (const RangeRing& ring : scene.rings) {
        paintRing(ui.canvas(), view, ring);
    }
    for (const RouteLine& route : scene.routes) {
        paintRoute(ui.canvas(), view, route);
    }

    LabelSpace room(frame);
    const auto points = pointsOf(view, scene.markers);
    for (std::size_t i = scene.markers.size(); i-- > 0;) {
        if (const auto point = points[i]) {
            paintMarker(ui, view, scene.markers[i], *point, hoveredMarker == i);
            room.reserve(Rect::around(*point, 2 * markerRadius, 2 * markerRadius).inset(-5));
        }
    }
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (points[i] && !scene.markers[i].label.empty()) {
            labelMarker(ui, room, scene.markers[i], *points[i]);
        }
    }
    paintCaptions(ui, view, room, scene.captions);
    if (scene.captions.empty()) {
        paintCities(ui, view, room, cities);
    }
}

} // namespace lw::ui
