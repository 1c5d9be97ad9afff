/// What a loaded battle must satisfy to be played on: its ids name agents, its places are on the field, and its parts
/// agree. A good checksum shows only that the file is unaltered, not that it is valid.
#pragma once

namespace lw::battle {
class Battle;
}

namespace lw::save {

/// Throws UnfitSave.
void checkBattle(const battle::Battle& battle);

} // namespace lw::save
