#include "ui/screens/battle/playback.hpp"

namespace lw::ui::battlefield {
namespace {

std::optional<Alarm> alarmOf(const battle::Happening& what) {
    if (std::holds_alternative<battle::GoImminent>(what)) {
        return Alarm::Go;
    }
    const auto* change = std::get_if<battle::StatusChanged>(&what);
    const bool casualty = change != nullptr && change->side == battle::Faction::Squad &&
                          (change->status == battle::Status::Down || change->status == battle::Status::Dead);
    return casualty ? std::optional(Alarm::Casualty) : std::nullopt;
}

} // namespace

std::vector<battle::Event> Playback::advance(BattleHost& host, Duration elapsed) {
    std::vector<battle::Event> observed;
    if (!stopsFor[Alarm::Contact]) {
        contactWatch_.reset();
    } else if (!contactWatch_) {
        contactWatch_.emplace(host.battle().view());
    }
    banked_ += paused_ || host.battle().finished() ? Duration{} : elapsed * speed_;
    while (banked_ >= battle::tickLength) {
        banked_ -= battle::tickLength;
        for (battle::Event& event : host.advance(battle::tickLength)) {
            if (!event.observed) {
                continue;
            }
            if (const auto alarm = alarmOf(event.what); alarm && stopsFor[*alarm]) {
                stopFor(*alarm);
            }
            observed.push_back(std::move(event));
        }
        if (contactWatch_ && contactWatch_->notices(host.battle().view()) && !paused_) {
            stopFor(Alarm::Contact);
        }
        if (paused_ || host.battle().finished()) {
            banked_ = {};
        }
    }
    return observed;
}

void Playback::stopFor(Alarm alarm) {
    stoppedFor_ = alarm;
    paused_ = true;
}

void Playback::skip(BattleHost& host) {
    // A held go, or soldiers left standing, would only run out the clock. A refusal means that there are none.
    std::ignore = host.give(battle::order::ReturnToLeader{});
    while (!host.battle().finished()) {
        host.advance(10s);
    }
}

void Playback::resume(int speed) {
    paused_ = false;
    speed_ = speed;
    stoppedFor_.reset();
}

float Playback::tickShare() const {
    return static_cast<float>(inSeconds(banked_) / inSeconds(battle::tickLength));
}

} // namespace lw::ui::battlefield
