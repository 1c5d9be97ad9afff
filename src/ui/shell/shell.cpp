#include "ui/shell/shell.hpp"

#include "core/text.hpp"
#include "core/utf8.hpp"
#include "platform/browser.hpp"
#include "ui/kit/widgets/hints.hpp"

#include <SDL_events.h>

#include <thread>

namespace lw::ui {
namespace {

constexpr Duration shortestFrame = 16ms;

} // namespace

Shell::Shell(Window window, MaskCache masks, ShellHooks hooks)
    : window_(std::move(window)), ui_(Canvas(picture_, 1), std::move(masks)), hooks_(std::move(hooks)) {
    fitPictureToWindow();
    followLayout();
}

void Shell::run() {
    for (auto start = std::chrono::steady_clock::now(); turn(true); start = std::chrono::steady_clock::now()) {
        std::this_thread::sleep_until(start + shortestFrame);
        if (!clock_) {
            SDL_WaitEvent(nullptr);
        }
    }
}

bool Shell::turn(bool woken) {
    if (clock_ || woken || SDL_PollEvent(nullptr) != 0) {
        const FrameClock::Moment now = std::chrono::steady_clock::now();
        clock_ = clock_.value_or(FrameClock(now - shortestFrame));
        frame(clock_->lap(now), true);
        clock_ = ui_.isAnimating() ? clock_ : std::nullopt;
    }
    return !ui_.screens().empty();
}

void Shell::frame(Duration elapsed, bool painted) {
    SDL_Event event;
    while (!ui_.screens().empty() && SDL_PollEvent(&event) != 0) {
        handle(event);
    }
    if (ui_.screens().empty()) {
        return;
    }
    fitPictureToWindow();
    ui_.canvas().setPainting(painted);
    pass(elapsed);
    showHints(ui_);
    if (painted) {
        window_.present(picture_);
    }
}

void Shell::pass(Duration elapsed) {
    ui_.pass(input_, elapsed);
    if (hooks_.afterPass && !ui_.screens().empty()) {
        hooks_.afterPass(ui_);
    }
    followTyping();
}

void Shell::followTyping() {
    std::optional<Rect> area = ui_.typingArea();
    if (area) {
        const float scale = pointsPerUnit();
        area = Rect{area->x * scale, area->y * scale, area->w * scale, area->h * scale};
    } else {
        input_.composition = {};
    }
    window_.setTextInput(area);
}

void Shell::followLayout() {
    if (!layoutIsFixed_) {
        ui_.setLayout(KeyboardLayout(SDL_GetKeyFromScancode));
        // The release of a key that is down would name a different key in the new layout.
        input_.keysDown.clear();
    }
}

void Shell::fixLayout(const KeyboardLayout& layout) {
    layoutIsFixed_ = true;
    ui_.setLayout(layout);
}

void Shell::fitPictureToWindow() {
    const bool resized = window_.fit(picture_);
    const WindowSize size{picture_.width(), picture_.height()};
    if (const float scale = scaleFor(size, interfacePercent_); resized || scale != ui_.canvas().scale()) {
        input_.pointer = input_.pointer * (ui_.canvas().scale() / scale);
        ui_.canvas() = Canvas(picture_, scale);
    }
}

float Shell::pointsPerUnit() {
    return ui_.canvas().scale() / window_.pixelsPerPoint();
}

void Shell::handle(const SDL_Event& event) {
    input_.act = read(event);
    if (input_.act == Act::None || ui_.screens().empty()) {
        return;
    }
    ui_.canvas().setPainting(false);
    pass({});
    // The next act must meet the screen as this one left it.
    input_.act = Act::None;
    pass({});
}

void Shell::notePointer(int x, int y) {
    input_.pointer = Point{static_cast<float>(x), static_cast<float>(y)} * (1 / pointsPerUnit());
}

void Shell::noteComposition(std::string_view text, int charactersBeforeCaret) {
    Composition& composition = input_.composition;
    composition = {.text = std::string(isUtf8(text) ? text : "")};
    // An input method that does not tell where its caret is gives -1.
    for (int left = charactersBeforeCaret; left != 0 && composition.caret < composition.text.size(); --left) {
        composition.caret = characterAfter(composition.text, composition.caret);
    }
}

Act Shell::readKey(const SDL_Event& event) {
    const SDL_Keysym& symbol = event.key.keysym;
    input_.control = (symbol.mod & KMOD_CTRL) != 0;
    input_.shift = (symbol.mod & KMOD_SHIFT) != 0;
    // A browser tells no layout, but it does tell each letter.
    const bool isToldLetter = platform::browser() != nullptr && symbol.sym >= SDLK_a && symbol.sym <= SDLK_z;
    input_.key = isToldLetter ? symbol.sym : ui_.keys().layout().keyOf(symbol);
    input_.repeated = event.key.repeat != 0;
    std::erase(input_.keysDown, input_.key);
    // While a word is being composed, Return, Escape and the rest are the input method's.
    if (event.type == SDL_KEYUP || !input_.composition.text.empty()) {
        return Act::None;
    }
    input_.keysDown.push_back(input_.key);
    // Only these and the arrows repeat. Another would flicker a menu, answer the next dialog or replace every
    // quicksave.
    const std::array<Key, 7> repeating{SDLK_TAB,
                                       SDLK_BACKSPACE,
                                       SDLK_DELETE,
                                       SDLK_PAGEUP,
                                       SDLK_PAGEDOWN,
                                       ui_.keyOf(Action::ZoomIn),
                                       ui_.keyOf(Action::ZoomOut)};
    const bool counts =
        !input_.repeated || isArrow(input_.key) || std::ranges::count(repeating, ui_.keys().meaningOf(input_.key)) > 0;
    return counts ? Act::KeyPress : Act::None;
}

Act Shell::read(const SDL_Event& event) {
    switch (event.type) {
    case SDL_QUIT: hooks_.onClose ? hooks_.onClose(ui_) : ui_.screens().quit(); return Act::None;
    case SDL_APP_TERMINATING: ui_.screens().quit(); return Act::None;
    case SDL_MOUSEMOTION: notePointer(event.motion.x, event.motion.y); return Act::None;
    case SDL_MOUSEBUTTONDOWN:
        notePointer(event.button.x, event.button.y);
        if (event.button.button == SDL_BUTTON_RIGHT) {
            return Act::RightClick;
        }
        return event.button.button == SDL_BUTTON_LEFT ? Act::Press : Act::None;
    case SDL_MOUSEBUTTONUP:
        notePointer(event.button.x, event.button.y);
        return event.button.button == SDL_BUTTON_LEFT ? Act::Release : Act::None;
    case SDL_MOUSEWHEEL: input_.wheel = event.wheel.preciseY; return Act::Wheel;
    case SDL_KEYDOWN:
    case SDL_KEYUP: return readKey(event);
    case SDL_KEYMAPCHANGED: followLayout(); return Act::None;
    case SDL_TEXTINPUT:
        input_.typed = event.text.text;
        input_.composition = {};
        return Act::Typing;
    case SDL_TEXTEDITING: noteComposition(std::data(event.edit.text), event.edit.start); return Act::None;
    case SDL_TEXTEDITING_EXT: {
        const std::unique_ptr<char, decltype(&SDL_free)> text(event.editExt.text, SDL_free);
        noteComposition(text ? text.get() : "", event.editExt.start);
        return Act::None;
    }
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            input_.composition = {};
        }
        return Act::None;
    default: return Act::None;
    }
}

} // namespace lw::ui
