#include "ui/screens/common/blocs.hpp"

#include "words/figures.hpp"

namespace lw::ui {

Mood moodOf(const campaign::BlocView& bloc, const rules::CouncilRules& council) {
    if (bloc.left) {
        return {tr("Has left"), 4, palette::muted};
    }
    if (bloc.wavering) {
        return {tr("Wavering"), 3, palette::danger};
    }
    if (bloc.panic >= council.wavering) {
        return {tr("In panic"), 2, palette::danger};
    }
    return bloc.panic >= council.wavering / 2 ? Mood{tr("Uneasy"), 1, palette::warning}
                                              : Mood{trc("mood", "Calm"), 0, palette::good};
}

std::vector<Column> blocColumns() {
    return {{tr("Funding bloc"), 0, Align::Left, tr("Every country belongs to one.")},
            {tr("Panic"), 100, Align::Left, tr("From 0 to 100. UFOs shot down and battles won lower it.")},
            {tr("Mood"), 70, Align::Left, tr("A wavering bloc leaves at the next review, unless it is calmed.")},
            {tr("Activity"), 66, Align::Right,
             tr("UFOs detected over it, and rumours. Each counts for half after a month.")},
            {tr("Pays"), 80, Align::Right, tr("A month, at its present panic.")}};
}

TableRow rowOfBloc(const campaign::BlocView& bloc, const rules::CouncilRules& council) {
    const Mood mood = moodOf(bloc, council);
    return {
        .cells = {
            {.text = shownName(*bloc.bloc), .colour = bloc.left ? palette::muted : palette::text},
            {.text = showDecimal(bloc.panic, 0), .order = bloc.panic, .colour = mood.colour, .share = bloc.panic / 100},
            {mood.word, mood.severity, mood.severity == 0 ? palette::muted : mood.colour},
            {showDecimal(bloc.activity, 1), bloc.activity},
            {showMoney(bloc.funding), static_cast<double>(bloc.funding.dollars)}}};
}

} // namespace lw::ui
