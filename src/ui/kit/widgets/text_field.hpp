/// One line of UTF-8 that the player edits. It takes the keyboard whenever it is shown, so a screen has at most one.
#pragma once

#include "ui/kit/ui.hpp"

namespace lw::ui {

class TextField {
public:
    /// The text starts selected, so that typing replaces it.
    TextField(std::string_view text, std::size_t mostCharacters);

    void show(Ui& ui, Rect area, const Text& placeholder);
    const std::string& text() const { return text_; }

    /// Applies a key press or typed text: the caret keys, which select with Shift, Backspace, Delete, and Ctrl with A,
    /// C, X or V.
    void edit(const Input& input);

private:
    void paint(Ui& ui, Rect area, const Composition& composition, const Text& placeholder) const;
    void insert(std::string_view text);
    void erase(std::size_t from, std::size_t to);
    void moveCaret(std::size_t offset, bool selecting = false);
    std::pair<std::size_t, std::size_t> selection() const { return std::minmax(anchor_, caret_); }
    void useControlKey(Key key);

    std::string text_;
    std::size_t mostCharacters_;
    std::size_t caret_ = 0;  ///< In bytes.
    std::size_t anchor_ = 0; ///< The selection lies between it and the caret.
};

} // namespace lw::ui
