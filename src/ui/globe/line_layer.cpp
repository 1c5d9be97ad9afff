#include "ui/globe/line_layer.hpp"

namespace lw::ui {
namespace {

float chord(Vec3f a, Vec3f b) {
    const Vec3f way{a.x - b.x, a.y - b.y, a.z - b.z};
    return std::sqrt(dot(way, way));
}

/// Nothing for an island that is smaller than the gap.
std::vector<Vec3f> thinned(const earth::Outline& outline, float gap) {
    std::vector<Vec3f> kept;
    for (const earth::Position& place : outline) {
        const Vec3f point = Vec3f::of(place.vector());
        if (kept.empty() || &place == &outline.back() || chord(kept.back(), point) >= gap) {
            kept.push_back(point);
        }
    }
    return kept.size() < 5 && kept.front() == kept.back() ? std::vector<Vec3f>() : kept;
}

} // namespace

LineLayer::LineLayer(const std::vector<earth::Outline>& outlines) {
    constexpr std::size_t segmentsInPiece = 32;
    for (std::size_t level = 0; level < gaps.size(); ++level) {
        for (const earth::Outline& outline : outlines) {
            const std::vector<Vec3f> points = thinned(outline, gaps.at(level));
            for (std::size_t first = 0; first + 1 < points.size(); first += segmentsInPiece) {
                Piece& piece = levels_.at(level).emplace_back();
                for (const Vec3f point :
                     std::span(points).subspan(first, std::min(segmentsInPiece + 1, points.size() - first))) {
                    piece.points.push_back(point);
                    piece.reach = std::max(piece.reach, chord(points[first], point));
                }
            }
        }
    }
}

void LineLayer::paint(Canvas& canvas, const Projection& view, Colour colour) const {
    // In layout units, or in pixels where those are larger.
    const float longestSegment = 3.5F / std::min(canvas.scale(), 1.0F);
    std::size_t level = 0;
    while (gaps.at(level) * view.radius > longestSegment) {
        ++level;
    }
    for (const Piece& piece : levels_.at(level)) {
        Vec3f from = view.toView(piece.points.front());
        if (from.z < -piece.reach ||
            !canvas.clip().inset(-piece.reach * view.radius - 2).contains(view.toScreen(from))) {
            continue;
        }
        for (const Vec3f point : piece.points) {
            const Vec3f to = view.toView(point);
            if (from.z > 0 && to.z > 0) {
                // Lines fade into the haze at the rim, where they would otherwise crowd together.
                canvas.line(view.toScreen(from), view.toScreen(to), colour.faded(std::min(1.0F, to.z * 2)), 0.9F);
            }
            from = to;
        }
    }
}

} // namespace lw::ui
