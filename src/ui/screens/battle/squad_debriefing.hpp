/// The people's side of a debriefing: the battle's moments, what became of each soldier, and the choice of perks.
#pragma once

#include "ui/battlefield/scene.hpp"
#include "ui/kit/ui.hpp"
#include "ui/screens/common/battle_host.hpp"

namespace lw::ui::battlefield {

class SquadDebriefing {
public:
    /// Takes what it needs from the top of `area`.
    void take(Ui& ui, Rect& area, BattleHost& host, const FieldScene& scene, const geoscape::Spoils& spoils);

private:
    void takePerks(Ui& ui, Rect& area, BattleHost& host, const geoscape::Spoils::Survivor& survivor);

    std::map<std::pair<geoscape::SoldierId, int>, Ref<rules::PerkRule>> chosen_; ///< By soldier and promotion.
};

} // namespace lw::ui::battlefield
