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
    if (bytes->starts_with("\xFF\xD8") && !bytes->ends_with("\xFF\xD9")) {
        return fail("the picture is damaged: its end is missing", path.string());
    }
    Surface decoded(IMG_Load_RW(SDL_RWFromConstMem(bytes->data(), static_cast<int>(bytes->size())), 1));
    // A palette is the one thing that SDL cannot convert straight into our memory.
    if (decoded && decoded->format->palette) {
        decoded.reset(SDL_ConvertSurfaceFormat(decoded.get(), SDL_PIXELFORMAT_RGB888, 0));
    }
    if (!decoded) {
        return fail(std::string("the picture is damaged: ") + SDL_GetError(), path.string());
    }
    Image image(decoded->w, decoded->h);
    SDL_ConvertPixels(decoded->w, decoded->h, decoded->format->format, decoded->pixels, decoded->pitch,
                      SDL_PIXELFORMAT_RGB888, image.row(0), image.width() * 4);
    return image;
}

Result<> savePng(const Image& image, const std::filesystem::path& path) {
    const Surface surface(SDL_CreateRGBSurfaceWithFormat(0, image.width(), image.height(), 24, SDL_PIXELFORMAT_RGB24));
    if (surface) {
        copyToSurface(image, *surface);
    }
    if (!surface || IMG_SavePNG(surface.get(), path.c_str()) != 0) {
        return fail(std::string("cannot write the picture: ") + SDL_GetError(), path.string());
    }
    return {};
}

} // namespace lw::ui
