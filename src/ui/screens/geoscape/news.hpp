/// The campaign's notices as sentences: a log of them all, and alerts for those that stop the clock.
#pragma once

#include "ui/kit/scroller.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/screens/geoscape/story.hpp"

#include <deque>

namespace lw::ui {

class News {
public:
    enum class Answer : std::uint8_t { None, Dismiss, Act, ActOtherwise };

    void add(const Story& story, bool isAlert);

    /// The one that is being shown, or null.
    const Story* alert() const { return alerts_.empty() ? nullptr : &alerts_.front(); }
    void dropAlert() { alerts_.pop_front(); }

    /// Drops the alerts that wait behind this one with the same headline, once its remedy answers them all.
    void dropRepeats();

    /// At the top of `area`, with a button for `verb` and one for `otherwise`, if they are given.
    Answer showAlert(Ui& ui, Rect area, std::string_view verb, const std::optional<Button>& otherwise) const;

    /// At the bottom of `area`, and no taller than it needs to be.
    void showLog(Ui& ui, Rect area, GameTime now);

private:
    std::deque<Story> log_; ///< The newest first.
    std::deque<Story> alerts_;
    Scroller scroller_;
};

} // namespace lw::ui
