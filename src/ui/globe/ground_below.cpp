#include "ui/globe/ground_below.hpp"

#include "earth/sun.hpp"
#include "ui/globe/earth_surface.hpp"
#include "ui/kit/paint/bands.hpp"
#include "ui/kit/paint/noise.hpp"

#include <array>
#include <numbers>

namespace lw::ui {
namespace {

struct Shade {
    float red = 0;
    float green = 0;
    float blue = 0;

    static Shade of(Pixel pixel) {
        return {static_cast<float>(pixel >> 16U & 255U), static_cast<float>(pixel >> 8U & 255U),
                static_cast<float>(pixel & 255U)};
    }
    Shade operator+(Shade other) const { return {red + other.red, green + other.green, blue + other.blue}; }
    Shade operator*(float factor) const { return {red * factor, green * factor, blue * factor}; }
    Shade litBy(Shade light) const {
        return Shade{red * light.red, green * light.green, blue * light.blue} * (1.0F / 255);
    }
    Pixel pixel() const {
        const auto level = [](float part) { return static_cast<Pixel>(std::clamp(part, 0.0F, 255.0F)); };
        return level(red) << 16U | level(green) << 8U | level(blue);
    }
};

/// From 0 to 1, with the largest features about one unit wide.
float roughNoiseAt(Point at, int octaves) {
    float sum = 0;
    float weight = 0.5F;
    for (int octave = 0; octave < octaves; ++octave, weight *= 0.55F) {
        sum += (noiseAt(at) - 0.5F) * weight;
        // Each is turned against the last, which hides their grids.
        at = {std::fmod(at.x * 1.7F - at.y * 1.1F, 400.0F), std::fmod(at.x * 1.1F + at.y * 1.7F, 400.0F)};
    }
    return 0.5F + sum;
}

/// What the four texels round a place say. Land and water are averaged apart, so that a coast can be sharp.
struct GroundSample {
    Shade land;
    Shade water;
    float wetness = 0;
    float lights = 0;
};

GroundSample groundAt(const Image& texels, earth::Position place) {
    const auto [latitude, longitude] = place.latLon();
    const Point at{static_cast<float>((longitude.value + 180) / 360 * (texels.width() - 1) + 0.5),
                   static_cast<float>(std::max(0.0, (90 - latitude.value) / 180 * (texels.height() - 1) - 0.5))};
    const Point past{at.x - std::floor(at.x), at.y - std::floor(at.y)};
    GroundSample sample;
    for (const auto& [right, down] : std::array<std::pair<int, int>, 4>{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}}) {
        const Pixel texel =
            texels.row(std::min(static_cast<int>(at.y) + down,
                                texels.height() - 1))[std::min(static_cast<int>(at.x) + right, texels.width() - 1)];
        const float weight = (right == 1 ? past.x : 1 - past.x) * (down == 1 ? past.y : 1 - past.y);
        const Shade shade = Shade::of(texel);
        const float wet = ramp(shade.blue - 1.25F * shade.red, 0, 22) * ramp(shade.blue - shade.green, -14, 6);
        sample = {sample.land + shade * (weight * (1 - wet)), sample.water + shade * (weight * wet),
                  sample.wetness + weight * wet, sample.lights + weight * static_cast<float>(texel >> 24U) / 255};
    }
    sample.land = sample.land * (1 / std::max(0.001F, 1 - sample.wetness));
    sample.water = sample.water * (1 / std::max(0.001F, sample.wetness));
    return sample;
}

Shade landAt(Point at, const GroundSample& ground) {
    const auto heightAt = [](Point place) { return -std::abs(roughNoiseAt(place * 0.02F, 6) - 0.5F); };
    const float settled = ramp(ground.lights, 0, 0.25F);
    const float hills = ramp(noiseAt(at * 0.007F), 0.2F, 0.9F) * (1 - 0.7F * settled) + 0.15F;
    const float slope = (heightAt(at) - heightAt(at + Point{1, 1})) * 11 * hills;
    const float green = ramp(ground.land.green - ground.land.red, -10, 8);
    const float woods = ramp(roughNoiseAt(at * 0.06F, 4), 0.5F, 0.58F) * green;
    const float field =
        hashNoiseAt(static_cast<int>(at.x * 0.36F + at.y * 0.2F), static_cast<int>(at.y * 0.42F - at.x * 0.2F + 999)) *
        (1 - woods) * green;
    return ground.land * (1.1F + slope - 0.3F * woods) + Shade{34, 24, 12} * (field * field * (0.4F + settled));
}

Pixel groundPixel(Point at, const GroundSample& ground, float daylight) {
    const float shore =
        ground.wetness + (roughNoiseAt(at * 0.09F, 4) - 0.5F) * 3 * ground.wetness * (1 - ground.wetness);
    const float wet = ramp(shore, 0.46F, 0.54F);
    const float swell = roughNoiseAt({at.x * 0.03F, at.y * 0.07F}, 5);
    const Shade water = ground.water * (0.8F + 0.5F * swell) + Shade{10, 42, 36} * ramp(shore, 0.95F, 0.5F);
    // The air between dulls the ground, which lets the craft stand out.
    constexpr Shade haze{17, 25, 36};
    const Shade colour = ((wet < 1 ? landAt(at, ground) * (1 - wet) : Shade{}) + water * wet) * 0.68F + haze;
    const float towns =
        ramp(0.55F * roughNoiseAt(at * 0.16F, 3) + 0.25F * hashNoiseAt(static_cast<int>(at.x), static_cast<int>(at.y)) +
                 0.36F * ground.lights,
             0.56F, 0.84F);
    const float lamps =
        (towns * ramp(ground.lights, 0.02F, 0.15F) + 0.12F * ground.lights) * (1 - wet) * ramp(daylight, 0.55F, 0.1F);
    return (colour.litBy(Shade::of(skylightOf(daylight).rgb)) * (0.6F + 0.4F * daylight) + Shade{255, 196, 110} * lamps)
        .pixel();
}

} // namespace

GroundMap::GroundMap(earth::Position centre, Degrees course, Km perPixel) : centre_(centre.vector()) {
    right_ = earth::travel(centre, course, earth::halfwayRound * 0.5).vector() * (perPixel / earth::radius);
    down_ = cross(right_, centre_);
}

earth::Position GroundMap::placeAt(Point offset) const {
    return earth::Position::along(centre_ + right_ * static_cast<double>(offset.x) +
                                  down_ * static_cast<double>(offset.y));
}

Point GroundMap::offsetOf(earth::Position place) const {
    const double scale = 1 / (dot(right_, right_) * std::max(0.01, dot(place.vector(), centre_)));
    return {static_cast<float>(dot(place.vector(), right_) * scale),
            static_cast<float>(dot(place.vector(), down_) * scale)};
}

float daylightAt(earth::Position place, GameTime time) {
    return ramp(static_cast<float>(earth::sunElevation(place, time).value), -9, 9);
}

Colour skylightOf(float daylight) {
    constexpr Colour dusk{0xE8AC90};
    return daylight < 0.5F ? Colour{0x6480B8}.mixed(dusk, 2 * daylight) : dusk.mixed({0xFFFFFF}, 2 * daylight - 1);
}

Image paintGroundBelow(const EarthSurface& surface, const GroundMap& map, float daylight, int width, int height) {
    Image ground(width, height);
    const Point middle = Point{static_cast<float>(width), static_cast<float>(height)} * 0.5F;
    inBands(0, height, [&](int top, int bottom) {
        for (int y = top; y < bottom; ++y) {
            for (int x = 0; x < width; ++x) {
                const Point at{static_cast<float>(x), static_cast<float>(y)};
                ground.row(y)[x] = groundPixel(at, groundAt(surface.texels(), map.placeAt(at - middle)), daylight);
            }
        }
    });
    return ground;
}

Mask cloudsOf(int width, int height) {
    Mask clouds(width, height);
    const float step = 3.2F / static_cast<float>(height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const float inside = ramp(static_cast<float>(std::min(x, width - 1 - x)) * step, 0, 0.8F);
            const float billow =
                roughNoiseAt(Point{0.7F * static_cast<float>(x), static_cast<float>(y)} * step, 6) * inside;
            clouds.row(y)[x] = static_cast<std::uint8_t>(255 * ramp(billow, 0.55F, 0.85F));
        }
    }
    return clouds;
}

} // namespace lw::ui
