/// The campaign's notices as sentences: a log of them all, alerts that stop the clock, and cards that time out.
#pragma once

#include "ui/kit/widgets/scroller.hpp"
#include "ui/kit/widgets/widgets.hpp"
#include "ui/screens/geoscape/news_item.hpp"
#include "ui/settings/settings.hpp"

#include <deque>

namespace lw::ui {

enum class AlertAnswer : std::uint8_t { None, Dismiss, Act, ActOtherwise, OpenSettings };

class NewsFeed {
public:
    void add(const NewsItem& item, Urgency urgency);

    bool hasMentioned(const Selection& subject) const;

    /// For when so much time is about to pass that they would no longer be true.
    void dropCards() { cards_.clear(); }

    /// The one that is being shown, or null.
    const NewsItem* alert() const { return alerts_.empty() ? nullptr : &alerts_.front(); }
    void dropAlert() { alerts_.pop_front(); }

    /// Drops the alerts that wait behind this one and are of its kind, for when one action deals with them all.
    void dropRepeats();

    /// At the top of `area`, with a button for `action` and one for `otherwise`, if they are given.
    AlertAnswer showAlert(Ui& ui, Rect area, const NewsAction& action, const std::optional<Button>& otherwise) const;

    /// At the top of `area`. They age only while the clock runs. Removes and returns the one that was clicked,
    /// or the first if Return was pressed and nothing else took it.
    std::optional<NewsItem> showCards(Ui& ui, Rect area, const campaign::Console& console,
                                      const campaign::PlayerView& view, bool running);

    /// At the bottom of `area`, and no taller than it needs to be.
    /// Takes it from the bottom of `area`, and leaves at least `spared`.
    void showLog(Ui& ui, Rect& area, GameTime now, float spared);

private:
    struct TimedCard {
        NewsItem item;
        Duration left = 7s;
    };

    std::deque<TimedCard> cards_; ///< The newest first.
    std::deque<NewsItem> log_;    ///< The newest first.
    std::deque<NewsItem> alerts_;
    Scroller scroller_;
};

} // namespace lw::ui
