#include "ui/screens/common/blocs.hpp"

#include <fmt/format.h>

namespace lw::ui {

Mood moodOf(const campaign::BlocView& bloc, const rules::CouncilRules& council) {
    if (bloc.left) {
        return {"Has left", 4, palette::muted};
    }
    if (bloc.wavering) {
        return {"Wavering", 3, palette::danger};
    }
    if (bloc.panic >= council.wavering) {
        return {"In panic", 2, palette::danger};
    }
    return bloc.panic >= council.wavering / 2 ? Mood{"Uneasy", 1, palette::warning} : Mood{"Calm", 0, palette::good};
}

std::vector<Column> blocColumns() {
    static constexpr std::array<Column, 5> columns{
        {{"Funding bloc", 0, Align::Left, "Every country belongs to one."},
         {"Panic", 100, Align::Left, "From 0 to 100. UFOs shot down and battles won lower it."},
         {"Mood", 70, Align::Left, "A wavering bloc leaves at the next review, unless it is calmed."},
         {"Activity", 66, Align::Right, "UFOs detected over it, and rumours. Each counts for half after a month."},
         {"Pays", 80, Align::Right, "A month, at its present panic."}}};
    return {columns.begin(), columns.end()};
}

TableRow rowOfBloc(const campaign::BlocView& bloc, const rules::CouncilRules& council) {
    const Mood mood = moodOf(bloc, council);
    return {.cells = {{.text = bloc.bloc->name, .colour = bloc.left ? palette::muted : palette::text},
                      {.text = fmt::format("{:.0f}", bloc.panic),
                       .order = bloc.panic,
                       .colour = mood.colour,
                       .share = bloc.panic / 100},
                      {std::string(mood.word), mood.gravity, mood.gravity == 0 ? palette::muted : mood.colour},
                      {fmt::format("{:.1f}", bloc.activity), bloc.activity},
                      {formatMoney(bloc.funding), static_cast<double>(bloc.funding.dollars)}}};
}

} // namespace lw::ui
