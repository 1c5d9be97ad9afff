/// Choosing where a ruse is played.
#pragma once

#include "rules/geo/intelligence_rules.hpp"
#include "ui/screens/geoscape/planning_panel.hpp"

namespace lw::ui {

class Session;

class RusePlacer final : public PlanningPanel {
public:
    RusePlacer(Session& session, const rules::RuseRule& ruse);

    void addTo(GlobeScene& scene) const override;
    PlanState show(Ui& ui, Rect column, const GlobeTouch& touch) override;

private:
    /// For a ruse that is played at a base, the nearest one.
    void choose(earth::Position place);

    Session& session_;
    const rules::RuseRule& ruse_;
    std::optional<earth::Position> chosen_;
};

} // namespace lw::ui
