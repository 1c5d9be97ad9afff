#include "ui/globe/backdrop.hpp"

#include "core/random.hpp"
#include "earth/sun.hpp"
#include "ui/kit/paint/bands.hpp"
#include "ui/kit/paint/compositing.hpp"
#include "ui/kit/paint/theme.hpp"

#include <bit>

namespace lw::ui {
namespace {

void paintStars(Canvas& canvas, const Projection& view) {
    constexpr int stars = 2600;
    const Rect area = canvas.area();
    Random random(Seed{}, "stars");
    for (int i = 0; i < stars; ++i) {
        const auto draw = [&] { return static_cast<float>(random.between(-1, 1)); };
        const Vec3f star = view.toView(Vec3f{draw(), draw(), draw()});
        const auto size = static_cast<float>(random.fraction());
        // Keep only points inside the ball, or the stars would crowd towards the corners of the cube.
        if (star.z < -0.05F && dot(star, star) < 1) {
            const float brightness = size * size * size;
            canvas.disc(area.centre() + Point{-star.x, star.y} * (area.w * 0.45F / star.z), 0.45F + 0.5F * brightness,
                        {0xCFE0FF, 0.22F + 0.65F * brightness});
        }
    }
}

/// The most that a place on the globe moves on the screen from one view to the other, roughly, in layout units.
float shiftBetween(const Projection& from, const Projection& to) {
    const Vec3f turn{to.out.x - from.out.x, to.out.y - from.out.y, to.out.z - from.out.z};
    return to.radius * std::sqrt(dot(turn, turn)) + std::abs(to.radius - from.radius) + length(to.centre - from.centre);
}

/// How often a picture can be halved and keep 500 rows.
int halvingsOf(const Image& picture) {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(picture.height() / 1000)));
}

} // namespace

Backdrop::Backdrop(EarthSurface surface, const earth::Outlines& outlines)
    : surface_(std::move(surface)), coasts_(outlines.coasts), borders_(outlines.borders) {}

Result<Backdrop> Backdrop::load(EarthSurface surface, const std::filesystem::path& folder) {
    return earth::loadOutlines(folder).map(
        [&](const auto& outlines) { return Backdrop(std::move(surface), outlines); });
}

bool Backdrop::paint(Canvas& canvas, const Projection& view, const GlobeScene& scene) {
    // In this time the sun moves an eighth of a degree, which the soft terminator hides.
    constexpr Duration sunStep = 30s;
    const earth::Position sun = earth::subsolarPoint(scene.time - scene.time.time_since_epoch() % sunStep);
    Appearance look{view, {sun, scene.radarCover, scene.tints}, scene.isMap};
    const Image& target = canvas.target();
    // A sharp frame takes longer, and so moves further. With one threshold, sharp and blurred would alternate.
    const float blurringShift = std::exchange(wasBlurred_, false) ? 0.5F : 2;
    const float shift = shiftBetween(std::exchange(lastView_, view).value_or(view), view);
    if (const int halvings = halvingsOf(target); halvings > 0 && shift > blurringShift) {
        const float scale = canvas.scale() / static_cast<float>(1 << halvings);
        // The middle of the first large pixel must lie on the middle of the first small one.
        const float offset = 0.5F / scale - 0.5F / canvas.scale();
        look.view.centre = look.view.centre + Point{offset, offset};
        blurred_.resize((target.width() >> halvings) + 2, (target.height() >> halvings) + 2);
        paintInto(blurred_, scale, look, PaintPath::Rough);
        paintDoubled(canvas, blurred_, halvings);
        wasBlurred_ = true;
        return false;
    }
    if (picture_.width() != target.width() || picture_.height() != target.height() || look != painted_) {
        painted_ = std::move(look);
        picture_.resize(target.width(), target.height());
        paintInto(picture_, canvas.scale(), painted_, PaintPath::Fast);
    }
    canvas.copy(picture_, {});
    return true;
}

void Backdrop::paintInto(Image& image, float scale, const Appearance& look, PaintPath path) const {
    Canvas canvas(image, scale);
    canvas.fill(canvas.area(), palette::night);
    paintStars(canvas, look.view);

    Projection inPixels = look.view;
    inPixels.centre = inPixels.centre * scale;
    inPixels.radius *= scale;
    surface_.paint(image, inPixels, look.layers, path);

    if (look.borders) {
        const float closeness = std::clamp(look.view.radius / 1400, 0.0F, 1.0F);
        inShares(0, image.height(), [&](int top, int bottom) {
            Canvas strip = canvas;
            strip.setClip(
                {0, static_cast<float>(top) / scale, canvas.area().w, static_cast<float>(bottom - top) / scale});
            coasts_.paint(strip, look.view, {0xA8D8F0, 0.2F + 0.4F * closeness});
            borders_.paint(strip, look.view, {0xFFF4DC, 0.17F + 0.25F * closeness});
        });
    }
}

} // namespace lw::ui
