/// Chooses the level at which each structure is cut open, so that the action can be seen.
#pragma once

#include "ui/battlefield/scene.hpp"

#include <map>

namespace lw::ui::battlefield {

/// A structure opens at the level of a selected soldier who is in it or on it, or else where most of the squad and the
/// enemies in sight are, or else at the level of someone whom it hides. Only a change of selection is answered at
/// once: anything else must last a moment, so that the picture does not flicker.
class LevelChooser {
public:
    Cutaway choose(const FieldScene& scene);

private:
    struct Opening {
        int level = Cutaway::whole;
        int wanted = Cutaway::whole;
        float wantedForSeconds = 0; ///< Of the player's time.
    };

    std::map<std::uint8_t, Opening> openings_; ///< By structure.
    std::optional<float> choseAtSeconds_;
};

/// The highest level that has a floor or a roof.
int highestLevelOf(const battle::Field& field);

} // namespace lw::ui::battlefield
