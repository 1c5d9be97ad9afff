#include "ui/kit/widgets/table.hpp"
#include "ui/screens/centre/pages.hpp"
#include "ui/screens/common/words.hpp"

#include <fmt/format.h>

#include <numeric>

namespace lw::ui {
namespace {

using geoscape::Account;
using geoscape::MonthlyReport;

Money totalOf(const auto& amounts) {
    return std::accumulate(amounts.values.begin(), amounts.values.end(), Money{});
}

Statistic flowFigure(std::string name, Money amount, std::string tip) {
    return {std::move(name), formatSigned(amount), std::move(tip), amount > Money{} ? palette::good : palette::text};
}

/// The running month as its report will read, if nothing more is done by either side.
MonthlyReport reportForeseen(const campaign::Accounts& accounts) {
    MonthlyReport report{accounts.forecast, accounts.flows, accounts.score};
    report.upkeep = accounts.upkeep;
    report.flows[Account::Funding] = report.flows[Account::Funding] + accounts.funding;
    report.flows[Account::Upkeep] = report.flows[Account::Upkeep] - totalOf(accounts.upkeep);
    return report;
}

std::string monthOf(const MonthlyReport& report) {
    return formatMonth(report.after.time - oneDay);
}

void showScore(Ui& ui, Rect line, const geoscape::Score& score) {
    const std::array<Statistic, 5> figures{
        {{"UFOs detected", std::to_string(score.ufosDetected), "By radar or by aircraft."},
         {"Shot down", std::to_string(score.ufosDowned), "Each calms every bloc a little at the review."},
         {"Battles won", formatOutOf(score.battlesWon, score.battlesWon + score.battlesLost),
          "Each calms every bloc a little at the review."},
         {"Soldiers lost", std::to_string(score.soldiersLost), "Their names are on the memorial."},
         {"Discoveries", std::to_string(score.discoveries), "Research topics that were finished."}}};
    int place = 0;
    for (const Statistic& figure : figures) {
        stat(ui, line.column(place++, figures.size()), figure);
    }
}

void takeFlows(Ui& ui, Rect& area, const MonthlyReport& report) {
    constexpr PerEnum<Account, const char*> meanings{
        {"What the blocs pay.", "Salvage sold, and wrecks left to local forces.", "Bases and facilities.",
         "Aircraft bought and sold.", "Soldiers, scientists and engineers.", "Wages, facilities, aircraft and rent.",
         "Goods bought, sold and sent.", "Orders given to the workshops.",
         "The starting funds, and rewards for discoveries."}};
    takeCaption(ui, area, "Money");
    for (const Account account : allOf<Account>()) {
        if (report.flows[account] != Money{}) {
            takeFigure(ui, area, flowFigure(capitalised(nameOf(account)), report.flows[account], meanings[account]));
        }
    }
    divider(ui, area.takeTop(space::tiny, 6));
    takeFigure(ui, area, flowFigure("The month in all", totalOf(report.flows), "The sum of the lines above."));
    takeFigure(ui, area,
               {"Funds after the review", formatMoney(report.after.funds), "Debt that lasts ends the campaign.",
                report.after.funds < Money{} ? palette::danger : palette::text});
}

void takeUpkeep(Ui& ui, Rect& area, const MonthlyReport& report) {
    area.takeTop(space::medium);
    takeCaption(ui, area, "Upkeep");
    for (const geoscape::Expense expense : allOf<geoscape::Expense>()) {
        takeFigure(ui, area,
                   {capitalised(nameOf(expense)), formatMoney(report.upkeep[expense]),
                    "With what is built by the review, and what is on its way."});
    }
}

TableRow rowOfVerdict(const geoscape::BlocReading& bloc, const geoscape::Reading& before) {
    const auto earlier = std::ranges::find(before.blocs, bloc.bloc, &geoscape::BlocReading::bloc);
    const Money change = earlier == before.blocs.end() ? Money{} : bloc.funding - earlier->funding;
    TableCell verdict{change == Money{} ? "" : formatSigned(change), static_cast<double>(change.dollars),
                      change > Money{} ? palette::good : palette::warning};
    if (bloc.left || bloc.wavering) {
        const bool longGone = earlier != before.blocs.end() && earlier->left;
        const char* fate = bloc.left ? "Leaves" : "Wavers";
        verdict.text = longGone ? "Has left" : fate;
        verdict.colour = longGone ? palette::muted : palette::danger;
    }
    return {.cells = {{.text = bloc.bloc->name, .colour = bloc.left ? palette::muted : palette::text},
                      {fmt::format("{:.0f}", bloc.panic), bloc.panic},
                      {formatMoney(bloc.funding), static_cast<double>(bloc.funding.dollars)},
                      verdict}};
}

class AccountsPage final : public Page {
public:
    using Page::Page;

    void show(Ui& ui, Rect area) override {
        const campaign::Accounts& accounts = management().accounts();
        const MonthlyReport foreseen = reportForeseen(accounts);
        showMonths(ui, panel(ui, area.takeLeft(190, panelGap), space::small), foreseen);

        const std::size_t index = accounts.months.size() - monthsBack_;
        const MonthlyReport& report = monthsBack_ == 0 ? foreseen : accounts.months[index];
        Rect body = panel(ui, area);
        if (monthsBack_ == 0) {
            takeHeading(
                ui, body, "Forecast for " + monthOf(report),
                fmt::format("The review on {}, if nothing more is done by either side", formatDay(report.after.time)));
        } else {
            takeHeading(ui, body, "Report for " + monthOf(report),
                        report.calm > 0
                            ? fmt::format("The month's record took {:.1f} off the panic of every bloc", report.calm)
                            : "With no UFO downed and no battle won, the blocs were not calmed");
        }
        showScore(ui, body.takeTop(statHeight, space::medium), report.score);
        money_.show(ui, body.takeLeft(body.w * 0.36F, space::large), [&](Rect& rest) {
            rest.takeTop(6);
            takeFlows(ui, rest, report);
            takeUpkeep(ui, rest, report);
        });
        showVerdicts(ui, body, report, index > 0 ? accounts.months[index - 1].after : accounts.readings.front());
    }

    void turnTo(const Destination& destination) override {
        monthsBack_ = destination.lastReport && !management().accounts().months.empty() ? 1 : 0;
    }

private:
    void showMonths(Ui& ui, Rect body, const MonthlyReport& foreseen) {
        const auto& months = management().accounts().months;
        monthsBack_ -= monthsBack_ > 0 && ui.takeKey(SDLK_UP) ? 1U : 0U;
        monthsBack_ += monthsBack_ < months.size() && ui.takeKey(SDLK_DOWN) ? 1U : 0U;
        months_.show(ui, body, [&](Rect& rest) {
            for (std::size_t back = 0; back <= months.size(); ++back) {
                const MonthlyReport& report = back == 0 ? foreseen : months[months.size() - back];
                const Entry spec{.control = {.label = back == 0 ? "Forecast" : monthOf(report),
                                             .tip = "What the month adds to the funds, or takes from them."},
                                 .detail = formatSigned(totalOf(report.flows)),
                                 .selected = back == monthsBack_};
                monthsBack_ = entry(ui, rest.takeTop(Entry::height, 2), spec) ? back : monthsBack_;
            }
        });
    }

    void showVerdicts(Ui& ui, Rect area, const MonthlyReport& report, const geoscape::Reading& before) {
        static constexpr std::array<Column, 4> columns{{{"Bloc"},
                                                        {"Panic", 48, Align::Right, "After the review."},
                                                        {"Pays", 78, Align::Right, "At the review."},
                                                        {"Change", 80, Align::Right, "Since the review before."}}};
        std::vector<geoscape::BlocReading> blocs = report.after.blocs;
        std::ranges::sort(blocs, std::greater(), [](const auto& bloc) {
            return std::tuple(!bloc.left, bloc.panic, bloc.funding, bloc.bloc->id);
        });
        std::vector<TableRow> rows(blocs.size());
        std::ranges::transform(blocs, rows.begin(), [&](const auto& bloc) { return rowOfVerdict(bloc, before); });
        verdicts_.show(ui, area, columns, rows);
    }

    std::size_t monthsBack_ = 0; ///< None is the forecast.
    Scroller months_;
    Scroller money_;
    Table verdicts_;
};

} // namespace

std::unique_ptr<Page> makeAccountsPage(Management& management) {
    return std::make_unique<AccountsPage>(management);
}

} // namespace lw::ui
