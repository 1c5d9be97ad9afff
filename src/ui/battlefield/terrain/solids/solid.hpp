/// The one kind of thing that terrain is built of: a convex lump, bounded by planes and perhaps by one curved surface.
#pragma once

#include "rules/battle/terrain_art.hpp"
#include "ui/battlefield/terrain/solids/affine.hpp"
#include "ui/kit/paint/colour.hpp"

#include <span>

namespace lw::ui::battlefield {

using rules::Pattern;

class RoundedRoof;

/// What a solid's surface is like.
struct Material {
    enum class Use : std::uint8_t { Part, Floor, Wall, Roof };

    Pixel colour = 0;
    Pixel trim = 0;
    Pixel joints = 0;
    Pattern pattern = Pattern::Plain;
    Use use = Use::Part;
    float scale = 1;
    float glow = 0;
    float trimGlow = 0;
    Point grain{1, 0}; ///< The way that the pattern runs on a level top.

    // Of a wall. Heights are from the ground.
    Pixel top = 0;
    std::optional<Pixel> inside;
    float plinthUpToM = 0;
    float bandFromM = Extent::far;

    const RoundedRoof* rounded = nullptr; ///< Which shades its own pieces, so that they look like one.

    friend bool operator==(const Material&, const Material&) = default;
};

/// Inside is where `dot(normal, point) <= offset`.
struct Plane {
    Point3 normal;
    float offset = 0;

    friend constexpr bool operator==(const Plane&, const Plane&) = default;

    static Plane through(Point3 point, Point3 outwards) {
        const Point3 normal = normalised(outwards);
        return {normal, dot(normal, point)};
    }
};

struct Solid {
    /// In its own frame: a ball of radius 1, or a cone round z whose radius goes from 1 at z = 0 to `taper` at z = 1.
    enum class Curve : std::uint8_t { None, Ball, Cone };
    static constexpr std::size_t mostPlanes = 11;
    /// Faces are numbered as the planes are.
    static constexpr std::size_t curvedFace = 15;

    Extent extent;
    Curve curve = Curve::None;
    bool ragged = false;
    std::uint8_t planeCount = 0;
    float taper = 1;
    Affine toOwnFrame;
    std::array<Plane, mostPlanes> planeStore{};
    Material material;

    friend bool operator==(const Solid&, const Solid&) = default;

    std::span<const Plane> planes() const { return {planeStore.data(), planeCount}; }
    void cut(Plane plane) {
        if (planeCount < mostPlanes) {
            planeStore[planeCount++] = plane;
        }
    }
    void cutAbove(float heightM);

    Point3 normalAt(Point3 point, std::size_t face) const;
    /// From 0 to 1: how far a ragged one sticks out where it is seen at `place`, in metres on the picture.
    float raggednessAt(Point place) const;
};

using Solids = std::vector<Solid>;

/// Fills `frame`'s box that reaches from -0.5 to 0.5 on x and y, and from 0 to 1 on z. `seed` shapes a rock.
Solid solidOf(rules::PartShape shape, const Affine& frame, Point taper, const Material& material, int seed = 0);

/// A box along the axes of `frame`, which only moves and turns.
Solid boxOf(const Extent& box, const Material& material, const Affine& frame = {});

} // namespace lw::ui::battlefield
