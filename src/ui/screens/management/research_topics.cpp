#include "ui/screens/management/research_topics.hpp"

#include "ui/screens/common/words.hpp"

namespace lw::ui {

std::optional<std::size_t> placeInQueue(const campaign::Science& science, const rules::TopicRule& topic) {
    const auto found = std::ranges::find(science.queue, Ref(topic), &campaign::QueuedTopic::topic);
    return found == science.queue.end() ? std::nullopt
                                        : std::optional(static_cast<std::size_t>(found - science.queue.begin()));
}

std::vector<campaign::TopicView> topicsToChoose(const campaign::Science& science) {
    using enum campaign::TopicStatus;
    std::vector<campaign::TopicView> topics;
    for (const campaign::TopicStatus status : {Open, Lacking, Locked}) {
        for (const campaign::TopicView& topic : science.topics) {
            if (topic.status == status && !placeInQueue(science, *topic.topic)) {
                const bool isObjective = status == Open && topic.topic == science.objective;
                topics.insert(isObjective ? topics.begin() : topics.end(), topic);
            }
        }
    }
    return topics;
}

Text timeToFinish(const campaign::TopicView& topic, const campaign::Science& science) {
    return science.pace > 0 ? formatDays(scaled(topic.topic->work, (1 - topic.done) / science.pace))
                            : trc("time needed", "Never");
}

Article articleOn(const rules::TopicRule& topic, const Management& management) {
    const campaign::Science& science = management.science();
    const auto discovery = std::ranges::find(science.discoveries, Ref(topic), &geoscape::Discovery::topic);
    if (discovery != science.discoveries.end()) {
        return articleOn(*discovery, management);
    }
    Article article{mainGainOf(topic, management.rules()).picture,
                    palette::science,
                    shownName(topic),
                    science.objective == Ref(topic) ? tr("Your objective") : tr("Research topic"),
                    {textOf(topic, topic.question)}};
    const Text work = tr("{days} scientist-days", {{"days", formatTenths(inDays(topic.work))}});
    article.figures.push_back({trc("figure", "Work"), work, tr("The scientists of every base share it.")});
    std::vector<Text> waitsFor;
    for (const Ref<rules::TopicRule> need : topic.needs) {
        if (!science.knows(need)) {
            waitsFor.push_back(shownName(*need));
        }
    }
    if (!waitsFor.empty()) {
        article.figures.push_back({tr("Waits for"), joined(waitsFor, ", "),
                                   tr("Queue this, and they are queued before it."), palette::warning});
    }
    if (topic.specimen) {
        const bool lacking = science.statusOf(topic) == campaign::TopicStatus::Lacking;
        article.figures.push_back(
            {lacking ? trc("figure", "Lacks") : tr("Uses up"), listOf(std::span(&*topic.specimen, 1)),
             tr("Taken from any base when the work begins."), lacking ? palette::warning : palette::text});
    }
    // What it will bring is not shown before it is known.
    article.illustration =
        topic.specimen ? illustrationOf(*topic.specimen->item) : PictureChoice{"facility-laboratory"};
    std::ranges::move(gainsOf(topic, management), std::back_inserter(article.figures));
    return article;
}

} // namespace lw::ui
