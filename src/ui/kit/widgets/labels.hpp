/// Painting text and icons.
#pragma once

#include "ui/kit/ui.hpp"

namespace lw::ui {

enum class Align : std::uint8_t { Left, Centre, Right };

struct TextLook {
    Type type = Type::Body;
    Colour colour = palette::text;
    Align align = Align::Left;
};

float textWidth(Ui& ui, const Text& text, Type type);

/// One line, in the middle of the area's height. text/fitting.hpp says what becomes of one that is too long.
void label(Ui& ui, Rect area, const Text& text, TextLook look = {});

/// The same at a percentage of its size, for what zooms.
void zoomedLabel(Ui& ui, Rect area, const Text& text, TextLook look, int percent);

/// Wrapped at spaces and newlines, from the top of the area down.
void paragraph(Ui& ui, Rect area, const Text& text, TextLook look = {});
float paragraphHeight(Ui& ui, float width, const Text& text, Type type = Type::Body);

/// Takes from the top of `area` as much as the paragraph needs, and `gap` more.
void takeParagraph(Ui& ui, Rect& area, const Text& text, TextLook look = {}, float gap = space::small);

void icon(Ui& ui, Icon shape, Point centre, float size, Colour colour, Degrees turn = {});

} // namespace lw::ui
