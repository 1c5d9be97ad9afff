/// A notice of the campaign, put into words.
#pragma once

#include "earth/atlas.hpp"
#include "geoscape/common/notice.hpp"
#include "ui/kit/paint/colour.hpp"
#include "ui/kit/paint/icons.hpp"
#include "ui/screens/geoscape/selection.hpp"
#include "ui/screens/management/management.hpp"

namespace lw::ui {

struct Story {
    std::string headline;
    std::string sentence;
    Colour colour;
    Icon icon;
    Selection subject;
    GameTime time;
    std::string verb; ///< Of the button that leads to `remedy`, if there is one.
    Destination remedy;
    Ref<rules::TopicRule> report; ///< What the button opens instead, when research has ended.
    Cue cue = Cue::Note;
};

/// The next action of a story, as things now stand.
struct Offer {
    std::string_view verb; ///< Of its button. Empty if there is nothing to be done.
    bool isSortie = false;
    std::string_view hindrance; ///< Why no aircraft can be sent, if the story calls for some and does not say.
};

Offer offerOf(const Story& story, const campaign::Console& console, const campaign::PlayerView& view);

/// Says that a transport which has become ready can take a site that is still waiting.
Story reminderOf(const campaign::SiteView& site, const campaign::AircraftView& transport, GameTime now);

Story storyOf(const geoscape::Notice& notice, const campaign::PlayerView& view, const earth::Atlas& atlas);

} // namespace lw::ui
