/// What the player should do next: the step towards victory, and whatever is being neglected.
#pragma once

#include "ui/screens/management/management.hpp"

namespace lw::ui {

struct Concern {
    std::string text;
    Destination remedy;
    bool grave = false; ///< It can lose the campaign.

    Colour colour() const { return grave ? palette::danger : palette::warning; }
};

/// The grave ones come first. Those that a delegated desk will see to are left out.
std::vector<Concern> concernsOf(const Management& management);

struct Objective {
    std::string goal;
    std::string how;
    Ref<rules::TopicRule> topic; ///< Nothing if the goal is not to be reached on the research page.
};

Objective objectiveOf(const Management& management);

/// "Rifle ×2 (Carbine instead), Medkit ×1".
std::string listOf(std::span<const campaign::Shortage> shortages);

/// The seats that the base's emptiest transport would leave with, if those who can board it now did.
int emptySeatsAt(const campaign::BaseInventory& base, const campaign::PlayerView& view);

/// The roles to hire so that the base's largest transport can leave full once the recruits on their way have come,
/// starting with those of the wounded.
std::vector<rules::Role> vacanciesAt(const campaign::BaseInventory& base, const campaign::PlayerView& view);

} // namespace lw::ui
