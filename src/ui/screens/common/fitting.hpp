/// Layouts that are measured from their text, so that a language with longer words fits.
#pragma once

#include "ui/kit/widgets/forms.hpp"
#include "ui/kit/widgets/table.hpp"

namespace lw::ui {

/// The width of the text, or `least` if that is more.
float widthToFit(Ui& ui, const Text& text, Type type, float least);

/// The width that a scrolling list needs to show these entries whole, or `least` if that is more.
float widthForEntries(Ui& ui, std::span<const ListEntry> entries, float least);

/// Widens each fixed column to its heading and cells. If the other columns would then be cut short in a table of this
/// width, the fixed ones also give up the room that they do not need.
std::vector<Column> fitColumns(Ui& ui, float width, std::span<const Column> columns, std::span<const TableRow> rows);

/// One area for the button of each label. They are equal if every label then fits, and otherwise follow the labels.
std::vector<Rect> divideAmong(Ui& ui, Rect line, std::span<const Text> labels, float gap);

/// Takes a small note from the bottom of `area`: one line of this height, and more if the note has to wrap.
void takeFootnote(Ui& ui, Rect& area, const Text& note, TextLook look, float height, float gap = 0);

/// Takes a switch from the top of `area`, at least this high. True when it is flipped.
bool takeToggle(Ui& ui, Rect& area, const Switch& spec, float height, float gap = 0);

/// `usual`, or the least width at which the button's label is whole, if that is more.
float widthForButton(Ui& ui, const Button& spec, float usual);

/// The height of `usualLines`, or of the paragraph if it has more.
float heightForParagraph(Ui& ui, float width, const Text& text, Type type, int usualLines);

} // namespace lw::ui
