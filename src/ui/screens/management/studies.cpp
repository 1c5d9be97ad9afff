#include "ui/screens/management/studies.hpp"

#include "ui/screens/common/words.hpp"

#include <fmt/format.h>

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
                const bool leads = status == Open && topic.topic == science.objective;
                topics.insert(leads ? topics.begin() : topics.end(), topic);
            }
        }
    }
    return topics;
}

std::string timeToFinish(const campaign::TopicView& topic, const campaign::Science& science) {
    return science.pace > 0 ? formatDays(scaled(topic.topic->work, (1 - topic.done) / science.pace)) : "Never";
}

Article articleOn(const rules::TopicRule& topic, const Management& management) {
    const campaign::Science& science = management.science();
    const auto discovery = std::ranges::find(science.discoveries, Ref(topic), &geoscape::Discovery::topic);
    if (discovery != science.discoveries.end()) {
        return articleOn(*discovery, management);
    }
    Article article{promiseOf(topic, management.rules()).picture,
                    palette::science,
                    topic.name,
                    science.objective == Ref(topic) ? "Your objective" : "Research topic",
                    {topic.question}};
    article.figures.push_back({"Work", formatWork(topic.work, "scientist"), "The scientists of every base share it."});
    std::string waitsFor;
    for (const Ref<rules::TopicRule> need : topic.needs) {
        if (!science.knows(need)) {
            appendName(waitsFor, need->name);
        }
    }
    if (!waitsFor.empty()) {
        article.figures.push_back(
            {"Waits for", waitsFor, "Queue this, and they are queued before it.", palette::warning});
    }
    if (topic.specimen) {
        const bool lacking = science.statusOf(topic) == campaign::TopicStatus::Lacking;
        article.figures.push_back({lacking ? "Lacks" : "Uses up", listOf(std::span(&*topic.specimen, 1)),
                                   "Taken from any base when the work begins.",
                                   lacking ? palette::warning : palette::text});
    }
    std::ranges::move(gainsOf(topic, management), std::back_inserter(article.figures));
    return article;
}

} // namespace lw::ui
