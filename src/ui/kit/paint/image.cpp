#include "ui/kit/paint/image.hpp"

#include "core/files.hpp"
#include "ui/kit/paint/surface.hpp"

#include <SDL_image.h>

namespace lw::ui {

Result<Image> loadImage(const std::filesystem::path& path) {
    const auto bytes = readFile(path, 64 * mebibyte);
    if (!bytes) {
        return fail(bytes.error());
    }
    // The decoder takes a JPEG that is cut short without complaint, and paints the rest grey.
    if (bytes->starts_with("\xFF\xD8") && bytes->find("\xFF\xD9", bytes->rfind("\xFF\xDA")) == std::string::npos) {
        return fail("the picture is damaged: its end is missing", path.string());
    }
    Surface decoded(IMG_Load_RW(SDL_RWFromConstMem(bytes->data(), static_cast<int>(bytes->size())), 1));
    // A palette is the one thing that SDL cannot convert straight into our memory.
    if (decoded && decoded->format->palette) {
        decoded.reset(SDL_ConvertSurfaceFormat(decoded.get(), SDL_PIXELFORMAT_ARGB8888, 0));
    }
    if (!decoded) {
        return fail(std::string("the picture is damaged: ") + SDL_GetError(), path.string());
    }
    Image image(decoded->w, decoded->h);
    SDL_ConvertPixels(decoded->w, decoded->h, decoded->format->format, decoded->pixels, decoded->pitch,
                      SDL_PIXELFORMAT_ARGB8888, image.row(0), image.width() * 4);
    if (decoded->format->Amask != 0) {
        SDL_PremultiplyAlpha(image.width(), image.height(), SDL_PIXELFORMAT_ARGB8888, image.row(0), image.width() * 4,
                             SDL_PIXELFORMAT_ARGB8888, image.row(0), image.width() * 4);
    }
    return image;
}

Image scaledToCover(Image image, int width, int height) {
    const auto surfaceOver = [](Image& pixels) {
        return Surface(SDL_CreateRGBSurfaceWithFormatFrom(pixels.row(0), pixels.width(), pixels.height(), 32,
                                                          pixels.width() * 4, SDL_PIXELFORMAT_ARGB8888));
    };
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
