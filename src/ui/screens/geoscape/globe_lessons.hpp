/// What the guide says on the globe.
#pragma once

#include "ui/screens/geoscape/selection.hpp"
#include "ui/screens/guide/lesson.hpp"
#include "ui/screens/management/management.hpp"

namespace lw::ui {

/// What the player has in front of them.
struct LessonContext {
    Selection selected;
    std::optional<Selection> alertAbout;
    bool planning = false;
    bool watchingFight = false;
};

/// Nothing once the guide is off, or the campaign is past it.
std::optional<Lesson> lessonOnGlobe(const Ui& ui, const Management& management, const LessonContext& context);

} // namespace lw::ui
