/// The buttons and keys that step through the levels, or leave the choice to the picture.
#pragma once

#include "ui/battlefield/level_chooser.hpp"
#include "ui/kit/ui.hpp"

namespace lw::ui::battlefield {

class LevelControl {
public:
    Cutaway cutawayFor(const FieldScene& scene);

    /// Puts its buttons at the foot of `column`, unless the field has only one level.
    void show(Ui& ui, Rect column, const FieldScene& scene);

    /// A level that the player has chosen gives way to that of a soldier whom they want to see.
    void reveal(int level);

private:
    LevelChooser chooser_;
    std::optional<int> chosen_; ///< Nothing while it is automatic.
    std::optional<int> highest_;
};

} // namespace lw::ui::battlefield
