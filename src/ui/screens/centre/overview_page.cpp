#include "ui/globe/symbols.hpp"
#include "ui/kit/widgets/table.hpp"
#include "ui/screens/centre/pages.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/management/briefing.hpp"
#include "ui/screens/management/deliveries.hpp"

#include <fmt/format.h>

#include <map>
#include <numeric>

namespace lw::ui {
namespace {

TableCell cellOfStaff(const campaign::StaffView& staff) {
    if (staff.idle > 0) {
        const std::string part =
            staff.idle < staff.present ? formatOutOf(staff.idle, staff.present) : std::to_string(staff.idle);
        return {part + " idle", staff.present, palette::warning};
    }
    return {std::to_string(staff.present), staff.present};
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
    return {.cells = {{.text = base.name, .icon = symbols::base},
                      {formatOutOf(ready, aircraft), aircraft},
                      {formatOutOf(fit, static_cast<int>(base.soldiers.size())), fit},
                      cellOfStaff(base.staff[rules::Staff::Scientist]),
                      cellOfStaff(base.staff[rules::Staff::Engineer]),
                      base.jobs.empty() ? TableCell{.text = "Nothing", .colour = palette::muted}
                                        : TableCell{base.jobs.front().project->name},
                      {fmt::format("{:.0f} of {:.0f}", base.bulk, base.storage), base.bulk,
                       base.bulk > base.storage ? palette::warning : palette::text},
                      {formatMoney(upkeep), static_cast<double>(upkeep.dollars)}}};
}

/// All that has a date.
std::multimap<GameTime, std::string> diaryOf(const Management& management) {
    std::multimap<GameTime, std::string> diary{{management.accounts().forecast.time, "The monthly review"}};
    const auto enter = [&](std::optional<GameTime> time, const std::string& event) {
        if (time) {
            diary.emplace(*time, event);
        }
    };
    for (const auto& [topic, finishes] : management.science().queue) {
        enter(finishes, "Report: " + topic->name);
    }
    for (const campaign::BaseInventory& base : management.inventory().bases) {
        for (const campaign::FacilityView& facility : base.facilities) {
            enter(facility.readyAt, fmt::format("{} built at {}", facility.type->name, base.name));
        }
        for (const campaign::JobView& job : base.jobs) {
            enter(job.finishes, fmt::format("{} ×{} made at {}", job.project->name, job.count, base.name));
        }
        for (const campaign::DeliveryView& delivery : base.deliveries) {
            enter(delivery.arrives, fmt::format("{} at {}", cargoOf(delivery), base.name));
        }
        for (const campaign::SoldierView& soldier : base.soldiers) {
            enter(soldier.fitAt, soldier.name + " fit again");
        }
    }
    return diary;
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
        showConcerns(ui,
                     middle.takeTop(std::clamp(concerns_.contentHeight() + 72, 108.0F, middle.h * 0.55F), panelGap));
        showDiary(ui, middle);
        showDesks(ui, area.column(2, 3, panelGap));
    }

private:
    void showBases(Ui& ui, Rect area) {
        static constexpr std::array<Column, 8> columns{
            {{"Base"},
             {"Aircraft", 76, Align::Right, "How many are ready, of all that live there."},
             {"Soldiers", 76, Align::Right, "How many are fit, of all that live there."},
             {"Scientists", 104, Align::Right, "Those with no bench or no topic stand idle."},
             {"Engineers", 104, Align::Right, "Those with no bench or no job stand idle."},
             {"Making", 170, Align::Right, "The first job in its workshop."},
             {"Stores", 96, Align::Right, "The bulk that it holds, and has room for."},
             {"Upkeep", 96, Align::Right, "A month, with wages."}}};
        const auto& bases = management().inventory().bases;
        Rect body = panel(ui, area);
        takeHeading(ui, body, "Bases",
                    formatOutOf(static_cast<int>(bases.size()), management().rules().campaign.mostBases),
                    "How many you have, of the most that there can be.");
        std::vector<TableRow> rows(bases.size());
        std::ranges::transform(bases, rows.begin(),
                               [&](const auto& base) { return rowOfBase(base, management().view()); });
        body.h += space::small;
        if (const auto chosen = bases_.show(ui, body, columns, rows).chosen) {
            management().goTo({Tab::Facilities, bases[*chosen].id});
        }
    }

    void showBriefing(Ui& ui, Rect area) {
        const campaign::PlayerView& view = management().view();
        const geoscape::Reading& forecast = management().accounts().forecast;
        const auto left = static_cast<int>(std::ranges::count(view.blocs, true, &campaign::BlocView::left));
        const std::array<Statistic, 5> figures{
            {{"Next review", formatDay(forecast.time), "The blocs pay, and upkeep falls due."},
             {"Funds after it", formatMoney(forecast.funds), "If nothing more is spent or sold.",
              forecast.funds < Money{} ? palette::danger : palette::text},
             {"Blocs lost", formatOutOf(left, management().rules().council.blocsToLose),
              "The campaign is lost when this many have left."},
             {"UFOs shot down", std::to_string(view.ufosDowned), "Since the campaign began."},
             {"Battles won", formatOutOf(view.battlesWon, view.battlesFought), "Since the campaign began."}}};
        Rect body = panel(ui, area);
        takeHeading(ui, body, "Objective");
        briefing_.show(ui, body.inset(-space::small, 0), [&](Rect& rest) {
            takeObjective(ui, rest, management());
            takeResearchInHand(ui, rest, management());
            rest = rest.inset(space::small);
            divider(ui, rest.takeTop(0, 12));
            takeFigures(ui, rest, figures);
        });
    }

    void showConcerns(Ui& ui, Rect area) {
        const std::vector<Concern> concerns = concernsOf(management());
        Rect body = panel(ui, area);
        takeHeading(ui, body, "Needs attention");
        if (concerns.empty()) {
            paragraph(ui, body, "Nothing. All is in order.", {Type::Body, palette::muted});
        }
        concerns_.show(ui, body.inset(-space::small, 0), [&](Rect& rest) {
            for (const Concern& concern : concerns) {
                takeConcern(ui, rest, management(), concern);
            }
        });
    }

    void showDiary(Ui& ui, Rect area) {
        Rect body = panel(ui, area);
        takeHeading(ui, body, "Coming up");
        diary_.show(ui, body, [&](Rect& rest) {
            for (const auto& [time, event] : diaryOf(management())) {
                Rect line = rest.takeTop(paragraphHeight(ui, rest.w - 64, event, Type::Small), 6);
                ui.touch(line, {.tip = formatDate(time)});
                paragraph(ui, line.takeLeft(64), formatDays(time - management().view().now),
                          {Type::Small, palette::muted});
                paragraph(ui, line, event, {Type::Small});
            }
        });
    }

    void showDesks(Ui& ui, Rect area) {
        constexpr PerEnum<geoscape::Department, const char*> duties{
            {"Sends interceptors after UFOs, without stopping the clock. You still send the squads.",
             "Picks the best value whenever the scientists are idle, which may not be your objective.",
             "Builds, hires, buys, makes and even founds bases with your funds, and sells salvage."}};
        Rect body = panel(ui, area);
        takeHeading(ui, body, "Your deputy");
        for (const geoscape::Department desk : allOf<geoscape::Department>()) {
            const bool on = management().view().delegated[desk];
            const Switch spec{{.label = "Delegate " + std::string(nameOf(desk))}, duties[desk], on};
            if (toggle(ui, body.takeTop(68, space::tiny).inset(-space::small, 0), spec)) {
                management().submit(campaign::Delegate{desk, !on});
            }
        }
    }

    Table bases_;
    Scroller briefing_;
    Scroller concerns_;
    Scroller diary_;
};

} // namespace

std::unique_ptr<Page> makeOverviewPage(Management& management) {
    return std::make_unique<OverviewPage>(management);
}

} // namespace lw::ui
