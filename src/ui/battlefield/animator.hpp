/// Carries each figure smoothly from one state of the battle to the next, since the battle changes a stance or a
/// status within a tick.
#pragma once

#include "ui/battlefield/figures/motion.hpp"
#include "ui/battlefield/scene.hpp"

#include <map>

namespace lw::ui::battlefield {

struct AnimatedFigure {
    Point3 feet;
    Point ahead{1, 0};   ///< The way that it faces.
    Point heading{1, 0}; ///< The way that it last moved.
    Motion motion;
};

class Animator {
public:
    /// A figure that has just come into view starts in its present posture. So do all, once the battle is over.
    void follow(const FieldScene& scene);

    /// Of any figure in the scene that was last followed.
    const AnimatedFigure& operator[](AgentId id) const { return figures_.at(id); }

private:
    std::map<AgentId, AnimatedFigure> figures_;
    float followedAtSeconds_ = 0;
};

} // namespace lw::ui::battlefield
