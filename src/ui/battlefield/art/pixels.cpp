#include "ui/battlefield/art/pixels.hpp"

#include "ui/battlefield/art/noise.hpp"
#include "ui/kit/paint/vectorised.hpp"

#include <array>
#include <cstring>

namespace lw::ui::battlefield {

LW_VECTORISED void lightRow(std::span<Pixel> row, const Pixel* upper, const Pixel* lower, std::uint32_t weight) {
    // Each channel is worked in 16 bits, so a vector holds twice as many values as with 32.
    auto* bytes = reinterpret_cast<std::uint8_t*>(row.data());
    const auto* above = reinterpret_cast<const std::uint8_t*>(upper);
    const auto* below = reinterpret_cast<const std::uint8_t*>(lower);
    const auto share = static_cast<std::uint16_t>(weight);
    const auto rest = static_cast<std::uint16_t>(256 - weight);
    for (std::size_t i = 0; i < row.size_bytes(); ++i) {
        const auto light = static_cast<std::uint16_t>(above[i] * rest + below[i] * share);
        const auto product = static_cast<std::uint16_t>(bytes[i] * (light >> 8U));
        bytes[i] = static_cast<std::uint8_t>(std::min(static_cast<std::int16_t>(product >> 7U), std::int16_t{255}));
    }
}

LW_VECTORISED void stretchRow(std::span<Pixel> row, std::span<const Pixel> source, float first, float step) {
    constexpr int whole = 1 << 16;
    const int last = static_cast<int>(source.size() - 1) * whole - 1;
    const int stride = static_cast<int>(step * whole);
    // Only the fetching of scattered pixels cannot be vectorised, so it has a loop of its own.
    constexpr std::size_t batch = 64;
    std::array<std::uint32_t, batch> places{};
    std::array<Pixel, 2 * batch> pairs{};
    for (int place = static_cast<int>(first * whole); !row.empty(); row = row.subspan(std::min(batch, row.size()))) {
        for (std::uint32_t& each : places) {
            each = static_cast<std::uint32_t>(std::min(std::max(place, 0), last));
            place += stride;
        }
        for (std::size_t i = 0; i < batch; ++i) {
            std::memcpy(&pairs[2 * i], &source[places[i] >> 16U], 2 * sizeof(Pixel));
        }
        for (std::size_t i = 0; i < std::min(batch, row.size()); ++i) {
            row[i] = blend(pairs[2 * i], pairs[2 * i + 1], (places[i] >> 8U) & 0xFFU);
        }
    }
}

LW_VECTORISED void spreadRow(std::span<Pixel> row, std::span<const Pixel> source, float first, float step) {
    constexpr int whole = 1 << 16;
    const int lastPair = static_cast<int>(source.size()) - 2;
    const int stride = static_cast<int>(step * whole);
    for (int place = static_cast<int>(first * whole); !row.empty();) {
        const int pair = std::clamp(place / whole, 0, lastPair);
        const int into = place - pair * whole;
        const int left = static_cast<int>(row.size());
        const int count = pair == lastPair ? left : std::min(left, (whole - into + stride - 1) / stride);
        const Pixel from = source[static_cast<std::size_t>(pair)];
        const Pixel to = source[static_cast<std::size_t>(pair) + 1];
        for (int i = 0; i < count; ++i) {
            const int weight = std::clamp((into + i * stride) >> 8, 0, 255);
            row[static_cast<std::size_t>(i)] = blend(from, to, static_cast<std::uint32_t>(weight));
        }
        row = row.subspan(static_cast<std::size_t>(count));
        place += count * stride;
    }
}

LW_VECTORISED void grainRow(std::span<Pixel> row, const Pixel* upper, const Pixel* lower, std::uint32_t weight, int x,
                            int y) {
    for (int i = 0; i < static_cast<int>(row.size()); ++i) {
        const std::uint32_t grain = (scramble(x + i, y) >> 28U) + (scramble((x + i) >> 1, (y >> 1) + 77) >> 28U);
        row[static_cast<std::size_t>(i)] = blend(blend(upper[i], lower[i], weight), 0, grain);
    }
}

} // namespace lw::ui::battlefield
