/// A column of content that scrolls by the wheel, its bar or the page keys when it is taller than its area.
#pragma once

#include "ui/kit/ui.hpp"

#include <functional>

namespace lw::ui {

class Scroller {
public:
    /// `content` takes what it needs from the top of the rectangle that it is handed, which is how it is measured.
    void show(Ui& ui, Rect area, const std::function<void(Rect&)>& content);

    /// As of the last pass, for an area that grows with its content.
    float contentHeight() const { return contentHeight_; }

private:
    void showBar(Ui& ui, Rect track);

    float offset_ = 0;
    float contentHeight_ = 0;
};

} // namespace lw::ui
