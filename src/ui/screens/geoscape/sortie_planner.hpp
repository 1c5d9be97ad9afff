/// The launch dialog: who flies to a target, by which way and under what orders, with a forecast.
#pragma once

#include "ui/kit/widgets/scroller.hpp"
#include "ui/screens/geoscape/planning_panel.hpp"
#include "ui/screens/geoscape/sortie.hpp"

namespace lw::ui {

class Session;

class SortiePlanner final : public PlanningPanel {
public:
    /// It opens with the aircraft chosen that would get there first.
    SortiePlanner(Session& session, const Selection& target);

    void addTo(GlobeScene& scene) const override;
    PlanState show(Ui& ui, Rect column, const GlobeTouch& touch) override;

private:
    /// The wing must not be empty.
    campaign::Command commandFor(const Wing& wing) const;
    std::vector<const campaign::AircraftView*> candidates() const;
    bool takesWaypoints() const;

    void takeCandidate(Ui& ui, Rect& rest, const campaign::AircraftView& aircraft);
    void takeEngagement(Ui& ui, Rect& body);
    /// Those that the chosen transport could load, if it is bound for a site.
    std::vector<Ref<rules::ItemRule>> vehiclesAtHand() const;
    void takeVehicle(Ui& ui, Rect& body, Ref<rules::ItemRule> vehicle);
    void takeSquad(Ui& ui, Rect& body, const campaign::Forecast& forecast);
    bool isRisky(const std::optional<campaign::Forecast>& forecast) const;
    Text warningFor(const campaign::Forecast& forecast) const;
    Text refusal() const;

    /// What stands above the launch button: the refusal, a warning, or how to add waypoints.
    std::pair<Text, Colour> note(const std::optional<campaign::Forecast>& forecast) const;

    Session& session_;
    Selection target_;
    Text title_;
    Wing wing_;
    campaign::Waypoints via_;
    std::vector<Ref<rules::ItemRule>> vehicles_;
    std::vector<geoscape::SoldierId> squad_; ///< Empty unless the player has chosen.
    geoscape::Engagement engagement_ = geoscape::Engagement::AtOnce;
    Scroller scroller_;
};

} // namespace lw::ui
