/// The neck and shoulders, in fatigues or armour.
#pragma once

#include "rules/battle/looks.hpp"
#include "ui/portraits/features.hpp"
#include "ui/portraits/layer.hpp"

namespace lw::ui::portraits {

inline constexpr Rect bodyExtent{-24, 3, 48, 22};

void paintBody(Layer& layer, const Features& face, rules::ArmourLook armour);

} // namespace lw::ui::portraits
