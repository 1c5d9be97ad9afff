/// The launch dialog: who flies to a target, by which way and under what orders, with how it should go.
#pragma once

#include "ui/kit/widgets/scroller.hpp"
#include "ui/screens/geoscape/errand.hpp"
#include "ui/screens/geoscape/sortie.hpp"

namespace lw::ui {

class Session;

class SortiePlanner final : public Errand {
public:
    /// It opens with the aircraft chosen that would get there first.
    SortiePlanner(Session& session, const Selection& target);

    void addTo(GlobeScene& scene) const override;
    Progress show(Ui& ui, Rect column, const GlobeTouch& touch) override;

private:
    /// The wing must not be empty.
    campaign::Command commandFor(const Wing& wing) const;
    std::vector<const campaign::AircraftView*> candidates() const;
    bool takesWaypoints() const;

    void takeCandidate(Ui& ui, Rect& rest, const campaign::AircraftView& aircraft);
    void takeEngagement(Ui& ui, Rect& body);
    bool isRash(const std::optional<campaign::Forecast>& forecast) const;
    std::string warningFor(const campaign::Forecast& forecast) const;

    Session& session_;
    Selection target_;
    std::string verb_;
    Wing wing_;
    campaign::Waypoints via_;
    geoscape::Engagement engagement_ = geoscape::Engagement::AtOnce;
    Scroller scroller_;
};

} // namespace lw::ui
