#include "battle/replay.hpp"

namespace lw::battle {

std::optional<BattleReplay> BattleReplay::of(const Battle& fought) {
    const std::optional<Battle> start = fought.fromTheStart();
    return start ? std::optional(BattleReplay(*start, fought)) : std::nullopt;
}

std::vector<Event> BattleReplay::seek(Duration moment) {
    if (moment < shown_.elapsed()) {
        shown_ = start_;
        given_ = 0;
    }
    for (;; shown_.tick()) {
        for (; given_ < orders_.size() && orders_[given_].at <= shown_.elapsed(); ++given_) {
            // One can be refused only if the rules have changed since the battle was saved.
            std::ignore = shown_.apply(orders_[given_].order);
        }
        if (shown_.finished() || shown_.elapsed() + tickLength > moment) {
            return shown_.takeEvents();
        }
    }
}

} // namespace lw::battle
