#include "ui/kit/widgets/graph.hpp"
#include "ui/kit/widgets/illustration.hpp"
#include "ui/kit/widgets/table.hpp"
#include "ui/screens/centre/pages.hpp"
#include "ui/screens/common/blocs.hpp"
#include "ui/screens/common/fitting.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/management/wording.hpp"

namespace lw::ui {
namespace {

using ValueOfReading = std::function<double(const geoscape::Reading&)>;

Series seriesOf(const campaign::Accounts& accounts, Text name, Colour colour, const ValueOfReading& valueOf) {
    Series series{std::move(name), colour};
    for (const geoscape::Reading& reading : accounts.readings) {
        series.samples.push_back({reading.time, valueOf(reading)});
    }
    series.forecast = {accounts.forecast.time, valueOf(accounts.forecast)};
    return series;
}

/// The mean of the blocs that have not left, and one bloc's own.
std::vector<Series> seriesOfBlocs(const campaign::Accounts& accounts, Ref<rules::BlocRule> chosen,
                                  double geoscape::BlocReading::* figure) {
    const auto meanOf = [figure](auto counts) -> ValueOfReading {
        return [=](const geoscape::Reading& reading) {
            double sum = 0;
            for (const geoscape::BlocReading& bloc : reading.blocs) {
                sum += counts(bloc) ? bloc.*figure : 0;
            }
            return sum / std::max(1.0, static_cast<double>(std::ranges::count_if(reading.blocs, counts)));
        };
    };
    return {
        seriesOf(accounts, trc("graph", "Mean"), palette::muted, meanOf([](const auto& bloc) { return !bloc.left; })),
        seriesOf(accounts, shownName(*chosen), palette::warning,
                 meanOf([=](const auto& bloc) { return bloc.bloc == chosen; }))};
}

class FundingPage final : public Page {
public:
    using Page::Page;

    void show(Ui& ui, Rect area) override {
        if (management().view().blocs.empty()) {
            paragraph(ui, panel(ui, area), tr("No bloc funds the defence."), {Type::Body, palette::muted});
            return;
        }
        if (!selected_) {
            selected_ = std::ranges::max(management().view().blocs, {}, [](const auto& bloc) {
                            return bloc.left ? -1 : bloc.panic;
                        }).bloc;
        }
        showBlocs(ui, panel(ui, area.takeLeft(std::max(620.0F, area.w * 0.48F), panelGap)));
        const campaign::Accounts& accounts = management().accounts();

        const std::array<Graph, 3> graphs{
            {{tr("Funds"),
              tr("Dollars in hand."),
              {seriesOf(accounts, tr("In hand"), palette::accent,
                        [](const geoscape::Reading& reading) { return static_cast<double>(reading.funds.dollars); })},
              [](double dollars) { return formatRoughly({std::llround(dollars)}); },
              100'000},
             {tr("Panic"), tr("From 0 to 100. A bloc wavers at the dashed line."),
              seriesOfBlocs(accounts, selected_, &geoscape::BlocReading::panic), formatTenths, 100,
              management().rules().council.wavering},
             {tr("Alien activity"), tr("UFOs detected, and rumours. Each counts for half after a month."),
              seriesOfBlocs(accounts, selected_, &geoscape::BlocReading::activity), formatTenths, 5}}};
        const float height = (area.h - 2 * panelGap) / graphs.size();
        for (std::size_t i = 0; i < graphs.size(); ++i) {
            showGraph(ui, panel(ui, area.takeTop(height, panelGap), 12), graphs.at(i), stepsBack_.at(i));
        }
    }

private:
    void showBlocs(Ui& ui, Rect body) {
        const auto& blocs = management().view().blocs;
        const rules::CouncilRules& council = management().rules().council;
        takeHeading(ui, body, tr("Funding blocs"),
                    trn("{count} have left. At {limit} the campaign is lost.",
                        "{count} have left. At {limit} the campaign is lost.",
                        std::ranges::count(blocs, true, &campaign::BlocView::left), {{"limit", council.blocsToLose}}),
                    tr("A bloc that has left pays nothing, and does not come back."));
        takeFootnote(ui, body,
                     tr("A bloc leaves if its panic is {limit} or more at two monthly reviews running.",
                        {{"limit", showShortest(council.wavering)}}),
                     {Type::Small, palette::muted}, lineHeight(Type::Small), 3);
        std::vector<TableRow> rows;
        for (const campaign::BlocView& bloc : blocs) {
            rows.push_back(rowOfBloc(bloc, council));
            rows.back().selected = bloc.bloc == selected_;
        }
        body.y -= 6;
        body.h += 6;
        fillSpareRoom(ui, Table::spareRoom(body, rows.size()), "council");
        if (const auto chosen = table_.show(ui, body, fitColumns(ui, body.w, blocColumns(), rows), rows).chosen) {
            selected_ = blocs[*chosen].bloc;
        }
    }

    Ref<rules::BlocRule> selected_;
    Table table_;
    std::array<int, 3> stepsBack_{};
};

} // namespace

std::unique_ptr<Page> makeFundingPage(Management& management) {
    return std::make_unique<FundingPage>(management);
}

} // namespace lw::ui
