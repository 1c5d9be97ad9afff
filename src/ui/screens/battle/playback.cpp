#include "ui/screens/battle/playback.hpp"

namespace lw::ui::battlefield {
namespace {

std::optional<PauseTrigger> triggerOf(const battle::Happening& what) {
    if (std::holds_alternative<battle::GoImminent>(what)) {
        return PauseTrigger::Go;
    }
    const auto* change = std::get_if<battle::StatusChanged>(&what);
    const bool casualty = change != nullptr && change->side == battle::Faction::Squad &&
                          (change->status == battle::Status::Down || change->status == battle::Status::Dead);
    return casualty ? std::optional(PauseTrigger::Casualty) : std::nullopt;
}

} // namespace

std::vector<battle::Event> Playback::advance(BattleHost& host, Duration elapsed) {
    std::vector<battle::Event> observed;
    if (!pausesOn[PauseTrigger::Contact]) {
        contactDetector_.reset();
    } else if (!contactDetector_) {
        contactDetector_.emplace(host.battle().view());
    }
    banked_ += paused_ || host.battle().finished() ? Duration{} : elapsed * actualSpeed();
    while (banked_ >= battle::tickLength) {
        banked_ -= battle::tickLength;
        for (battle::Event& event : host.advance(battle::tickLength)) {
            if (const auto trigger = triggerOf(event.what); trigger && pausesOn[*trigger]) {
                pauseFor(*trigger);
            }
            observed.push_back(std::move(event));
        }
        if (contactDetector_ && contactDetector_->detects(host.battle().view()) && !paused_) {
            pauseFor(PauseTrigger::Contact);
        }
        if (paused_ || host.battle().finished()) {
            banked_ = {};
        }
    }
    return observed;
}

void Playback::pauseFor(PauseTrigger trigger) {
    pausedBy_ = trigger;
    paused_ = true;
}

void Playback::skip(BattleHost& host) {
    // A held go, or soldiers left standing, would only run out the clock. It is refused if there is nothing to hand
    // back.
    std::ignore = host.give(battle::order::ReturnToLeader{});
    while (!host.battle().finished()) {
        host.advance(10s);
    }
}

void Playback::resume(int speed) {
    paused_ = false;
    speed_ = speed;
    pausedBy_.reset();
}

void Playback::insist(int speed) {
    resume(speed);
    insisted_ = true;
}

void Playback::noteQuiet(bool quiet, Duration now) {
    constexpr Duration patience = 4s;
    insisted_ = insisted_ && (!quiet || quietSince_);
    quietSince_ = quiet ? std::optional(quietSince_.value_or(now)) : std::nullopt;
    hurrying_ = quiet && now - *quietSince_ >= patience;
}

float Playback::tickShare() const {
    return static_cast<float>(inSeconds(banked_) / inSeconds(battle::tickLength));
}

} // namespace lw::ui::battlefield
