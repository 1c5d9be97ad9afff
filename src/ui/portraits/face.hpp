/// Shows a portrait.
#pragma once

#include "ui/kit/ui.hpp"
#include "ui/portraits/portrait.hpp"

#include <span>

namespace lw::ui {

inline constexpr float smallFace = 32;
inline constexpr float largeFace = 96;

Sitter sitterOf(const rules::SoldierLooks& looks, rules::ArmourLook armour, std::span<const rules::Scar> scars,
                bool fallen = false);

/// In the largest square at the top left of `area`.
void face(Ui& ui, Rect area, const Sitter& sitter);

} // namespace lw::ui
