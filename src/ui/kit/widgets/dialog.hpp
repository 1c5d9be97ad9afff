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
    static Rect frame(Ui& ui, std::string_view title, float width, float height);

    /// A frame that holds a paragraph. Returns the row below it, for buttons.
    static Rect frameWithText(Ui& ui, std::string_view title, std::string_view text);

    /// Takes a button from the right of a row of them. True when clicked.
    static bool takeButton(Ui& ui, Rect& buttons, const Button& spec);
};

/// Says something, such as why a file could not be written.
class MessageDialog final : public Dialog {
public:
    MessageDialog(std::string title, std::string text);
    void show(Ui& ui) override;
    bool awaitsAnswer() const override { return true; }

private:
    std::string title_;
    std::string text_;
};

/// Asks before something that cannot be undone. It has closed by the time that `proceed` is called.
class Confirmation final : public Dialog {
public:
    Confirmation(std::string title, std::string text, std::string verb, std::function<void(Ui&)> proceed);
    void show(Ui& ui) override;
    bool awaitsAnswer() const override { return true; }

private:
    std::string title_;
    std::string text_;
    std::string verb_;
    std::function<void(Ui&)> proceed_;
};

} // namespace lw::ui
