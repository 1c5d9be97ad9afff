#include "ui/screens/intelligence/intelligence_dialog.hpp"

#include "ui/kit/widgets/illustration.hpp"
#include "ui/screens/common/blocs.hpp"
#include "ui/screens/common/fitting.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/screens/intelligence/signals.hpp"

namespace lw::ui {

IntelligenceDialog::IntelligenceDialog(Session& session)
    : session_(session), known_(session.console().intelligence()) {}

void IntelligenceDialog::show(Ui& ui) {
    Rect body = frame(ui, tr("Intelligence"), 1020, 540);
    showBlocs(ui, body.takeLeft(620, space::large));
    showSignals(ui, body);
}

void IntelligenceDialog::showSignals(Ui& ui, Rect area) {
    ui.canvas().fill(area, palette::night.faded(0.5F), space::corner);
    area = area.inset(space::small);
    Rect heading = area.takeTop(30).inset(space::small);
    takeCaption(ui, heading, tr("Alien signals"));
    if (known_.signals.empty()) {
        const bool unread = known_.decryption == rules::Decryption::None;
        Rect spare = area.inset(space::small, 0);
        takeParagraph(ui, spare,
                      unread
                          ? tr("The sky is full of their signals, but none can be read. Whatever is decrypted will be "
                               "listed here.")
                          : tr("Nothing has been overheard yet."),
                      {Type::Body, palette::muted});
        fillSpareRoom(ui, spare, "facility-listening-post");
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
    std::vector<TableRow> rows;
    rows.reserve(blocs.size());
    for (const campaign::BlocView& bloc : blocs) {
        rows.push_back(rowOfBloc(bloc, session_.rules().geo.council));
    }
    blocs_.show(ui, area, fitColumns(ui, area.w, blocColumns(), rows), rows, tr("No bloc funds the defence."));
}

} // namespace lw::ui
