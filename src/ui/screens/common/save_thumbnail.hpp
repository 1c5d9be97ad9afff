/// The small picture of the screen that goes into a save.
#pragma once

#include "save/save_file.hpp"
#include "ui/kit/paint/image.hpp"

namespace lw::ui {

save::Thumbnail thumbnailOf(const Image& screen);

/// The thumbnail must have a picture.
Image imageOf(const save::Thumbnail& thumbnail, int width, int height);

} // namespace lw::ui
