/// The controls, panels and meters that screens are made of. Each is a function that paints itself and says what was
/// done to it; the screen keeps whatever must be remembered.
#pragma once

#include "ui/kit/widgets/labels.hpp"

namespace lw::ui {

enum class Emphasis : std::uint8_t { Normal, Primary, Quiet, Danger };

struct Button {
    Text label;
    Icon icon;
    Emphasis emphasis = Emphasis::Normal;
    bool selected = false;
    bool iconOnly = false; ///< The label is then the tip.
    Key key = SDLK_UNKNOWN;
    Text tip;
    Text refusal; ///< Why it is disabled, if it is.
    std::optional<ControlId> id;
};

/// True when clicked.
bool button(Ui& ui, Rect area, const Button& spec);
float buttonWidth(Ui& ui, const Button& spec);

/// The background of a list's entry, on which the caller paints. True when clicked.
bool row(Ui& ui, Rect area, Control control, bool selected = false);

/// A row with an icon, the control's label, a line of detail below it and a note at the right.
struct ListEntry {
    Control control;
    Icon icon;
    Colour colour = palette::accent;
    Text detail;
    Text note;
    bool selected = false;
    bool wraps = false; ///< Its detail may take more lines, and it is then `entryHeight` high.

    static constexpr float height = 46;
};
bool entry(Ui& ui, Rect area, const ListEntry& spec);
float entryHeight(Ui& ui, float width, const ListEntry& spec);

/// Also keeps the pointer from whatever lies below. Returns the area inside its margin.
Rect panel(Ui& ui, Rect area, float margin = space::medium);

struct CardHead {
    Icon icon;
    Colour colour;
    Text title;
    Text subtitle;
    Text closeLabel; ///< Of a cross that Escape also presses. Without a label there is none.
    std::optional<ControlId> closeId;
};

/// Takes a panel's title from the top of `area`. True when its cross is clicked.
bool takeCardHead(Ui& ui, Rect& area, const CardHead& head);
inline constexpr float cardHeadHeight = 54;

/// Takes a section's heading from the top of `area`.
void takeCaption(Ui& ui, Rect& area, const Text& text);

void meter(Ui& ui, Rect area, double fraction, Colour colour);

/// A meter under its name and value, `gaugeHeight` high.
void gauge(Ui& ui, Rect area, const Text& name, const Text& value, double fraction, Colour colour);
inline constexpr float gaugeHeight = 24;

void divider(Ui& ui, Rect area);

/// Takes a key's name, on a small plate, from the right of `line`.
void takeKeyCap(Ui& ui, Rect& line, const Text& name, Colour colour = palette::text);

} // namespace lw::ui
