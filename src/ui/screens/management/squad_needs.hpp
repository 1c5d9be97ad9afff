/// What a base lacks to send out a full squad: soldiers and gear.
#pragma once

#include "campaign/views/inventory.hpp"
#include "words/text.hpp"

namespace lw::ui {

/// "Rifle ×2 (Carbine instead), Medkit ×1".
Text listOf(std::span<const campaign::Shortage> shortages);

/// The empty seats in the base's emptiest transport, if everyone who can board it now did so.
int emptySeatsAt(const campaign::BaseInventory& base, const campaign::PlayerView& view);

/// The roles to hire so that the base's largest transport can leave full once the recruits on their way have come,
/// starting with those of the wounded.
std::vector<rules::Role> vacanciesAt(const campaign::BaseInventory& base, const campaign::PlayerView& view);

} // namespace lw::ui
