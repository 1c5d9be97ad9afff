#include "ui/battlefield/art/brush.hpp"

#include "ui/battlefield/art/noise.hpp"
#include "ui/battlefield/art/pixels.hpp"
#include "ui/kit/paint/vectorised.hpp"

namespace lw::ui::battlefield {
namespace {

/// The sunlight on a ball, at `offset` radii from its middle in the picture.
float roundLight(Point offset) {
    return 1.08F - 0.36F * offset.x - 0.2F * offset.y - 0.36F * (offset.x * offset.x + offset.y * offset.y);
}

} // namespace

Brush::Brush(Image& target, PixelBox clip, FieldProjection projection) : canvas_(target, 1), projection_(projection) {
    canvas_.setClip({static_cast<float>(clip.left), static_cast<float>(clip.top),
                     static_cast<float>(clip.right - clip.left), static_cast<float>(clip.bottom - clip.top)});
}

Brush Brush::onlyRows(int top, int bottom) const {
    Brush part = *this;
    part.canvas_ = canvas_.onlyRows(top, bottom);
    return part;
}

Brush Brush::standingAt(Point3 feet) const {
    Brush standing = *this;
    standing.projection_.origin = projection_(feet);
    standing.standing_ = true;
    return standing;
}

Brush Brush::behind(const Relief& relief, float heightM, float hiddenShare) const {
    Brush hidden = *this;
    hidden.relief_ = &relief;
    hidden.clearanceM_ = heightM;
    hidden.hiddenShare_ = hiddenShare;
    return hidden;
}

int Brush::clearanceAt(int y) const {
    // A figure that is drawn larger than life must not come up through the ceiling.
    constexpr float tallestM = 2.4F;
    const float upM = (static_cast<float>(y) - projection_.origin.y) / (projection_.rise.y * projection_.perMetre);
    const float heightM = clearanceM_ + (standing_ ? std::clamp(upM - 0.2F, 0.0F, tallestM) : 0);
    return static_cast<int>(heightM * ReliefPixel::stepsPerMetre);
}

bool Brush::hides(Point3 point) const {
    const Point pixel = projection_(point);
    const int y = static_cast<int>(pixel.y);
    return relief_ != nullptr && canvas_.clip().contains(pixel) &&
           relief_->row(y)[static_cast<int>(pixel.x)].height > clearanceAt(y);
}

Rect Brush::groundM() const {
    const Point corner = projection_.metresAt(canvas_.clip().corner());
    return {corner.x, corner.y, canvas_.clip().w / projection_.perMetre, canvas_.clip().h / projection_.perMetre};
}

PixelBox Brush::boxAround(Point from, Point to, float margin) const {
    const Rect span = Rect::around((from + to) * 0.5F, std::abs(to.x - from.x), std::abs(to.y - from.y));
    return canvas_.toPixels(span.inset(-margin - 0.5F)).within(canvas_.writable());
}

template <class Shader>
void Brush::forPixels(PixelBox box, const Shader& colourAt) {
    for (int y = box.top; y < box.bottom; ++y) {
        const auto paintRow = [=, row = canvas_.target().row(y)](const auto& shareAt) {
            for (int x = box.left; x < box.right; ++x) {
                const Colour colour = colourAt(Point{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F});
                row[x] = blend(row[x], colour.rgb, weightOf(colour.opacity * shareAt(x)));
            }
        };
        if (relief_ == nullptr) {
            paintRow([](int /*x*/) { return 1.0F; });
        } else {
            paintRow([terrain = relief_->row(y), clear = clearanceAt(y), hidden = hiddenShare_](int x) {
                return terrain[x].height > clear ? hidden : 1.0F;
            });
        }
    }
}

template <class Shader>
void Brush::forRod(Point3 from, Point3 to, float radiusM, const Shader& colourAt) {
    const Point start = projection_(from);
    const Point way = projection_(to) - start;
    const Point perLength = way * (1 / std::max(way.x * way.x + way.y * way.y, 1e-6F));
    const float radius = radiusM * projection_.perMetre;
    const float perRadius = 1 / std::max(radius, 1e-3F);
    forPixels(boxAround(start, start + way, radius), [=](Point pixel) {
        const Point local = pixel - start;
        const Point offset = local - way * std::clamp(local.x * perLength.x + local.y * perLength.y, 0.0F, 1.0F);
        return colourAt(offset * perRadius).faded(std::clamp(radius + 0.5F - length(offset), 0.0F, 1.0F));
    });
}

LW_VECTORISED void Brush::limb(Point3 from, Point3 to, float radiusM, Colour colour) {
    forRod(from, to, radiusM, [=](Point offset) { return lit(colour, roundLight(offset)); });
}

LW_VECTORISED void Brush::rod(Point3 from, Point3 to, float radiusM, Colour colour) {
    forRod(from, to, radiusM, [=](Point /*offset*/) { return colour; });
}

void Brush::quad(const std::array<Point3, 4>& corners, Colour colour) {
    std::array<Point, 4> points;
    std::ranges::transform(corners, points.begin(), [&](Point3 corner) { return projection_(corner); });
    const Point middle = (points[0] + points[1] + points[2] + points[3]) * 0.25F;
    std::array<Point, 4> inwards;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Point edge = points[(i + 1) % points.size()] - points[i];
        const Point normal = Point{-edge.y, edge.x} * (1 / std::max(length(edge), 1e-3F));
        inwards[i] =
            normal * (normal.x * (middle.x - points[i].x) + normal.y * (middle.y - points[i].y) < 0 ? -1.0F : 1.0F);
    }
    const auto [left, right] = std::ranges::minmax(points, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &Point::y);
    forPixels(boxAround({left.x, top.y}, {right.x, bottom.y}, 0), [=](Point pixel) {
        float inside = 1;
        for (std::size_t i = 0; i < points.size(); ++i) {
            inside = std::min(inside,
                              inwards[i].x * (pixel.x - points[i].x) + inwards[i].y * (pixel.y - points[i].y) + 0.8F);
        }
        return colour.faded(std::max(inside, 0.0F));
    });
}

LW_VECTORISED void Brush::band(Point3 centre, float innerM, float outerM, Colour colour) {
    const Point middle = projection_(centre);
    const float inner = innerM > 0 ? innerM * projection_.perMetre : -1;
    const float outer = outerM * projection_.perMetre;
    forPixels(boxAround(middle, middle, outer), [=](Point pixel) {
        const float away = length(pixel - middle);
        return colour.faded(std::clamp(std::min(outer - away, away - inner) + 0.5F, 0.0F, 1.0F));
    });
}

LW_VECTORISED void Brush::haze(Point3 centre, float radiusM, Colour colour) {
    const Point middle = projection_(centre);
    const float radius = radiusM * projection_.perMetre;
    const float perArea = 1 / std::max(radius * radius, 1e-6F);
    forPixels(boxAround(middle, middle, radius), [=](Point pixel) {
        const Point offset = pixel - middle;
        const float inside = std::max(0.0F, 1 - (offset.x * offset.x + offset.y * offset.y) * perArea);
        return colour.faded(inside * inside);
    });
}

LW_VECTORISED void Brush::billow(Point3 centre, float radiusM, Colour colour, float shape) {
    const Point middle = projection_(centre);
    const float radius = radiusM * projection_.perMetre;
    const float perRadius = 1 / std::max(radius, 1e-3F);
    forPixels(boxAround(middle, middle, radius), [=](Point pixel) {
        const Point offset = (pixel - middle) * perRadius;
        const float lump = noiseAt(offset * 2.2F + Point{shape * 9, 0});
        const float inside = 1 - (offset.x * offset.x + offset.y * offset.y) - 0.45F * (1 - lump);
        return lit(colour, 0.8F - 0.17F * offset.x - 0.12F * offset.y + 0.25F * lump)
            .faded(std::clamp(inside * 2, 0.0F, 1.0F));
    });
}

void Brush::stroke(Point3 from, Point3 to, float widthM, Colour colour) {
    canvas_.line(projection_(from), projection_(to), colour, widthM * projection_.perMetre);
}

void Brush::disc(Point3 centre, float radiusM, Colour colour) {
    canvas_.disc(projection_(centre), radiusM * projection_.perMetre, colour);
}

void Brush::ring(Point3 centre, float radiusM, float widthM, Colour colour) {
    canvas_.ring(projection_(centre), radiusM * projection_.perMetre, colour, widthM * projection_.perMetre);
}

} // namespace lw::ui::battlefield
