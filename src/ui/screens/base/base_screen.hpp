/// One base from the inside: its facilities, its aircraft and its soldiers. Time stands still while it is open.
#pragma once

#include "campaign/estate.hpp"
#include "ui/kit/scroller.hpp"
#include "ui/screens/base/facility_plan.hpp"

namespace lw::ui {

class BaseScreen final : public Screen {
public:
    BaseScreen(Session& session, geoscape::BaseId base) : session_(session), base_(base) {}
    void show(Ui& ui) override;

private:
    void showTopBar(Ui& ui);
    void showAircraft(Ui& ui, Rect area, const campaign::BaseEstate& base);
    void showSoldiers(Ui& ui, Rect area, const campaign::BaseEstate& base);

    Session& session_;
    geoscape::BaseId base_;
    FacilityPlan plan_;
    Scroller aircraft_;
    Scroller soldiers_;
};

} // namespace lw::ui
