#include "ui/battlefield/terrain/level_lights.hpp"

#include "ui/battlefield/art/pixels.hpp"

#include <bit>
#include <cstring>

namespace lw::ui::battlefield {
namespace {

/// How many pixels, from the first on, are alike in the bits of `mask`. Four are compared at once.
std::size_t lengthOfRun(std::span<const ReliefPixel> relief, ReliefPixel mask) {
    const auto fourOf = [](ReliefPixel pixel) {
        return std::bit_cast<std::uint64_t>(std::array{pixel, pixel, pixel, pixel});
    };
    const std::uint64_t masks = fourOf(mask);
    const std::uint64_t first = fourOf(relief.front());
    std::size_t length = 1;
    for (std::uint64_t four = 0; length + 4 <= relief.size(); length += 4) {
        std::memcpy(&four, &relief[length], sizeof four);
        if (((four ^ first) & masks) != 0) {
            break;
        }
    }
    while (length < relief.size() && ((fourOf(relief[length]) ^ first) & masks) == 0) {
        ++length;
    }
    return length;
}

} // namespace

void LightCaster::start(const LevelLights& lights, PixelBox box, FieldProjection projection) {
    constexpr float highestM = 256 / ReliefPixel::stepsPerMetre;
    lights_ = &lights;
    box_ = box;
    projection_ = projection;
    margin_ = static_cast<int>(std::abs(projection.rise.x) * highestM * projection.perMetre) + 1;
    bands_.fill({});
    for (auto& level : rows_) {
        for (Stretched& each : level) {
            each.row = -1;
        }
    }
}

const Pixel* LightCaster::stretched(int level, int row) {
    Stretched& kept = rows_[static_cast<std::size_t>(level)][static_cast<std::size_t>(row % rowsKept)];
    if (kept.row != row) {
        const Image& lights = (*lights_)[static_cast<std::size_t>(level)];
        const int width = box_.right - box_.left + 2 * margin_;
        kept.row = row;
        kept.pixels.resize(static_cast<std::size_t>(width));
        spreadRow(kept.pixels, {lights.row(row), static_cast<std::size_t>(lights.width())},
                  projection_.metresAt({static_cast<float>(box_.left - margin_) + 0.5F, 0}).x - 0.5F,
                  1 / projection_.perMetre);
    }
    return kept.pixels.data() + margin_;
}

const LightCaster::Band& LightCaster::bandAt(ReliefPixel relief, int y) {
    Band& band = bands_[relief.height >> bandShift];
    if (band.y != y) {
        const ReliefPixel foot{static_cast<std::uint8_t>(relief.height >> bandShift << bandShift)};
        const Point shift = projection_.rise * -foot.heightM();
        const float southM = projection_.metresAt({0, static_cast<float>(y) + 0.5F}).y + shift.y;
        const float place = std::clamp(southM - 0.5F, 0.0F, static_cast<float>(lights_->front().height()) - 1.001F);
        const int row = static_cast<int>(place);
        const int across = static_cast<int>(shift.x * projection_.perMetre);
        band = {y, stretched(foot.level(), row) + across, stretched(foot.level(), row + 1) + across,
                weightOf(place - static_cast<float>(row))};
    }
    return band;
}

void LightCaster::light(std::span<Pixel> row, const ReliefPixel* relief, int y) {
    constexpr ReliefPixel mask{0xFFU >> bandShift << bandShift, 0xFF};
    for (std::size_t x = 0; x < row.size();) {
        const std::span<Pixel> run = row.subspan(x, lengthOfRun({relief + x, row.size() - x}, mask));
        const Band& band = bandAt(relief[x], y);
        if (relief[x].glow == 0) {
            lightRow(run, band.upper + x, band.lower + x, band.weight);
        } else {
            for (std::size_t i = 0; i < run.size(); ++i) {
                const Pixel light = blend(band.upper[x + i], plainLight, relief[x].glow);
                lightRow(run.subspan(i, 1), &light, &light, 0);
            }
        }
        x += run.size();
    }
}

} // namespace lw::ui::battlefield
