#include "ui/kit/paint/canvas.hpp"

#include "ui/kit/paint/vectorised.hpp"

namespace lw::ui {
namespace {

/// Rounds down. The limit keeps the cast defined for a shape that lies far off the screen.
int pixelOf(float coordinate) {
    constexpr int limit = 1 << 20;
    const float held = std::clamp(coordinate, float{-limit}, float{limit});
    const int whole = static_cast<int>(held);
    return held < static_cast<float>(whole) ? whole - 1 : whole;
}

float middleOf(int pixel) {
    return static_cast<float>(pixel) + 0.5F;
}

/// The coverage of a pixel whose middle lies `depth` inside an edge.
float covered(float depth) {
    return std::clamp(depth + 0.5F, 0.0F, 1.0F);
}

float halfChord(float radius, float offset) {
    return radius > std::abs(offset) ? std::sqrt(radius * radius - offset * offset) : 0;
}

/// Adds to a row's changes in coverage an edge that crosses it at `x`, counted from the row's first pixel.
void addCrossing(std::span<float> changes, float x, float weight) {
    const float held = std::clamp(x, 0.0F, static_cast<float>(changes.size() - 2));
    const auto pixel = static_cast<std::size_t>(held);
    const float beyond = held - static_cast<float>(pixel);
    changes[pixel] += weight * (1 - beyond);
    changes[pixel + 1] += weight * beyond;
}

LW_VECTORISED void tintRow(Pixel* row, int count, Pixel colour, std::uint32_t weight) {
    if (weight == 256) {
        std::fill_n(row, count, colour);
    } else {
        std::transform(row, row + count, row, [=](Pixel under) { return blend(under, colour, weight); });
    }
}

LW_VECTORISED void stampRow(Pixel* __restrict row, const std::uint8_t* coverage, int count, Pixel colour,
                            std::uint32_t weight) {
    for (int x = 0; x < count; ++x) {
        row[x] = blend(row[x], colour, (coverage[x] * weight * 257 + 256) >> 16U);
    }
}

} // namespace

Canvas::Canvas(Image& target, float scale) : target_(&target), scale_(scale) {
    setClip(area());
}

Rect Canvas::area() const {
    return {0, 0, static_cast<float>(target_->width()) / scale_, static_cast<float>(target_->height()) / scale_};
}

void Canvas::setClip(Rect clip) {
    clip_ = clip;
    writable_ = painting_ ? toPixels(clip).within({0, 0, target_->width(), target_->height()}) : PixelBox{};
}

Canvas Canvas::onlyRows(int top, int bottom) const {
    Canvas part = *this;
    part.writable_ = writable_.within({writable_.left, top, writable_.right, bottom});
    return part;
}

void Canvas::setPainting(bool painting) {
    painting_ = painting;
    setClip(clip_);
}

PixelBox Canvas::toPixels(Rect area) const {
    const auto snap = [&](float coordinate) { return pixelOf(coordinate * scale_ + 0.5F); };
    return {snap(area.x), snap(area.y), snap(area.right()), snap(area.bottom())};
}

void Canvas::plot(int x, int y, Colour colour, float coverage) {
    if (x >= writable_.left && x < writable_.right && y >= writable_.top && y < writable_.bottom) {
        Pixel& pixel = target_->row(y)[x];
        pixel = blend(pixel, colour.rgb, weightOf(colour.opacity * coverage));
    }
}

void Canvas::run(int left, int right, int y, Colour colour) {
    const int first = std::max(left, writable_.left);
    const int last = std::min(right, writable_.right);
    if (first < last) {
        tintRow(target_->row(y) + first, last - first, colour.rgb, weightOf(colour.opacity));
    }
}

void Canvas::roundedBand(PixelBox box, float radius, float thickness, Colour colour) {
    const int width = box.right - box.left;
    radius = std::min(radius, static_cast<float>(std::min(width, box.bottom - box.top)) / 2);
    const PixelBox seen = box.within(writable_);
    for (int y = seen.top; y < seen.bottom; ++y) {
        const float down = middleOf(std::min(y - box.top, box.bottom - 1 - y));
        const bool solid = down < thickness;
        const int ends =
            std::min((width + 1) / 2, pixelOf(std::max(down < radius ? radius : 0, solid ? 0 : thickness) + 0.99F));
        for (int step = 0; step < ends; ++step) {
            const float across = middleOf(step);
            const float depth = across < radius && down < radius ? radius - length({radius - across, radius - down})
                                                                 : std::min(across, down);
            const float coverage = covered(depth) - covered(depth - thickness);
            plot(box.left + step, y, colour, coverage);
            plot(box.right - 1 - step, y, colour, 2 * step + 1 == width ? 0 : coverage);
        }
        if (solid) {
            run(box.left + ends, box.right - ends, y, colour);
        }
    }
}

void Canvas::fill(Rect area, Colour colour, float radius) {
    roundedBand(toPixels(area), radius * scale_, area.h * scale_ + 1, colour);
}

void Canvas::outline(Rect area, Colour colour, float radius, float width) {
    roundedBand(toPixels(area), radius * scale_, std::max(1.0F, std::round(width * scale_)), colour);
}

void Canvas::shadow(Rect area, float radius) {
    PixelBox box = toPixels(area);
    const float reach = 14 * scale_;
    for (int step = 1; static_cast<float>(step) < reach; ++step) {
        box = {box.left - 1, box.top - 1, box.right + 1, box.bottom + 1};
        const float left = 1 - static_cast<float>(step) / reach;
        roundedBand(box, radius * scale_ + static_cast<float>(step), 1, {0, 0.35F * left * left});
    }
}

void Canvas::annulus(Point centre, float inner, float outer, Colour colour) {
    const int bottom = std::min(writable_.bottom, pixelOf(centre.y + outer) + 2);
    for (int y = std::max(writable_.top, pixelOf(centre.y - outer) - 1); y < bottom; ++y) {
        const float down = middleOf(y) - centre.y;
        const float reach = halfChord(outer + 1, down);
        // Between the two soft edges of the row lies a stretch that is all paint in a disc, and all hole in a ring.
        const float plain = halfChord((inner > 0 ? inner : outer) - 1.5F, down);
        const int plainLeft = pixelOf(centre.x - plain) + 1;
        const int plainRight = std::max(plainLeft, pixelOf(centre.x + plain));
        const auto soften = [&](int left, int right) {
            for (int x = std::max(left, writable_.left); x < std::min(right, writable_.right); ++x) {
                const float away = length({middleOf(x) - centre.x, down});
                plot(x, y, colour, covered(outer - away) - (inner > 0 ? covered(inner - away) : 0));
            }
        };
        soften(pixelOf(centre.x - reach), plainLeft);
        soften(plainRight, pixelOf(centre.x + reach) + 1);
        if (inner <= 0) {
            run(plainLeft, plainRight, y, colour);
        }
    }
}

void Canvas::disc(Point centre, float radius, Colour colour) {
    annulus(centre * scale_, 0, radius * scale_, colour);
}

void Canvas::ring(Point centre, float radius, Colour colour, float width) {
    annulus(centre * scale_, (radius - width / 2) * scale_, (radius + width / 2) * scale_, colour);
}

// Walks the longer axis, taking each pixel whose middle the line passes. Two lines that meet therefore share no
// pixel, and a translucent polyline has no beads at its joints.
void Canvas::line(Point from, Point to, Colour colour, float width) {
    const bool steep = std::abs(to.y - from.y) > std::abs(to.x - from.x);
    Point a = (steep ? Point{from.y, from.x} : from) * scale_;
    Point b = (steep ? Point{to.y, to.x} : to) * scale_;
    if (a.x > b.x) {
        std::swap(a, b);
    }
    const int first = std::max(pixelOf(a.x + 0.5F), steep ? writable_.top : writable_.left);
    const int last = std::min(pixelOf(b.x + 0.5F), steep ? writable_.bottom : writable_.right);
    if (first >= last) {
        return;
    }
    const float slope = (b.y - a.y) / (b.x - a.x);
    const float half = width * scale_ / 2 * std::sqrt(1 + slope * slope);
    const auto least = static_cast<float>(steep ? writable_.left : writable_.top);
    const auto most = static_cast<float>(steep ? writable_.right : writable_.bottom);
    const std::ptrdiff_t stepAlong = steep ? target_->width() : 1;
    const std::ptrdiff_t stepAcross = steep ? 1 : target_->width();
    const float fullWeight = std::clamp(colour.opacity, 0.0F, 1.0F) * 256;
    Pixel* const pixels = target_->row(0);
    for (int along = first; along < last; ++along) {
        const float middle = a.y + slope * (middleOf(along) - a.x);
        const float end = std::min(middle + half, most);
        for (float edge = std::max(middle - half, least); edge < end;) {
            const int across = static_cast<int>(edge);
            const float next = std::min(static_cast<float>(across + 1), end);
            Pixel& pixel = pixels[along * stepAlong + across * stepAcross];
            pixel = blend(pixel, colour.rgb, static_cast<std::uint32_t>(static_cast<int>(fullWeight * (next - edge))));
            edge = next;
        }
    }
}

void Canvas::polyline(std::span<const Point> points, Colour colour, float width) {
    for (std::size_t i = 1; i < points.size(); ++i) {
        line(points[i - 1], points[i], colour, width);
    }
}

void Canvas::dashed(std::span<const Point> points, Colour colour, float width, float dash) {
    const float period = dash * 1.75F;
    float phase = 0;
    for (std::size_t i = 1; painting_ && i < points.size(); ++i) {
        const Point way = points[i] - points[i - 1];
        const float span = length(way);
        for (int count = 0; span > 0 && static_cast<float>(count) * period < span + phase; ++count) {
            const float start = static_cast<float>(count) * period - phase;
            line(points[i - 1] + way * std::clamp(start / span, 0.0F, 1.0F),
                 points[i - 1] + way * std::clamp((start + dash) / span, 0.0F, 1.0F), colour, width);
        }
        phase = std::fmod(phase + span, period);
    }
}

void Canvas::polygon(std::span<const Point> points, Colour colour) {
    if (points.size() < 3) {
        return;
    }
    constexpr int samples = 4;
    const auto [left, right] = std::ranges::minmax(points, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &Point::y);
    const PixelBox box = toPixels(Rect{left.x, top.y, right.x - left.x, bottom.y - top.y}.inset(-1)).within(writable_);
    std::vector<float> changes;
    for (int y = box.top; y < box.bottom && box.left < box.right; ++y) {
        changes.assign(static_cast<std::size_t>(box.right - box.left) + 2, 0);
        for (int sample = 0; sample < samples; ++sample) {
            const float level = (static_cast<float>(y) + middleOf(sample) / samples) / scale_;
            Point a = points.back();
            for (const Point b : points) {
                if ((a.y <= level) != (b.y <= level)) {
                    const float x = a.x + (b.x - a.x) * (level - a.y) / (b.y - a.y);
                    addCrossing(changes, x * scale_ - static_cast<float>(box.left),
                                (a.y < b.y ? 1.0F : -1.0F) / samples);
                }
                a = b;
            }
        }
        // The coverage is the same from one change to the next, and over most of the box it is nothing.
        const auto end = changes.end() - 2;
        const auto columnOf = [&](auto change) { return box.left + static_cast<int>(change - changes.begin()); };
        float coverage = 0;
        for (auto change = changes.begin(); change != end;) {
            coverage += *change;
            const auto next = std::find_if(change + 1, end, [](float each) { return each != 0; });
            if (const Colour share = colour.faded(std::abs(coverage)); weightOf(share.opacity) > 0) {
                run(columnOf(change), columnOf(next), y, share);
            }
            change = next;
        }
    }
}

PixelBox Canvas::placed(Point corner, int width, int height) const {
    const PixelBox origin = toPixels({corner.x, corner.y, 0, 0});
    return {origin.left, origin.top, origin.left + width, origin.top + height};
}

void Canvas::stamp(const Mask& mask, Point corner, Colour colour) {
    const PixelBox box = placed(corner, mask.width(), mask.height());
    const PixelBox seen = box.within(writable_);
    const std::uint32_t weight = weightOf(colour.opacity);
    for (int y = seen.top; y < seen.bottom && seen.left < seen.right; ++y) {
        stampRow(target_->row(y) + seen.left, mask.row(y - box.top) + (seen.left - box.left), seen.right - seen.left,
                 colour.rgb, weight);
    }
}

void Canvas::copy(const Image& image, Point corner) {
    const PixelBox box = placed(corner, image.width(), image.height());
    const PixelBox seen = box.within(writable_);
    for (int y = seen.top; y < seen.bottom && seen.left < seen.right; ++y) {
        std::copy_n(image.row(y - box.top) + (seen.left - box.left), seen.right - seen.left,
                    target_->row(y) + seen.left);
    }
}

} // namespace lw::ui
