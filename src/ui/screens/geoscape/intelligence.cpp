#include "ui/screens/geoscape/intelligence.hpp"

#include "ui/screens/common/aircraft_gauges.hpp"
#include "ui/screens/common/session.hpp"

#include <fmt/core.h>

namespace lw::ui {
namespace {

struct BlocColumns {
    explicit BlocColumns(Rect line)
        : name(line.takeLeft(220)), activity(line.takeLeft(170, space::large)), panic(line.takeLeft(170, space::large)),
          funding(line.takeLeft(122)) {}

    Rect name;
    Rect activity;
    Rect panic;
    Rect funding;
};

void figureWithBar(Ui& ui, Rect area, double figure, double fullScale, Colour colour) {
    label(ui, area.takeRight(30, space::small), fmt::format("{:.0f}", figure),
          {Type::Small, palette::muted, Align::Right});
    meter(ui, Rect::around(area.centre(), area.w, 6), figure / fullScale, colour);
}

} // namespace

void IntelligenceDialog::show(Ui& ui) {
    std::vector<campaign::BlocView> blocs = session_.view().blocs;
    std::ranges::sort(blocs, std::greater(),
                      [](const auto& bloc) { return std::tuple(bloc.activity, bloc.funding, bloc.bloc->id); });
    Rect body = frame(ui, "Intelligence", 740, 540);

    const BlocColumns heads(body.takeTop(lineHeight(Type::Caption), space::small));
    const auto head = [&](Rect area, std::string_view name, std::string tip, Align align = Align::Left) {
        ui.touch(area, {.tip = std::move(tip)});
        label(ui, area, name, {Type::Caption, palette::muted, align});
    };
    head(heads.name, "Funding bloc", "Every country belongs to one.");
    head(heads.activity, "UFOs seen", "UFOs detected over the bloc. Each counts for half as much after a month.");
    head(heads.panic, "Panic", "From 0 to 100. Funding falls in step with it.");
    head(heads.funding, "Each month", "What the bloc will pay at its present panic.", Align::Right);

    scroller_.show(ui, body, [&](Rect& rest) {
        for (const campaign::BlocView& bloc : blocs) {
            divider(ui, rest.takeTop(0));
            const BlocColumns cells(rest.takeTop(32));
            label(ui, cells.name, bloc.bloc->name, {Type::Body, bloc.left ? palette::muted : palette::text});
            figureWithBar(ui, cells.activity, bloc.activity, std::max(5.0, blocs.front().activity), palette::danger);
            figureWithBar(ui, cells.panic, bloc.panic, 100, colourOfShare(1 - bloc.panic / 100));
            label(ui, cells.funding, bloc.left ? "Withdrawn" : formatMoney(bloc.funding),
                  {Type::Body, bloc.left ? palette::danger : palette::text, Align::Right});
        }
    });
}

} // namespace lw::ui
