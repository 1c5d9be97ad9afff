#include "ui/kit/paint/surface.hpp"

#include "ui/kit/paint/bands.hpp"

namespace lw::ui {

void copyToSurface(const Image& image, SDL_Surface& surface) {
    inBands(0, std::min(image.height(), surface.h), [&](int top, int bottom) {
        SDL_ConvertPixels(std::min(image.width(), surface.w), bottom - top, SDL_PIXELFORMAT_RGB888, image.row(top),
                          image.width() * 4, surface.format->format,
                          static_cast<std::byte*>(surface.pixels) + std::ptrdiff_t{top} * surface.pitch, surface.pitch);
    });
}

Mask alphaOf(const Surface& surface) {
    if (!surface) {
        return {};
    }
    Mask mask(surface->w, surface->h);
    const auto* row = static_cast<const std::uint32_t*>(surface->pixels);
    for (int y = 0; y < mask.height(); ++y, row += surface->pitch / 4) {
        std::transform(row, row + mask.width(), mask.row(y), [&](std::uint32_t pixel) {
            return static_cast<std::uint8_t>(pixel >> surface->format->Ashift);
        });
    }
    return mask;
}

} // namespace lw::ui
