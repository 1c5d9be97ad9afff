/// A plan that the player is making on the globe and in the column beside it. The clock stops until it is finished.
#pragma once

#include "ui/globe/globe.hpp"

namespace lw::ui {

enum class PlanState : std::uint8_t { Ongoing, Cancelled, BasePlaced, RusePlayed, Launched };

class PlanningPanel {
public:
    virtual ~PlanningPanel() = default;

    virtual void addTo(GlobeScene& scene) const = 0;
    virtual PlanState show(Ui& ui, Rect column, const GlobeTouch& touch) = 0;
};

} // namespace lw::ui
