#include "geoscape/human/research.hpp"

#include "rules/geo/geo_rules.hpp"

#include <algorithm>

namespace lw::geoscape {
namespace {

bool isListed(std::span<const Research::Topic> list, Research::Topic topic) {
    return std::ranges::find(list, topic) != list.end();
}

} // namespace

bool Research::knows(Topic topic) const {
    return !topic || std::ranges::find(discoveries_, topic, &Discovery::topic) != discoveries_.end();
}

bool Research::knowsAllThatIsNeededFor(Topic topic) const {
    return std::ranges::all_of(topic->needs, [&](Topic needed) { return knows(needed); });
}

bool Research::hasForgone(Topic topic) const {
    return isListed(forgone_, topic);
}

void Research::forgo(Topic topic, const rules::GeoRules& rules) {
    if (knows(topic) || hasForgone(topic)) {
        return;
    }
    forgone_.push_back(topic);
    drop(topic);
    for (const rules::TopicRule& other : rules.topics) {
        if (isListed(other.needs, topic)) {
            forgo(other, rules);
        }
    }
}

void Research::forgoRivals(const rules::GeoRules& rules) {
    for (const Discovery& discovery : discoveries_) {
        for (const Topic rival : discovery.topic->rivals) {
            forgo(rival, rules);
        }
    }
}

const Research::TopicProgress* Research::begun(Topic topic) const {
    const auto progress = std::ranges::find(progress_, topic, &TopicProgress::topic);
    return progress == progress_.end() ? nullptr : &*progress;
}

bool Research::isOpen(Topic topic, const Stores& holdings) const {
    return !knows(topic) && !hasForgone(topic) && knowsAllThatIsNeededFor(topic) &&
           (!wantsSpecimen(topic) || holdings.holds(*topic->specimen));
}

Research::Topic Research::next(const Stores& holdings) const {
    const auto topic = std::ranges::find_if(queue_, [&](Topic queued) { return isOpen(queued, holdings); });
    return topic == queue_.end() ? Topic() : *topic;
}

Duration Research::workLeft(Topic topic) const {
    const TopicProgress* progress = begun(topic);
    return std::max(Duration::zero(), topic->work - (progress ? progress->done : Duration::zero()));
}

std::optional<Duration> Research::work(Topic topic, Duration effort) {
    if (const Duration left = workLeft(topic); effort >= left) {
        return effort - left;
    }
    const auto progress = std::ranges::find(progress_, topic, &TopicProgress::topic);
    (progress == progress_.end() ? progress_.emplace_back(TopicProgress{topic}) : *progress).done += effort;
    return std::nullopt;
}

void Research::learn(Discovery discovery) {
    std::erase(queue_, discovery.topic);
    std::erase_if(progress_, [&](const TopicProgress& progress) { return progress.topic == discovery.topic; });
    discoveries_.push_back(std::move(discovery));
}

void Research::listWithNeeds(Topic topic, std::vector<Topic>& list) const {
    if (!knows(topic) && !isListed(list, topic)) {
        for (const Topic needed : topic->needs) {
            listWithNeeds(needed, list);
        }
        list.push_back(topic);
    }
}

void Research::enqueue(Topic topic, bool first) {
    std::vector<Topic> queue = first ? std::vector<Topic>() : queue_;
    listWithNeeds(topic, queue);
    for (const Topic queued : queue_) {
        listWithNeeds(queued, queue);
    }
    queue_ = std::move(queue);
}

void Research::drop(Topic topic) {
    std::erase(queue_, topic);
    for (const Topic queued : std::vector(queue_)) {
        if (isListed(queued->needs, topic)) {
            drop(queued);
        }
    }
}

bool Research::isQueued(Topic topic) const {
    return isListed(queue_, topic);
}

double Research::factor(rules::Bonus bonus) const {
    double sum = 1;
    for (const Discovery& discovery : discoveries_) {
        sum += discovery.topic->bonus[bonus];
    }
    return sum;
}

rules::Decryption Research::decryption() const {
    rules::Decryption best = rules::Decryption::None;
    for (const Discovery& discovery : discoveries_) {
        best = std::max(best, discovery.topic->decryption);
    }
    return best;
}

} // namespace lw::geoscape
