/// A list of articles of which one is always selected, by a click or by Up and Down.
#pragma once

#include "ui/kit/widgets/scroller.hpp"
#include "ui/screens/management/articles.hpp"

namespace lw::ui {

ListEntry entryFor(const Article& article, Text detail);

class ArticleList {
public:
    ArticleList() = default;
    explicit ArticleList(std::size_t selected) : selected_(selected) {}

    /// True when the selection moves.
    bool show(Ui& ui, Rect area, std::span<ListEntry> entries);
    std::size_t selected() const { return selected_; }

private:
    std::size_t selected_ = 0;
    Scroller scroller_;
};

} // namespace lw::ui
