#include "commander/overview.hpp"

#include "commander/visible_topics.hpp"
#include "rules/ruleset.hpp"

#include <algorithm>
#include <cmath>

namespace lw::commander {

Overview::Overview(const Turn& turn)
    : rules(turn.world.rules->geo), policies(turn.policies), atlas(*turn.world.atlas), view(turn.console.view()),
      inventory(turn.console.inventory()), science(turn.console.science()) {}

Money spareMoneyIn(const campaign::PlayerView& view, const rules::SupplyPolicy& policy) {
    return view.funds - policy.cashReserve -
           std::max(Money{}, view.monthlyUpkeep - view.monthlyFunding) * policy.reserveMonths;
}

bool Overview::canAffordUpkeep(Money upkeep) const {
    return (view.monthlyUpkeep + upkeep) * 100 <=
           view.monthlyFunding * policy().fundingPercent +
               Money{std::max<std::int64_t>(0, spare().dollars)} * policy().savingsPercent;
}

int Overview::owned(Ref<rules::ItemRule> item) const {
    int count = 0;
    for (const campaign::BaseInventory& base : inventory.bases) {
        count += base.stockOf(item);
        for (const campaign::DeliveryView& delivery : base.deliveries) {
            count += delivery.item == item ? delivery.count : 0;
        }
        for (const campaign::JobView& job : base.jobs) {
            count += job.project->item == item ? job.count - job.made : 0;
        }
    }
    return count;
}

int Overview::wantedForScience(Ref<rules::ItemRule> item) const {
    int count = 0;
    for (const campaign::TopicView& each : science.topics) {
        const auto& specimen = each.topic->specimen;
        // The objective names its specimen even while the topic is hidden.
        const bool shown =
            (each.status != campaign::TopicStatus::Hidden && each.status != campaign::TopicStatus::Forgone) ||
            each.topic == science.objective;
        count += shown && specimen && specimen->item == item && each.done == 0 ? specimen->count : 0;
    }
    return count;
}

int Overview::worthKeeping(Ref<rules::ItemRule> item) const {
    int mostForOne = 0;
    int projects = 0;
    for (const rules::ProjectRule& project : rules.projects) {
        const int count = rules::countIn(project.parts, item);
        if (count > 0 && isVisible(science, project.needs)) {
            mostForOne = std::max(mostForOne, count);
            ++projects;
        }
    }
    return wantedForScience(item) + mostForOne + policy().partsPerProject * projects;
}

Ref<rules::ProjectRule> Overview::projectFor(Ref<rules::ItemRule> item) const {
    const auto project = std::ranges::find_if(
        rules.projects, [&](const auto& each) { return each.item == item && science.knows(each.needs); });
    return project == rules.projects.end() ? Ref<rules::ProjectRule>() : *project;
}

Ref<rules::ProjectRule> Overview::projectFor(Ref<rules::CraftType> aircraft) const {
    const auto project = std::ranges::find_if(
        rules.projects, [&](const auto& each) { return each.aircraft == aircraft && science.knows(each.needs); });
    return project == rules.projects.end() ? Ref<rules::ProjectRule>() : *project;
}

Ref<rules::ProjectRule> Overview::awaitedTransport() const {
    if (science.objective && !(isVisible(science, science.objective) && science.objective->opensFinale)) {
        return {};
    }
    const auto isAwaited = [&](const rules::ProjectRule& project) {
        const auto type = project.aircraft;
        return type && type->role == rules::CraftRole::Transport && science.knows(project.needs) &&
               std::ranges::count(view.aircraft, type, &campaign::AircraftView::type) == 0 &&
               std::ranges::count(home().jobs, Ref(project), &campaign::JobView::project) == 0;
    };
    const auto project = std::ranges::find_if(rules.projects, isAwaited);
    return project == rules.projects.end() ? Ref<rules::ProjectRule>() : *project;
}

bool Overview::lacksTransport() const {
    const auto isTransport = [](Ref<rules::CraftType> type) {
        return type && type->role == rules::CraftRole::Transport;
    };
    return std::ranges::none_of(view.aircraft, isTransport, &campaign::AircraftView::type) &&
           std::ranges::none_of(home().deliveries, isTransport, &campaign::DeliveryView::aircraft) &&
           std::ranges::none_of(home().jobs, isTransport,
                                [](const campaign::JobView& job) { return job.project->aircraft; });
}

Proposal Overview::make(Ref<rules::ProjectRule> project, int count) const {
    // A job is paid for when it is queued, so a long queue would tie up money.
    const auto& jobs = home().jobs;
    const bool busy = !jobs.empty() && jobs.back().finishes.value_or(GameTime::max()) > view.now + oneDay;
    if (!project || busy || home().staff[rules::Staff::Engineer].benches == 0) {
        return std::nullopt;
    }
    const auto awaited = project->item && project->item->gear ? Ref<rules::ProjectRule>() : awaitedTransport();
    for (const auto& [item, each] : project->parts) {
        const int setAside = awaited && awaited != project ? rules::countIn(awaited->parts, item) : 0;
        count = std::min(count, (home().stockOf(item) - wantedForScience(item) - setAside) / each);
    }
    return count > 0 ? Proposal(campaign::QueueManufacture{home().id, project, count}) : std::nullopt;
}

double strengthOf(const rules::AirWeapon& weapon) {
    constexpr Duration fight = 2min;
    const double shots = std::min<double>(weapon.rounds, inSeconds(fight) / inSeconds(weapon.reload));
    return weapon.damage * weapon.accuracy * shots * std::sqrt(weapon.range.value / rules::longestWeaponRange.value);
}

double strengthOf(const rules::CraftType& aircraft) {
    if (aircraft.role == rules::CraftRole::Transport) {
        return aircraft.seats * aircraft.range.value;
    }
    // What cannot catch a UFO cannot fight it, so speed counts most.
    const double speed = aircraft.speed.value / 1000;
    return speed * speed * std::sqrt(std::sqrt(aircraft.hull)) * static_cast<double>(aircraft.weapons.size());
}

} // namespace lw::commander
