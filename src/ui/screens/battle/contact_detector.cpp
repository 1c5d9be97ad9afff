#include "ui/screens/battle/contact_detector.hpp"

#include <algorithm>
#include <utility>

namespace lw::ui::battlefield {

bool ContactDetector::detects(const battle::BattleView& view) {
    // Without it, a fight would pause for every alien that joined in.
    constexpr Duration lull = 10s;
    const bool wasQuiet = !lastSight_ || view.elapsed - *lastSight_ >= lull;
    bool seesAny = false;
    bool seesNew = false;
    for (const battle::AgentView& other : view.others) {
        if (other.side != battle::Faction::Aliens || other.status != battle::Status::Active) {
            continue;
        }
        seesAny = true;
        lastSight_ = view.elapsed;
        if (std::ranges::count(seen_, other.id) == 0) {
            seesNew = true;
            seen_.push_back(other.id);
        }
    }
    const bool knowsOfAny = seesAny || !view.lastKnown.empty();
    const bool knewOfAny = std::exchange(knewOfAny_, knowsOfAny);
    return (knowsOfAny && !knewOfAny) || (seesNew && wasQuiet);
}

} // namespace lw::ui::battlefield
