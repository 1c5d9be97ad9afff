#include "ui/battlefield/weather.hpp"

#include "ui/battlefield/art/noise.hpp"
#include "ui/battlefield/art/pixels.hpp"
#include "ui/battlefield/art/resample.hpp"
#include "ui/kit/paint/vectorised.hpp"

#include <utility>

namespace lw::ui::battlefield {
namespace {

/// What hangs in the air, in drifting banks.
struct Veil {
    Colour colour;
    float inSight = 0; ///< Its opacity over ground that the squad can see,
    float beyond = 0;  ///< and over the rest.
    Point windMps;
};

/// What falls or blows. Distances are in layout units, since it is nearer to the eye than the field is.
struct Specks {
    Colour colour;
    float spacing = 0; ///< There is one to a square of this side.
    Point travel;      ///< In the whole life of one.
    float lifeSeconds = 1;
    float streak = 0; ///< The share of its travel that it is smeared over.
    float width = 1;
    float flutter = 0;
    bool splashes = false;
};

struct WeatherLook {
    Veil veil;
    Specks specks;
};

constexpr PerEnum<rules::Weather, WeatherLook> weatherLooks{{{
    {},
    {{}, {{0xD4E2F4, 0.42F}, 34, {-34, 190}, 0.42F, 0.11F, 0.9F, 0, true}},
    {{{0xDCE4F0}, 0.03F, 0.26F, {-1.5F, 0.5F}}, {{0xFFFFFF, 0.9F}, 36, {-60, 130}, 3.2F, 0, 2.6F, 7}},
    {{{0xC4CAD0}, 0.16F, 0.62F, {0.7F, -0.2F}}, {}},
    {{{0xC49C60}, 0.16F, 0.56F, {7, 1}}, {{0xF0D4A0, 0.4F}, 52, {320, 40}, 0.8F, 0.07F, 1, 4}},
}}};

/// Says what lies under each pixel of the picture.
struct Underfoot {
    const FieldScene& scene;
    const Relief& relief;
    FieldProjection projection;

    /// Nothing off the field.
    std::optional<Cell> cellAt(Point pixel) const {
        const Cell cell = battle::cellAt(surfaceAt(relief, projection, pixel));
        return scene.view.field->contains(cell) ? std::optional(cell) : std::nullopt;
    }
    bool isIndoors(Cell cell) const { return (*scene.view.field)[cell].room != 0; }
};

Colour inThisLight(Colour colour, const FieldScene& scene) {
    return scene.view.field->night ? lit(colour.mixed({0x6078B0, colour.opacity}, 0.35F), 0.45F) : colour;
}

/// The opacities are in the lowest byte of `upper` and `lower`.
LW_VECTORISED void veilRow(std::span<Pixel> row, const Pixel* upper, const Pixel* lower, std::uint32_t weight,
                           Pixel colour) {
    for (std::size_t i = 0; i < row.size(); ++i) {
        row[i] = blend(row[i], colour, (upper[i] * (256 - weight) + lower[i] * weight) >> 8U);
    }
}

void paintVeil(Canvas& canvas, const Underfoot& ground, const SightMap& sight, const Veil& veil, float seconds) {
    // The opacity is worked out at points that are fixed on the field, so that it does not shimmer as the view moves.
    constexpr float spacingM = 1.5F;
    const FieldProjection projection = ground.projection;
    const PixelBox box = canvas.writable();
    const Point cornerM = projection.metresAt({static_cast<float>(box.left), static_cast<float>(box.top)});
    const Point first{std::floor(cornerM.x / spacingM) - 1, std::floor(cornerM.y / spacingM) - 1};
    const auto pointsAlong = [&](int pixels) {
        return static_cast<int>(static_cast<float>(pixels) / projection.perMetre / spacingM) + 4;
    };
    Image opacities(pointsAlong(box.right - box.left), pointsAlong(box.bottom - box.top));
    for (int y = 0; y < opacities.height(); ++y) {
        for (int x = 0; x < opacities.width(); ++x) {
            const Point at = (first + Point{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F}) * spacingM;
            if (const std::optional<Cell> cell = ground.cellAt(projection(point3Of(at)))) {
                const Point blown = veil.windMps * seconds - at;
                const float bank = 0.5F + 0.7F * noiseAt({blown.x / 19, blown.y / 11}) +
                                   0.3F * noiseAt(Point{blown.x / 6, blown.y / 3.5F} + Point{0.1F * seconds, 0});
                const float depth = std::lerp(veil.beyond, veil.inSight, static_cast<float>(sight[*cell]) / 255);
                opacities.row(y)[x] = weightOf(std::min(depth * bank * (ground.isIndoors(*cell) ? 0.2F : 1), 0.8F));
            }
        }
    }
    const Pixel colour = inThisLight(veil.colour, ground.scene).rgb;
    resample(opacities, {first * -1, 1 / spacingM}, canvas.target(), box, projection,
             [=](std::span<Pixel> row, const Pixel* upper, const Pixel* lower, std::uint32_t weight, int /*y*/) {
                 veilRow(row, upper, lower, weight, colour);
             });
}

/// `age` runs from 0 to 1, when it reaches `end`. `nearness` is about 1.
void paintSpeck(Canvas& canvas, const Specks& specks, Point end, float age, float nearness) {
    constexpr float splashShare = 0.25F;
    const float along = specks.splashes ? age / (1 - splashShare) : age;
    if (along > 1) {
        const float spread = (age - 1 + splashShare) / splashShare;
        canvas.ring(end, 1 + 2.5F * spread, specks.colour.faded(0.8F * (1 - spread)), 0.7F);
        return;
    }
    const float sway = specks.flutter * std::sin(9 * along + 40 * nearness);
    const Point at = end + specks.travel * ((along - 1) * nearness) + Point{sway, 0.3F * sway};
    const Colour colour = specks.colour.faded(ramp(along, 0, 0.2F) * (specks.splashes ? 1 : ramp(along, 1, 0.8F)));
    if (specks.streak > 0) {
        canvas.line(at - specks.travel * (specks.streak * nearness), at, colour, specks.width * nearness);
    } else {
        canvas.disc(at, specks.width * nearness / 2, colour);
    }
}

void paintSpecks(Canvas& canvas, const Underfoot& ground, Specks specks, float seconds) {
    specks.colour = specks.colour.mixed(inThisLight(specks.colour, ground.scene), 0.6F);
    const Rect area = canvas.clip();
    const Point origin = ground.projection.origin * (1 / canvas.scale());
    // They move with the field when it is dragged, and come round again at the other side.
    const auto wrapped = [](float value, float span) { return value - span * std::floor(value / span); };
    const int count = static_cast<int>(area.w * area.h / (specks.spacing * specks.spacing));
    for (int speck = 0; speck < count; ++speck) {
        const float lives = seconds / specks.lifeSeconds + hashNoiseAt(speck, 0);
        const int life = static_cast<int>(lives);
        const Point end = area.corner() + Point{wrapped(origin.x + area.w * hashNoiseAt(speck, 3 * life + 1), area.w),
                                                wrapped(origin.y + area.h * hashNoiseAt(speck, 3 * life + 2), area.h)};
        if (const auto cell = ground.cellAt(end * canvas.scale()); cell && !ground.isIndoors(*cell)) {
            paintSpeck(canvas, specks, end, lives - static_cast<float>(life), 0.6F + 0.8F * hashNoiseAt(speck, -1));
        }
    }
}

} // namespace

void WeatherLayer::follow(const FieldScene& scene) {
    const float passed = scene.seconds() - std::exchange(followedAtSeconds_, scene.seconds());
    seconds_ += std::max(scene.lessMotion ? 0 : passed, 0.0F) / static_cast<float>(scene.speed);
}

void WeatherLayer::paint(Canvas& canvas, FieldProjection projection, const FieldScene& scene, const SightMap& sight,
                         const Relief& relief) const {
    const WeatherLook& look = weatherLooks[scene.view.field->sky.weather];
    const Underfoot ground{scene, relief, projection};
    if (look.veil.beyond > 0) {
        paintVeil(canvas, ground, sight, look.veil, seconds_);
    }
    if (look.specks.spacing > 0) {
        paintSpecks(canvas, ground, look.specks, seconds_);
    }
}

} // namespace lw::ui::battlefield
