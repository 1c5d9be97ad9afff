#include "rules/geo/geo_readers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace lw::rules {
namespace {

/// Every topic that some campaign could learn, and every item that it could obtain.
class ReachableResearch {
public:
    explicit ReachableResearch(const GeoRules& rules) : rules_(rules) {
        hold(rules.overmind.mostOutposts > 0 ? rules.overmind.outpostSalvage : std::vector<Stock>());
        for (const CraftType& craft : rules.craft) {
            hold(craft.salvage);
        }
        for (const BasePlan& plan : rules.basePlans) {
            hold(plan.stores);
        }
        std::size_t before = 0;
        do {
            before = known_.size() + held_.size();
            grow();
        } while (before != known_.size() + held_.size());
    }

    bool knows(Ref<TopicRule> topic) const { return !topic || known_.contains(topic->id); }

    /// Why an unreachable topic cannot be researched.
    std::string obstacleTo(const TopicRule& topic) const {
        const TopicRule* stuck = &topic;
        for (std::size_t steps = 0; steps < rules_.topics.size(); ++steps) {
            const auto need = std::ranges::find_if(stuck->needs, [&](auto needed) { return !knows(needed); });
            if (!stuck->rivals.empty()) {
                return fmt::format("'{}' is on a branch, and choosing its rival would rule the ending out", stuck->id);
            }
            if (need == stuck->needs.end()) {
                return hasLaboratory() ? fmt::format("'{}' needs the item '{}', which nothing provides", stuck->id,
                                                     stuck->specimen->item->id)
                                       : "no facility with benches for scientists can be built without research";
            }
            stuck = &**need;
        }
        return fmt::format("it needs '{}', which is in a circle", stuck->id);
    }

private:
    void hold(std::span<const Stock> stocks) {
        for (const Stock& stock : stocks) {
            held_.insert(stock.item->id);
        }
    }

    // A broken reference has been reported already.
    bool holds(const Stock& stock) const { return !stock.item || held_.contains(stock.item->id); }

    bool canBuild(auto suits) const {
        return std::ranges::any_of(rules_.facilities,
                                   [&](const FacilityType& type) { return suits(type) && knows(type.needs); });
    }

    bool hasLaboratory() const {
        return canBuild([](const FacilityType& type) { return type.benches[Staff::Scientist] > 0; });
    }

    void grow() {
        const bool hasCells = canBuild([](const FacilityType& type) { return type.cells > 0; });
        for (const ItemRule& item : rules_.items) {
            if (item.kind == ItemKind::Body || (item.kind == ItemKind::Captive && hasCells) ||
                (item.price && knows(item.needs))) {
                held_.insert(item.id);
            }
        }
        for (const ProjectRule& project : rules_.projects) {
            if (project.item && knows(project.needs) &&
                std::ranges::all_of(project.parts, [&](const Stock& part) { return holds(part); })) {
                held_.insert(project.item->id);
            }
        }
        if (!hasLaboratory()) {
            return;
        }
        for (const TopicRule& topic : rules_.topics) {
            if ((!topic.specimen || holds(*topic.specimen)) && topic.rivals.empty() &&
                std::ranges::all_of(topic.needs, [&](auto needed) { return knows(needed); })) {
                known_.insert(topic.id);
            }
        }
    }

    const GeoRules& rules_;
    std::set<std::string_view> known_;
    std::set<std::string_view> held_;
};

/// The ids on the shortest way from a topic round to itself, or nothing if there is none.
std::optional<std::string> circleThrough(const TopicRule& topic) {
    struct Visit {
        Ref<TopicRule> topic;
        std::size_t from = 0;
    };
    std::vector<Visit> steps{{topic}};
    std::set<std::string_view> seen;
    for (std::size_t at = 0; at < steps.size(); ++at) {
        for (const Ref<TopicRule> needed : steps[at].topic->needs) {
            if (needed == Ref(topic)) {
                std::string way = topic.id;
                for (std::size_t back = at; back != 0; back = steps[back].from) {
                    way.insert(0, steps[back].topic->id + " needs ");
                }
                return topic.id + " needs " + way;
            }
            if (seen.insert(needed->id).second) {
                steps.push_back({needed, at});
            }
        }
    }
    return std::nullopt;
}

} // namespace

void checkResearchTree(const Element& root, const GeoRules& rules) {
    const std::vector<Element> elements = root.children("topic");
    const ReachableResearch reach(rules);
    const bool winnable = std::ranges::any_of(
        rules.topics, [&](const TopicRule& topic) { return topic.opensFinale && reach.knows(topic); });
    for (std::size_t i = 0; i < elements.size(); ++i) {
        const TopicRule& topic = rules.topics[i];
        if (const auto circle = reach.knows(topic) ? std::nullopt : circleThrough(topic)) {
            elements[i].reject("needs", "makes a circle: " + *circle);
        }
        if (topic.opensFinale && !winnable) {
            elements[i].reject("the ending cannot be reached: " + reach.obstacleTo(topic));
        }
    }
    if (std::ranges::none_of(rules.topics, &TopicRule::opensFinale)) {
        root.reject(R"(the ending cannot be reached: no <topic> has opens-finale="true")");
    }
}

} // namespace lw::rules
