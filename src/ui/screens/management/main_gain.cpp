#include "ui/screens/management/main_gain.hpp"

#include "ui/art/emblems.hpp"
#include "ui/art/pictures.hpp"

#include <algorithm>

namespace lw::ui {
namespace {

std::optional<MainGain> firstUnlockedBy(const rules::TopicRule& topic, const auto& catalog) {
    for (const auto& rule : catalog) {
        if (rule.needs == Ref(topic)) {
            return MainGain{shownName(rule), pictureOf(rule)};
        }
    }
    return std::nullopt;
}

} // namespace

MainGain mainGainOf(const rules::TopicRule& topic, const rules::GeoRules& rules) {
    for (const auto& unlocked : {firstUnlockedBy(topic, rules.projects), firstUnlockedBy(topic, rules.facilities),
                                 firstUnlockedBy(topic, rules.craft), firstUnlockedBy(topic, rules.items)}) {
        if (unlocked) {
            return *unlocked;
        }
    }
    const bool improves = std::ranges::any_of(topic.bonus.values, [](double share) { return share > 0; });
    const std::array<std::pair<bool, Text>, 13> gains{
        {{topic.opensFinale, tr("The final assault")},
         {!topic.rivals.empty(), tr("A choice of branch")},
         {std::ranges::count(rules.ruses, Ref(topic), &rules::RuseRule::needs) > 0, trc("heading", "A ruse")},
         {topic.guardsAgainst || topic.unmasks, tr("A safeguard")},
         {static_cast<bool>(topic.overcomes), tr("A counter")},
         {topic.design > 0, tr("Delays the ring")},
         {std::ranges::any_of(
              rules.requests,
              [&](const rules::RequestRule& request) { return request.petition && request.needs == Ref(topic); }),
          tr("A petition")},
         {static_cast<bool>(topic.weakness), tr("A weakness")},
         {topic.decryption != rules::Decryption::None, tr("Decryption")},
         {improves, tr("A lasting gain")},
         {topic.calm > 0, tr("Less panic")},
         {topic.grant > Money{}, tr("A grant")},
         {true, tr("More topics")}}};
    return {std::ranges::find(gains, true, &std::pair<bool, Text>::first)->second,
            topic.specimen ? pictureOf(*topic.specimen->item) : emblems::flask};
}

} // namespace lw::ui
