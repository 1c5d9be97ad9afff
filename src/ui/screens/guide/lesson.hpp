/// One step of the first campaign's guide. Each screen works out which is due from the state of the game, so the guide
/// keeps no place of its own, and follows the player through whatever the Overmind really does.
#pragma once

#include "ui/kit/ui.hpp"

namespace lw::ui {

enum class Chapter : std::uint8_t { Base, Interception, Wreck, Battle, Onward };

struct Lesson {
    Chapter chapter{};
    std::string title;
    std::string text;
    std::vector<std::string> controls; ///< The first of these that is there is ringed, as the one to use.
};

enum class Edge : std::uint8_t { Top, Bottom };

/// True when the guide is skipped or finished.
bool showLesson(Ui& ui, Rect area, Edge edge, const Lesson& lesson);

/// For a screen with no room for the card.
void showLessonInLine(Ui& ui, Rect line, const Lesson& lesson);

/// " (N)", to follow the name of a control, or nothing if the action has no key.
std::string keyHint(const Ui& ui, Action action);

} // namespace lw::ui
