#include "ui/screens/management/concerns.hpp"

#include "ui/screens/common/words.hpp"

#include <fmt/format.h>

namespace lw::ui {
namespace {

using Concerns = std::vector<Concern>;

void addDebt(Concerns& concerns, const Management& management) {
    const campaign::Accounts& accounts = management.accounts();
    if (accounts.forecast.funds < Money{}) {
        const bool last = accounts.monthsInDebt + 1 >= management.rules().council.monthsOfDebt;
        concerns.push_back(
            {fmt::format("Raise {} by {}, or {}.", formatMoney(-accounts.forecast.funds),
                         formatDay(accounts.forecast.time), last ? "the campaign is lost" : "you will be in debt"),
             {Tab::Accounts},
             true});
    }
}

void addBlocs(Concerns& concerns, const Management& management) {
    const auto& blocs = management.view().blocs;
    const auto left = static_cast<int>(std::ranges::count(blocs, true, &campaign::BlocView::left));
    const auto wavering = static_cast<int>(
        std::ranges::count_if(blocs, [](const campaign::BlocView& bloc) { return bloc.wavering && !bloc.left; }));
    const int margin = management.rules().council.blocsToLose - left;
    if (margin <= std::max(1, wavering)) {
        concerns.push_back(
            {fmt::format("Lose {} and the campaign is lost.", counted(margin, "more bloc")), {Tab::Funding}, true});
    }
    if (wavering > 0) {
        concerns.push_back({fmt::format("{} may leave on {}.", counted(wavering, "bloc"),
                                        formatDay(management.accounts().forecast.time)),
                            {Tab::Funding},
                            true});
    }
}

void addIdleness(Concerns& concerns, const Management& management, const campaign::BaseInventory& base) {
    const bool canMakeSomething =
        std::ranges::any_of(management.rules().projects, [&](const rules::ProjectRule& project) {
            return management.science().knows(project.needs);
        });
    for (const rules::Staff trade : allOf<rules::Staff>()) {
        const campaign::StaffView& staff = base.staff[trade];
        if (staff.present > staff.benches) {
            concerns.push_back({fmt::format("{} has no bench for {}.", base.name,
                                            counted(staff.present - staff.benches, nameOf(trade))),
                                {Tab::Staff, base.id}});
        } else if (trade == rules::Staff::Engineer && staff.idle > 0 && canMakeSomething) {
            concerns.push_back({fmt::format("{} has {}.", base.name, counted(staff.idle, "idle engineer")),
                                {Tab::Manufacture, base.id}});
        }
    }
}

void addWants(Concerns& concerns, const Management& management, const campaign::BaseInventory& base) {
    if (const int seats = emptySeatsAt(base, management.view()); seats > 0) {
        const auto recruits = static_cast<int>(std::ranges::count_if(
            base.deliveries, [](const campaign::DeliveryView& delivery) { return delivery.soldier.has_value(); }));
        const std::string coming =
            recruits > 0 ? fmt::format(", with {} on the way", counted(recruits, "recruit")) : "";
        concerns.push_back(
            {fmt::format("The transport at {} has {}{}.", base.name, counted(seats, "empty seat"), coming),
             {Tab::Soldiers, base.id}});
    }
    if (std::ranges::any_of(base.shortages, [](const campaign::Shortage& shortage) { return !shortage.instead; })) {
        concerns.push_back({fmt::format("{} is short of gear.", base.name), {Tab::Loadouts, base.id}});
    }
}

std::string howToGet(const rules::ItemRule& specimen, const rules::GeoRules& rules) {
    if (specimen.kind == rules::ItemKind::Captive) {
        return "Soldiers with batons take aliens alive, if their base has a free cell.";
    }
    const bool flies = std::ranges::any_of(
        rules.craft, [&](const rules::CraftType& craft) { return rules::countIn(craft.salvage, specimen) > 0; });
    if (!flies && rules::countIn(rules.overmind.outpostSalvage, specimen) > 0) {
        return "Raid an alien outpost. Rumours and listening posts help to find one.";
    }
    return "Send a squad to a wreck. It may not survive the crash, so a landed UFO is surer.";
}

} // namespace

std::vector<Concern> concernsOf(const Management& management) {
    const campaign::PlayerView& view = management.view();
    const auto& bases = management.inventory().bases;
    Concerns concerns;
    addDebt(concerns, management);
    addBlocs(concerns, management);
    const auto canFight = [](const campaign::SoldierView& soldier) { return !soldier.aboard && !soldier.fitAt; };
    if (bases.size() == 1 && std::ranges::none_of(bases.front().soldiers, canFight)) {
        concerns.push_back({"Your only base has no fit soldiers to hold it.", {Tab::Soldiers, bases.front().id}, true});
    }
    const auto& topics = management.science().topics;
    if (!view.researching && !view.delegated[geoscape::Department::Research] &&
        std::ranges::count(topics, campaign::TopicStatus::Open, &campaign::TopicView::status) > 0) {
        concerns.push_back({"The scientists are idle.", {Tab::Research}});
    }
    for (const campaign::BaseInventory& base : bases) {
        // A deputy hires and makes only at the first base.
        if (!view.delegated[geoscape::Department::Supply] || base.id != bases.front().id) {
            addIdleness(concerns, management, base);
            addWants(concerns, management, base);
        }
        if (base.bulk > base.storage) {
            concerns.push_back(
                {fmt::format("The stores at {} are overfull, and cost rent.", base.name), {Tab::Supplies, base.id}});
        }
    }
    return concerns;
}

Objective objectiveOf(const Management& management) {
    const Ref<rules::TopicRule> topic = management.science().objective;
    if (!topic) {
        return {"Assault the Overmind's seat", "Select it under Sites, and send your best squad."};
    }
    if (management.science().statusOf(topic) == campaign::TopicStatus::Open || !topic->specimen) {
        const std::string how = topic->specimen ? "The specimen is in hand." : topic->question;
        return {"Research: " + topic->name, how, topic};
    }
    const auto [item, count] = *topic->specimen;
    return {"Bring home: " + item->name + (count > 1 ? fmt::format(" ×{}", count) : ""),
            howToGet(*item, management.rules())};
}

std::string listOf(std::span<const campaign::Shortage> shortages) {
    std::string list;
    for (const auto& [item, count, instead] : shortages) {
        appendName(list, fmt::format("{} ×{}{}", item->name, count, instead ? " (" + instead->name + " instead)" : ""));
    }
    return list;
}

int emptySeatsAt(const campaign::BaseInventory& base, const campaign::PlayerView& view) {
    int most = 0;
    for (const campaign::AircraftView& aircraft : view.aircraft) {
        if (aircraft.base != base.id) {
            continue;
        }
        // One that is away will keep its own squad, and fill up from those at home.
        const auto boards = [&](const campaign::SoldierView& soldier) {
            return !soldier.fitAt && soldier.posting != geoscape::Posting::Garrison &&
                   soldier.aboard.value_or(aircraft.id) == aircraft.id;
        };
        most = std::max(most, aircraft.type->seats - static_cast<int>(std::ranges::count_if(base.soldiers, boards)));
    }
    return most;
}

std::vector<rules::Role> vacanciesAt(const campaign::BaseInventory& base, const campaign::PlayerView& view) {
    std::ptrdiff_t empty = 0;
    for (const campaign::AircraftView& aircraft : view.aircraft) {
        empty = std::max<std::ptrdiff_t>(empty, aircraft.base == base.id ? aircraft.type->seats : 0);
    }
    std::vector<rules::Role> wounded;
    PerEnum<rules::Role, int> fit;
    for (const campaign::SoldierView& soldier : base.soldiers) {
        if (soldier.fitAt) {
            wounded.push_back(soldier.role);
        } else if (soldier.posting != geoscape::Posting::Garrison) {
            ++fit[soldier.role];
            --empty;
        }
    }
    for (const campaign::DeliveryView& delivery : base.deliveries) {
        if (delivery.soldier) {
            ++fit[*delivery.soldier];
            --empty;
        }
    }
    // A role that nobody can fill comes first, whether its holder is wounded or dead.
    std::vector<rules::Role> roles;
    for (const rules::Role role : allOf<rules::Role>()) {
        if (fit[role] == 0) {
            roles.push_back(role);
            if (const auto holder = std::ranges::find(wounded, role); holder != wounded.end()) {
                wounded.erase(holder);
            }
        }
    }
    roles.insert(roles.end(), wounded.begin(), wounded.end());
    roles.resize(static_cast<std::size_t>(std::max<std::ptrdiff_t>(empty, 0)), rules::Role::Cover);
    return roles;
}

} // namespace lw::ui
