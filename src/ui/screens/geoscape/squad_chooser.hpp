/// The faces of a squad in the launch dialog, and the dialog in which it is changed.
#pragma once

#include "campaign/console.hpp"
#include "ui/kit/widgets/dialog.hpp"
#include "ui/kit/widgets/table.hpp"

namespace lw::ui {

inline constexpr float squadStripHeight = 44;

/// Takes a row of faces from the top of `area`. True when it is clicked.
bool takeSquadStrip(Ui& ui, Rect& area, std::span<const geoscape::SoldierId> squad, const campaign::People& people,
                    const Text& refusal);

class SquadChooser final : public Dialog {
public:
    /// It opens with the `present` squad. On Done it sets `chosen`, which is left empty for the base to pick.
    SquadChooser(campaign::BaseInventory base, campaign::People people, std::vector<geoscape::SoldierId> present,
                 int seats, std::vector<geoscape::SoldierId>& chosen);
    void show(Ui& ui) override;

private:
    TableRow rowOf(Ui& ui, const campaign::SoldierView& soldier) const;
    Text refusal() const;

    campaign::BaseInventory base_;
    campaign::People people_;
    std::vector<geoscape::SoldierId> squad_;
    int seats_;
    std::vector<geoscape::SoldierId>& chosen_;
    Table table_;
};

} // namespace lw::ui
