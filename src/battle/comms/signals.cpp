#include "battle/comms/signals.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

int priorityOf(Signal signal) {
    switch (signal) {
    case Signal::Contact:
    case Signal::Report: return 3;
    case Signal::Medic:
    case Signal::ManDown:
    case Signal::Rescue:
    case Signal::Screen: return 2;
    case Signal::Reloading:
    case Signal::Moving:
    case Signal::Covering: return 0;
    default: return 1;
    }
}

} // namespace

Message compose(Signal signal, Faction side, AgentId sender, Medium medium, Duration now) {
    Message message{.signal = signal, .side = side, .sender = sender, .priority = priorityOf(signal)};
    switch (medium) {
    case Medium::Gesture:
        message.rangeM = 25;
        message.needsSight = true;
        message.due = now + 600ms;
        break;
    case Medium::Voice:
        message.rangeM = 30;
        message.due = now + 200ms;
        break;
    case Medium::Radio:
        message.rangeM = 500;
        message.due = now + 400ms;
        break;
    }
    return message;
}

void SignalQueue::send(Message message) {
    const auto isOrder = [](const Message& each) { return each.tasking && each.audience == Audience::Recipient; };
    if (isOrder(message)) {
        std::erase_if(pending_, [&](const Message& earlier) {
            return isOrder(earlier) && earlier.recipient == message.recipient && earlier.due > message.due;
        });
    }
    pending_.push_back(std::move(message));
}

std::vector<Message> SignalQueue::takeDue(Duration now) {
    std::vector<Message> due;
    for (auto message = pending_.begin(); message != pending_.end();) {
        if (message->due > now) {
            ++message;
            continue;
        }
        const auto place = std::ranges::upper_bound(due, message->priority, std::greater{}, &Message::priority);
        due.insert(place, std::move(*message));
        message = pending_.erase(message);
    }
    return due;
}

} // namespace lw::battle
