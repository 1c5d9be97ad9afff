/// One step of the first campaign's guide. Each screen works out which is due from the state of the game, so the guide
/// keeps no place of its own, and follows the player through whatever the Overmind really does.
#pragma once

#include "ui/kit/ui.hpp"
#include "words/text.hpp"

namespace lw::ui {

enum class GuideStage : std::uint8_t { Base, Interception, Wreck, Battle, Onward };

struct Lesson {
    GuideStage chapter{};
    Text title;
    Text text;
    std::vector<std::string> controls; ///< The first of these that is there is ringed, as the one to use.
};

enum class Edge : std::uint8_t { Top, Bottom };

/// True when the guide is skipped or finished.
bool showLesson(Ui& ui, Rect area, Edge edge, const Lesson& lesson);

/// For a screen with no room for the card.
void showLessonInLine(Ui& ui, Rect line, const Lesson& lesson);

/// " (N)", for a placeholder right after the name of a control, or nothing if the action has no key.
Text keyHint(const Ui& ui, Action action);

} // namespace lw::ui
