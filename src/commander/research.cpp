#include "commander/staff.hpp"

#include <algorithm>

namespace lw::commander {
namespace {

using Topic = Ref<rules::TopicRule>;

/// Worth is counted in the scientist-days that a thing would be cheap at.
double worthOfProduct(const rules::ProjectRule& project) {
    if (project.aircraft) {
        return 900;
    }
    const auto& gear = project.item->gear;
    if (!gear) {
        return project.item->airWeapon ? 550 : 150;
    }
    return gear->slot == rules::Slot::Weapon || gear->slot == rules::Slot::Armour ? 420 : 110;
}

double worthOfFacility(const rules::FacilityType& type) {
    const bool opensAWay = type.cells > 0 || type.calm > 0 || type.listeningRange > Km{};
    return opensAWay ? 500 : 220;
}

double ownWorth(const rules::GeoRules& rules, const rules::TopicRule& topic) {
    const auto& bonuses = topic.bonus;
    double worth = 60 * topic.calm + static_cast<double>(topic.grant.dollars) / 1200 + (topic.weakness ? 200 : 0) +
                   5000 * (bonuses[rules::Bonus::Research] + bonuses[rules::Bonus::Funding]) +
                   1000 * (bonuses[rules::Bonus::Manufacture] + bonuses[rules::Bonus::Salvage]) +
                   400 * (bonuses[rules::Bonus::Healing] + bonuses[rules::Bonus::Training]);
    for (const rules::ProjectRule& project : rules.projects) {
        worth += project.needs == Topic(topic) ? worthOfProduct(project) : 0;
    }
    for (const rules::FacilityType& type : rules.facilities) {
        worth += type.needs == Topic(topic) ? worthOfFacility(type) : 0;
    }
    for (const rules::ItemRule& item : rules.items) {
        worth += item.needs == Topic(topic) && item.airWeapon ? 350 : 0;
    }
    return worth;
}

/// Its own worth for its work, or that of it and a topic that it leads to, if that is more.
double returnOn(const rules::GeoRules& rules, const rules::TopicRule& topic) {
    const double own = ownWorth(rules, topic);
    double best = own / inDays(topic.work);
    for (const rules::TopicRule& next : rules.topics) {
        if (std::ranges::count(next.needs, Topic(topic)) > 0) {
            best = std::max(best, (own + ownWorth(rules, next)) / inDays(topic.work + next.work));
        }
    }
    return best;
}

std::vector<Topic> wayToTheEnd(const rules::GeoRules& rules) {
    std::vector<Topic> way;
    std::ranges::copy_if(rules.topics, std::back_inserter(way), &rules::TopicRule::opensFinale);
    for (std::size_t i = 0; i < way.size(); ++i) {
        const Topic step = way[i];
        std::ranges::copy_if(step->needs, std::back_inserter(way),
                             [&](Topic needed) { return std::ranges::count(way, needed) == 0; });
    }
    return way;
}

} // namespace

void directResearch(campaign::Console& console, const rules::GeoRules& rules) {
    // A step towards the ending is taken before anything that returns less than this.
    constexpr double returnOnTheEnding = 1.35;
    const campaign::Science science = console.science();
    const std::vector<Topic> way = wayToTheEnd(rules);
    Topic best;
    double bestReturn = -1;
    for (const campaign::TopicView& each : science.topics) {
        if (each.status != campaign::TopicStatus::Open) {
            continue;
        }
        const double least = std::ranges::count(way, each.topic) > 0 ? returnOnTheEnding : 0;
        if (const double own = std::max(least, returnOn(rules, *each.topic)); own > bestReturn) {
            bestReturn = own;
            best = each.topic;
        }
    }
    if (best) {
        std::ignore = console.submit(campaign::QueueResearch{best});
    }
}

} // namespace lw::commander
