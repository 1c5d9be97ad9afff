/// A battle that is fought again from its start and its orders, to any moment, forwards or back.
#pragma once

#include "battle/battle.hpp"

namespace lw::battle {

class BattleReplay {
public:
    /// Nothing if the battle does not know how it began.
    static std::optional<BattleReplay> of(const Battle& fought);

    /// It keeps its address.
    const Battle& battle() const { return shown_; }
    Duration length() const { return length_; }

    /// Runs on to a moment, from the start if that is past. Returns what the squad observed on the way.
    std::vector<Event> seek(Duration moment);

private:
    BattleReplay(const Battle& start, const Battle& fought)
        : start_(start), shown_(start), orders_(fought.orders()), length_(fought.elapsed()) {}

    Battle start_;
    Battle shown_;
    std::vector<TimedOrder> orders_;
    std::size_t given_ = 0;
    Duration length_;
};

} // namespace lw::battle
