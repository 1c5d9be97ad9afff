/// Rectangles of pixels in memory, and their way to and from files.
#pragma once

#include "core/result.hpp"
#include "ui/kit/paint/colour.hpp"

#include <cstddef>
#include <filesystem>
#include <utility>
#include <vector>

namespace lw::ui {

template <class Cell>
class Raster {
public:
    Raster() = default;
    Raster(int width, int height, const Cell& fill = {})
        : width_(width), height_(height), owned_(count(), fill), first_(owned_.data()) {}

    /// Over memory that is another's, and must outlive it. A copy has its own.
    static Raster over(Cell* first, int width, int height) {
        Raster borrowed;
        borrowed.width_ = width;
        borrowed.height_ = height;
        borrowed.first_ = first;
        return borrowed;
    }

    Raster(const Raster& other)
        : width_(other.width_), height_(other.height_), owned_(other.first_, other.first_ + other.count()),
          first_(owned_.data()) {}
    Raster(Raster&& other) noexcept { *this = std::move(other); }
    Raster& operator=(const Raster& other) {
        if (this != &other) {
            *this = Raster(other);
        }
        return *this;
    }
    Raster& operator=(Raster&& other) noexcept {
        width_ = std::exchange(other.width_, 0);
        height_ = std::exchange(other.height_, 0);
        owned_ = std::exchange(other.owned_, {});
        first_ = std::exchange(other.first_, nullptr);
        return *this;
    }
    ~Raster() = default;

    int width() const { return width_; }
    int height() const { return height_; }
    Cell* row(int y) { return first_ + std::ptrdiff_t{y} * width_; }
    const Cell* row(int y) const { return first_ + std::ptrdiff_t{y} * width_; }

    /// At another size it is blank.
    void resize(int width, int height) {
        if (width != width_ || height != height_) {
            *this = Raster(width, height);
        }
    }

    friend bool operator==(const Raster& a, const Raster& b) {
        return a.width_ == b.width_ && a.height_ == b.height_ && std::equal(a.first_, a.first_ + a.count(), b.first_);
    }

private:
    std::size_t count() const { return static_cast<std::size_t>(width_) * static_cast<std::size_t>(height_); }

    int width_ = 0;
    int height_ = 0;
    std::vector<Cell> owned_;
    Cell* first_ = nullptr;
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
