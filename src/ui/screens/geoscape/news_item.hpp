/// A notice of the campaign as the player is told it, with what can be done about it.
#pragma once

#include "earth/atlas.hpp"
#include "geoscape/common/notice.hpp"
#include "ui/art/illustrations.hpp"
#include "ui/kit/paint/colour.hpp"
#include "ui/kit/paint/icons.hpp"
#include "ui/screens/geoscape/selection.hpp"
#include "ui/screens/management/management.hpp"
#include "ui/screens/war/war_pages.hpp"

namespace lw::ui {

/// What makes two items the same sort of news.
struct NewsKind {
    std::optional<geoscape::NoticeKind> notice; ///< Nothing for a reminder, or an order of a delegated department.
    std::optional<rules::SiteKind> site;        ///< For a new site.

    friend bool operator==(const NewsKind&, const NewsKind&) = default;
};

struct NewsItem {
    Text headline;
    Text sentence;
    Colour colour;
    Icon icon;
    Selection subject;
    GameTime time;
    Text verb; ///< Of the button that leads to `remedy`, if there is one.
    Destination remedy;
    Ref<rules::TopicRule> report; ///< What the button opens instead, when research has ended.
    Cue cue = Cue::Note;
    NewsKind kind;
    std::optional<WarDestination> warRoom; ///< What the button opens instead.
    PictureChoice picture;
};

/// What the player can do about an item now.
struct NewsAction {
    Text verb; ///< Of its button. Empty if there is nothing to be done.
    bool isSortie = false;
    Text hindrance; ///< Why no aircraft can be sent, if the item calls for a sortie and does not itself say.
    std::optional<ControlId> id; ///< Of its button.
};

NewsAction actionOf(const NewsItem& item, const campaign::Console& console, const campaign::PlayerView& view);

/// Says that a transport which has become ready can take a site that is still waiting.
NewsItem reminderOf(const campaign::SiteView& site, const campaign::AircraftView& transport, GameTime now);

NewsItem newsItemOf(const geoscape::Notice& notice, const campaign::PlayerView& view, const earth::Atlas& atlas);

} // namespace lw::ui
