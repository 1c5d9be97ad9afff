/// The research tree as the player knows it, and the reports of what has been found.
#pragma once

#include "geoscape/common/records.hpp"

#include <map>

namespace lw::campaign {

/// A topic is `Hidden` until its specimen, and those of all that it needs, have been seen. A `Locked` one waits for
/// another topic, and a `Lacking` one for its specimen. Both can be queued. A `Forgone` one is ruled out by a rival.
enum class TopicStatus : std::uint8_t { Hidden, Locked, Lacking, Open, Known, Forgone };

struct TopicView {
    Ref<rules::TopicRule> topic;
    TopicStatus status{};
    double done = 0; ///< The share of its work.
};

struct QueuedTopic {
    Ref<rules::TopicRule> topic;
    std::optional<GameTime> finishes; ///< At the present pace. Nothing if it lacks a specimen or scientists.
};

struct Science {
    std::vector<TopicView> topics;                ///< All, in the order of the rules.
    std::vector<QueuedTopic> queue;               ///< The scientists of every base work on the first that is open.
    std::vector<geoscape::Discovery> discoveries; ///< Oldest first.
    std::vector<Ref<rules::ItemRule>> seen;       ///< What has ever been salvaged or captured.
    std::vector<Ref<rules::CraftType>> ufosSeen;
    std::map<std::string, int> ufosDowned; ///< By the id of the type.
    Ref<rules::GradeRule> gradeMet;        ///< Of the aliens in the last battle. May be nothing.
    double pace = 0;                       ///< In scientists, after benches, neighbours and bonuses.

    /// The next step to the final assault, even if it is hidden. Nothing once that is open.
    Ref<rules::TopicRule> objective;

    /// True of a reference to nothing, as for a facility that needs no research.
    bool knows(Ref<rules::TopicRule> topic) const;
    TopicStatus statusOf(Ref<rules::TopicRule> topic) const;
};

} // namespace lw::campaign
