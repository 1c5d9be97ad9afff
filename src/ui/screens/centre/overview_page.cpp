#include "ui/globe/symbols.hpp"
#include "ui/kit/widgets/illustration.hpp"
#include "ui/kit/widgets/table.hpp"
#include "ui/screens/centre/pages.hpp"
#include "ui/screens/common/fitting.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/management/briefing.hpp"
#include "ui/screens/management/deliveries.hpp"
#include "ui/screens/management/wording.hpp"
#include "words/figures.hpp"

#include <map>
#include <numeric>

namespace lw::ui {
namespace {

TableCell cellOfStaff(const campaign::StaffView& staff) {
    if (staff.idle > 0) {
        const Text idle = staff.idle < staff.present ? trn("{count} of {present} idle", "{count} of {present} idle",
                                                           staff.idle, {{"present", staff.present}})
                                                     : trn("{count} idle", "{count} idle", staff.idle);
        return {idle, staff.present, palette::warning};
    }
    return {showDigits(staff.present), staff.present};
}

TableRow rowOfBase(const campaign::BaseInventory& base, const campaign::PlayerView& view) {
    int aircraft = 0;
    int ready = 0;
    for (const campaign::AircraftView& each : view.aircraft) {
        aircraft += each.base == base.id ? 1 : 0;
        ready += each.base == base.id && isAtHome(each) && each.service == geoscape::Service::None ? 1 : 0;
    }
    const auto fit = static_cast<int>(std::ranges::count_if(base.soldiers, [](const auto& one) { return !one.fitAt; }));
    const Money upkeep = std::accumulate(base.upkeep.values.begin(), base.upkeep.values.end(), Money{});
    return {.cells = {{.text = verbatim(base.name), .icon = symbols::base},
                      {formatOutOf(ready, aircraft), aircraft},
                      {formatOutOf(fit, static_cast<int>(base.soldiers.size())), fit},
                      cellOfStaff(base.staff[rules::Staff::Scientist]),
                      cellOfStaff(base.staff[rules::Staff::Engineer]),
                      base.jobs.empty() ? TableCell{.text = tr("Nothing"), .colour = palette::muted}
                                        : TableCell{shownName(*base.jobs.front().project)},
                      {storageUsed(base), base.bulk, base.bulk > base.storage ? palette::warning : palette::text},
                      {showMoney(upkeep), static_cast<double>(upkeep.dollars)}}};
}

/// Everything that is due at a known time, soonest first.
std::multimap<GameTime, Text> upcomingEvents(const Management& management) {
    std::multimap<GameTime, Text> events{{management.accounts().forecast.time, tr("The monthly review")}};
    const auto enter = [&](std::optional<GameTime> time, const Text& event) {
        if (time) {
            events.emplace(*time, event);
        }
    };
    for (const auto& [topic, finishes] : management.science().queue) {
        enter(finishes, tr("Report: {topic}", {{"topic", shownName(*topic)}}));
    }
    for (const campaign::BaseInventory& base : management.inventory().bases) {
        const Placeholder where{"base", verbatim(base.name)};
        for (const campaign::FacilityView& facility : base.facilities) {
            const Placeholder what{"facility", shownName(*facility.type)};
            enter(facility.readyAt, facility.damaged ? tr("{facility} repaired at {base}", {what, where})
                                                     : tr("{facility} built at {base}", {what, where}));
        }
        for (const campaign::JobView& job : base.jobs) {
            enter(job.finishes, trn("{project} ×{count} made at {base}", "{project} ×{count} made at {base}", job.count,
                                    {{"project", shownName(*job.project)}, where}));
        }
        for (const campaign::DeliveryView& delivery : base.deliveries) {
            // TRANSLATORS: A delivery arrives, such as "Rifle ×4".
            enter(delivery.arrives, tr("{cargo} at {base}", {{"cargo", cargoOf(delivery)}, where}));
        }
        for (const campaign::SoldierView& soldier : base.soldiers) {
            enter(soldier.fitAt, tr("{soldier} fit again", {{"soldier", verbatim(soldier.name)}}));
        }
    }
    return events;
}

class OverviewPage final : public Page {
public:
    using Page::Page;

    void show(Ui& ui, Rect area) override {
        const float bases =
            std::min(static_cast<float>(management().inventory().bases.size()), (area.h - 430) / Table::rowHeight);
        showBases(ui, area.takeTop(Table::headHeight + bases * Table::rowHeight + 68, panelGap));
        showBriefing(ui, area.column(0, 3, panelGap));
        Rect middle = area.column(1, 3, panelGap);
        showReminders(ui,
                      middle.takeTop(std::clamp(reminders_.contentHeight() + 72, 108.0F, middle.h * 0.55F), panelGap));
        showUpcoming(ui, middle);
        showDelegation(ui, area.column(2, 3, panelGap));
    }

private:
    void showBases(Ui& ui, Rect area) {
        const std::array<Column, 8> columns{
            {{tr("Base")},
             {tr("Aircraft"), 76, Align::Right, tr("How many are ready, of all that live there.")},
             {tr("Soldiers"), 76, Align::Right, tr("How many are fit, of all that live there.")},
             {tr("Scientists"), 104, Align::Right, tr("Those with no bench or no topic stand idle.")},
             {tr("Engineers"), 104, Align::Right, tr("Those with no bench or no job stand idle.")},
             {trc("column", "Making"), 170, Align::Right, tr("The first job in its workshop.")},
             {tr("Stores"), 96, Align::Right, tr("The bulk that it holds, and has room for.")},
             {tr("Upkeep"), 96, Align::Right, tr("A month, with wages.")}}};
        const auto& bases = management().inventory().bases;
        Rect body = panel(ui, area);
        takeHeading(ui, body, tr("Bases"),
                    formatOutOf(static_cast<int>(bases.size()), management().rules().campaign.mostBases),
                    tr("How many you have, of the most that there can be."));
        std::vector<TableRow> rows(bases.size());
        std::ranges::transform(bases, rows.begin(),
                               [&](const auto& base) { return rowOfBase(base, management().view()); });
        body.h += space::small;
        if (const auto chosen = bases_.show(ui, body, fitColumns(ui, body.w, columns, rows), rows).chosen) {
            management().goTo({Tab::Facilities, bases[*chosen].id});
        }
    }

    void showBriefing(Ui& ui, Rect area) {
        const campaign::PlayerView& view = management().view();
        const geoscape::Reading& forecast = management().accounts().forecast;
        const auto left = static_cast<int>(std::ranges::count(view.blocs, true, &campaign::BlocView::left));
        const std::array<Statistic, 5> figures{
            {{tr("Next review"), showDay(forecast.time), tr("The blocs pay, and upkeep falls due.")},
             {tr("Funds after it"), showMoney(forecast.funds), tr("If nothing more is spent or sold."),
              forecast.funds < Money{} ? palette::danger : palette::text},
             {tr("Blocs lost"), formatOutOf(left, management().rules().council.blocsToLose),
              tr("The campaign is lost when this many have left.")},
             {tr("UFOs shot down"), showDigits(view.ufosDowned), tr("Since the campaign began.")},
             {tr("Battles won"), formatOutOf(view.battlesWon, view.battlesFought), tr("Since the campaign began.")}}};
        Rect body = panel(ui, area);
        takeHeading(ui, body, tr("Objective"));
        briefing_.show(ui, body.inset(-space::small, 0), [&](Rect& rest) {
            takeObjective(ui, rest, management());
            takeCurrentResearch(ui, rest, management());
            rest = rest.inset(space::small);
            divider(ui, rest.takeTop(0, 12));
            takeFigures(ui, rest, figures);
        });
        body.takeTop(briefing_.contentHeight());
        fillSpareRoom(ui, body, "ring");
    }

    void showReminders(Ui& ui, Rect area) {
        const std::vector<Reminder> reminders = remindersOf(management());
        Rect body = panel(ui, area);
        takeHeading(ui, body, tr("Needs attention"));
        if (reminders.empty()) {
            paragraph(ui, body, tr("Nothing. All is in order."), {Type::Body, palette::muted});
        }
        reminders_.show(ui, body.inset(-space::small, 0), [&](Rect& rest) {
            for (const Reminder& reminder : reminders) {
                takeReminder(ui, rest, management(), reminder);
            }
        });
    }

    void showUpcoming(Ui& ui, Rect area) {
        Rect body = panel(ui, area);
        takeHeading(ui, body, tr("Coming up"));
        upcoming_.show(ui, body, [&](Rect& rest) {
            const std::multimap<GameTime, Text> events = upcomingEvents(management());
            const GameTime now = management().view().now;
            const Text longestWait = formatDays(events.rbegin()->first - now);
            const float waitWidth = widthToFit(ui, longestWait, Type::Small, 64 - space::small) + space::small;
            for (const auto& [time, event] : events) {
                Rect line = rest.takeTop(paragraphHeight(ui, rest.w - waitWidth, event, Type::Small), 6);
                ui.touch(line, {.tip = showDate(time)});
                paragraph(ui, line.takeLeft(waitWidth), formatDays(time - now), {Type::Small, palette::muted});
                paragraph(ui, line, event, {Type::Small});
            }
        });
        body.takeTop(upcoming_.contentHeight());
        fillSpareRoom(ui, body, "facility-radar");
    }

    void showDelegation(Ui& ui, Rect area) {
        constexpr PerEnum<geoscape::Department, Phrase> labels{
            {phrase("Delegate interception"), phrase("Delegate research"), phrase("Delegate supply")}};
        constexpr PerEnum<geoscape::Department, Phrase> duties{
            {phrase("Sends interceptors after UFOs, without stopping the clock. You still send the squads."),
             phrase("Picks the best value whenever the scientists are idle, which may not be your objective."),
             phrase("Builds, hires, buys, makes and even founds bases with your funds, and sells salvage.")}};
        Rect body = panel(ui, area);
        takeHeading(ui, body, tr("Your deputy"));
        for (const geoscape::Department department : allOf<geoscape::Department>()) {
            const bool on = management().view().delegated[department];
            const Switch spec{{.label = translate(labels[department])}, translate(duties[department]), on};
            if (takeToggle(ui, body, spec, 68, space::tiny)) {
                management().submit(campaign::Delegate{department, !on});
            }
        }
        fillSpareRoom(ui, body, "war-room");
    }

    Table bases_;
    Scroller briefing_;
    Scroller reminders_;
    Scroller upcoming_;
};

} // namespace

std::unique_ptr<Page> makeOverviewPage(Management& management) {
    return std::make_unique<OverviewPage>(management);
}

} // namespace lw::ui
