#include "ui/kit/widgets/scroller.hpp"

namespace lw::ui {

void Scroller::show(Ui& ui, Rect area, const std::function<void(Rect&)>& content) {
    constexpr float perNotch = 56;
    constexpr float endless = 1e6F;
    const float hidden = std::max(0.0F, contentHeight_ - area.h);
    const float page = area.h - perNotch;
    offset_ += hidden > 1 ? ui.takePageTurn(area) * page : 0;
    offset_ = std::clamp(offset_ - ui.takeWheel(area) * perNotch, 0.0F, hidden);
    const Rect track = area.takeRight(hidden > 1 ? 10 : 0);

    Rect rest{area.x, area.y - offset_, area.w, endless};
    const float top = rest.y;
    {
        const ClipScope clip(ui.canvas(), area);
        ui.takeWantedInView();
        content(rest);
    }
    if (const auto wanted = ui.takeWantedInView()) {
        offset_ += std::min(wanted->y - area.y, std::max(0.0F, wanted->bottom() - area.bottom()));
        ui.keepAnimating();
    }
    if (std::abs(rest.y - top - contentHeight_) > 0.5F) {
        contentHeight_ = rest.y - top;
        ui.keepAnimating();
    }
    if (!track.empty()) {
        showBar(ui, track);
    }
}

void Scroller::showBar(Ui& ui, Rect track) {
    const float hidden = std::max(1.0F, contentHeight_ - track.h);
    const float thumb = std::max(24.0F, track.h * track.h / (track.h + hidden));
    const float travel = std::max(1.0F, track.h - thumb);
    const Touch touch = ui.touch(track);
    if (touch.held) {
        offset_ = hidden * std::clamp((ui.pointer().y - track.y - thumb / 2) / travel, 0.0F, 1.0F);
        ui.keepAnimating();
    }
    ui.canvas().fill({track.right() - 4, track.y + travel * std::min(1.0F, offset_ / hidden), 4, thumb},
                     palette::muted.faded(touch.hovered || touch.held ? 0.9F : 0.4F), 2);
}

} // namespace lw::ui
