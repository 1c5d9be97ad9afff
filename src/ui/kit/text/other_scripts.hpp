/// Sets the lines that our typeface cannot: SDL_ttf has no fallback and no right-to-left order. Pango, Windows or the
/// browser takes each run from a font of the system, and draws a box where there is none.
#pragma once

#include "ui/kit/paint/image.hpp"

#include <memory>
#include <string_view>

namespace lw::ui {

/// In any alphabet that has them.
std::string inCapitals(std::string_view text);

class OtherScripts {
public:
    /// Above and below a line in its mask: accents and vowel signs reach further than Latin letters.
    static constexpr int headroomPixels = 4;

    /// The height and baseline that SDL_ttf gives a line, so that both kinds sit alike.
    struct Face {
        float pixels = 0;
        int weight = 400;
        int height = 0;
        int ascent = 0;
    };

    /// Reads the system's list of fonts, which is slow enough to put off until a line needs it.
    explicit OtherScripts(const std::filesystem::path& ownFonts);

    int width(std::string_view text, const Face& face) const;
    Mask mask(std::string_view text, const Face& face) const;

private:
    struct Typesetter;

    std::shared_ptr<Typesetter> typesetter_;
};

} // namespace lw::ui
