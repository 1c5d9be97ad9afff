/// The craft that are in the air, and when anything else will next need a tick. Until then a tick has only those craft
/// to move, and with none of them there is no tick to run.
#pragma once

#include "geoscape/theatre/theatre.hpp"

namespace lw::geoscape {

/// It points into the theatre, so it must be surveyed again whenever a craft comes, goes or enters a state.
class Traffic {
public:
    /// `settled` says that the theatre is as a tick left it, with nothing for the next to clear up.
    void survey(Theatre& theatre, bool settled);
    void forget() { known_ = false; }
    bool isKnown() const { return known_; }

    /// The ticks before it would change nothing.
    GameTime nextBusyTick(GameTime now) const;

    /// Whether the tick at this time has more to do than move what is in the air.
    bool needsEveryStage(GameTime time) const { return time >= quietUntil_; }

    /// Moves them for one tick, under the aliens' eyes. Returns whether one entered a state.
    bool move(Theatre& theatre) const;

    /// Raises their events. Returns whether one entered a state.
    bool sense(Theatre& theatre) const;

private:
    struct Aircraft {
        HumanBase* base = nullptr;
        Craft* craft = nullptr;
    };

    /// Notes what it will need and when. Returns whether it is in the air.
    bool note(const Craft& craft, GameTime now);

    std::vector<Aircraft> aircraft_;
    std::vector<Craft*> ufos_;
    GameTime wakesAt_;    ///< The next sweep, or the first tick before it that a craft on the ground waits for.
    GameTime quietUntil_; ///< No later than `wakesAt_`.
    bool known_ = false;
};

} // namespace lw::geoscape
