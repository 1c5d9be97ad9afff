/// The candidates, side by side. The most promising for the role is chosen until the player picks another.
#pragma once

#include "ui/kit/widgets/dialog.hpp"
#include "ui/kit/widgets/scroller.hpp"
#include "ui/screens/management/management.hpp"

namespace lw::ui {

class HiringDialog final : public Dialog {
public:
    explicit HiringDialog(Management& management) : management_(management) {}
    void show(Ui& ui) override;

private:
    void takeRoles(Ui& ui, Rect& area);
    /// True when it is clicked.
    bool showCandidate(Ui& ui, Rect area, const campaign::PersonView& candidate, bool chosen) const;

    Management& management_;
    rules::Role role_ = rules::Role::Leader;
    std::optional<geoscape::SoldierId> picked_;
    Scroller candidates_;
};

} // namespace lw::ui
