/// The headline and the sentence for each kind of notice.
#pragma once

#include "campaign/views/player_view.hpp"
#include "geoscape/common/notice.hpp"
#include "ui/kit/paint/icons.hpp"
#include "ui/kit/paint/theme.hpp"
#include "words/text.hpp"

namespace lw::ui {

struct NoticeWording {
    Text headline;
    Text sentence;
    Colour colour = palette::muted;
    Icon icon = icons::info;
};

/// A site that has gone again by the time that its notice is read counts as a landing.
rules::SiteKind kindOfSiteIn(const geoscape::Notice& notice, const campaign::PlayerView& view);

/// `where` is the place as `whereabouts` gives it.
NoticeWording wordingOf(const geoscape::Notice& notice, const campaign::PlayerView& view, const Text& where);

} // namespace lw::ui
