/// What a campaign holds, as lines of text. Each sample save has them beside it, written by the release that made it,
/// and every later release must read the same out of the save. So the wording of a line can never change.
#pragma once

#include <string>
#include <vector>

namespace lw::game {
class Game;
}

namespace lw::samples {

/// Ids and saved quantities only: nothing that retuning the rules would change.
std::vector<std::string> knownValuesOf(const game::Game& game);

} // namespace lw::samples
