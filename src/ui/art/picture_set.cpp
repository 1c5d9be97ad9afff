#include "ui/art/picture_set.hpp"

#include <fmt/format.h>

namespace lw::ui {

PictureSet::PictureSet(Halves halves, std::initializer_list<Drawing> drawings) {
    for (const auto& [id, lines, solid] : drawings) {
        // The thin stroke round a solid closes the seam between its halves.
        const std::string svg = fmt::format("<path stroke-width='1.25' d='{}'/>"
                                            "<path fill='#fff' fill-rule='evenodd' stroke-width='0.5' d='{}'/>",
                                            lines, solid);
        svgs_[id] = halves == Halves::Both ? svg : fmt::format("{0}<g transform='matrix(-1 0 0 1 24 0)'>{0}</g>", svg);
    }
}

Icon PictureSet::find(std::string_view id, std::string_view fallback) const {
    return {svgs_.at(svgs_.contains(id) ? id : fallback)};
}

} // namespace lw::ui
