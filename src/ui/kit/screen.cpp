#include "ui/kit/screen.hpp"

#include <utility>

namespace lw::ui {

void ScreenStack::open(std::unique_ptr<Screen> screen) {
    screens_.push_back(std::move(screen));
    changed_ = true;
}

void ScreenStack::close() {
    closed_.push_back(std::move(screens_.back()));
    screens_.pop_back();
    changed_ = true;
}

void ScreenStack::closeAllButFirst() {
    while (screens_.size() > 1) {
        close();
    }
}

void ScreenStack::quit() {
    while (!empty()) {
        close();
    }
}

std::vector<Screen*> ScreenStack::visible() const {
    std::vector<Screen*> shown;
    for (const auto& screen : screens_) {
        if (!screen->isDialog()) {
            shown.clear();
        }
        shown.push_back(screen.get());
    }
    return shown;
}

bool ScreenStack::settle() {
    closed_.clear();
    return std::exchange(changed_, false);
}

} // namespace lw::ui
