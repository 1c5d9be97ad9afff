/// What is known, and the one queue that the scientists of every base share. Whether a topic can be worked on depends
/// only on what is known and held now, so no order of discovery can lock one away. Only the choice of a branch does.
#pragma once

#include "geoscape/common/records.hpp"
#include "geoscape/human/stores.hpp"

namespace lw::geoscape {

class Research {
public:
    using Topic = Ref<rules::TopicRule>;

    /// True of a reference to nothing, as for a facility that needs no research.
    bool knows(Topic topic) const;
    bool knowsAllThatIsNeededFor(Topic topic) const;
    /// Whether a rival of it is known, or of something that it needs.
    bool hasForgone(Topic topic) const;
    /// Whether a topic that is known has this for that member.
    template <class Value>
    bool hasTopicWith(Value rules::TopicRule::* member, const Value& value) const {
        return std::ranges::any_of(discoveries_,
                                   [&](const Discovery& known) { return (*known.topic).*member == value; });
    }

    /// Whether its specimen is still to be handed over.
    bool wantsSpecimen(Topic topic) const { return topic->specimen && !knows(topic) && !begun(topic); }
    bool isOpen(Topic topic, const Stores& holdings) const;

    /// The first in the queue that is open. Nothing if none is.
    Topic next(const Stores& holdings) const;
    Duration workLeft(Topic topic) const;

    /// Returns what is left of the effort, or nothing if the topic needs more. It is then for `learn`.
    std::optional<Duration> work(Topic topic, Duration effort);
    void learn(Discovery discovery);
    /// Rules out the rivals of what is known, and all that needs them. Called after `learn`, and after loading.
    void forgoRivals(const rules::GeoRules& rules);

    /// After whatever it needs that is not known. `first` puts them all ahead of the rest.
    void enqueue(Topic topic, bool first);

    /// With those in the queue that need it.
    void drop(Topic topic);
    bool isQueued(Topic topic) const;

    /// The factor, from 1 up.
    double factor(rules::Bonus bonus) const;
    rules::Decryption decryption() const;

    const std::vector<Topic>& queue() const { return queue_; }
    const std::vector<Discovery>& discoveries() const { return discoveries_; }

    /// After loading.
    void relinkReports(const rules::GeoRules& rules) {
        for (Discovery& discovery : discoveries_) {
            discovery.facts.relink(rules);
        }
    }

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, discoveries_, queue_, progress_); }

private:
    struct TopicProgress {
        Topic topic;
        Duration done{};

        void serialize(auto& archive, unsigned /*version*/) {
            fields(archive, topic, done);
            checkLoaded(done >= Duration::zero(), "a topic has less than no work done");
        }
    };

    const TopicProgress* begun(Topic topic) const;
    void listWithNeeds(Topic topic, std::vector<Topic>& list) const;
    void forgo(Topic topic, const rules::GeoRules& rules);

    std::vector<Discovery> discoveries_;
    std::vector<Topic> queue_;
    std::vector<TopicProgress> progress_;
    std::vector<Topic> forgone_; ///< Not saved.
};

} // namespace lw::geoscape
