/// The campaign's notices as sentences: a log of them all, alerts that stop the clock, and cards that pass.
#pragma once

#include "ui/kit/widgets/scroller.hpp"
#include "ui/kit/widgets/widgets.hpp"
#include "ui/screens/geoscape/story.hpp"
#include "ui/settings/settings.hpp"

#include <deque>

namespace lw::ui {

class News {
public:
    enum class Answer : std::uint8_t { None, Dismiss, Act, ActOtherwise, OpenSettings };

    void add(const Story& story, Urgency urgency);

    bool hasToldOf(const Selection& subject) const;

    /// For when so much time is about to pass that they would no longer be true.
    void dropCards() { cards_.clear(); }

    /// The one that is being shown, or null.
    const Story* alert() const { return alerts_.empty() ? nullptr : &alerts_.front(); }
    void dropAlert() { alerts_.pop_front(); }

    /// Drops the alerts that wait behind this one with the same headline, once its remedy answers them all.
    void dropRepeats();

    /// At the top of `area`, with a button for the offer and one for `otherwise`, if they are given.
    Answer showAlert(Ui& ui, Rect area, const Offer& offer, const std::optional<Button>& otherwise) const;

    /// At the top of `area`. They age only while the clock runs. Returns the one that was clicked, or the
    /// first on a spare Return, which then goes.
    std::optional<Story> showCards(Ui& ui, Rect area, const campaign::Console& console,
                                   const campaign::PlayerView& view, bool running);

    /// At the bottom of `area`, and no taller than it needs to be.
    void showLog(Ui& ui, Rect area, GameTime now);

private:
    struct Card {
        Story story;
        Duration left = 7s;
    };

    std::deque<Card> cards_; ///< The newest first.
    std::deque<Story> log_;  ///< The newest first.
    std::deque<Story> alerts_;
    Scroller scroller_;
};

} // namespace lw::ui
