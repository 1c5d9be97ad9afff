/// How a funding bloc's mood is put into words and colours.
#pragma once

#include "campaign/views/player_view.hpp"
#include "ui/kit/widgets/table.hpp"

namespace lw::ui {

struct Mood {
    std::string_view word;
    int gravity = 0; ///< From 0 for calm.
    Colour colour;
};

Mood moodOf(const campaign::BlocView& bloc, const rules::CouncilRules& council);

std::span<const Column> blocColumns();
TableRow rowOfBloc(const campaign::BlocView& bloc, const rules::CouncilRules& council);

} // namespace lw::ui
