/// How one level of the cascade passes over the children that have said that they have no work before the next sweep.
#pragma once

#include "geoscape/common/clock.hpp"

#include <algorithm>
#include <vector>

namespace lw::geoscape {

/// The earliest `nextWork` among the children.
GameTime nextWorkOf(const auto& children, GameTime now) {
    GameTime next = GameTime::max();
    for (auto child = children.begin(); child != children.end() && next > now + tickLength; ++child) {
        next = std::min(next, child->nextWork(now));
    }
    return next;
}

/// It is not saved. Until it is drawn up, and on every sweep, all the children count as busy.
class Agenda {
public:
    /// Asks each child for its `nextWork`. It must be drawn up again, or dropped, when a child is changed from outside.
    void drawUp(const auto& children, GameTime now) {
        until_ = nextBeat(now, sweepPeriod);
        busy_.clear();
        for (auto child = children.begin(); child != children.end(); ++child) {
            if (child->nextWork(now) < until_) {
                busy_.push_back(child - children.begin());
            }
        }
    }

    void drop() { until_ = {}; }
    bool isEmptyAt(GameTime now) const { return now < until_ && busy_.empty(); }

    /// No later than the next sweep.
    GameTime nextWork(const auto& children, GameTime now) const {
        if (now >= until_) {
            return std::min(nextBeat(now, sweepPeriod), nextWorkOf(children, now));
        }
        GameTime next = until_;
        for (auto index = busy_.begin(); index != busy_.end() && next > now + tickLength; ++index) {
            next = std::min(next, children.begin()[*index].nextWork(now));
        }
        return next;
    }

    /// Calls `act` for each busy child, and returns whether any call returned true.
    bool run(auto& children, GameTime now, auto act) const {
        bool any = false;
        if (now >= until_) {
            for (auto& child : children) {
                any = act(child) || any;
            }
        } else {
            for (const std::ptrdiff_t index : busy_) {
                any = act(children.begin()[index]) || any;
            }
        }
        return any;
    }

private:
    GameTime until_;
    std::vector<std::ptrdiff_t> busy_;
};

} // namespace lw::geoscape
