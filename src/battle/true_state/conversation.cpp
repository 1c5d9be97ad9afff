#include "battle/true_state/conversation.hpp"

#include "battle/true_state/perception.hpp"

#include <algorithm>
#include <utility>

namespace lw::battle {
namespace {

constexpr Duration reportPeriod = 1500ms;
constexpr Duration aidCallPeriod = 4s;

/// Everything the agent knows, or only what it has not yet told.
std::vector<EnemyReport> takeNews(Agent& agent, bool everything) {
    std::vector<EnemyReport> news = std::exchange(agent.senses.unreportedBodies, {});
    for (KnownEnemy& contact : agent.senses.contacts()) {
        if (contact.known && (everything || contact.unreported)) {
            news.push_back(contact.last);
        }
        contact.unreported = false;
    }
    return news;
}

void utter(BattleState& world, Agent& agent, Message message) {
    agent.mind.said = {message.signal, message.needsSight, world.now};
    world.record(agent.side == Faction::Squad, SignalSent{agent.id, message.signal, message.needsSight});
    world.signals.send(std::move(message));
}

void tellLeader(BattleState& world, Agent& agent, Signal signal) {
    Message message = compose(signal, agent.side, agent.id, Medium::Radio, world.now);
    message.audience = Audience::Leader;
    message.tasking = agent.mind.tasking;
    message.sightings = takeNews(agent, signal == Signal::Report);
    utter(world, agent, std::move(message));
}

/// One who hopes to be undetected gestures. A leader need tell nobody, and the player hears everything.
void reportContacts(BattleState& world, Agent& agent) {
    Blackboard& board = world.boards[agent.side];
    const bool quiet = agent.side == Faction::Squad && !agent.feelsDetected(world.now) && board.leader != agent.id &&
                       !agent.mind.tasks[Layer::Order].active;
    const Medium aloud = agent.side == Faction::Civilians ? Medium::Voice : Medium::Radio;
    Message message = compose(Signal::Contact, agent.side, agent.id, quiet ? Medium::Gesture : aloud, world.now);
    message.sightings = takeNews(agent, false);
    const bool fresh = std::ranges::any_of(message.sightings, [&](const EnemyReport& sighting) {
        return !sighting.gone &&
               std::ranges::find(board.sightings(), sighting.id, &EnemyReport::id) == board.sightings().end();
    });
    if (fresh && world.now - agent.senses.reportedAt > 3 * callOutLength) {
        agent.senses.reportedAt = world.now;
        utter(world, agent, std::move(message));
    } else if (!message.sightings.empty()) {
        world.signals.send(std::move(message));
    }
}

bool reaches(const BattleState& world, const Message& message, const Agent& hearer) {
    const Agent& sender = world[message.sender];
    return hearer.active() && hearer.side == message.side &&
           within(sender.body.position, hearer.body.position, message.rangeM) &&
           (!message.needsSight || clarityBetween(world.field, hearer, sender) > 0);
}

void hearMessage(Agent& hearer, const Message& message) {
    for (const EnemyReport& sighting : message.sightings) {
        learn(hearer, sighting);
    }
    if (message.tasking) {
        hearer.mind.tasking = *message.tasking;
    }
    hearer.mind.inbox.push_back(message.signal);
}

/// Only those with nothing more pressing to do take up a call-out; the guard of the reply is tried when they think.
void offerReply(Agent& hearer, const Message& message) {
    const auto& replies = hearer.mind.character->replies;
    if (hearer.mind.steering == Layer::Behaviour && hearer.mind.caller == AgentId{} &&
        std::ranges::find(replies, message.signal, &rules::Reply::to) != replies.end()) {
        hearer.mind.answering = message.signal;
        hearer.mind.caller = message.sender;
    }
}

void writeOnBoard(BattleState& world, const Message& message) {
    Blackboard& board = world.boards[message.side];
    const bool knewOfNone = board.sightings().empty();
    for (const EnemyReport& sighting : message.sightings) {
        board.report(sighting);
    }
    if (knewOfNone && !board.sightings().empty() && message.side == Faction::Squad) {
        world.record(true, ContactMade{board.sightings().front().position});
    }
}

void deliverToMates(BattleState& world, const Message& message) {
    bool heard = !message.needsSight;
    for (Agent& hearer : world.agents) {
        // The wounded may bind their own wounds.
        if ((hearer.id != message.sender || message.signal == Signal::Medic) && reaches(world, message, hearer)) {
            hearMessage(hearer, message);
            offerReply(hearer, message);
            heard = true;
        }
    }
    if (heard) {
        writeOnBoard(world, message);
    }
}

} // namespace

void say(BattleState& world, Agent& agent, Signal signal) {
    if (signal == Signal::Ready || signal == Signal::Report || signal == Signal::InPosition) {
        tellLeader(world, agent, signal);
        agent.mind.inbox.push_back(signal);
    } else if (signal < Signal::Contact) {
        agent.mind.inbox.push_back(signal);
    } else if (agent.mind.said.signal != signal || world.now - agent.mind.said.at >= callOutLength) {
        utter(world, agent, compose(signal, agent.side, agent.id, Medium::Voice, world.now));
    }
}

void keepInTouch(BattleState& world, Agent& agent) {
    if (agent.active() && world.isBeatOf(agent, reportPeriod)) {
        reportContacts(world, agent);
    }
    if (agent.body.bleeding && world.isBeatOf(agent, aidCallPeriod)) {
        say(world, agent, agent.active() ? Signal::Medic : Signal::ManDown);
    }
}

void deliverSignals(BattleState& world) {
    for (const Message& message : world.signals.takeDue(world.now)) {
        if (message.audience == Audience::Mates) {
            deliverToMates(world, message);
        } else if (message.audience == Audience::Leader) {
            writeOnBoard(world, message);
            SquadMember& member = world.boards[message.side].member(message.sender);
            member.ready = member.ready ||
                           (member.tasking && message.tasking && member.tasking->serial == message.tasking->serial);
        } else if (Agent& recipient = world[message.recipient]; reaches(world, message, recipient)) {
            hearMessage(recipient, message);
        }
    }
}

} // namespace lw::battle
