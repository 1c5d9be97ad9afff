#include "ui/kit/widgets/text_field.hpp"

#include "core/text.hpp"
#include "core/utf8.hpp"
#include "ui/kit/widgets/labels.hpp"

#include <SDL_clipboard.h>

namespace lw::ui {
namespace {

Rect insideOf(Rect field) {
    return field.inset(12, space::small);
}

float widthTo(Ui& ui, std::string_view text, std::size_t end) {
    return ui.masks().width(text.substr(0, end), Type::Body);
}

/// Text that is too long slides left, to keep the caret in view.
float startOfText(Rect inside, float widthToCaret) {
    return inside.x - std::max(0.0F, widthToCaret - inside.w);
}

} // namespace

TextField::TextField(std::string_view text, std::size_t mostCharacters) : mostCharacters_(mostCharacters) {
    insert(text);
    anchor_ = 0;
}

void TextField::show(Ui& ui, Rect area, const Text& placeholder) {
    const Input* input = ui.takeTyping();
    if (input) {
        edit(*input);
    }
    const Composition composition = input ? input->composition : Composition();
    if (const Touch touch = ui.touch(area); (touch.held || touch.released) && composition.text.empty()) {
        const float start = startOfText(insideOf(area), widthTo(ui, text_, caret_));
        std::size_t pointed = 0;
        while (pointed < text_.size() &&
               start + widthTo(ui, text_, characterAfter(text_, pointed)) - 3 < ui.pointer().x) {
            pointed = characterAfter(text_, pointed);
        }
        moveCaret(pointed, !touch.pressed);
    }
    paint(ui, area, composition, placeholder);
}

/// A composition is shown underlined, in place of the selection that it will replace.
void TextField::paint(Ui& ui, Rect area, const Composition& composition, const Text& placeholder) const {
    const bool composing = !composition.text.empty();
    auto [from, to] = selection();
    std::string shown = text_;
    if (composing) {
        shown.replace(from, to - from, composition.text);
        to = from + composition.text.size();
    }
    const Rect inside = insideOf(area);
    const float toCaret = widthTo(ui, shown, composing ? from + composition.caret : caret_);
    const float start = startOfText(inside, toCaret);
    const Rect marked{start + widthTo(ui, shown, from), inside.y, widthTo(ui, shown, to) - widthTo(ui, shown, from),
                      inside.h};
    ui.setTypingArea(Rect{marked.x, area.y, std::max(1.0F, marked.w), area.h}.within(area));

    Canvas& canvas = ui.canvas();
    canvas.fill(area, palette::night, space::corner);
    canvas.outline(area, ui.isOnTop() ? palette::accent : palette::line, space::corner);
    const ClipScope clip(canvas, inside.inset(-2));
    if (composing) {
        canvas.fill({marked.x, marked.bottom(), marked.w, 1.5F}, palette::text);
    }
    if (composing || from == to) {
        canvas.fill({start + toCaret, inside.y, 1.5F, inside.h}, palette::accent);
    } else {
        canvas.fill(marked, palette::accent.faded(0.3F), 2);
    }
    if (shown.empty()) {
        label(ui, inside.inset(space::tiny, 0), placeholder, {Type::Body, palette::muted});
    } else {
        label(ui, {start, inside.y, widthTo(ui, shown, shown.size()), inside.h}, verbatim(shown));
    }
}

void TextField::edit(const Input& input) {
    if (input.act == Act::Typing) {
        insert(input.typed);
    } else if (input.act == Act::KeyPress && input.control) {
        useControlKey(input.key);
    } else if (input.act == Act::KeyPress) {
        const auto [from, to] = selection();
        const bool collapses = from != to && !input.shift;
        switch (input.key) {
        case SDLK_LEFT: moveCaret(collapses ? from : characterBefore(text_, caret_), input.shift); break;
        case SDLK_RIGHT: moveCaret(collapses ? to : characterAfter(text_, caret_), input.shift); break;
        case SDLK_HOME: moveCaret(0, input.shift); break;
        case SDLK_END: moveCaret(text_.size(), input.shift); break;
        case SDLK_BACKSPACE: erase(characterBefore(text_, caret_), caret_); break;
        case SDLK_DELETE: erase(caret_, characterAfter(text_, caret_)); break;
        default: break;
        }
    }
}

void TextField::useControlKey(Key key) {
    // With nothing selected, all of it is cut or copied.
    if (key == SDLK_a || (key == SDLK_x && anchor_ == caret_)) {
        anchor_ = 0;
        caret_ = text_.size();
    }
    if (const auto [from, to] = selection(); key == SDLK_c || key == SDLK_x) {
        SDL_SetClipboardText((from == to ? text_ : text_.substr(from, to - from)).c_str());
        if (key == SDLK_x) {
            erase(from, to);
        }
    } else if (key == SDLK_v) {
        const std::unique_ptr<char, decltype(&SDL_free)> pasted(SDL_GetClipboardText(), SDL_free);
        insert(pasted ? pasted.get() : "");
    }
}

void TextField::insert(std::string_view text) {
    if (text.empty() || !isUtf8(text)) {
        return;
    }
    erase(caret_, caret_);
    while (!text.empty() && countCharacters(text_) < mostCharacters_) {
        const std::string_view character = text.substr(0, characterAfter(text, 0));
        text.remove_prefix(character.size());
        const bool separatesWords = (character == "\n" || character == "\t") && !text.empty();
        if (separatesWords || SDL_iscntrl(static_cast<unsigned char>(character.front())) == 0) {
            text_.insert(caret_, separatesWords ? " " : character);
            moveCaret(caret_ + character.size());
        }
    }
}

/// Erases the selection instead, if there is one.
void TextField::erase(std::size_t from, std::size_t to) {
    if (anchor_ != caret_) {
        std::tie(from, to) = selection();
    }
    text_.erase(from, to - from);
    moveCaret(from);
}

void TextField::moveCaret(std::size_t offset, bool selecting) {
    caret_ = offset;
    anchor_ = selecting ? anchor_ : offset;
}

} // namespace lw::ui
