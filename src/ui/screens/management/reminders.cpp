#include "ui/screens/management/reminders.hpp"

#include "ui/screens/common/words.hpp"
#include "ui/screens/management/squad_needs.hpp"
#include "words/figures.hpp"

namespace lw::ui {
namespace {

using Reminders = std::vector<Reminder>;

void addDebt(Reminders& reminders, const Management& management) {
    const campaign::Accounts& accounts = management.accounts();
    if (accounts.forecast.funds < Money{}) {
        const bool last = accounts.monthsInDebt + 1 >= management.rules().council.monthsOfDebt;
        const Placeholders values{{"sum", showMoney(-accounts.forecast.funds)},
                                  {"day", showDay(accounts.forecast.time)}};
        reminders.push_back({last ? tr("Raise {sum} by {day}, or the campaign is lost.", values)
                                  : tr("Raise {sum} by {day}, or you will be in debt.", values),
                             {Tab::Accounts},
                             true});
    }
}

void addBlocs(Reminders& reminders, const Management& management) {
    const auto& blocs = management.view().blocs;
    const auto left = static_cast<int>(std::ranges::count(blocs, true, &campaign::BlocView::left));
    const auto wavering = static_cast<int>(
        std::ranges::count_if(blocs, [](const campaign::BlocView& bloc) { return bloc.wavering && !bloc.left; }));
    const int margin = management.rules().council.blocsToLose - left;
    if (margin <= std::max(1, wavering)) {
        reminders.push_back({trn("Lose {count} more bloc and the campaign is lost.",
                                 "Lose {count} more blocs and the campaign is lost.", margin),
                             {Tab::Funding},
                             true});
    }
    if (wavering > 0) {
        reminders.push_back({trn("{count} bloc may leave on {day}.", "{count} blocs may leave on {day}.", wavering,
                                 {{"day", showDay(management.accounts().forecast.time)}}),
                             {Tab::Funding},
                             true});
    }
}

Text lackOfBenches(const campaign::BaseInventory& base, rules::Staff kind) {
    const int count = base.staff[kind].present - base.staff[kind].benches;
    const Placeholders values{{"base", verbatim(base.name)}};
    return kind == rules::Staff::Scientist ? trn("{base} has no bench for {count} scientist.",
                                                 "{base} has no bench for {count} scientists.", count, values)
                                           : trn("{base} has no bench for {count} engineer.",
                                                 "{base} has no bench for {count} engineers.", count, values);
}

void addIdleStaff(Reminders& reminders, const Management& management, const campaign::BaseInventory& base) {
    const bool canMakeSomething =
        std::ranges::any_of(management.rules().projects, [&](const rules::ProjectRule& project) {
            return management.science().knows(project.needs);
        });
    for (const rules::Staff kind : allOf<rules::Staff>()) {
        const campaign::StaffView& staff = base.staff[kind];
        if (staff.present > staff.benches) {
            reminders.push_back({lackOfBenches(base, kind), {Tab::Staff, base.id}});
        } else if (kind == rules::Staff::Engineer && staff.idle > 0 && canMakeSomething) {
            reminders.push_back({trn("{base} has {count} idle engineer.", "{base} has {count} idle engineers.",
                                     staff.idle, {{"base", verbatim(base.name)}}),
                                 {Tab::Manufacture, base.id}});
        }
    }
}

Text emptySeatsReminder(const campaign::BaseInventory& base, int seats) {
    const auto recruits = std::ranges::count_if(
        base.deliveries, [](const campaign::DeliveryView& delivery) { return delivery.soldier.has_value(); });
    if (recruits == 0) {
        return trn("The transport at {base} has {count} empty seat.",
                   "The transport at {base} has {count} empty seats.", seats, {{"base", verbatim(base.name)}});
    }
    // TRANSLATORS: This ends the sentence "The transport at {base} has {count} empty seats, {with_recruits}."
    const Text coming = trn("with {count} recruit on the way", "with {count} recruits on the way", recruits);
    // TRANSLATORS: {with_recruits} is "with 2 recruits on the way", which has a plural of its own.
    return trn("The transport at {base} has {count} empty seat, {with_recruits}.",
               "The transport at {base} has {count} empty seats, {with_recruits}.", seats,
               {{"base", verbatim(base.name)}, {"with_recruits", coming}});
}

void addSquadNeeds(Reminders& reminders, const Management& management, const campaign::BaseInventory& base) {
    if (const int seats = emptySeatsAt(base, management.view()); seats > 0) {
        reminders.push_back({emptySeatsReminder(base, seats), {Tab::Soldiers, base.id}});
    }
    if (std::ranges::any_of(base.shortages, [](const campaign::Shortage& shortage) { return !shortage.instead; })) {
        reminders.push_back(
            {tr("{base} is short of gear.", {{"base", verbatim(base.name)}}), {Tab::Loadouts, base.id}});
    }
}

} // namespace

std::vector<Reminder> remindersOf(const Management& management) {
    const campaign::PlayerView& view = management.view();
    const auto& bases = management.inventory().bases;
    Reminders reminders;
    addDebt(reminders, management);
    addBlocs(reminders, management);
    const auto canFight = [](const campaign::SoldierView& soldier) { return !soldier.aboard && !soldier.fitAt; };
    if (bases.size() == 1 && std::ranges::none_of(bases.front().soldiers, canFight)) {
        reminders.push_back(
            {tr("Your only base has no fit soldiers to hold it."), {Tab::Soldiers, bases.front().id}, true});
    }
    const auto& topics = management.science().topics;
    if (!view.researching && !view.delegated[geoscape::Department::Research] &&
        std::ranges::count(topics, campaign::TopicStatus::Open, &campaign::TopicView::status) > 0) {
        reminders.push_back({tr("The scientists are idle."), {Tab::Research}});
    }
    for (const campaign::BaseInventory& base : bases) {
        // The deputy hires and manufactures only at the first base.
        if (!view.delegated[geoscape::Department::Supply] || base.id != bases.front().id) {
            addIdleStaff(reminders, management, base);
            addSquadNeeds(reminders, management, base);
        }
        if (base.bulk > base.storage) {
            reminders.push_back(
                {tr("The stores at {base} are overfull, and cost rent.", {{"base", verbatim(base.name)}}),
                 {Tab::Supplies, base.id}});
        }
    }
    return reminders;
}

} // namespace lw::ui
