/// The bridge between our rasters and SDL's surfaces.
#pragma once

#include "ui/kit/paint/image.hpp"

#include <SDL_surface.h>

#include <memory>

namespace lw::ui {

struct FreeSurface {
    void operator()(SDL_Surface* surface) const { SDL_FreeSurface(surface); }
};

using Surface = std::unique_ptr<SDL_Surface, FreeSurface>;

/// Copies as much of `image` as fits, converting to the surface's format.
void copyToSurface(const Image& image, SDL_Surface& surface);

/// The alpha channel of a 32-bit surface. No surface gives an empty mask.
Mask alphaOf(const Surface& surface);

/// A PNG or a JPEG, in whatever format of pixels it has.
Result<Surface> decodePicture(const std::filesystem::path& path);

/// It shares the image's memory.
Surface surfaceOver(Image& image);

/// Fills the image with the surface's rows from `top` on, with their opacity in the top byte.
void copyFromSurface(SDL_Surface& surface, int top, Image& image);

} // namespace lw::ui
