/// A roof that is not flat.
#pragma once

#include "ui/battlefield/terrain/scenery/roof_plan.hpp"

namespace lw::ui::battlefield {

inline constexpr float highestRoofM = 3.8F;

class Roof {
public:
    explicit Roof(RoofPlan plan) : plan_(std::move(plan)) {}
    Roof(const Roof&) = delete;
    Roof& operator=(const Roof&) = delete;
    virtual ~Roof() = default;

    const RoofPlan& plan() const { return plan_; }

    /// The part of it that is over one cell of the ground, which may be only its eaves.
    virtual void addOver(Solids& solids, const Survey& survey, Cell cell) const = 0;
    /// Above the ground.
    virtual float heightAt(Point metres) const = 0;

private:
    RoofPlan plan_;
};

} // namespace lw::ui::battlefield
