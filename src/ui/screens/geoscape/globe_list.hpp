/// The list of everything on the globe: contacts, sites, aircraft and bases.
#pragma once

#include "ui/kit/widgets/scroller.hpp"
#include "ui/screens/geoscape/selection.hpp"

namespace lw::ui {

class GlobeList {
public:
    /// At the top of `area`, and no taller than it needs to be. Returns what was clicked.
    std::optional<Selection> show(Ui& ui, Rect area, const campaign::PlayerView& view, const Selection& selection);

    /// For the guide, which points only at contacts and sites.
    static std::optional<ControlId> idOfRow(const Selection& subject);

private:
    Scroller scroller_;
};

} // namespace lw::ui
