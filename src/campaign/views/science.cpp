#include "campaign/views/viewing.hpp"
#include "geoscape/theatre/labour.hpp"

namespace lw::campaign {
namespace {

using geoscape::Theatre;
using Topic = Ref<rules::TopicRule>;

TopicStatus statusOfTopic(const Theatre& theatre, Topic topic, const geoscape::Stores& holdings) {
    if (theatre.research.knows(topic)) {
        return TopicStatus::Known;
    }
    if (!isRevealed(theatre, topic)) {
        return TopicStatus::Hidden;
    }
    if (!theatre.research.knowsAllThatIsNeededFor(topic)) {
        return TopicStatus::Locked;
    }
    return theatre.research.isOpen(topic, holdings) ? TopicStatus::Open : TopicStatus::Lacking;
}

/// Plays the queue out on a copy, so that the dates allow for what each topic unlocks, uses up and speeds.
std::vector<QueuedTopic> datedQueue(const Theatre& theatre, geoscape::Stores holdings) {
    std::vector<QueuedTopic> queue;
    for (const Topic topic : theatre.research.queue()) {
        queue.push_back({topic});
    }
    geoscape::Research plan = theatre.research;
    GameTime from = theatre.now();
    Duration spare{};
    for (Topic topic = plan.next(holdings); topic; topic = plan.next(holdings)) {
        if (plan.wantsSpecimen(topic)) {
            holdings.take(*topic->specimen);
        }
        const Duration hourly = hourlyResearch(theatre, plan);
        if (hourly <= Duration::zero()) {
            break;
        }
        // What is left of the hour in which one topic ends goes to the next.
        spare -= plan.workLeft(topic);
        if (spare < Duration::zero()) {
            from = *geoscape::finishingTime(from, -spare, hourly);
            spare = (hourly + spare % hourly) % hourly;
        }
        std::ranges::find(queue, topic, &QueuedTopic::topic)->finishes = from;
        plan.learn({topic});
    }
    return queue;
}

/// Goes down from the ending, by the first need that is not known, to a topic that waits for no other.
Topic objectiveOf(const Theatre& theatre) {
    const auto& topics = theatre.rules->topics;
    const auto isOpenDoor = [&](const rules::TopicRule& topic) {
        return topic.opensFinale && theatre.research.knows(topic);
    };
    if (std::ranges::any_of(topics, isOpenDoor)) {
        return {};
    }
    Topic step = *std::ranges::find(topics, true, &rules::TopicRule::opensFinale);
    while (!theatre.research.knowsAllThatIsNeededFor(step)) {
        step = *std::ranges::find_if(step->needs, [&](Topic needed) { return !theatre.research.knows(needed); });
    }
    return step;
}

std::string withFacts(std::string_view text, const PerEnum<rules::Fact, std::string>& facts) {
    std::string told;
    for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{')) {
        const std::size_t close = text.find('}', open);
        told.append(text.substr(0, open))
            .append(facts[parseName<rules::Fact>(text.substr(open + 1, close - open - 1)).value()]);
        text.remove_prefix(close + 1);
    }
    return told.append(text);
}

} // namespace

bool Science::knows(Topic topic) const {
    return !topic || statusOf(topic) == TopicStatus::Known;
}

TopicStatus Science::statusOf(Topic topic) const {
    const auto found = std::ranges::find(topics, topic, &TopicView::topic);
    return found == topics.end() ? TopicStatus::Hidden : found->status;
}

std::vector<std::string> reportOf(const geoscape::Discovery& discovery) {
    std::vector<std::string> paragraphs;
    for (const auto& [text, onlyIf, unless] : discovery.topic->report) {
        if ((!onlyIf || discovery.circumstances[*onlyIf]) && (!unless || !discovery.circumstances[*unless])) {
            paragraphs.push_back(withFacts(text, discovery.facts));
        }
    }
    return paragraphs;
}

Science scienceOf(const Theatre& theatre) {
    const geoscape::Stores holdings = theatre.holdings();
    Science science{.queue = datedQueue(theatre, holdings),
                    .discoveries = theatre.research.discoveries(),
                    .ufosSeen = theatre.contacts.typesSeen(),
                    .pace = inHours(hourlyResearch(theatre, theatre.research)),
                    .objective = objectiveOf(theatre)};
    science.topics.reserve(theatre.rules->topics.size());
    for (const rules::TopicRule& topic : theatre.rules->topics) {
        const TopicStatus status = statusOfTopic(theatre, topic, holdings);
        const Duration left = status == TopicStatus::Known ? Duration::zero() : theatre.research.workLeft(topic);
        science.topics.push_back({topic, status, 1 - inHours(left) / inHours(topic.work)});
    }
    science.gradeMet = theatre.campaignLog.battles.lastGrade;
    std::ranges::transform(theatre.campaignLog.finds, std::back_inserter(science.seen), &geoscape::FirstRecovery::item);
    return science;
}

} // namespace lw::campaign
