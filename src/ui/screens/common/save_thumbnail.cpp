#include "ui/screens/common/save_thumbnail.hpp"

namespace lw::ui {
namespace {

/// Fills the size with the middle of `source`, keeping its shape. Each pixel is the mean of sixteen samples.
Image fitted(const Image& source, int width, int height) {
    constexpr int samples = 4;
    const double step = std::min(1.0 * source.width() / width, 1.0 * source.height() / height) / samples;
    const auto sourceOf = [&](int sample, int size, int sourceSize) {
        return static_cast<int>(sourceSize / 2.0 + (sample + 0.5 - size * samples / 2.0) * step);
    };
    std::vector<int> columns;
    columns.reserve(std::size_t{samples} * static_cast<std::size_t>(width));
    for (int x = 0; x < width * samples; ++x) {
        columns.push_back(sourceOf(x, width, source.width()));
    }
    Image redAndBlue(width, height);
    Image image(width, height);
    for (int y = 0; y < height * samples; ++y) {
        const Pixel* from = source.row(sourceOf(y, height, source.height()));
        for (std::size_t x = 0; x < columns.size(); ++x) {
            redAndBlue.row(y / samples)[x / samples] += from[columns[x]] & 0xFF00FFU;
            image.row(y / samples)[x / samples] += from[columns[x]] & 0xFF00U;
        }
    }
    std::transform(image.row(0), image.row(height), redAndBlue.row(0), image.row(0), [](Pixel green, Pixel others) {
        return (green / (samples * samples) & 0xFF00U) | (others / (samples * samples) & 0xFF00FFU);
    });
    return image;
}

} // namespace

save::Thumbnail thumbnailOf(const Image& screen) {
    const Image small = fitted(screen, save::Thumbnail::width, save::Thumbnail::height);
    save::Thumbnail thumbnail;
    thumbnail.rgb.reserve(save::Thumbnail::bytes);
    std::for_each(small.row(0), small.row(small.height()), [&](Pixel pixel) {
        for (const unsigned shift : {16U, 8U, 0U}) {
            thumbnail.rgb += static_cast<char>(pixel >> shift);
        }
    });
    return thumbnail;
}

Image imageOf(const save::Thumbnail& thumbnail, int width, int height) {
    Image small(save::Thumbnail::width, save::Thumbnail::height);
    for (std::size_t i = 0; i < thumbnail.rgb.size(); ++i) {
        Pixel& pixel = small.row(0)[i / 3];
        pixel = pixel << 8U | static_cast<unsigned char>(thumbnail.rgb[i]);
    }
    return fitted(small, width, height);
}

} // namespace lw::ui
