/// Choosing the place and the name of a new base.
#pragma once

#include "rules/geo/geo_rules.hpp"
#include "ui/kit/widgets/text_field.hpp"
#include "ui/screens/geoscape/planning_panel.hpp"
#include "words/refusals.hpp"

namespace lw::ui {

class Session;

class BasePlacer final : public PlanningPanel {
public:
    explicit BasePlacer(Session& session);

    void addTo(GlobeScene& scene) const override;
    PlanState show(Ui& ui, Rect column, const GlobeTouch& touch) override;

private:
    void follow(const GlobeTouch& touch);
    campaign::Verdict checkPlace(earth::Position place) const;
    Text advice() const;
    bool takeNaming(Ui& ui, Rect& body);

    Session& session_;
    Ref<rules::FacilityType> radar_; ///< The ring shows its range. Nothing if no radar can be built.
    std::optional<earth::Position> pointed_;
    std::optional<earth::Position> chosen_;
    std::string suggestion_; ///< The name last suggested. It follows the place until the player types another.
    TextField name_;
};

/// Why no more bases can be placed anywhere. Empty if one can.
Text refusalOfAnotherBase(const Session& session);

} // namespace lw::ui
