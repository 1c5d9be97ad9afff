/// How a funding bloc's mood is put into words and colours.
#pragma once

#include "campaign/views/player_view.hpp"
#include "ui/kit/widgets/table.hpp"
#include "words/text.hpp"

namespace lw::ui {

struct Mood {
    Text word;
    int severity = 0; ///< From 0 for calm to 4 for a bloc that has left.
    Colour colour;
};

Mood moodOf(const campaign::BlocView& bloc, const rules::CouncilRules& council);

std::vector<Column> blocColumns();
TableRow rowOfBloc(const campaign::BlocView& bloc, const rules::CouncilRules& council);

} // namespace lw::ui
