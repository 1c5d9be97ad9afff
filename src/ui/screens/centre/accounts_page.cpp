#include "ui/kit/widgets/table.hpp"
#include "ui/screens/centre/pages.hpp"
#include "ui/screens/common/fitting.hpp"
#include "ui/screens/common/words.hpp"
#include "words/figures.hpp"

#include <numeric>

namespace lw::ui {
namespace {

using geoscape::Account;
using geoscape::MonthlyReport;

Money totalOf(const auto& amounts) {
    return std::accumulate(amounts.values.begin(), amounts.values.end(), Money{});
}

Statistic flowFigure(Text name, Money amount, Text tip) {
    return {std::move(name), formatSigned(amount), std::move(tip), amount > Money{} ? palette::good : palette::text};
}

/// The report that the current month will have, if nothing more is done by either side.
MonthlyReport forecastReport(const campaign::Accounts& accounts) {
    MonthlyReport report{accounts.forecast, accounts.flows, accounts.score};
    report.upkeep = accounts.upkeep;
    report.flows[Account::Funding] = report.flows[Account::Funding] + accounts.funding;
    report.flows[Account::Upkeep] = report.flows[Account::Upkeep] - totalOf(accounts.upkeep);
    return report;
}

Text monthOf(const MonthlyReport& report) {
    return showMonth(report.after.time - oneDay);
}

void showScore(Ui& ui, Rect line, const geoscape::Score& score) {
    const std::array<Statistic, 5> figures{
        {{tr("UFOs detected"), showDigits(score.ufosDetected), tr("By radar or by aircraft.")},
         {tr("Shot down"), showDigits(score.ufosDowned), tr("Each calms every bloc a little at the review.")},
         {tr("Battles won"), formatOutOf(score.battlesWon, score.battlesWon + score.battlesLost),
          tr("Each calms every bloc a little at the review.")},
         {tr("Soldiers lost"), showDigits(score.soldiersLost), tr("Their names are on the memorial.")},
         {tr("Discoveries"), showDigits(score.discoveries), tr("Research topics that were finished.")}}};
    int place = 0;
    for (const Statistic& figure : figures) {
        stat(ui, line.column(place++, figures.size()), figure);
    }
}

void takeFlows(Ui& ui, Rect& area, const MonthlyReport& report) {
    constexpr PerEnum<Account, Phrase> meanings{
        {phrase("What the blocs pay."), phrase("Salvage sold, and wrecks left to local forces."),
         phrase("Bases and facilities."), phrase("Aircraft bought and sold."),
         phrase("Soldiers, scientists and engineers."), phrase("Wages, facilities, aircraft and rent."),
         phrase("Goods bought, sold and sent."), phrase("Orders given to the workshops."),
         phrase("The starting funds, and rewards for discoveries.")}};
    constexpr PerEnum<Account, Phrase> titles{
        {phraseIn("account", "Funding"), phraseIn("account", "Salvage"), phraseIn("account", "Construction"),
         phraseIn("account", "Aircraft"), phraseIn("account", "Hiring"), phraseIn("account", "Upkeep"),
         phraseIn("account", "Market"), phraseIn("account", "Manufacture"), phraseIn("account", "Grants")}};
    takeCaption(ui, area, tr("Money"));
    for (const Account account : allOf<Account>()) {
        if (report.flows[account] != Money{}) {
            takeFigure(ui, area,
                       flowFigure(translate(titles[account]), report.flows[account], translate(meanings[account])));
        }
    }
    divider(ui, area.takeTop(space::tiny, 6));
    takeFigure(ui, area, flowFigure(tr("The month in all"), totalOf(report.flows), tr("The sum of the lines above.")));
    takeFigure(ui, area,
               {tr("Funds after the review"), showMoney(report.after.funds), tr("Debt that lasts ends the campaign."),
                report.after.funds < Money{} ? palette::danger : palette::text});
}

void takeUpkeep(Ui& ui, Rect& area, const MonthlyReport& report) {
    constexpr PerEnum<geoscape::Expense, Phrase> titles{
        {phraseIn("expense", "Facilities"), phraseIn("expense", "Aircraft"), phraseIn("expense", "Soldiers"),
         phraseIn("expense", "Scientists"), phraseIn("expense", "Engineers"), phraseIn("expense", "Rent")}};
    area.takeTop(space::medium);
    takeCaption(ui, area, tr("Upkeep"));
    for (const geoscape::Expense expense : allOf<geoscape::Expense>()) {
        takeFigure(ui, area,
                   {translate(titles[expense]), showMoney(report.upkeep[expense]),
                    tr("With what is built by the review, and what is on its way.")});
    }
}

TableRow rowOfReviewedBloc(const geoscape::BlocReading& bloc, const geoscape::Reading& before) {
    const auto earlier = std::ranges::find(before.blocs, bloc.bloc, &geoscape::BlocReading::bloc);
    const Money change = earlier == before.blocs.end() ? Money{} : bloc.funding - earlier->funding;
    TableCell outcome{change == Money{} ? Text() : formatSigned(change), static_cast<double>(change.dollars),
                      change > Money{} ? palette::good : palette::warning};
    if (bloc.left || bloc.wavering) {
        const bool leftEarlier = earlier != before.blocs.end() && earlier->left;
        const Text status = bloc.left ? trc("bloc", "Leaves") : trc("bloc", "Wavers");
        outcome.text = leftEarlier ? tr("Has left") : status;
        outcome.colour = leftEarlier ? palette::muted : palette::danger;
    }
    return {.cells = {{.text = shownName(*bloc.bloc), .colour = bloc.left ? palette::muted : palette::text},
                      {showDecimal(bloc.panic, 0), bloc.panic},
                      {showMoney(bloc.funding), static_cast<double>(bloc.funding.dollars)},
                      outcome}};
}

class AccountsPage final : public Page {
public:
    using Page::Page;

    void show(Ui& ui, Rect area) override {
        const campaign::Accounts& accounts = management().accounts();
        const MonthlyReport forecast = forecastReport(accounts);
        showMonths(ui, panel(ui, area.takeLeft(190, panelGap), space::small), forecast);

        const std::size_t index = accounts.months.size() - monthsBack_;
        const MonthlyReport& report = monthsBack_ == 0 ? forecast : accounts.months[index];
        Rect body = panel(ui, area);
        if (monthsBack_ == 0) {
            takeHeading(ui, body, tr("Forecast for {month}", {{"month", monthOf(report)}}),
                        tr("The review on {day}, if nothing more is done by either side",
                           {{"day", showDay(report.after.time)}}));
        } else {
            takeHeading(ui, body, tr("Report for {month}", {{"month", monthOf(report)}}),
                        report.calm > 0 ? tr("The month's record took {points} off the panic of every bloc",
                                             {{"points", showDecimal(report.calm, 1)}})
                                        : tr("With no UFO downed and no battle won, the blocs were not calmed"));
        }
        showScore(ui, body.takeTop(statHeight, space::medium), report.score);
        money_.show(ui, body.takeLeft(body.w * 0.36F, space::large), [&](Rect& rest) {
            rest.takeTop(6);
            takeFlows(ui, rest, report);
            takeUpkeep(ui, rest, report);
        });
        showBlocs(ui, body, report, index > 0 ? accounts.months[index - 1].after : accounts.readings.front());
    }

    void navigateTo(const Destination& destination) override {
        monthsBack_ = destination.lastReport && !management().accounts().months.empty() ? 1 : 0;
    }

private:
    void showMonths(Ui& ui, Rect body, const MonthlyReport& forecast) {
        const auto& months = management().accounts().months;
        monthsBack_ -= monthsBack_ > 0 && ui.takeKey(SDLK_UP) ? 1U : 0U;
        monthsBack_ += monthsBack_ < months.size() && ui.takeKey(SDLK_DOWN) ? 1U : 0U;
        months_.show(ui, body, [&](Rect& rest) {
            for (std::size_t back = 0; back <= months.size(); ++back) {
                const MonthlyReport& report = back == 0 ? forecast : months[months.size() - back];
                const ListEntry spec{.control = {.label = back == 0 ? tr("Forecast") : monthOf(report),
                                                 .tip = tr("What the month adds to the funds, or takes from them.")},
                                     .detail = formatSigned(totalOf(report.flows)),
                                     .selected = back == monthsBack_};
                monthsBack_ = entry(ui, rest.takeTop(ListEntry::height, 2), spec) ? back : monthsBack_;
            }
        });
    }

    void showBlocs(Ui& ui, Rect area, const MonthlyReport& report, const geoscape::Reading& before) {
        const std::array<Column, 4> columns{
            {{tr("Bloc")},
             {tr("Panic"), 48, Align::Right, tr("After the review.")},
             {trc("column", "Pays"), 78, Align::Right, tr("At the review.")},
             {trc("column", "Change"), 80, Align::Right, tr("Since the review before.")}}};
        std::vector<geoscape::BlocReading> blocs = report.after.blocs;
        std::ranges::sort(blocs, std::greater(), [](const auto& bloc) {
            return std::tuple(!bloc.left, bloc.panic, bloc.funding, bloc.bloc->id);
        });
        std::vector<TableRow> rows(blocs.size());
        std::ranges::transform(blocs, rows.begin(), [&](const auto& bloc) { return rowOfReviewedBloc(bloc, before); });
        blocs_.show(ui, area, fitColumns(ui, area.w, columns, rows), rows);
    }

    std::size_t monthsBack_ = 0; ///< 0 is the forecast, and 1 the latest report.
    Scroller months_;
    Scroller money_;
    Table blocs_;
};

} // namespace

std::unique_ptr<Page> makeAccountsPage(Management& management) {
    return std::make_unique<AccountsPage>(management);
}

} // namespace lw::ui
