#include "ui/battlefield/art/brush.hpp"

#include "ui/battlefield/art/noise.hpp"
#include "ui/battlefield/art/pixels.hpp"
#include "ui/kit/paint/vectorised.hpp"

namespace lw::ui::battlefield {
namespace {

/// The light on a ball, at `offset` radii from its middle in the picture.
float roundLight(Point offset) {
    return sunOn(offset) + 0.06F - 0.36F * (offset.x * offset.x + offset.y * offset.y);
}

} // namespace

Brush::Brush(Image& target, PixelBox clip, FieldProjection projection) : canvas_(target, 1), projection_(projection) {
    canvas_.setClip({static_cast<float>(clip.left), static_cast<float>(clip.top),
                     static_cast<float>(clip.right - clip.left), static_cast<float>(clip.bottom - clip.top)});
}

Brush Brush::castingOn(Image& shadows, Colour shade) const {
    Brush casting(shadows, canvas_.writable(), {projection_.origin, projection_.perMetre, shadowFall});
    casting.shade_ = shade;
    return casting;
}

Brush Brush::uprightAt(Point3 feet) const {
    Brush upright = *this;
    upright.projection_ = {projection_(feet), projection_.perMetre, {0, projection_.rise.y}};
    upright.upright_ = true;
    return upright;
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
    const float heightM = clearanceM_ + (upright_ ? std::clamp(upM - 0.2F, 0.0F, tallestM) : 0);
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

Rect Brush::placed(Rect areaM, float heightM) const {
    const Point corner = projection_(point3Of(areaM.corner(), heightM));
    return {corner.x, corner.y, areaM.w * projection_.perMetre, areaM.h * projection_.perMetre};
}

PixelBox Brush::boxAround(Point from, Point to, float margin) const {
    const Rect span = Rect::around((from + to) * 0.5F, std::abs(to.x - from.x), std::abs(to.y - from.y));
    return canvas_.toPixels(span.inset(-margin - 1)).within(canvas_.writable());
}

LW_VECTORISED void Brush::limb(Point3 from, Point3 to, float radiusM, Colour colour) {
    const Point start = projection_(from);
    const Point way = projection_(to) - start;
    const Point perLength = way * (1 / std::max(way.x * way.x + way.y * way.y, 1e-6F));
    const float radius = radiusM * projection_.perMetre;
    const float relief = castsShadows() ? 0 : 1 / radius;
    const Colour ink = inked(colour);
    forPixels(boxAround(start, start + way, radius), [=](Point pixel) {
        const Point local = pixel - start;
        const Point offset = local - way * std::clamp(local.x * perLength.x + local.y * perLength.y, 0.0F, 1.0F);
        return lit(ink, relief > 0 ? roundLight(offset * relief) : 1)
            .faded(std::clamp(radius + 0.5F - length(offset), 0.0F, 1.0F));
    });
}

LW_VECTORISED void Brush::rod(Point3 from, Point3 to, float radiusM, Colour colour) {
    const Point start = projection_(from);
    const Point way = projection_(to) - start;
    const Point perLength = way * (1 / std::max(way.x * way.x + way.y * way.y, 1e-6F));
    const float radius = radiusM * projection_.perMetre;
    forPixels(boxAround(start, start + way, radius), [=](Point pixel) {
        const Point local = pixel - start;
        const Point offset = local - way * std::clamp(local.x * perLength.x + local.y * perLength.y, 0.0F, 1.0F);
        return colour.faded(std::clamp(radius + 0.5F - length(offset), 0.0F, 1.0F));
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

LW_VECTORISED void Brush::leaves(Point3 centre, float radiusM, Colour colour) {
    const Point middle = projection_(centre);
    const float radius = radiusM * projection_.perMetre;
    const float perPixel = 4.5F / projection_.perMetre;
    const Point seed{centre.x * 3, centre.y * 3};
    const float relief = castsShadows() ? 0 : 1;
    const Colour ink = inked(colour);
    forPixels(boxAround(middle, middle, radius * 1.2F), [=](Point pixel) {
        const Point offset = pixel - middle;
        const float dapple = noiseAt(offset * perPixel + seed) - 0.5F;
        const float light = roundLight(offset * (1 / radius)) + 0.5F * dapple;
        return lit(ink, 1 + (light - 1) * relief)
            .faded(std::clamp(radius * (1 + 0.4F * dapple) + 0.5F - length(offset), 0.0F, 1.0F));
    });
}

LW_VECTORISED void Brush::haze(Point3 centre, float radiusM, Colour colour) {
    const Point middle = projection_(centre);
    const float radius = radiusM * projection_.perMetre;
    const float perArea = 1 / std::max(radius * radius, 1e-6F);
    forPixels(castsShadows() ? PixelBox{} : boxAround(middle, middle, radius), [=](Point pixel) {
        const Point offset = pixel - middle;
        const float inside = std::max(0.0F, 1 - (offset.x * offset.x + offset.y * offset.y) * perArea);
        return colour.faded(inside * inside);
    });
}

LW_VECTORISED void Brush::billow(Point3 centre, float radiusM, Colour colour, float shape) {
    const Point middle = projection_(centre);
    const float radius = radiusM * projection_.perMetre;
    const float perRadius = 1 / std::max(radius, 1e-3F);
    forPixels(castsShadows() ? PixelBox{} : boxAround(middle, middle, radius), [=](Point pixel) {
        const Point offset = (pixel - middle) * perRadius;
        const float lump = noiseAt(offset * 2.2F + Point{shape * 9, 0});
        const float inside = 1 - (offset.x * offset.x + offset.y * offset.y) - 0.45F * (1 - lump);
        return lit(colour, 0.8F * sunOn(offset * 0.6F) + 0.25F * lump).faded(std::clamp(inside * 2, 0.0F, 1.0F));
    });
}

void Brush::block(Rect footprintM, float heightM, Colour top, Colour side) {
    if (castsShadows()) {
        // A little too big, so that the shadows of a row of blocks have no seams.
        const Rect base = footprintM.inset(-0.7F / projection_.perMetre);
        face({{base.x, base.y, 0},
              {base.right(), base.y, 0},
              {base.right(), base.y, heightM},
              {base.right(), base.bottom(), heightM},
              {base.x, base.bottom(), heightM},
              {base.x, base.bottom(), 0}},
             top);
        return;
    }
    const Rect front{footprintM.x, footprintM.bottom() - heightM * northPerHeight, footprintM.w,
                     heightM * northPerHeight};
    patch(front, side);
    patch({front.x, front.centre().y + front.h / 6, front.w, front.h / 3}, {0, 0.14F});
    patch(footprintM, top, heightM);
}

void Brush::face(std::span<const Point3> corners, Colour colour) {
    std::vector<Point> points(corners.size());
    std::ranges::transform(corners, points.begin(), projection_);
    canvas_.polygon(points, inked(colour));
}

void Brush::patch(Rect areaM, Colour colour, float heightM) {
    if (!castsShadows()) {
        canvas_.fill(placed(areaM, heightM), colour);
    }
}

void Brush::stroke(Point3 from, Point3 to, float widthM, Colour colour) {
    if (!castsShadows()) {
        canvas_.line(projection_(from), projection_(to), colour, widthM * projection_.perMetre);
    }
}

void Brush::disc(Point3 centre, float radiusM, Colour colour) {
    if (!castsShadows()) {
        canvas_.disc(projection_(centre), radiusM * projection_.perMetre, colour);
    }
}

void Brush::ring(Point3 centre, float radiusM, float widthM, Colour colour) {
    if (!castsShadows()) {
        canvas_.ring(projection_(centre), radiusM * projection_.perMetre, colour, widthM * projection_.perMetre);
    }
}

} // namespace lw::ui::battlefield
