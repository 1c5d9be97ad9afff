#include "game/recording.hpp"

#include <fmt/format.h>

namespace lw::game {
namespace {

/// Stops short if the campaign can go no further.
void runUntil(campaign::Campaign& campaign, const campaign::Moment& goal) {
    while (campaign.moment() < goal && campaign.isRunning()) {
        const campaign::Moment before = campaign.moment();
        campaign.update(campaign.battle() ? battle::tickLength : goal.time - before.time, goal.time);
        campaign.takeNotices();
        campaign.takeAlienEvents();
        campaign.takeBattleEvents();
        if (campaign.moment() == before) {
            return;
        }
    }
}

Result<> reenact(const Recording::RecordedEvent& entry, campaign::Campaign& campaign, Hasher hasher) {
    runUntil(campaign, entry.moment);
    if (campaign.moment() != entry.moment) {
        return fail("the campaign does not reach that moment");
    }
    if (const auto* command = std::get_if<campaign::Command>(&entry.what)) {
        return campaign.apply(*command).map_error(
            [](const campaign::Refusal& /*why*/) { return Error{"a command is refused"}; });
    }
    const StateHash recorded = std::get<StateHash>(entry.what);
    const StateHash replayed = hasher(campaign);
    return replayed == recorded ? Result<>()
                                : fail(fmt::format("the hash is {:016x}, not {:016x}", replayed.value, recorded.value));
}

} // namespace

Result<StateHash> replay(const Recording& recording, campaign::Campaign& campaign, Hasher hasher) {
    for (const Recording::RecordedEvent& entry : recording.entries) {
        if (const Result<> same = reenact(entry, campaign, hasher); !same) {
            return fail(fmt::format("the replay differs on day {:.2f}: {}",
                                    inDays(entry.moment.time - campaign.theatre().overmind.startedAt()),
                                    same.error().cause));
        }
    }
    return hasher(campaign);
}

} // namespace lw::game
