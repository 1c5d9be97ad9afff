/// Paints a soldier's head and shoulders from their looks.
#pragma once

#include "core/names.hpp"
#include "rules/battle/looks.hpp"
#include "rules/common/soldier_looks.hpp"
#include "ui/kit/paint/image.hpp"

namespace lw::ui {

/// All that a portrait shows.
struct Sitter {
    rules::SoldierLooks looks;
    rules::ArmourLook armour;
    PerEnum<rules::Scar, bool> scars;
    bool fallen = false; ///< The picture is then without colour.

    friend bool operator==(const Sitter& a, const Sitter& b) {
        return a.looks == b.looks && a.armour == b.armour && a.scars.values == b.scars.values && a.fallen == b.fallen;
    }
};

/// A square picture. A small one is framed closer, so that the face can still be told.
Image paintPortrait(const Sitter& sitter, int sidePixels, bool closeUp);

} // namespace lw::ui
