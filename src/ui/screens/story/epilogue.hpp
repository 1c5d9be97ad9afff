/// How a campaign ended, and what became of its blocs, its Wardens and its soldiers.
#pragma once

#include "campaign/views/player_view.hpp"
#include "ui/screens/story/scenes.hpp"

namespace lw::ui {

class Session;

Scene endingOf(const campaign::PlayerView& view);

/// It begins with the ending.
std::vector<Scene> epilogueOf(const Session& session);

} // namespace lw::ui
