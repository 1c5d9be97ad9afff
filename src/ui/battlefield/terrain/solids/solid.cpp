#include "ui/battlefield/terrain/solids/solid.hpp"

#include "ui/battlefield/art/noise.hpp"

namespace lw::ui::battlefield {
namespace {

using rules::PartShape;

/// How far a ragged solid can reach past its frame, as a share of its size.
constexpr float raggedMargin = 0.12F;

Extent extentOf(const Affine& frame, Point half, float margin) {
    Extent extent;
    for (const float z : {-margin, 1 + margin}) {
        for (const Point corner : {half, half * -1, Point{half.x, -half.y}, Point{-half.x, half.y}}) {
            extent.add(frame(point3Of(corner * (1 + 2 * margin), z)));
        }
    }
    return extent;
}

/// Cuts a solid by planes that are given in its frame.
class Carver {
public:
    Carver(Solid& solid, const Affine& frame) : solid_(solid), frame_(frame), inverse_(frame.inverse()) {}

    void cut(Point3 point, Point3 outwards) { solid_.cut(Plane::through(frame_(point), inverse_.normal(outwards))); }

    void sides(Point taper) {
        for (const float side : {-1.0F, 1.0F}) {
            cut({side / 2, 0, 0}, {side, 0, (1 - taper.x) / 2});
            cut({0, side / 2, 0}, {0, side, (1 - taper.y) / 2});
        }
    }

    void top() { cut({0, 0, 1}, {0, 0, 1}); }
    void bottom() { cut({}, {0, 0, -1}); }

    void rock(int seed) {
        constexpr int flanks = 6;
        constexpr int tops = 3;
        CellRandom random({seed, 0});
        for (int flank = 0; flank < flanks; ++flank) {
            const Point3 out = radial(fullTurn * (static_cast<float>(flank) + random.between(-0.2F, 0.2F)) / flanks, 1);
            const Point3 foot = out * random.between(0.43F, 0.52F);
            cut(foot, out + Point3{0, 0, random.between(0.1F, 0.3F)});
        }
        for (int top = 0; top < tops; ++top) {
            const float bearing = fullTurn * (static_cast<float>(top) + random.between(0, 0.6F)) / tops;
            const Point3 out = radial(bearing, top == 0 ? 0.2F : random.between(0.6F, 1.1F));
            cut({0, 0, top == 0 ? 0.92F : 1.05F}, out + Point3{0, 0, 1});
        }
    }

    /// `own` is from the frame of the curve to that of the part.
    void curve(Solid::Curve curve, const Affine& own) {
        solid_.curve = curve;
        solid_.toOwnFrame = own.inverse() * inverse_;
    }

private:
    Solid& solid_;
    Affine frame_;
    Affine inverse_;
};

void carve(Carver& carver, PartShape shape, Point taper, int seed) {
    constexpr Affine upright = Affine::stretching({0.5F, 0.5F, 1});
    switch (shape) {
    case PartShape::Box:
        carver.sides(taper);
        carver.top();
        break;
    case PartShape::Wedge:
        carver.sides({1, 1});
        carver.cut({0.5F, 0, 0}, {1, 0, 1});
        break;
    case PartShape::Ridge: carver.sides({1, 0}); break;
    case PartShape::Cylinder:
    case PartShape::Cone:
    case PartShape::Rod:
        carver.curve(Solid::Curve::Cone, upright);
        carver.top();
        break;
    case PartShape::Dome: carver.curve(Solid::Curve::Ball, upright); break;
    case PartShape::Rock: carver.rock(seed); break;
    case PartShape::Ball:
    case PartShape::Leaves:
        carver.curve(Solid::Curve::Ball, Affine::moving({0, 0, 0.5F}) * Affine::stretching({0.5F, 0.5F, 0.5F}));
        return;
    }
    carver.bottom();
}

} // namespace

void Solid::cutAbove(float heightM) {
    if (heightM < extent.most.z) {
        cut({{0, 0, 1}, heightM});
        extent.most.z = heightM;
    }
}

Point3 Solid::normalAt(Point3 point, std::size_t face) const {
    if (face != curvedFace) {
        return planeStore[face].normal;
    }
    Point3 own = toOwnFrame(point);
    if (curve == Curve::Cone) {
        own.z = (1 - taper) * std::sqrt(own.x * own.x + own.y * own.y);
    }
    return normalised(toOwnFrame.normal(own));
}

float Solid::raggednessAt(Point place) const {
    const Point askew{0.8F * place.x + 0.6F * place.y, 0.8F * place.y - 0.6F * place.x};
    const bool spiky = material.pattern != Pattern::Plain;
    return noiseAt((spiky ? Point{place.x * 9, place.y * 3} : askew * 5) + Point{extent.least.x, extent.least.y} * 3);
}

Solid solidOf(PartShape shape, const Affine& frame, Point taper, const Material& material, int seed) {
    Solid solid{.taper = taper.x, .material = material};
    Carver carver(solid, frame);
    carve(carver, shape, taper, seed);
    solid.ragged =
        shape == PartShape::Leaves || (material.pattern == Pattern::Needles && solid.curve != Solid::Curve::None);
    const Point half{std::max(taper.x, 1.0F) / 2, std::max(taper.y, 1.0F) / 2};
    solid.extent = extentOf(frame, half, solid.ragged || shape == PartShape::Rock ? raggedMargin : 0);
    return solid;
}

Solid boxOf(const Extent& box, const Material& material, const Affine& frame) {
    Solid solid{.material = material};
    for (const Point3 axis : {frame.z, frame.x, frame.y}) {
        solid.cut({axis, dot(axis, frame(box.most))});
        solid.cut({axis * -1, -dot(axis, frame(box.least))});
    }
    for (const Point3 corner : {box.least, box.most, Point3{box.least.x, box.most.y, box.least.z},
                                Point3{box.most.x, box.least.y, box.least.z}}) {
        solid.extent.add(frame(corner));
    }
    return solid;
}

} // namespace lw::ui::battlefield
