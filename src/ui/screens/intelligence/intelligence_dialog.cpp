#include "ui/screens/intelligence/intelligence_dialog.hpp"

#include "ui/screens/common/aircraft_gauges.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/screens/intelligence/signals.hpp"

#include <fmt/core.h>

namespace lw::ui {
namespace {

struct BlocColumns {
    explicit BlocColumns(Rect line)
        : name(line.takeLeft(200)), activity(line.takeLeft(130, space::large)), panic(line.takeLeft(130, space::large)),
          funding(line.takeLeft(100)) {}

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

IntelligenceDialog::IntelligenceDialog(Session& session)
    : session_(session), known_(session.console().intelligence()) {}

void IntelligenceDialog::show(Ui& ui) {
    Rect body = frame(ui, "Intelligence", 1020, 540);
    showBlocs(ui, body.takeLeft(620, space::large));
    showSignals(ui, body);
}

void IntelligenceDialog::showSignals(Ui& ui, Rect area) {

    ui.canvas().fill(area, palette::night.faded(0.5F), space::corner);
    area = area.inset(space::small);
    Rect heading = area.takeTop(30).inset(space::small);
    takeCaption(ui, heading, "Alien signals");
    if (known_.signals.empty()) {
        const bool unread = known_.decryption == rules::Decryption::None;
        paragraph(
            ui, area.inset(space::small, 0),
            unread
                ? "The sky is full of their signals, but none can be read. Whatever is decrypted will be listed here."
                : "Nothing has been overheard yet.",
            {Type::Body, palette::muted});
    }
    signals_.show(ui, area, [&](Rect& rest) {
        if (const auto* clicked = takeSignals(ui, rest, known_.signals, session_.atlas()); clicked && clicked->place) {
            session_.globe().camera().glideTo(*clicked->place);
            ui.screens().close();
        }
    });
}

void IntelligenceDialog::showBlocs(Ui& ui, Rect area) {
    std::vector<campaign::BlocView> blocs = session_.view().blocs;
    std::ranges::sort(blocs, std::greater(),
                      [](const auto& bloc) { return std::tuple(bloc.activity, bloc.funding, bloc.bloc->id); });

    const BlocColumns heads(area.takeTop(lineHeight(Type::Caption), space::small));
    const auto head = [&](Rect cell, std::string_view name, std::string tip, Align align = Align::Left) {
        ui.touch(cell, {.tip = std::move(tip)});
        label(ui, cell, name, {Type::Caption, palette::muted, align});
    };
    head(heads.name, "Funding bloc", "Every country belongs to one.");
    head(heads.activity, "UFOs seen", "UFOs detected over the bloc. Each counts for half as much after a month.");
    head(heads.panic, "Panic", "From 0 to 100. Funding falls in step with it.");
    head(heads.funding, "Each month", "What the bloc will pay at its present panic.", Align::Right);

    blocs_.show(ui, area, [&](Rect& rest) {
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
