#include "ui/globe/arcs.hpp"

namespace lw::ui {
namespace {

Strokes nearSideOf(const Projection& view, int segments, auto placeAtFraction) {
    Strokes strokes;
    Vec3f last;
    for (int i = 0; i <= segments; ++i) {
        const Vec3f next = view.toView(placeAtFraction(static_cast<double>(i) / segments));
        if (next.z > 0 && last.z <= 0) {
            strokes.emplace_back();
        }
        if (i > 0 && (next.z > 0) != (last.z > 0)) {
            const Point from = view.toScreen(last);
            strokes.back().push_back(from + (view.toScreen(next) - from) * (last.z / (last.z - next.z)));
        }
        if (next.z > 0) {
            strokes.back().push_back(view.toScreen(next));
        }
        last = next;
    }
    return strokes;
}

} // namespace

Strokes strokesOfRoute(const Projection& view, earth::Position from, earth::Position to) {
    const Km span = distance(from, to);
    return nearSideOf(view, 1 + static_cast<int>(span / Km{120}),
                      [&](double fraction) { return toward(from, to, span * fraction); });
}

Strokes strokesOfRing(const Projection& view, const GroundCircle& circle) {
    if (circle.reach >= earth::halfwayRound) {
        return {};
    }
    return nearSideOf(view, 180,
                      [&](double fraction) { return travel(circle.centre, Degrees{360 * fraction}, circle.reach); });
}

} // namespace lw::ui
