/// What a loaded battle must satisfy to be played on: its ids name agents, its places are on the field, and its parts
/// agree. A checksum only shows that a file is as someone wrote it.
#pragma once

namespace lw::battle {
class Battle;
}

namespace lw::save {

/// Throws UnfitSave.
void checkBattle(const battle::Battle& battle);

} // namespace lw::save
