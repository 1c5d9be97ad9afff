/// Choosing the place and the name of a new base.
#pragma once

#include "rules/geo/geo_rules.hpp"
#include "ui/kit/widgets/text_field.hpp"
#include "ui/screens/geoscape/errand.hpp"
#include "words/refusals.hpp"

namespace lw::ui {

class Session;

class BasePlacer final : public Errand {
public:
    explicit BasePlacer(Session& session);

    void addTo(GlobeScene& scene) const override;
    Progress show(Ui& ui, Rect column, const GlobeTouch& touch) override;

private:
    void follow(const GlobeTouch& touch);
    Result<> checkPlace(earth::Position place) const;
    std::string advice() const;
    bool takeNaming(Ui& ui, Rect& body);

    Session& session_;
    Ref<rules::FacilityType> radar_; ///< Whose range the ring shows. Nothing if the rules have none to be had.
    std::optional<earth::Position> pointed_;
    std::optional<earth::Position> chosen_;
    std::string suggestion_; ///< The name last offered. Another place offers another, unless the player has typed one.
    TextField name_;
};

/// What `check` says of one more base, wherever it might go.
std::string refusalOfAnotherBase(const Session& session);

} // namespace lw::ui
