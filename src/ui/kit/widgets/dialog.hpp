/// Modal dialogs: their common frame, and the two that only say or ask something.
#pragma once

#include "ui/kit/widgets/widgets.hpp"

#include <functional>

namespace lw::ui {

/// Dims what lies below, and closes by its cross or by Escape.
class Dialog : public Screen {
public:
    bool isDialog() const final { return true; }

protected:
    /// Paints the frame round a body of this size, and returns the body.
    static Rect frame(Ui& ui, const Text& title, float width, float height);

    /// A frame that holds a paragraph. Returns the row below it, for buttons.
    static Rect frameWithText(Ui& ui, const Text& title, const Text& text);

    /// Takes a button from the right of a row of them. True when clicked.
    static bool takeButton(Ui& ui, Rect& buttons, const Button& spec);
};

/// Says something, such as why a file could not be written.
class MessageDialog final : public Dialog {
public:
    MessageDialog(Text title, Text text);
    void show(Ui& ui) override;
    bool awaitsAnswer() const override { return true; }

private:
    Text title_;
    Text text_;
};

/// Asks before something that cannot be undone. It has closed by the time that `proceed` is called.
class Confirmation final : public Dialog {
public:
    Confirmation(Text title, Text text, Text verb, std::function<void(Ui&)> proceed);
    void show(Ui& ui) override;
    bool awaitsAnswer() const override { return true; }

private:
    Text title_;
    Text text_;
    Text verb_;
    std::function<void(Ui&)> proceed_;
};

} // namespace lw::ui
