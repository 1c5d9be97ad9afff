/// A base's grid of facilities, and the catalogue from which more are built on it.
#pragma once

#include "campaign/estate.hpp"
#include "ui/kit/scroller.hpp"

namespace lw::ui {

class Session;

class FacilityPlan {
public:
    void show(Ui& ui, Rect area, Session& session, const campaign::BaseEstate& base);

private:
    void showCatalogue(Ui& ui, Rect area, const Session& session, const campaign::BaseEstate& base);
    void showBuildingSites(Ui& ui, Rect grid, Session& session, const campaign::BaseEstate& base);

    Ref<rules::FacilityType> building_; ///< What the next click on the grid builds, if anything.
    Scroller scroller_;
};

} // namespace lw::ui
