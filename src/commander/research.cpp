#include "commander/departments.hpp"
#include "commander/visible_topics.hpp"
#include "rules/ruleset.hpp"

#include <algorithm>

namespace lw::commander {
namespace {

using rules::ResearchPolicy;
using rules::TopicRule;

double worthOfProduct(const rules::ProjectRule& project, const ResearchPolicy& policy) {
    if (project.aircraft) {
        return policy.aircraft;
    }
    const auto& gear = project.item->gear;
    if (!gear) {
        return project.item->airWeapon ? policy.airWeapon : policy.material;
    }
    return gear->slot == rules::Slot::Weapon || gear->slot == rules::Slot::Armour ? policy.mainGear : policy.otherGear;
}

double worthOfFacility(const rules::FacilityType& type, const ResearchPolicy& policy) {
    const bool isKey = type.cells > 0 || type.calm > 0 || type.listeningRange > Km{};
    return isKey ? policy.keyFacility : policy.otherFacility;
}

double worthInTheWar(const Turn& turn, const TopicRule& topic) {
    using enum rules::Bonus;
    const ResearchPolicy& policy = turn.policies.research;
    double worth = policy.calm * topic.design * turn.view.design / rules::finishedDesign +
                   policy.aircraft * 3 * (topic.bonus[Gunnery] + topic.bonus[Evasion]);
    for (const rules::Bonus bonus : {Healing, Training, Analysis, Tracking, Piloting, Rescue, Diplomacy, Secrecy}) {
        worth += policy.minorBonus * topic.bonus[bonus];
    }
    const rules::GeoRules& rules = turn.world.rules->geo;
    const bool answersAMeasure =
        topic.overcomes && std::ranges::count(turn.console.outlook().countermeasures, topic.overcomes,
                                              &campaign::CountermeasureView::rule) > 0;
    const bool opensARuse =
        turn.policies.council.ruseAt <= 1 && std::ranges::count(rules.ruses, Ref(topic), &rules::RuseRule::needs) > 0;
    const bool opensAPetition = std::ranges::any_of(rules.requests, [&](const rules::RequestRule& request) {
        return request.petition && request.needs == Ref(topic);
    });
    return worth + (topic.guardsAgainst || topic.unmasks || answersAMeasure || opensARuse || opensAPetition
                        ? policy.intelligence
                        : 0);
}

/// The worth, in scientist-days, of all that the topic brings directly.
double ownWorth(const Turn& turn, const TopicRule& topic) {
    const rules::GeoRules& rules = turn.world.rules->geo;
    const ResearchPolicy& policy = turn.policies.research;
    const auto& bonuses = topic.bonus;
    double worth = policy.calm * topic.calm + static_cast<double>(topic.grant.dollars) / policy.dollarsPerDay +
                   (topic.weakness ? policy.weakness : 0) +
                   policy.majorBonus * (bonuses[rules::Bonus::Research] + bonuses[rules::Bonus::Funding]) +
                   policy.mediumBonus * (bonuses[rules::Bonus::Manufacture] + bonuses[rules::Bonus::Salvage]) +
                   worthInTheWar(turn, topic);
    for (const rules::ProjectRule& project : rules.projects) {
        worth += project.needs == Ref(topic) ? worthOfProduct(project, policy) : 0;
    }
    for (const rules::FacilityType& type : rules.facilities) {
        worth += type.needs == Ref(topic) ? worthOfFacility(type, policy) : 0;
    }
    for (const rules::ItemRule& item : rules.items) {
        worth += item.needs == Ref(topic) && item.airWeapon ? policy.boughtAirWeapon : 0;
    }
    return worth;
}

/// Worth for each day of work: of the topic alone, or of it and one visible topic that needs it, whichever is higher.
double returnOn(const Turn& turn, const campaign::Science& science, const TopicRule& topic) {
    const double own = ownWorth(turn, topic);
    double best = own / inDays(topic.work);
    for (const TopicRule& next : turn.world.rules->geo.topics) {
        if (std::ranges::count(next.needs, Ref(topic)) > 0 && isVisible(science, next)) {
            best = std::max(best, (own + ownWorth(turn, next)) / inDays(topic.work + next.work));
        }
    }
    return best;
}

/// The objective, and each visible topic that opens the final assault with all that it needs, which is visible too.
std::vector<Ref<TopicRule>> topicsOnTheWayToTheEnding(const rules::GeoRules& rules, const campaign::Science& science) {
    std::vector<Ref<TopicRule>> way;
    std::ranges::copy_if(rules.topics, std::back_inserter(way),
                         [&](const TopicRule& topic) { return topic.opensFinale && isVisible(science, topic); });
    for (std::size_t i = 0; i < way.size(); ++i) {
        const Ref<TopicRule> step = way[i];
        std::ranges::copy_if(step->needs, std::back_inserter(way),
                             [&](Ref<TopicRule> needed) { return std::ranges::count(way, needed) == 0; });
    }
    way.push_back(science.objective);
    return way;
}

} // namespace

void directResearch(const Turn& turn) {
    if (turn.view.researching || !turn.isOnBeat(3h)) {
        return;
    }
    campaign::Console& console = turn.console;
    const rules::GeoRules& rules = turn.world.rules->geo;
    const campaign::Science science = console.science();
    const std::vector<Ref<TopicRule>> way = topicsOnTheWayToTheEnding(rules, science);
    Ref<TopicRule> best;
    double bestReturn = -1;
    for (const campaign::TopicView& each : science.topics) {
        if (each.status != campaign::TopicStatus::Open) {
            continue;
        }
        const double least = std::ranges::count(way, each.topic) > 0 ? turn.policies.research.endingReturn : 0;
        if (const double own = std::max(least, returnOn(turn, science, *each.topic)); own > bestReturn) {
            bestReturn = own;
            best = each.topic;
        }
    }
    if (best) {
        std::ignore = console.submit(campaign::QueueResearch{best});
    }
}

} // namespace lw::commander
