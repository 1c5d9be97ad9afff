#include "ui/globe/surface_shader.hpp"

#include "ui/kit/paint/bands.hpp"

#include <cstring>
#include <numbers>
#include <span>

namespace lw::ui {
namespace {

constexpr float pi = std::numbers::pi_v<float>;
constexpr float haloThickness = 0.055F; ///< Of the radius.

struct Light {
    float red;
    float green;
    float blue;

    friend constexpr Light operator+(Light a, Light b) { return {a.red + b.red, a.green + b.green, a.blue + b.blue}; }
    friend constexpr Light operator*(Light a, Light b) { return {a.red * b.red, a.green * b.green, a.blue * b.blue}; }
    friend constexpr Light operator*(Light a, float factor) { return a * Light{factor, factor, factor}; }
};

constexpr Light moonlight{0.17F, 0.23F, 0.35F};
constexpr Light duskTint{0.10F, 0.025F, -0.04F};
constexpr Light lampLight{1.25F, 0.93F, 0.50F};
constexpr Light glintLight{62, 64, 58};
constexpr Light airLight{84, 152, 240};
constexpr Light radarLight{60, 170, 190};

float unit(float value) {
    return std::min(std::max(value, 0.0F), 1.0F);
}

float smoothStep(float from, float to, float value) {
    const float t = unit((value - from) * (1 / (to - from)));
    return t * t * (3 - 2 * t);
}

float channel(Pixel pixel, unsigned shift) {
    return static_cast<float>(static_cast<int>((pixel >> shift) & 0xFFU));
}

Light lightOf(Pixel pixel) {
    return {channel(pixel, 16), channel(pixel, 8), channel(pixel, 0)};
}

Pixel pixelFrom(Light light) {
    const auto level = [](float value) {
        return static_cast<Pixel>(std::min(std::max(static_cast<int>(value), 0), 255));
    };
    return level(light.red) << 16U | level(light.green) << 8U | level(light.blue);
}

/// Within 0.00002 radians, a hundredth of a texel (Abramowitz and Stegun, 4.4.47).
float quickAtan2(float y, float x) {
    const float t = std::min(std::abs(x), std::abs(y)) / (std::max(std::abs(x), std::abs(y)) + 1e-12F);
    const float s = t * t;
    const float low = t * (0.9998660F + s * (-0.3302995F + s * (0.1801410F + s * (-0.0851330F + s * 0.0208351F))));
    const float quadrant = pi / 4 + std::copysign(pi / 4 - low, std::abs(y) - std::abs(x));
    return std::copysign(pi / 2 - std::copysign(pi / 2 - quadrant, x), y);
}

/// Like `blend`, for all four bytes.
Pixel between(Pixel a, Pixel b, std::uint32_t weight) {
    const auto pair = [&](unsigned shift) {
        return (((a >> shift) & 0xFF00FFU) * (256 - weight) + ((b >> shift) & 0xFF00FFU) * weight) & 0xFF00FF00U;
    };
    return pair(0) >> 8U | pair(8);
}

/// A stretch of one row, small enough to stay in the first-level cache between the stages. Every loop over it is free
/// of branches and calls, so that the compiler turns it into vector instructions.
struct PixelRun {
    static constexpr int size = 128;
    template <class Value>
    using Lane = std::array<Value, size>;

    std::size_t count = 0;
    float y = 0;
    Lane<float> x{};
    Lane<float> z{};
    Lane<float> radarDepth{}; ///< Pixels inside the nearest edge of the radar cover.
    Lane<int> u{};            ///< In 256ths of a texel.
    Lane<int> v{};
    Lane<Pixel> texel{};
};

Vec3f normalAt(const Projection& view, int column, float y) {
    const float x = (static_cast<float>(column) + 0.5F - view.centre.x) * (1 / view.radius);
    return {x, y, std::sqrt(std::max(0.0F, 1 - x * x - y * y))};
}

/// Finds the texel under every `step`th pixel of a row.
void locate(std::span<int> u, std::span<int> v, const ShadingInputs& inputs, int left, int step, float y) {
    const Projection view = inputs.view;
    const auto columns = static_cast<float>(inputs.texels.width() - 1);
    const auto rows = static_cast<float>(inputs.texels.height() - 1);
    for (std::size_t i = 0; i < u.size(); ++i) {
        const Vec3f world = view.toWorld(normalAt(view, left + step * static_cast<int>(i), y));
        const float east = quickAtan2(world.y, world.x) * (0.5F / pi) + 0.5F;
        const float south = quickAtan2(std::sqrt(world.x * world.x + world.y * world.y), world.z) * (1 / pi);
        u[i] = static_cast<int>(std::min(east * columns + 0.5F, columns - 0.01F) * 256);
        v[i] = static_cast<int>(std::max(south * rows - 0.5F, 0.0F) * 256);
    }
}

/// Away from the rim, the poles and the date line, a row runs so straight across the map that it is enough to locate
/// every eighth pixel. Returns false, having done nothing, if any between them would be a thirtieth of a texel out, or
/// half of one in a rough picture.
bool locateBetweenKnots(PixelRun& run, const ShadingInputs& inputs, int left) {
    constexpr int step = 8;
    const int mostBend = 8 * 256 / (inputs.path == PaintPath::Rough ? 2 : 30);
    // One knot before the run and some after it, which also makes whole vectors of them.
    std::array<int, PixelRun::size / step + 8> u{};
    std::array<int, u.size()> v{};
    locate(u, v, inputs, left - step, step, run.y);
    const std::size_t spans = (run.count + step - 1) / step;
    int bend = 0;
    for (std::size_t i = 1; i <= spans + 1; ++i) {
        bend = std::max({bend, std::abs(u[i - 1] - 2 * u[i] + u[i + 1]), std::abs(v[i - 1] - 2 * v[i] + v[i + 1])});
    }
    if (bend > mostBend) {
        return false;
    }
    for (std::size_t span = 0; span < spans; ++span) {
#pragma GCC unroll 1
        for (std::size_t i = 0; i < step; ++i) {
            run.u[span * step + i] = u[span + 1] + (u[span + 2] - u[span + 1]) * static_cast<int>(i) / step;
            run.v[span * step + i] = v[span + 1] + (v[span + 2] - v[span + 1]) * static_cast<int>(i) / step;
        }
    }
    return true;
}

void findNormalsAndRadar(PixelRun& run, const ShadingInputs& inputs, int left) {
    const Projection view = inputs.view;
    const float y = run.y;
    for (std::size_t i = 0; i < run.count; ++i) {
        const Vec3f normal = normalAt(view, left + static_cast<int>(i), y);
        run.x[i] = normal.x;
        run.z[i] = normal.z;
        run.radarDepth[i] = -1e6F;
    }
    for (const RadarCircle radar : inputs.radars) {
        for (std::size_t i = 0; i < run.count; ++i) {
            const float depth = (dot({run.x[i], y, run.z[i]}, radar.centre) - radar.cosine) * radar.pixelsPerCosine;
            run.radarDepth[i] = std::max(run.radarDepth[i], depth);
        }
    }
}

void sample(PixelRun& run, const Image& texels) {
    // NOLINTBEGIN(*-member-init): filled below, and too hot to clear first.
    PixelRun::Lane<int> offset;
    PixelRun::Lane<std::array<Pixel, 2>> upper;
    PixelRun::Lane<std::array<Pixel, 2>> lower;
    // NOLINTEND(*-member-init)
    const int width = texels.width();
    const Pixel* first = texels.row(0);
    for (std::size_t i = 0; i < run.count; ++i) {
        offset[i] = (run.v[i] >> 8) * width + (run.u[i] >> 8);
    }
    for (std::size_t i = 0; i < run.count; ++i) {
        std::memcpy(upper[i].data(), first + offset[i], sizeof(upper[i]));
        std::memcpy(lower[i].data(), first + offset[i] + width, sizeof(lower[i]));
    }
    for (std::size_t i = 0; i < run.count; ++i) {
        const auto across = static_cast<std::uint32_t>(run.u[i] & 0xFF);
        run.texel[i] = between(between(upper[i][0], upper[i][1], across), between(lower[i][0], lower[i][1], across),
                               static_cast<std::uint32_t>(run.v[i] & 0xFF));
    }
}

/// How brightly the air shines where the sine of the sun's elevation is `sunHeight`.
float airGlow(float sunHeight) {
    return 0.2F + 0.8F * smoothStep(-0.3F, 0.35F, sunHeight);
}

void shade(const PixelRun& run, const ShadingInputs& inputs, Pixel* __restrict out) {
    const Vec3f sun = inputs.sun;
    const Vec3f glint = inputs.glint;
    for (std::size_t i = 0; i < run.count; ++i) {
        const Vec3f normal{run.x[i], run.y, run.z[i]};
        const Light ground = lightOf(run.texel[i]);
        const float sunHeight = dot(normal, sun);
        const float day = smoothStep(-0.12F, 0.12F, sunHeight);
        const float daylight = day * (0.70F + 0.38F * sunHeight * (1.7F - 0.7F * sunHeight));
        const float night = 1 - day;
        Light light = ground * (Light{daylight, daylight, daylight} + moonlight * night + duskTint * (3 * day * night));
        light = light + lampLight * (channel(run.texel[i], 24) * night * night);

        const float sea = unit((ground.blue - 2 * ground.red) * (1.0F / 40));
        const float sheen = unit(1 - (1 - dot(normal, glint)) * 11);
        light = light + glintLight * (sea * day * sheen * sheen * sheen * sheen);

        const float depth = run.radarDepth[i];
        const float rim = unit(1 - depth * (1.0F / 26));
        light = light +
                radarLight * (unit(depth + 0.5F) * (0.05F + 0.1F * rim * rim) + 0.36F * unit(1.2F - std::abs(depth)));

        const float slant = 1 - normal.z;
        const float haze = 0.03F + 0.8F * slant * slant * slant;
        out[i] = pixelFrom(light * (1 - haze) + airLight * (haze * airGlow(sunHeight)));
    }
}

void addHalo(Pixel* __restrict row, int left, int right, float y, const ShadingInputs& inputs) {
    const Projection view = inputs.view;
    const Vec3f sun = inputs.sun;
    for (int column = left; column < right; ++column) {
        const float x = (static_cast<float>(column) + 0.5F - view.centre.x) * (1 / view.radius);
        const float fade = unit(1 - (std::sqrt(x * x + y * y) - 1) * (1 / haloThickness));
        const float cubed = fade * fade * fade;
        const float strength = (0.3F * cubed + 0.6F * cubed * cubed * cubed) * airGlow(x * sun.x + y * sun.y);
        row[column] = pixelFrom(lightOf(row[column]) + airLight * strength);
    }
}

void tint(const PixelRun& run, const ShadingInputs& inputs, int left, int row, Pixel* out) {
    constexpr int stripePixels = 6;
    const Mask& map = *inputs.countries;
    const int edgeCells = 1 + static_cast<int>(static_cast<float>(map.width()) / (4 * inputs.view.radius));
    const std::int64_t across = (std::int64_t{map.width()} << 16) / (inputs.texels.width() - 1);
    const std::int64_t down = (std::int64_t{map.height()} << 16) / (inputs.texels.height() - 1);
    for (std::size_t i = 0; i < run.count; ++i) {
        const int u = std::clamp(static_cast<int>((run.u[i] - 256) * across >> 16), 0, (map.width() - 1) * 256 - 1);
        const int v = std::min(static_cast<int>(run.v[i] * down >> 16), (map.height() - 1) * 256 - 1);
        const std::uint8_t* upper = map.row(v >> 8) + (u >> 8);
        const std::uint8_t* lower = upper + map.width();
        if ((upper[0] | upper[1] | lower[0] | lower[1]) == 0) {
            continue;
        }
        const auto& colours =
            inputs.tints[static_cast<std::size_t>((left + static_cast<int>(i) + row) / stripePixels % 2)];
        const auto share = static_cast<std::uint32_t>(u & 0xFF);
        const Pixel colour =
            between(between(colours[upper[0]], colours[upper[1]], share),
                    between(colours[lower[0]], colours[lower[1]], share), static_cast<std::uint32_t>(v & 0xFF));
        const std::uint8_t here = inputs.regions[upper[0]];
        const auto differs = [&](int x, int y) {
            const std::uint8_t there = inputs.regions[map.row(std::min(y, map.height() - 1))[x % map.width()]];
            return here != there && here != 0 && there != 0;
        };
        const bool onEdge = differs((u >> 8) + edgeCells, v >> 8) || differs(u >> 8, (v >> 8) + edgeCells);
        out[i] = onEdge ? blend(out[i], 0xFFFFFF, 210) : blend(out[i], colour, colour >> 24U);
    }
}

void paintRow(Image& target, int row, const ShadingInputs& inputs, PixelRun& run) {
    const Projection& view = inputs.view;
    run.y = (view.centre.y - static_cast<float>(row) - 0.5F) / view.radius;
    const auto edge = [&](float radius, float side) {
        const float x = view.centre.x + side * view.radius * std::sqrt(std::max(0.0F, radius * radius - run.y * run.y));
        return static_cast<int>(std::clamp(x + 0.5F, 0.0F, static_cast<float>(target.width())));
    };
    const int left = edge(1, -1);
    const int right = edge(1, 1);
    addHalo(target.row(row), edge(1 + haloThickness, -1), left, run.y, inputs);
    addHalo(target.row(row), right, edge(1 + haloThickness, 1), run.y, inputs);
    for (int start = left; start < right; start += PixelRun::size) {
        run.count = static_cast<std::size_t>(std::min(PixelRun::size, right - start));
        if (inputs.path == PaintPath::Plain || !locateBetweenKnots(run, inputs, start)) {
            locate({run.u.data(), run.count}, run.v, inputs, start, 1, run.y);
        }
        findNormalsAndRadar(run, inputs, start);
        sample(run, inputs.texels);
        shade(run, inputs, target.row(row) + start);
        if (inputs.countries) {
            tint(run, inputs, start, row, target.row(row) + start);
        }
    }
}

[[gnu::flatten]] void paintRows(Image& target, int top, int bottom, const ShadingInputs& inputs) {
    PixelRun run;
    for (int row = top; row < bottom; ++row) {
        paintRow(target, row, inputs, run);
    }
}

#ifdef __x86_64__
/// The same code, built again for eight pixels to the instruction.
[[gnu::target("avx2,fma"), gnu::flatten]] void paintWithAvx2(Image& target, int top, int bottom,
                                                             const ShadingInputs& inputs) {
    paintRows(target, top, bottom, inputs);
}
#endif

auto fastestPainter() {
#ifdef __x86_64__
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") ? paintWithAvx2 : paintRows;
#else
    return paintRows;
#endif
}

} // namespace

void shadeEarth(Image& target, const ShadingInputs& inputs) {
    if (inputs.path == PaintPath::Plain) {
        paintRows(target, 0, target.height(), inputs);
    } else {
        inBands(0, target.height(), [&](int top, int bottom) { fastestPainter()(target, top, bottom, inputs); });
    }
}

} // namespace lw::ui
