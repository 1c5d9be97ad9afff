#include "ui/kit/input/focus.hpp"

#include <limits>

namespace lw::ui {
namespace {

Point wayOfArrow(Key arrow) {
    const auto axis = [&](Key less, Key more) { return (arrow == more ? 1.0F : 0) - (arrow == less ? 1.0F : 0); };
    return {axis(SDLK_LEFT, SDLK_RIGHT), axis(SDLK_UP, SDLK_DOWN)};
}

/// How far apart two areas are along each axis. It is negative where they lie side by side.
Point gapBetween(Rect a, Rect b) {
    const Rect shared = a.within(b);
    return {-shared.w, -shared.h};
}

} // namespace

bool Focus::follow(const Input& input, std::span<const PlacedControl> controls, bool typing) {
    if (controls.empty()) {
        return false;
    }
    const auto holder = std::ranges::find(controls, id_, &PlacedControl::id);
    if (holder == controls.end() || input.act == Act::Press || input.act == Act::Typing ||
        input.isPressOf(SDLK_ESCAPE)) {
        release();
    }
    if (input.isPressOf(SDLK_TAB)) {
        step(controls, input.shift, input.control);
        return true;
    }
    if (id_ == 0 || input.act != Act::KeyPress || !isArrow(input.key)) {
        return false;
    }
    const Point way = wayOfArrow(input.key);
    if (way.x != 0 && (typing || holder->control.slides)) {
        return false;
    }
    moveTowards(way, *holder, controls);
    return true;
}

void Focus::begin(std::span<const PlacedControl> controls) {
    const auto first = std::ranges::find_if(controls, [](const PlacedControl& placed) {
        return !placed.control.label.empty() && placed.control.key != SDLK_ESCAPE;
    });
    if (first != controls.end()) {
        settleOn(*first);
    }
}

void Focus::step(std::span<const PlacedControl> controls, bool backwards, bool figures) {
    std::vector<const PlacedControl*> order;
    for (const PlacedControl& placed : controls) {
        if (placed.control.label.empty() ? figures && !placed.control.tip.empty() : !figures) {
            order.push_back(&placed);
        }
    }
    if (order.empty()) {
        return;
    }
    if (backwards) {
        std::ranges::reverse(order);
    }
    if (id_ == 0 && last_) {
        settleOn(**std::ranges::min_element(
            order, {}, [&](const PlacedControl* placed) { return length(placed->whole.centre() - *last_); }));
        return;
    }
    const auto next = std::ranges::find(order, id_, &PlacedControl::id) - order.begin() + 1;
    settleOn(*order[next < std::ssize(order) ? static_cast<std::size_t>(next) : 0]);
}

void Focus::moveTowards(Point way, const PlacedControl& from, std::span<const PlacedControl> controls) {
    const PlacedControl* best = &from;
    float least = std::numeric_limits<float>::max();
    for (const PlacedControl& placed : controls) {
        const Point offset = placed.whole.centre() - from.whole.centre();
        const Point gap = gapBetween(placed.whole, from.whole);
        const float ahead = offset.x * way.x + offset.y * way.y;
        const float aside = way.x == 0 ? gap.x : gap.y;
        // What is in line wins over what is nearer but off to one side.
        const float cost = ahead + (aside < 0 ? 0 : 200 + 3 * aside) + 0.01F * length(offset);
        if (!placed.control.label.empty() && ahead > 8 && cost < least) {
            least = cost;
            best = &placed;
        }
    }
    settleOn(*best);
}

void Focus::settleOn(const PlacedControl& placed) {
    id_ = placed.id;
    last_ = placed.whole.centre();
}

} // namespace lw::ui
