#include "ui/screens/management/article_list.hpp"

namespace lw::ui {

ListEntry entryFor(const Article& article, Text detail) {
    return {.control = {.label = article.title},
            .icon = article.picture,
            .colour = article.colour,
            .detail = std::move(detail)};
}

bool ArticleList::show(Ui& ui, Rect area, std::span<ListEntry> entries) {
    const std::size_t before = selected_;
    selected_ -= selected_ > 0 && ui.takeKey(SDLK_UP) ? 1U : 0U;
    selected_ += selected_ + 1 < entries.size() && ui.takeKey(SDLK_DOWN) ? 1U : 0U;
    scroller_.show(ui, area, [&](Rect& rest) {
        for (std::size_t i = 0; i < entries.size(); ++i) {
            const Rect line = rest.takeTop(ListEntry::height, 2);
            entries[i].selected = i == selected_;
            if (i == selected_ && selected_ != before) {
                ui.bringIntoView(line);
            }
            selected_ = entry(ui, line, entries[i]) ? i : selected_;
        }
    });
    return selected_ != before;
}

} // namespace lw::ui
