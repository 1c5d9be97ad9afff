/// The parts of pages that are read and filled in: headings, figures, switches and rows of choices.
#pragma once

#include "ui/kit/widgets/widgets.hpp"

#include <span>

namespace lw::ui {

/// The room between two panels.
inline constexpr float panelGap = 12;

/// A named value, and what it means.
struct Statistic {
    Text name;
    Text value;
    Text tip;
    Colour colour = palette::text;
};

inline constexpr float factHeight = lineHeight(Type::Body) + space::tiny;

/// Takes a line from the top of `area`, with the name at the left and the value at the right, or more if need be.
void takeFigure(Ui& ui, Rect& area, const Statistic& figure);
void takeFigures(Ui& ui, Rect& area, std::span<const Statistic> figures);
float figuresHeight(Ui& ui, float width, std::span<const Statistic> figures);

/// A figure in large type under its name, `statHeight` high.
void stat(Ui& ui, Rect area, const Statistic& figure);
inline constexpr float statHeight = 44;

/// Takes a panel's heading from the top of `area`, and returns the room to the right of it. The tip is the note's.
Rect takeHeading(Ui& ui, Rect& area, const Text& title, const Text& note = {}, Text tip = {});

/// Takes a button from the right of a line. True when clicked.
bool takeAction(Ui& ui, Rect& line, const Button& spec);

/// Takes one button for each name from the left of a line. Returns the index of the one that is now chosen.
std::size_t takeTabs(Ui& ui, Rect& line, std::span<const Text> names, std::size_t chosen);

struct Switch {
    Control control;
    Text detail;
    bool on = false;
};

/// True when it is flipped.
bool toggle(Ui& ui, Rect area, const Switch& spec);

/// Moved by the pointer, or by Left and Right while it has the focus. Returns the value that it now has.
int slider(Ui& ui, Rect area, Control control, int percent);

/// Takes a tinted strip, with a warning in it, from the top of `area`.
void takeBanner(Ui& ui, Rect& area, const Text& text, Colour colour);
float bannerHeight(Ui& ui, float width, const Text& text);

} // namespace lw::ui
