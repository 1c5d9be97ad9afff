#include "ui/kit/ui.hpp"

#include <utility>

namespace lw::ui {
namespace {

constexpr Duration tipDelay = 400ms;
constexpr float dragThreshold = 4;

bool isPrintable(Key key) {
    return key >= SDLK_SPACE && key < SDLK_DELETE;
}

} // namespace

Ui::Ui(Canvas canvas, Stencils stencils) : canvas_(canvas), stencils_(std::move(stencils)) {}

void Ui::pass(const Input& input, Duration elapsed) {
    elapsed_ = elapsed;
    animating_ = false;
    stencils_.beginFrame(canvas_.scale());
    beginInput(input);
    controls_.clear();
    texts_.clear();

    const std::vector<Screen*> shown = screens_.visible();
    for (Screen* screen : shown) {
        onTop_ = screen == shown.back();
        proofreader_.clear();
        screen->show(*this);
    }

    if (input.act == Act::Release) {
        held_ = 0;
    }
    if (screens_.settle()) {
        controls_.clear();
        hovered_ = held_ = focused_ = 0;
        animating_ = true;
    }
    animating_ = animating_ || (hovered_ != 0 && hoveredFor_ >= Duration{} && hoveredFor_ < tipDelay);
}

void Ui::beginInput(const Input& input) {
    moved_ = input.pointer - input_.pointer;
    input_ = input;
    wasTyping_ = std::exchange(typing_, false);

    std::size_t under = 0;
    bool refused = false;
    for (const Placed& placed : controls_) {
        if (placed.area.contains(input.pointer)) {
            under = placed.id;
            refused = !placed.control.refusal.empty();
        }
    }
    if (under == hovered_) {
        hoveredFor_ += elapsed_;
    } else {
        // A control that appears under a resting pointer has not been pointed at.
        hoveredFor_ = moved_ == Point{} ? -oneDay : Duration{};
    }
    if (input.act == Act::Release) {
        // A click that is refused is answered at once. One that works needs no tip until the pointer has been away.
        hoveredFor_ = refused ? tipDelay : -oneDay;
    }
    hovered_ = under;

    if (input.act == Act::Press) {
        held_ = under;
        focused_ = 0;
        pressedAt_ = input.pointer;
        moved_ = {};
        dragged_ = false;
    }
    dragged_ = dragged_ || length(input.pointer - pressedAt_) > dragThreshold;
    if (input.act == Act::KeyPress && input.key == SDLK_TAB) {
        moveFocus(input.shift);
    }
}

void Ui::moveFocus(bool backwards) {
    std::vector<std::size_t> order;
    for (const Placed& placed : controls_) {
        if (!placed.control.label.empty()) {
            order.push_back(placed.id);
        }
    }
    if (backwards) {
        std::ranges::reverse(order);
    }
    const auto next = std::ranges::find(order, focused_) - order.begin() + 1;
    if (!order.empty()) {
        focused_ = order[next < std::ssize(order) ? static_cast<std::size_t>(next) : 0];
    }
}

/// A control is known from pass to pass by its label, and by its place among those that share the label.
std::size_t Ui::idFor(const Control& control) const {
    const auto namesakes =
        std::ranges::count_if(controls_, [&](const Placed& other) { return other.control.label == control.label; });
    return (std::hash<std::string>{}(control.label) + 2 * static_cast<std::size_t>(namesakes)) | 1U;
}

Touch Ui::touch(Rect area, Control control) {
    if (!onTop_) {
        return {};
    }
    const std::size_t id = idFor(control);
    Touch touch{.hovered = hovered_ == id && (held_ == 0 || held_ == id), .focused = focused_ == id};
    if (control.refusal.empty()) {
        const bool mine = held_ == id;
        touch.pressed = mine && input_.act == Act::Press;
        touch.released = mine && input_.act == Act::Release;
        touch.held = mine && !touch.released;
        touch.dragged = mine && dragged_;
        touch.moved = mine ? moved_ : Point{};
        touch.rightClicked = touch.hovered && input_.act == Act::RightClick;
        touch.wheel = touch.hovered && input_.act == Act::Wheel ? input_.wheel : 0;
        // Return belongs to the focused control, if there is one, rather than to a dialog's default button.
        const bool byShortcut = (control.key != SDLK_RETURN || focused_ == 0) && takeKey(control.key);
        touch.clicked = (touch.released && touch.hovered) || byShortcut || (touch.focused && takeKey(SDLK_RETURN));
    }
    if (touch.focused && input_.act == Act::KeyPress && input_.key == SDLK_TAB) {
        bringIntoView(area);
    }
    if (touch.clicked) {
        focused_ = 0;
    }
    controls_.push_back({id, area.within(canvas_.clip()), std::move(control)});
    return touch;
}

std::optional<Rect> Ui::takeWantedInView() {
    return std::exchange(wantedInView_, std::nullopt);
}

float Ui::takeWheel(Rect area) {
    if (!onTop_ || input_.act != Act::Wheel || !area.contains(input_.pointer)) {
        return 0;
    }
    input_.act = Act::None;
    return input_.wheel;
}

bool Ui::takeKey(Key key) {
    if (!onTop_ || input_.act != Act::KeyPress || key == SDLK_UNKNOWN || input_.key != key ||
        (wasTyping_ && isPrintable(key))) {
        return false;
    }
    input_.act = Act::None;
    return true;
}

bool Ui::isDown(Key key) const {
    return onTop_ && !wasTyping_ && std::ranges::find(input_.keysDown, key) != input_.keysDown.end();
}

const Input* Ui::takeTyping() {
    typing_ = typing_ || onTop_;
    return onTop_ ? &input_ : nullptr;
}

void Ui::noteText(std::string_view text, Rect area) {
    if (!text.empty() && area.overlaps(canvas_.clip())) {
        texts_.emplace_back(text);
    }
}

const Ui::Placed* Ui::tipOwner() const {
    const std::size_t rested = held_ == 0 && hoveredFor_ >= tipDelay ? hovered_ : 0;
    const auto owner = std::ranges::find(controls_, focused_ != 0 ? focused_ : rested, &Placed::id);
    return owner == controls_.end() ? nullptr : &*owner;
}

} // namespace lw::ui
