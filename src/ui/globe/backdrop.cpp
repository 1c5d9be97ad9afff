#include "ui/globe/backdrop.hpp"

#include "core/random.hpp"
#include "earth/sun.hpp"
#include "ui/kit/paint/theme.hpp"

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

} // namespace

Backdrop::Backdrop(EarthSurface surface, const earth::Outlines& outlines)
    : surface_(std::move(surface)), coasts_(outlines.coasts), borders_(outlines.borders) {}

Result<Backdrop> Backdrop::load(EarthSurface surface, const std::filesystem::path& folder) {
    return earth::loadOutlines(folder).map(
        [&](const auto& outlines) { return Backdrop(std::move(surface), outlines); });
}

void Backdrop::paint(Canvas& canvas, const Projection& view, const GlobeScene& scene) {
    // In this time the sun moves an eighth of a degree, which the soft terminator hides.
    constexpr Duration sunStep = 30s;
    const earth::Position sun = earth::subsolarPoint(scene.time - scene.time.time_since_epoch() % sunStep);
    Appearance look{view, {sun, scene.radarCover, scene.tints}, scene.isMap};
    const Image& target = canvas.target();
    const bool resized = picture_.width() != target.width() || picture_.height() != target.height();
    if (resized) {
        picture_ = Image(target.width(), target.height());
    }
    if (resized || look != painted_) {
        painted_ = std::move(look);
        repaint(canvas.scale());
    }
    canvas.copy(picture_, {});
}

void Backdrop::repaint(float scale) {
    Canvas canvas(picture_, scale);
    canvas.fill(canvas.area(), palette::night);
    paintStars(canvas, painted_.view);

    Projection inPixels = painted_.view;
    inPixels.centre = inPixels.centre * scale;
    inPixels.radius *= scale;
    surface_.paint(picture_, inPixels, painted_.layers);

    if (painted_.borders) {
        const float closeness = std::clamp(painted_.view.radius / 1400, 0.0F, 1.0F);
        coasts_.paint(canvas, painted_.view, {0xA8D8F0, 0.2F + 0.4F * closeness});
        borders_.paint(canvas, painted_.view, {0xFFF4DC, 0.17F + 0.25F * closeness});
    }
}

} // namespace lw::ui
