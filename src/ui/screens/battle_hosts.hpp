/// Connects the battle screen to what is being played.
#pragma once

#include "ui/screens/common/battle_host.hpp"

#include <memory>

namespace lw::ui {

class Session;

/// For the session's scenario, or else for its campaign's battle.
std::unique_ptr<BattleHost> hostFor(Session& session);

} // namespace lw::ui
