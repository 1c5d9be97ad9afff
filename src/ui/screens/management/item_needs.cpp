#include "ui/screens/management/item_needs.hpp"

#include "ui/screens/common/words.hpp"
#include "ui/screens/management/known_rules.hpp"
#include "words/figures.hpp"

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

/// How many all bases would hold if `count` left the open base. Research can use any of them.
int heldAnywhereWithout(const Management& management, Ref<rules::ItemRule> item, int count) {
    int held = -std::min(count, management.base().stockOf(item));
    for (const campaign::BaseInventory& base : management.inventory().bases) {
        held += base.stockOf(item);
    }
    return held;
}

Text howItIsReplaced(const Management& management, const rules::ItemRule& item, int lacking) {
    if (countOnItsWay(management.base(), item) >= lacking) {
        return tr("Enough are on their way.");
    }
    if (!isOnMarket(management, item)) {
        return tr("The market sells none.");
    }
    return management.inventory().restocking
               ? tr("Restocking will buy them back tonight, at {price} each.", {{"price", showMoney(*item.price)}})
               : tr("Restocking is off, so soldiers will go without.");
}

} // namespace

int wantedForLoadouts(const campaign::Inventory& inventory, const campaign::BaseInventory& base,
                      Ref<rules::ItemRule> item) {
    int count = 0;
    for (const campaign::SoldierView& soldier : base.soldiers) {
        // A soldier who is aboard has already taken their gear from the stores.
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
        const bool ahead =
            status != campaign::TopicStatus::Hidden && status != campaign::TopicStatus::Forgone && done == 0;
        count += ahead && topic->specimen && topic->specimen->item == Ref(item) ? topic->specimen->count : 0;
    }
    return count;
}

Text projectsUsing(const Management& management, const rules::ItemRule& item) {
    std::vector<Text> names;
    for (const rules::ProjectRule& project : management.rules().projects) {
        if (management.science().knows(project.needs) && rules::countIn(project.parts, item) > 0) {
            names.push_back(shownName(project));
        }
    }
    return joined(names, ", ");
}

std::vector<Statistic> figuresOnRemoval(const Management& management, const rules::ItemRule& item, int count) {
    const int left = std::max(0, management.base().stockOf(item) - count);
    std::vector<Statistic> figures{{tr("Left in store"), showDigits(left), tr("At this base.")}};
    const auto addNeed = [&](const Text& name, int wanted, int available, const Text& tip) {
        if (wanted > 0) {
            figures.push_back({name, showDigits(wanted), tip, available < wanted ? palette::warning : palette::text});
        }
    };
    addNeed(tr("Soldiers' loadouts need"), wantedForLoadouts(management.inventory(), management.base(), item), left,
            tr("For the soldiers at this base, and the recruits on their way to it."));
    addNeed(tr("Research will need"), wantedForResearch(management, item), heldAnywhereWithout(management, item, count),
            tr("From any base."));
    if (Text projects = projectsUsing(management, item); !projects.empty()) {
        figures.push_back({tr("Goes into"), std::move(projects), tr("Jobs that are queued have their parts already.")});
    }
    return figures;
}

Text warningOnRemoval(const Management& management, const rules::ItemRule& item, int count) {
    const int left = std::max(0, management.base().stockOf(item) - count);
    const int lacking = wantedForLoadouts(management.inventory(), management.base(), item) - left;
    if (lacking <= 0) {
        return {};
    }
    const Text shortfall = trn("This leaves the soldiers' loadouts {count} short.",
                               "This leaves the soldiers' loadouts {count} short.", lacking);
    return joined({shortfall, howItIsReplaced(management, item, lacking)}, " ");
}

} // namespace lw::ui
