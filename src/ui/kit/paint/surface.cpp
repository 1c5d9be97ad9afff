#include "ui/kit/paint/surface.hpp"

namespace lw::ui {

void copyToSurface(const Image& image, SDL_Surface& surface) {
    SDL_ConvertPixels(std::min(image.width(), surface.w), std::min(image.height(), surface.h), SDL_PIXELFORMAT_RGB888,
                      image.row(0), image.width() * 4, surface.format->format, surface.pixels, surface.pitch);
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
