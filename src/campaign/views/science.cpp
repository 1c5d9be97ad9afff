#include "campaign/views/viewing.hpp"
#include "geoscape/human/labour.hpp"
#include "geoscape/theatre/theatre.hpp"

namespace lw::campaign {
namespace {

using geoscape::Theatre;
using Topic = Ref<rules::TopicRule>;

TopicStatus statusOfTopic(const Theatre& theatre, Topic topic, const geoscape::Stores& holdings) {
    if (theatre.humans.research.knows(topic)) {
        return TopicStatus::Known;
    }
    if (!theatre.humans.isRevealed(topic)) {
        return TopicStatus::Hidden;
    }
    if (theatre.humans.research.hasForgone(topic)) {
        return TopicStatus::Forgone;
    }
    if (!theatre.humans.research.knowsAllThatIsNeededFor(topic)) {
        return TopicStatus::Locked;
    }
    return theatre.humans.research.isOpen(topic, holdings) ? TopicStatus::Open : TopicStatus::Lacking;
}

/// Plays the queue out on a copy, so that the dates allow for what each topic unlocks, uses up and speeds.
std::vector<QueuedTopic> datedQueue(const Theatre& theatre, geoscape::Stores holdings) {
    std::vector<QueuedTopic> queue;
    for (const Topic topic : theatre.humans.research.queue()) {
        queue.push_back({topic});
    }
    geoscape::Research plan = theatre.humans.research;
    GameTime from = theatre.now();
    Duration spare{};
    for (Topic topic = plan.next(holdings); topic; topic = plan.next(holdings)) {
        if (plan.wantsSpecimen(topic)) {
            holdings.take(*topic->specimen);
        }
        const Duration hourly = hourlyResearch(theatre.humans.bases, plan);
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
        plan.forgoRivals(*theatre.setting.rules);
    }
    return queue;
}

/// Goes down from the ending, by the first need that is not known, to a topic that waits for no other.
Topic objectiveOf(const Theatre& theatre) {
    const auto& topics = theatre.setting.rules->topics;
    const auto hasOpenedFinale = [&](const rules::TopicRule& topic) {
        return topic.opensFinale && theatre.humans.research.knows(topic);
    };
    if (std::ranges::any_of(topics, hasOpenedFinale)) {
        return {};
    }
    Topic step = *std::ranges::find(topics, true, &rules::TopicRule::opensFinale);
    while (!theatre.humans.research.knowsAllThatIsNeededFor(step)) {
        step = *std::ranges::find_if(step->needs, [&](Topic needed) { return !theatre.humans.research.knows(needed); });
    }
    return step;
}

} // namespace

bool Science::knows(Topic topic) const {
    return !topic || statusOf(topic) == TopicStatus::Known;
}

TopicStatus Science::statusOf(Topic topic) const {
    const auto found = std::ranges::find(topics, topic, &TopicView::topic);
    return found == topics.end() ? TopicStatus::Hidden : found->status;
}

Science scienceOf(const Theatre& theatre) {
    const geoscape::Stores holdings = theatre.humans.bases.holdings();
    Science science{.queue = datedQueue(theatre, holdings),
                    .discoveries = theatre.humans.research.discoveries(),
                    .ufosSeen = theatre.humans.contacts.typesSeen(),
                    .ufosDowned = theatre.humans.log.air.downed,
                    .pace = inHours(hourlyResearch(theatre.humans.bases, theatre.humans.research)),
                    .objective = objectiveOf(theatre)};
    science.topics.reserve(theatre.setting.rules->topics.size());
    for (const rules::TopicRule& topic : theatre.setting.rules->topics) {
        const TopicStatus status = statusOfTopic(theatre, topic, holdings);
        const Duration left = status == TopicStatus::Known ? Duration::zero() : theatre.humans.research.workLeft(topic);
        science.topics.push_back({topic, status, 1 - inHours(left) / inHours(topic.work)});
    }
    science.gradeMet = theatre.humans.log.battles.lastGrade;
    std::ranges::transform(theatre.humans.log.finds, std::back_inserter(science.seen), &geoscape::FirstRecovery::item);
    return science;
}

} // namespace lw::campaign
