/// The colour of any point of the terrain: its pattern, with snow and soot, in the sun or in the shade.
#pragma once

#include "ui/battlefield/terrain/overhead_map.hpp"

namespace lw::ui::battlefield {

struct Shaded {
    Pixel colour = 0;
    float glow = 0;
};

class Shader {
public:
    /// The maps must be up to date for the points that are asked for.
    Shader(const Scenery& scenery, const OverheadMap& sun, const OverheadMap& sky, float pixelM);

    Pixel land(Pixel colour, Point metres) const;
    Shaded face(const DepthBuffer::Face& face, Point3 point) const;

private:
    struct Surface {
        Point3 point;
        Point3 normal;
        int level = 0;
        Mood mood;
        Colour colour;
        float light = 1;
        float glow = 0;
        float gloss = 0;
    };

    void paintPattern(Surface& surface, const DepthBuffer::Face& face) const;
    void paintWall(Surface& surface, const DepthBuffer::Face& face) const;
    void paintRounded(Surface& surface, const Material& material) const;
    static void paintFoliage(Surface& surface, const Solid& solid);
    void paintEdges(Surface& surface, const DepthBuffer::Face& face) const;
    float sootAt(const Surface& surface) const;
    Pixel inLight(Surface& surface) const;

    const Scenery& scenery_;
    const OverheadMap& sun_;
    const OverheadMap& sky_;
    float pixelM_;
    float sunshine_; ///< The share of the light on level ground that comes straight from the sun or the moon.
    bool snowy_;
    bool dark_;
};

} // namespace lw::ui::battlefield
