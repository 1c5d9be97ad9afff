#include "ui/kit/ui.hpp"

#include <ranges>
#include <utility>

namespace lw::ui {
namespace {

constexpr Duration tipDelay = 400ms;
constexpr float dragThreshold = 4;

} // namespace

Ui::Ui(Canvas canvas, MaskCache masks) : canvas_(canvas), masks_(std::move(masks)) {}

void Ui::pass(const Input& input, Duration elapsed) {
    elapsed_ = elapsed;
    animating_ = false;
    masks_.beginFrame(canvas_.scale());
    soundtrack_.sounds.clear();
    beginInput(input);
    controls_.clear();
    parts_.clear();
    texts_.clear();
    pictureNames_.clear();
    spotlight_.clear();

    const std::vector<Screen*> shown = screens_.visible();
    for (Screen* screen : shown) {
        onTop_ = screen == shown.back();
        proofreader_.clear();
        crosshair_.reset();
        screen->show(*this);
    }

    if (input.act == Act::Release) {
        held_ = 0;
    }
    unclaimedPageTurn_ = (input_.isPressOf(SDLK_PAGEDOWN) ? 1.0F : 0) - (input_.isPressOf(SDLK_PAGEUP) ? 1.0F : 0);
    if (screens_.settle()) {
        changeScreens();
    }
    animating_ = animating_ || (hovered_ != 0 && hoveredFor_ >= Duration{} && hoveredFor_ < tipDelay);
}

void Ui::changeScreens() {
    const std::size_t below = std::max<std::size_t>(screens_.depth(), 1) - 1;
    if (below < coveredFocus_.size()) {
        focus_ = coveredFocus_[below];
        coveredFocus_.resize(below);
    } else {
        coveredFocus_.resize(below, std::exchange(focus_, {}));
    }
    controls_.clear();
    hovered_ = held_ = 0;
    animating_ = true;
}

void Ui::beginInput(const Input& input) {
    moved_ = input.pointer - input_.pointer;
    idleFor_ = moved_ == Point{} && input.act == Act::None ? idleFor_ + elapsed_ : Duration{};
    input_ = input;
    wasTyping_ = std::exchange(typing_, false);
    hasMap_ = false;
    spotlit_ = spotlit() ? spotlit()->id : 0;
    endsAnAct_ = input.act == Act::Release || input.act == Act::KeyPress;
    aimsByKeys_ = aimsByKeys_ && moved_ == Point{} && input.act != Act::Press && !input.isPressOf(SDLK_ESCAPE);
    returnIsWanted_ = std::ranges::any_of(controls_, [](const PlacedControl& placed) {
        return placed.control.key == SDLK_RETURN && placed.control.refusal.empty();
    });

    std::size_t under = 0;
    bool refused = false;
    for (const PlacedControl& placed : controls_) {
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
        // A refused click shows its reason at once. After one that works, no tip shows until the pointer has left.
        hoveredFor_ = refused ? tipDelay : -oneDay;
        if (refused) {
            play({Cue::Refusal});
        }
    }
    hovered_ = under;

    if (input.act == Act::Press) {
        held_ = under;
        pressedAt_ = input.pointer;
        moved_ = {};
        dragged_ = false;
    }
    dragged_ = dragged_ || length(input.pointer - pressedAt_) > dragThreshold;

    focusMoved_ = focus_.follow(input, controls_, wasTyping_);
    input_.act = focusMoved_ ? Act::None : input_.act;
    const PlacedControl* focused = withId(focus_.id());
    focusedAt_ = focused ? std::optional(focused->area.centre()) : std::nullopt;
}

const PlacedControl* Ui::withId(std::size_t id) const {
    const auto found = std::ranges::find(controls_, id, &PlacedControl::id);
    return found == controls_.end() ? nullptr : &*found;
}

/// A control is known from pass to pass by its id, or else by the English of its label, and by its place among those
/// that share that.
std::size_t Ui::idFor(const Control& control) const {
    const auto namesakes = std::ranges::count_if(controls_, [&](const PlacedControl& other) {
        return other.control.id == control.id && (control.id || other.control.label == control.label);
    });
    const auto hash = static_cast<std::size_t>(control.id.value_or(ControlId("label", control.label.english())).hash());
    return (hash + 2 * static_cast<std::size_t>(namesakes)) | 1U;
}

Touch Ui::touch(Rect area, Control control) {
    if (!onTop_) {
        return {};
    }
    const std::size_t id = idFor(control);
    Touch touch{.hovered = hovered_ == id && (held_ == 0 || held_ == id), .focused = focus_.id() == id};
    if (control.refusal.empty()) {
        const bool mine = held_ == id;
        touch.pressed = mine && input_.act == Act::Press;
        touch.released = mine && input_.act == Act::Release;
        touch.held = mine && !touch.released;
        touch.dragged = mine && dragged_;
        touch.moved = mine ? moved_ : Point{};
        touch.rightClicked = touch.hovered && input_.act == Act::RightClick;
        touch.wheel = touch.hovered && input_.act == Act::Wheel ? input_.wheel : 0;
        touch.clicked = (touch.released && touch.hovered) || takeKeyFor(id, control.key);
    }
    if (touch.focused && focusMoved_) {
        bringIntoView(area);
    }
    // Beside a map a click drops the focus, so that the arrows steer the crosshair and Return answers alerts again.
    if (touch.clicked && hasMap_ && !control.slides) {
        focus_.release();
    }
    if (touch.clicked && !control.label.empty()) {
        play({Cue::Click});
    }
    controls_.push_back({id, area.within(canvas_.clip()), area, std::move(control)});
    return touch;
}

void Ui::explain(Rect part, Text tip) {
    if (onTop_ && !controls_.empty() && part.overlaps(canvas_.clip())) {
        parts_.push_back({controls_.back().id, part.within(canvas_.clip()), part, {.tip = std::move(tip)}});
    }
}

bool Ui::takeKeyFor(std::size_t id, Key shortcut) {
    // Return belongs to the focused control, or else to the one that the guide rings, or else to the default button.
    const std::size_t owner = focus_.id() != 0 ? focus_.id() : spotlit_;
    const bool ownsReturn = owner != 0 ? owner == id : shortcut == SDLK_RETURN;
    return (shortcut != SDLK_RETURN && takeKey(shortcut)) || (ownsReturn && takeReturn());
}

Touch Ui::touchMap(Rect area, Point crosshair) {
    const Touch byPointer = touch(area);
    hasMap_ = onTop_;
    if (!onTop_ || wasTyping_ || focus_.id() != 0) {
        return byPointer;
    }
    // With no crosshair up, Shift+Return only brings it up, and does not click.
    const bool entered =
        (input_.shift || input_.control || (aimsByKeys_ && !returnIsWanted_ && spotlit_ == 0)) && takeKey(SDLK_RETURN);
    const bool clicks = entered && aimsByKeys_;
    aimsByKeys_ = aimsByKeys_ || entered || (input_.act == Act::KeyPress && isArrow(input_.key));
    if (!aimsByKeys_) {
        return byPointer;
    }
    crosshair_ = crosshair;
    return {.hovered = true, .clicked = clicks && !input_.control, .rightClicked = clicks && input_.control};
}

Point Ui::takeSteering() {
    constexpr float tapUnits = 12;
    constexpr float fullUnitsPerSecond = 750;
    constexpr std::array<std::tuple<Key, Action, Point>, 4> ways{{{SDLK_LEFT, Action::PanLeft, {-1, 0}},
                                                                  {SDLK_RIGHT, Action::PanRight, {1, 0}},
                                                                  {SDLK_UP, Action::PanUp, {0, -1}},
                                                                  {SDLK_DOWN, Action::PanDown, {0, 1}}}};
    Point tapped;
    Point held;
    for (const auto& [arrow, action, way] : ways) {
        if (isDown(arrow) || isDown(keys_[action])) {
            held = held + way;
            tapped = !input_.repeated && (takeKey(arrow) || takeKey(action)) ? way : tapped;
        }
    }
    if (held == Point{}) {
        steeredFor_ = {};
        return {};
    }
    keepAnimating();
    steeredFor_ = std::min<Duration>(steeredFor_ + elapsed(), 500ms);
    return tapped * tapUnits +
           held * (fullUnitsPerSecond * static_cast<float>(2 * inSeconds(steeredFor_) * inSeconds(elapsed())));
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
    if (!onTop_ || input_.act != Act::KeyPress || key == SDLK_UNKNOWN ||
        (input_.key != key && keys_.meaningOf(input_.key) != key) || (wasTyping_ && writes(input_.key))) {
        return false;
    }
    input_.act = Act::None;
    return true;
}

bool Ui::writes(Key key) const {
    return key == SDLK_SPACE || isCharacter(key) || keys_.layout().placeOf(key);
}

/// With Shift or Ctrl, Return is meant for a map, and must never press a button by mistake.
bool Ui::takeReturn() {
    const bool taken = !input_.shift && !input_.control && takeKey(SDLK_RETURN);
    // Pressing a button puts the crosshair away.
    aimsByKeys_ = aimsByKeys_ && !taken;
    return taken;
}

bool Ui::takeSpareReturn() {
    return !returnIsWanted_ && focus_.id() == 0 && spotlit_ == 0 && takeReturn();
}

void Ui::offerFocusToArrows() {
    if (focus_.id() == 0 && (takeKey(SDLK_DOWN) || takeKey(SDLK_UP))) {
        focus_.begin(controls_);
    }
}

std::optional<Key> Ui::takeAnyKey() {
    const Key key = input_.key;
    return !isModifier(key) && takeKey(key) ? std::optional(key) : std::nullopt;
}

float Ui::takePageTurn(Rect area) {
    if (area.contains(focusedAt_.value_or(input_.pointer))) {
        return (takeKey(SDLK_PAGEDOWN) ? 1.0F : 0) - (takeKey(SDLK_PAGEUP) ? 1.0F : 0) + unclaimedPageTurn_;
    }
    return onTop_ ? unclaimedPageTurn_ : 0;
}

void Ui::spotlight(std::vector<ControlId> ids) {
    if (onTop_) {
        spotlight_ = std::move(ids);
    }
}

const PlacedControl* Ui::spotlit() const {
    for (const ControlId id : spotlight_) {
        for (const PlacedControl& placed : controls_) {
            if (placed.control.id == id && placed.control.refusal.empty() && !placed.area.empty()) {
                return &placed;
            }
        }
    }
    return nullptr;
}

bool Ui::isDown(Key key) const {
    return onTop_ && !wasTyping_ && (!isArrow(key) || focus_.id() == 0) &&
           std::ranges::find(input_.keysDown, key) != input_.keysDown.end();
}

const Input* Ui::takeTyping() {
    typing_ = typing_ || onTop_;
    return onTop_ ? &input_ : nullptr;
}

void Ui::noteText(const Text& text, Rect area) {
    if (!text.empty() && area.overlaps(canvas_.clip())) {
        texts_.push_back(text);
    }
}

void Ui::notePicture(std::string_view name, Rect area) {
    if (gallery_.has(name) && area.overlaps(canvas_.clip())) {
        pictureNames_.emplace_back(name);
    }
}

std::vector<std::string> Ui::texts() const {
    std::vector<std::string> english(texts_.size());
    std::ranges::transform(texts_, english.begin(), &Text::english);
    return english;
}

const PlacedControl* Ui::explainerAt(Point point) const {
    const auto holds = [&](const PlacedControl& placed) { return placed.area.contains(point); };
    const auto topFirst = std::views::reverse(controls_);
    const auto control = std::ranges::find_if(topFirst, holds);
    if (control == topFirst.end()) {
        return nullptr;
    }
    const auto part =
        std::ranges::find_if(parts_, [&](const PlacedControl& each) { return each.id == control->id && holds(each); });
    return part == parts_.end() ? &*control : &*part;
}

const PlacedControl* Ui::tipOwner() const {
    if (focus_.id() != 0) {
        return withId(focus_.id());
    }
    const PlacedControl* under = held_ == 0 && hoveredFor_ >= tipDelay ? explainerAt(input_.pointer) : nullptr;
    return under && under->id == hovered_ ? under : nullptr;
}

} // namespace lw::ui
