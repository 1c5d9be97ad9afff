/// Rectangles of pixels in memory, and their way to and from files.
#pragma once

#include "core/result.hpp"
#include "ui/kit/paint/colour.hpp"

#include <cstddef>
#include <filesystem>
#include <vector>

namespace lw::ui {

template <class Cell>
class Raster {
public:
    Raster() = default;
    Raster(int width, int height, const Cell& fill = {})
        : width_(width), height_(height),
          cells_(static_cast<std::size_t>(width) * static_cast<std::size_t>(height), fill) {}

    int width() const { return width_; }
    int height() const { return height_; }
    Cell* row(int y) { return cells_.data() + std::ptrdiff_t{y} * width_; }
    const Cell* row(int y) const { return cells_.data() + std::ptrdiff_t{y} * width_; }

    friend bool operator==(const Raster&, const Raster&) = default;

private:
    int width_ = 0;
    int height_ = 0;
    std::vector<Cell> cells_;
};

using Image = Raster<Pixel>;

/// How much of each pixel a shape covers, from 0 to 255.
using Mask = Raster<std::uint8_t>;

/// The top byte of each pixel is its opacity, by which its colour has been multiplied.
Result<Image> loadImage(const std::filesystem::path& path);

/// The largest part from the middle of `image` that has the shape of the new size, smoothly scaled to that size.
Image scaledToCover(Image image, int width, int height);
Result<> savePng(const Image& image, const std::filesystem::path& path);

} // namespace lw::ui
