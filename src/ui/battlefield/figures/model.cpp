#include "ui/battlefield/figures/model.hpp"

#include "ui/battlefield/art/pixels.hpp"

namespace lw::ui::battlefield {

Model biped(const Pose& pose, const BodyShape& shape) {
    constexpr std::size_t usualParts = 40;
    const float girth = shape.girth;
    Model model;
    model.reserve(usualParts);
    model.push_back({pose.hips + pose.up() * 0.06F, pose.chest - pose.up() * 0.1F, 0.16F * girth, shape.body});
    model.push_back(ballAt(pose.head, shape.headM, shape.head));
    for (std::size_t i = 0; i < 2; ++i) {
        const Point3 shoulder = pose.chest + pose.across * (0.19F * bothSides[i] * girth);
        const Point3 elbow = pose.elbow(i, shoulder);
        const Point3 knee = pose.knee(i);
        model.insert(model.end(),
                     {{pose.hips + Point3{0, 0.085F * bothSides[i] * girth}, knee, 0.085F * girth, shape.limbs},
                      {knee, pose.feet[i], 0.068F * girth, lit(shape.limbs, 0.78F)},
                      {shoulder, elbow, 0.058F * girth, shape.limbs},
                      {elbow, pose.hands[i], 0.05F * girth, lit(shape.limbs, 1.08F)},
                      ballAt(shoulder + pose.up() * 0.02F, shape.shoulderM * girth, shape.shoulders)});
    }
    return model;
}

} // namespace lw::ui::battlefield
