#include "battle/true_state/conversation.hpp"

#include "battle/true_state/perception.hpp"

#include <algorithm>
#include <utility>

namespace lw::battle {
namespace {

constexpr Duration reportPeriod = 1500ms;
constexpr Duration aidCallPeriod = 4s;

/// Everything the agent knows, or only what it has not yet told.
std::vector<EnemyReport> takeReports(Agent& agent, bool everything) {
    std::vector<EnemyReport> news = std::exchange(agent.senses.unreportedBodies, {});
    for (KnownEnemy& contact : agent.senses.contacts()) {
        if (contact.known && (everything || contact.unreported)) {
            news.push_back(contact.last);
        }
        contact.unreported = false;
    }
    return news;
}

void sayAloud(BattleState& state, Agent& agent, Message message) {
    agent.mind.said = {message.signal, message.needsSight, state.now};
    state.record(agent.side == Faction::Squad, SignalSent{agent.id, message.signal, message.needsSight});
    state.signals.send(std::move(message));
}

void tellLeader(BattleState& state, Agent& agent, Signal signal) {
    Message message = compose(signal, agent.side, agent.id, Medium::Radio, state.now);
    message.audience = Audience::Leader;
    message.tasking = agent.mind.tasking;
    message.sightings = takeReports(agent, signal == Signal::Report);
    sayAloud(state, agent, std::move(message));
}

/// A soldier who is still undetected reports by gesture, except for the Leader and those under the player's orders.
void reportContacts(BattleState& state, Agent& agent) {
    Blackboard& board = state.boards[agent.side];
    const bool quiet = agent.isSoldier() && !agent.feelsDetected(state.now) && board.leader != agent.id &&
                       !agent.mind.tasks[Layer::Order].active;
    const Medium aloud = agent.side == Faction::Civilians ? Medium::Voice : Medium::Radio;
    Message message = compose(Signal::Contact, agent.side, agent.id, quiet ? Medium::Gesture : aloud, state.now);
    message.sightings = takeReports(agent, false);
    const bool fresh = std::ranges::any_of(message.sightings, [&](const EnemyReport& sighting) {
        return !sighting.gone &&
               std::ranges::find(board.sightings(), sighting.id, &EnemyReport::id) == board.sightings().end();
    });
    if (fresh && state.now - agent.senses.reportedAt > 3 * callOutLength) {
        agent.senses.reportedAt = state.now;
        sayAloud(state, agent, std::move(message));
    } else if (!message.sightings.empty()) {
        state.signals.send(std::move(message));
    }
}

bool reaches(const BattleState& state, const Message& message, const Agent& hearer) {
    const Agent& sender = state[message.sender];
    return hearer.active() && hearer.side == message.side &&
           within(sender.body.position, hearer.body.position, message.rangeM) &&
           (!message.needsSight || clarityBetween(state.field, hearer, sender) > 0);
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

/// Only an agent that its behaviour steers takes up a call-out. The reply's guard is tested when it next thinks.
void offerReply(Agent& hearer, const Message& message) {
    if (hearer.mind.steering == Layer::Behaviour && hearer.mind.caller == AgentId{} &&
        hearer.profile.qualities.replyTo(message.signal, *hearer.mind.character, rules::anyGuard)) {
        hearer.mind.answering = message.signal;
        hearer.mind.caller = message.sender;
    }
}

/// An order to see to a mate replaces whatever call-out the hearer was answering.
void takeUpRescue(Agent& hearer, const Message& message) {
    if (isAboutRescue(message.signal) && !hearer.mind.tasks[Layer::Order].active) {
        hearer.mind.answering = message.signal;
        hearer.mind.caller = message.subject;
        hearer.mind.tasks[Layer::Conversation].active = false;
    }
}

void writeOnBoard(BattleState& state, const Message& message) {
    Blackboard& board = state.boards[message.side];
    const bool knewOfNone = board.sightings().empty();
    for (const EnemyReport& sighting : message.sightings) {
        board.report(sighting);
    }
    if (knewOfNone && !board.sightings().empty() && message.side == Faction::Squad) {
        state.record(true, ContactMade{board.sightings().front().position});
    }
}

void deliverToMates(BattleState& state, const Message& message) {
    bool heard = !message.needsSight;
    for (Agent& hearer : state.agents) {
        // The wounded may bind their own wounds.
        if ((hearer.id != message.sender || message.signal == Signal::Medic) && reaches(state, message, hearer)) {
            hearMessage(hearer, message);
            offerReply(hearer, message);
            heard = true;
        }
    }
    if (heard) {
        writeOnBoard(state, message);
    }
}

} // namespace

void say(BattleState& state, Agent& agent, Signal signal) {
    if (signal == Signal::Ready || signal == Signal::Report || signal == Signal::InPosition) {
        tellLeader(state, agent, signal);
        agent.mind.inbox.push_back(signal);
    } else if (signal < Signal::Contact) {
        agent.mind.inbox.push_back(signal);
    } else if (agent.mind.said.signal != signal || state.now - agent.mind.said.at >= callOutLength) {
        sayAloud(state, agent, compose(signal, agent.side, agent.id, Medium::Voice, state.now));
    }
}

void sendReports(BattleState& state, Agent& agent) {
    if (agent.active() && state.isDueFor(agent, reportPeriod)) {
        reportContacts(state, agent);
    }
    if (agent.body.bleeding && state.isDueFor(agent, aidCallPeriod)) {
        say(state, agent, agent.active() ? Signal::Medic : Signal::ManDown);
    }
}

void deliverSignals(BattleState& state) {
    for (const Message& message : state.signals.takeDue(state.now)) {
        if (message.audience == Audience::Mates) {
            deliverToMates(state, message);
        } else if (message.audience == Audience::Leader) {
            writeOnBoard(state, message);
            SquadMember& member = state.boards[message.side].member(message.sender);
            member.ready = member.ready ||
                           (member.tasking && message.tasking && member.tasking->serial == message.tasking->serial);
        } else if (Agent& recipient = state[message.recipient]; reaches(state, message, recipient)) {
            hearMessage(recipient, message);
            takeUpRescue(recipient, message);
        }
    }
}

} // namespace lw::battle
