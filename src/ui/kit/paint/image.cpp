#include "ui/kit/paint/image.hpp"

#include "ui/kit/paint/surface.hpp"

#include <SDL_image.h>

namespace lw::ui {

Result<Image> loadImage(const std::filesystem::path& path) {
    const Result<Surface> decoded = decodePicture(path);
    if (!decoded) {
        return fail(decoded.error());
    }
    SDL_Surface& surface = **decoded;
    Image image(surface.w, surface.h);
    copyFromSurface(surface, 0, image);
    if (surface.format->Amask != 0 || surface.format->palette) {
        SDL_PremultiplyAlpha(image.width(), image.height(), SDL_PIXELFORMAT_ARGB8888, image.row(0), image.width() * 4,
                             SDL_PIXELFORMAT_ARGB8888, image.row(0), image.width() * 4);
    }
    return image;
}

Image scaledToCover(Image image, int width, int height) {
    SDL_Rect part{0, 0, std::clamp(image.height() * width / height, 1, image.width()),
                  std::clamp(image.width() * height / width, 1, image.height())};
    part = {(image.width() - part.w) / 2, (image.height() - part.h) / 2, part.w, part.h};
    // The filter looks at four pixels, so a step may halve the size at most.
    while (image.width() != width || image.height() != height) {
        Image next(std::max(width, part.w / 2), std::max(height, part.h / 2));
        SDL_SoftStretchLinear(surfaceOver(image).get(), &part, surfaceOver(next).get(), nullptr);
        image = std::move(next);
        part = {0, 0, image.width(), image.height()};
    }
    return image;
}

Result<> savePng(const Image& image, const std::filesystem::path& path) {
    const Surface surface(SDL_CreateRGBSurfaceWithFormat(0, image.width(), image.height(), 24, SDL_PIXELFORMAT_RGB24));
    if (surface) {
        copyToSurface(image, *surface);
    }
    if (!surface || IMG_SavePNG(surface.get(), path.string().c_str()) != 0) {
        return fail(std::string("cannot write the picture: ") + SDL_GetError(), path.string());
    }
    return {};
}

} // namespace lw::ui
