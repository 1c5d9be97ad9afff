/// A portrait is a stack of reliefs, each modelled from the front and later lit and turned. Places are in centimetres
/// from the point between the eyes: x to the right, y down, and height towards the viewer from the plane of the ears.
#pragma once

#include "ui/kit/paint/image.hpp"
#include "ui/portraits/shapes.hpp"

namespace lw::ui::portraits {

/// The surface of a layer at one place.
struct Sample {
    float cover = 0;
    float height = 0;
    Rgb colour;
    Point slope;     ///< Added to that of the heights, for relief too fine to cast a shadow.
    float gloss = 0; ///< The strength of the highlight.
    float flesh = 0; ///< How far light spreads under the surface and reddens the shadows.
    Rgb glow;

    void tint(Rgb other, float share) { colour = mix(colour, other, share); }
    void stain(Rgb filter, float share) { colour = colour * mix(Rgb{1, 1, 1}, filter, share); }

    /// Lays `top` over this by its cover.
    void overlay(const Sample& top) {
        if (top.cover <= 0) {
            return;
        }
        cover += (1 - cover) * top.cover;
        const float share = top.cover / cover;
        height = mix(height, top.height, share);
        colour = mix(colour, top.colour, share);
        slope = mix(slope, top.slope, share);
        gloss = mix(gloss, top.gloss, share);
        flesh = mix(flesh, top.flesh, share);
        glow = mix(glow, top.glow, share);
    }
};

/// The square of samples that all layers share.
struct Grid {
    Point corner;
    float step = 1; ///< Centimetres from one sample to the next.
    int side = 1;
};

/// Samples of a grid, from `left` and `top` up to but not including `right` and `bottom`.
struct Window {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
};

/// How a layer moves with the head.
struct Mounting {
    float tilt = 0;      ///< In radians, and small.
    float follow = 1;    ///< The share of the head's turn.
    float pivot = 3.5F;  ///< The height that stays in place, if the layer follows in full.
    bool draped = false; ///< It lies over the armour, and so is never in the shadow of what it covers.
};

class Layer {
public:
    /// Only `extent` is kept.
    Layer(const Grid& grid, Rect extent, Mounting mounting)
        : grid_(grid), mounting_(mounting), window_(windowOver(extent, {0, 0, grid.side, grid.side})),
          rows_(static_cast<std::size_t>(window_.bottom - window_.top)) {}

    float step() const { return grid_.step; }
    bool isDraped() const { return mounting_.draped; }
    const Window& window() const { return window_; }

    /// How many samples sideways something of that height moves for each radian that the head turns.
    float slideAt(float height) const { return (mounting_.follow * height - mounting_.pivot) / grid_.step; }

    /// The samples of a row from the window's left, or none if nothing has been painted there.
    std::span<const Sample> row(int y) const {
        if (y < window_.top || y >= window_.bottom) {
            return {};
        }
        return rows_[static_cast<std::size_t>(y - window_.top)];
    }

    /// How much of a sample a shape covers, given how far inside the shape it lies.
    float coverOf(float inside) const { return saturate(inside / grid_.step + 0.5F); }

    /// How strongly a soft line shows at `offset` from it. One thinner than a sample is widened, and faded
    /// less than it should be so that it still shows.
    float stroke(float offset, float reach) const {
        const float drawn = std::max(reach, 1.3F * grid_.step);
        return bell(offset, drawn) * (0.3F + 0.7F * reach / drawn);
    }

    /// Calls `brush(place, sample)` throughout `area`.
    void paint(Rect area, const auto& brush) {
        const Window part = windowOver(area, window_);
        for (int y = part.top; y < part.bottom; ++y) {
            std::vector<Sample>& samples = rows_[static_cast<std::size_t>(y - window_.top)];
            samples.resize(static_cast<std::size_t>(window_.right - window_.left));
            for (int x = part.left; x < part.right; ++x) {
                const Point at = grid_.corner + Point{static_cast<float>(x), static_cast<float>(y)} * grid_.step;
                brush(tilted(at, mounting_.tilt), samples[static_cast<std::size_t>(x - window_.left)]);
            }
        }
    }

    /// Paints `area` and its mirror image. The brush is given the folded place, the side as -1 or 1, and the sample.
    void paintBothSides(Rect area, const auto& brush) {
        for (const float side : {-1.0F, 1.0F}) {
            paint({side < 0 ? -area.right() : area.x, area.y, area.w, area.h}, [&](Point at, Sample& sample) {
                if (at.x * side >= 0) {
                    brush(folded(at), side, sample);
                }
            });
        }
    }

private:
    /// The head tilts about the top of the neck.
    static Point tilted(Point at, float angle) { return {at.x + angle * (at.y - 7), at.y - angle * at.x}; }

    Window windowOver(Rect area, Window limit) const {
        const Point centre = tilted(area.centre(), -mounting_.tilt) - grid_.corner;
        const Point half = (Point{area.w, area.h} + Point{area.h, area.w} * std::abs(mounting_.tilt)) * 0.505F;
        const auto index = [this](float place, int low, int high) {
            return std::clamp(static_cast<int>(place / grid_.step), low, high);
        };
        return {index(centre.x - half.x, limit.left, limit.right), index(centre.y - half.y, limit.top, limit.bottom),
                index(centre.x + half.x + 2 * grid_.step, limit.left, limit.right),
                index(centre.y + half.y + 2 * grid_.step, limit.top, limit.bottom)};
    }

    Grid grid_;
    Mounting mounting_;
    Window window_;
    std::vector<std::vector<Sample>> rows_;
};

} // namespace lw::ui::portraits
