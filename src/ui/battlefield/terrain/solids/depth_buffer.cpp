#include "ui/battlefield/terrain/solids/depth_buffer.hpp"

namespace lw::ui::battlefield {
namespace {

/// The stretch of each sample's ray that is inside a solid, in heights above the solid's middle.
struct Crossing {
    Samples low = Samples{} - Extent::far;
    Samples high = Samples{} + Extent::far;
    SampleIds face{};

    void endAt(Samples height, std::int32_t by) {
        face = height < high ? SampleIds{} + by : face;
        high = lesser(height, high);
    }
};

/// A solid's planes, as heights that depend on the place in the picture, in metres from the solid's middle.
class PlaneCrosser {
public:
    PlaneCrosser(const Solid& solid, Point3 ray) {
        constexpr float edgeOn = 1e-4F;
        std::int32_t face = 0;
        for (const Plane& plane : solid.planes()) {
            const float facing = dot(plane.normal, ray);
            const float per = 1 / (std::abs(facing) < edgeOn ? -edgeOn : facing);
            Slope& slope = per > 0 ? fronts_[frontCount_++] : backs_[backCount_++];
            slope = {Samples{} + (plane.offset - dot(plane.normal, solid.extent.centre())) * per,
                     Samples{} - plane.normal.x * per, Samples{} - plane.normal.y * per, Samples{}, face++};
        }
    }

    void startRow(Samples down) {
        for (const std::span<Slope> slopes :
             {std::span(fronts_).first(frontCount_), std::span(backs_).first(backCount_)}) {
            for (Slope& slope : slopes) {
                slope.inRow = slope.atMiddle + slope.perDown * down;
            }
        }
    }

    void cross(Crossing& crossing, Samples across) const {
        for (const Slope& slope : std::span(fronts_).first(frontCount_)) {
            crossing.endAt(slope.inRow + slope.perAcross * across, slope.face);
        }
        for (const Slope& slope : std::span(backs_).first(backCount_)) {
            crossing.low = greater(crossing.low, slope.inRow + slope.perAcross * across);
        }
    }

private:
    struct Slope {
        Samples atMiddle;
        Samples perAcross;
        Samples perDown;
        Samples inRow;
        std::int32_t face;
    };

    std::array<Slope, Solid::mostPlanes> fronts_{};
    std::array<Slope, Solid::mostPlanes> backs_{};
    std::size_t frontCount_ = 0;
    std::size_t backCount_ = 0;
};

/// Narrows a crossing to where a t^2 + 2 b t + c is negative. If that is two stretches, `rising` picks the upper.
inline void crossQuadric(Crossing& crossing, float a, Samples b, Samples c, bool rising) {
    const Samples square = b * b - a * c;
    const Samples held = greater(square, Samples{});
    const Samples reach =
        Samples{std::sqrt(held[0]), std::sqrt(held[1]), std::sqrt(held[2]), std::sqrt(held[3])} * (1 / std::abs(a));
    const Samples middle = b * (-1 / a);
    if (a > 0) {
        crossing.low = square < 0 ? Samples{} + Extent::far : greater(crossing.low, middle - reach);
        crossing.endAt(middle + reach, Solid::curvedFace);
    } else if (rising) {
        crossing.low = greater(crossing.low, middle + reach);
    } else {
        crossing.endAt(middle - reach, Solid::curvedFace);
    }
}

class CurveCrosser {
public:
    CurveCrosser(const Solid& solid, Point3 ray)
        : frame_(solid.toOwnFrame), middle_(frame_(solid.extent.centre())), ray_(frame_.vector(ray)),
          widening_(solid.taper - 1) {}

    /// `swell` is added to the radius.
    template <Solid::Curve Shape>
    void cross(Crossing& crossing, Samples across, Samples down, float swell) const {
        const Samples x = middle_.x + frame_.x.x * across + frame_.y.x * down;
        const Samples y = middle_.y + frame_.x.y * across + frame_.y.y * down;
        const Samples z = middle_.z + frame_.x.z * across + frame_.y.z * down;
        if constexpr (Shape == Solid::Curve::Ball) {
            crossQuadric(crossing, dot(ray_, ray_), x * ray_.x + y * ray_.y + z * ray_.z,
                         x * x + y * y + z * z - (1 + swell) * (1 + swell), false);
        } else {
            const Samples radius = (1 + widening_ * z) * (1 + swell);
            const float growth = widening_ * ray_.z * (1 + swell);
            const float a = ray_.x * ray_.x + ray_.y * ray_.y - growth * growth;
            crossQuadric(crossing, std::abs(a) < 1e-4F ? 1e-4F : a, x * ray_.x + y * ray_.y - radius * growth,
                         x * x + y * y - radius * radius, growth > 0);
        }
    }

private:
    Affine frame_;
    Point3 middle_;
    Point3 ray_;
    float widening_;
};

} // namespace

DepthBuffer::DepthBuffer(PixelBox box, FieldProjection projection)
    : box_(box), projection_(projection), depths_(box.right - box.left, box.bottom - box.top) {}

void DepthBuffer::draw(const Solid& solid) {
    const PixelBox box = pixelsUnder(solid.extent.seenBy(projection_)).within(box_);
    if (isEmpty(box)) {
        return;
    }
    solids_.push_back(&solid);
    switch (solid.curve) {
    case Solid::Curve::None: drawIn<Solid::Curve::None>(box, solid); break;
    case Solid::Curve::Ball: drawIn<Solid::Curve::Ball>(box, solid); break;
    case Solid::Curve::Cone: drawIn<Solid::Curve::Cone>(box, solid); break;
    }
}

template <Solid::Curve Shape>
void DepthBuffer::drawIn(PixelBox box, const Solid& solid) {
    constexpr float raggedSwell = 0.46F;
    const Point3 ray{-projection_.rise.x, -projection_.rise.y, 1};
    PlaneCrosser planes(solid, ray);
    const CurveCrosser curve(solid, ray);
    const Point3 middle = solid.extent.centre();
    const Point seenAt = FieldProjection{{}, 1, projection_.rise}(middle);
    const float perPixel = 1 / projection_.perMetre;
    const auto firstId = static_cast<std::int32_t>(solids_.size()) * facesInSolid;
    // Wire mesh is seen through, since it covers only one sample of each pixel.
    const SampleIds covered = solid.material.pattern == Pattern::Mesh ? SampleIds{0, 0, 0, -1} : SampleIds{} - 1;
    for (int y = box.top; y < box.bottom; ++y) {
        const float southM = (static_cast<float>(y) - projection_.origin.y) * perPixel;
        const Samples down = sampleY * perPixel + (southM - seenAt.y);
        planes.startRow(down);
        Depths* row = depths_.row(y - box_.top);
        for (int x = box.left; x < box.right; ++x) {
            const float eastM = (static_cast<float>(x) - projection_.origin.x) * perPixel;
            const Samples across = sampleX * perPixel + (eastM - seenAt.x);
            Crossing crossing;
            planes.cross(crossing, across);
            if constexpr (Shape != Solid::Curve::None) {
                const float swell = solid.ragged ? raggedSwell * (solid.raggednessAt({eastM, southM}) - 0.5F) : 0;
                curve.cross<Shape>(crossing, across, down, swell);
            }
            Depths& depths = row[x - box_.left];
            const Samples height = crossing.high + middle.z;
            const SampleIds nearer = (crossing.low <= crossing.high) & (height > depths.heights) & covered;
            depths.heights = nearer ? height : depths.heights;
            depths.faces = nearer ? crossing.face + firstId : depths.faces;
        }
    }
}

} // namespace lw::ui::battlefield
