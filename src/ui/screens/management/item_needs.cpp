#include "ui/screens/management/item_needs.hpp"

#include "ui/screens/common/words.hpp"
#include "ui/screens/management/knowledge.hpp"

#include <fmt/format.h>

namespace lw::ui {
namespace {

/// What deliveries and the workshop will add to the base's stores.
int countOnItsWay(const campaign::BaseInventory& base, Ref<rules::ItemRule> item) {
    int count = 0;
    for (const campaign::DeliveryView& delivery : base.deliveries) {
        count += delivery.item == item ? delivery.count : 0;
    }
    for (const campaign::JobView& job : base.jobs) {
        count += job.project->item == item ? job.count - job.made : 0;
    }
    return count;
}

/// What research could still draw on.
int heldAnywhereWithout(const Management& management, Ref<rules::ItemRule> item, int count) {
    int held = -std::min(count, management.base().stockOf(item));
    for (const campaign::BaseInventory& base : management.inventory().bases) {
        held += base.stockOf(item);
    }
    return held;
}

std::string howItIsMadeUp(const Management& management, const rules::ItemRule& item, int lacking) {
    if (countOnItsWay(management.base(), item) >= lacking) {
        return "Enough are on their way.";
    }
    if (!isOnMarket(management, item)) {
        return "The market sells none.";
    }
    return management.inventory().restocking
               ? fmt::format("Restocking will buy them back tonight, at {} each.", formatMoney(*item.price))
               : "Restocking is off, so soldiers will go without.";
}

} // namespace

int wantedForLoadouts(const campaign::Inventory& inventory, const campaign::BaseInventory& base,
                      Ref<rules::ItemRule> item) {
    int count = 0;
    for (const campaign::SoldierView& soldier : base.soldiers) {
        // One who is aboard has drawn their kit already.
        if (!soldier.aboard) {
            count += rules::countIn(soldier.ownLoadout ? *soldier.ownLoadout : inventory.loadouts[soldier.role], item);
        }
    }
    for (const campaign::DeliveryView& delivery : base.deliveries) {
        count += delivery.soldier ? rules::countIn(inventory.loadouts[*delivery.soldier], item) : 0;
    }
    for (const campaign::Shortage& shortage : base.shortages) {
        count += shortage.instead == item ? shortage.count : 0;
    }
    return count;
}

int wantedForResearch(const Management& management, const rules::ItemRule& item) {
    int count = 0;
    for (const auto& [topic, status, done] : management.science().topics) {
        const bool ahead = status != campaign::TopicStatus::Hidden && done == 0;
        count += ahead && topic->specimen && topic->specimen->item == Ref(item) ? topic->specimen->count : 0;
    }
    return count;
}

std::string projectsUsing(const Management& management, const rules::ItemRule& item) {
    std::string names;
    for (const rules::ProjectRule& project : management.rules().projects) {
        if (management.science().knows(project.needs) && rules::countIn(project.parts, item) > 0) {
            appendName(names, project.name);
        }
    }
    return names;
}

std::vector<Statistic> figuresOnParting(const Management& management, const rules::ItemRule& item, int count) {
    const int left = std::max(0, management.base().stockOf(item) - count);
    std::vector<Statistic> figures{{"Left in store", std::to_string(left), "At this base."}};
    const auto addNeed = [&](const char* name, int wanted, int available, const char* tip) {
        if (wanted > 0) {
            figures.push_back(
                {name, std::to_string(wanted), tip, available < wanted ? palette::warning : palette::text});
        }
    };
    addNeed("Soldiers' loadouts need", wantedForLoadouts(management.inventory(), management.base(), item), left,
            "For the soldiers at this base, and the recruits on their way to it.");
    addNeed("Research will need", wantedForResearch(management, item), heldAnywhereWithout(management, item, count),
            "From any base.");
    if (std::string projects = projectsUsing(management, item); !projects.empty()) {
        figures.push_back({"Goes into", std::move(projects), "Jobs that are queued have their parts already."});
    }
    return figures;
}

std::string warningOnParting(const Management& management, const rules::ItemRule& item, int count) {
    const int left = std::max(0, management.base().stockOf(item) - count);
    const int lacking = wantedForLoadouts(management.inventory(), management.base(), item) - left;
    if (lacking <= 0) {
        return "";
    }
    return fmt::format("This leaves the soldiers' loadouts {} short. {}", lacking,
                       howItIsMadeUp(management, item, lacking));
}

} // namespace lw::ui
