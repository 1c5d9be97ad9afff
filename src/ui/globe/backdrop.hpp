/// The slow part of the globe's picture: stars, the lit Earth, coasts and borders. It is kept from frame to frame, and
/// painted again only when the view, the sun or a layer has changed enough to see. While the view moves too
/// fast for detail to be seen, it is painted with fewer pixels.
#pragma once

#include "ui/globe/earth_surface.hpp"
#include "ui/globe/line_layer.hpp"

namespace lw::ui {

class Backdrop {
public:
    static Result<Backdrop> load(EarthSurface surface, const std::filesystem::path& folder);

    EarthSurface& surface() { return surface_; }

    /// Fills the whole canvas. Returns false if it was blurred, and so needs another frame.
    bool paint(Canvas& canvas, const Projection& view, const GlobeScene& scene);

    /// Gives their memory back until the next `paint`.
    void forgetPictures() {
        picture_ = {};
        blurred_ = {};
    }

private:
    struct Appearance {
        Projection view;
        EarthSurface::Layers layers;
        bool borders = false;

        friend bool operator==(const Appearance&, const Appearance&) = default;
    };

    Backdrop(EarthSurface surface, const earth::Outlines& outlines);
    void paintInto(Image& image, float scale, const Appearance& look, PaintPath path) const;

    EarthSurface surface_;
    LineLayer coasts_;
    LineLayer borders_;
    Appearance painted_;
    Image picture_;
    std::optional<Projection> lastView_;
    Image blurred_;
    bool wasBlurred_ = false;
};

} // namespace lw::ui
