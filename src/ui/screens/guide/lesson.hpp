/// One step of the first campaign's guide. Each screen works out which is due from the state of the game, so the guide
/// stores no progress, and adapts to whatever the Overmind does.
#pragma once

#include "ui/kit/ui.hpp"
#include "ui/screens/guide/control_ids.hpp"

namespace lw::ui {

enum class GuideStage : std::uint8_t { Base, Interception, Wreck, Battle, Onward };

struct Lesson {
    GuideStage stage{};
    Text title;
    Text text;
    std::vector<ControlId> controls; ///< The first of these that is shown and enabled is ringed, as the one to use.
};

enum class Edge : std::uint8_t { Top, Bottom };

/// True when the guide is skipped or finished.
bool showLesson(Ui& ui, Rect area, Edge edge, const Lesson& lesson);

/// For a screen with no room for the card.
void showLessonInLine(Ui& ui, Rect line, const Lesson& lesson);

/// " (N)", for a placeholder right after the name of a control, or nothing if the action has no key.
Text keyHint(const Ui& ui, Action action);

} // namespace lw::ui
