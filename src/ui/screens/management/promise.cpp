#include "ui/screens/management/promise.hpp"

#include "ui/art/emblems.hpp"
#include "ui/art/pictures.hpp"

#include <algorithm>

namespace lw::ui {
namespace {

std::optional<Promise> firstUnlockedBy(const rules::TopicRule& topic, const auto& catalog) {
    for (const auto& rule : catalog) {
        if (rule.needs == Ref(topic)) {
            return Promise{rule.name, pictureOf(rule)};
        }
    }
    return std::nullopt;
}

} // namespace

Promise promiseOf(const rules::TopicRule& topic, const rules::GeoRules& rules) {
    for (const auto& unlocked : {firstUnlockedBy(topic, rules.projects), firstUnlockedBy(topic, rules.facilities),
                                 firstUnlockedBy(topic, rules.craft), firstUnlockedBy(topic, rules.items)}) {
        if (unlocked) {
            return *unlocked;
        }
    }
    const bool improves = std::ranges::any_of(topic.bonus.values, [](double share) { return share > 0; });
    const std::array<std::pair<bool, const char*>, 7> gains{
        {{topic.opensFinale, "The final assault"},
         {static_cast<bool>(topic.weakness), "A weakness"},
         {topic.decryption != rules::Decryption::None, "Decryption"},
         {improves, "A lasting gain"},
         {topic.calm > 0, "Less panic"},
         {topic.grant > Money{}, "A grant"},
         {true, "More topics"}}};
    return {std::ranges::find(gains, true, &std::pair<bool, const char*>::first)->second,
            topic.specimen ? pictureOf(*topic.specimen->item) : emblems::flask};
}

} // namespace lw::ui
