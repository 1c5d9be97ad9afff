#include "ui/kit/paint/surface.hpp"

#include "core/files.hpp"
#include "ui/kit/paint/bands.hpp"

#include <SDL_image.h>

namespace lw::ui {

Result<Surface> decodePicture(const std::filesystem::path& path) {
    const auto bytes = readFile(path, 64 * mebibyte);
    if (!bytes) {
        return fail(bytes.error());
    }
    // The decoder takes a JPEG that is cut short without complaint, and paints the rest grey.
    if (bytes->starts_with("\xFF\xD8") && bytes->find("\xFF\xD9", bytes->rfind("\xFF\xDA")) == std::string::npos) {
        return fail("the picture is damaged: its end is missing", path.string());
    }
    Surface decoded(IMG_Load_RW(SDL_RWFromConstMem(bytes->data(), static_cast<int>(bytes->size())), 1));
    if (!decoded) {
        return fail(std::string("the picture is damaged: ") + SDL_GetError(), path.string());
    }
    return decoded;
}

Surface surfaceOver(Image& image) {
    return Surface(SDL_CreateRGBSurfaceWithFormatFrom(image.row(0), image.width(), image.height(), 32,
                                                      image.width() * 4, SDL_PIXELFORMAT_ARGB8888));
}

void copyFromSurface(SDL_Surface& surface, int top, Image& image) {
    const SDL_Rect rows{0, top, surface.w, image.height()};
    // SDL leaves out the pixels of a transparent colour.
    std::fill(image.row(0), image.row(image.height()), 0);
    SDL_SetSurfaceBlendMode(&surface, SDL_BLENDMODE_NONE);
    SDL_BlitSurface(&surface, &rows, surfaceOver(image).get(), nullptr);
}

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
