#include "ui/kit/text_field.hpp"

#include "core/text.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/utf8.hpp"

#include <SDL_clipboard.h>

namespace lw::ui {

TextField::TextField(std::string_view text, std::size_t mostCharacters) : mostCharacters_(mostCharacters) {
    insert(text);
    anchor_ = 0;
}

void TextField::show(Ui& ui, Rect area, std::string_view placeholder) {
    if (const Input* input = ui.takeTyping()) {
        edit(*input);
    }
    const auto widthTo = [&](std::size_t end) {
        return textWidth(ui, std::string_view(text_).substr(0, end), Type::Body);
    };
    const Rect inside = area.inset(12, space::small);
    const float start = inside.x - std::max(0.0F, widthTo(caret_) - inside.w);
    if (const Touch touch = ui.touch(area); touch.held || touch.released) {
        std::size_t pointed = 0;
        while (pointed < text_.size() && start + widthTo(characterAfter(text_, pointed)) - 3 < ui.pointer().x) {
            pointed = characterAfter(text_, pointed);
        }
        moveCaret(pointed, !touch.pressed);
    }

    Canvas& canvas = ui.canvas();
    canvas.fill(area, palette::night, space::corner);
    canvas.outline(area, ui.isOnTop() ? palette::accent : palette::line, space::corner);
    const ClipScope clip(canvas, inside.inset(-2, 0));
    const Rect written{start, inside.y, widthTo(text_.size()), inside.h};
    if (const auto [from, to] = selection(); from != to) {
        canvas.fill({start + widthTo(from), inside.y, widthTo(to) - widthTo(from), inside.h},
                    palette::accent.faded(0.3F), 2);
    } else {
        canvas.fill({start + widthTo(caret_), inside.y, 1.5F, inside.h}, palette::accent);
    }
    if (text_.empty()) {
        label(ui, inside.inset(space::tiny, 0), placeholder, {Type::Body, palette::muted});
    } else {
        label(ui, written, text_);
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
        const bool partsWords = (character == "\n" || character == "\t") && !text.empty();
        if (partsWords || SDL_iscntrl(static_cast<unsigned char>(character.front())) == 0) {
            text_.insert(caret_, partsWords ? " " : character);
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
