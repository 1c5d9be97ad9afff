/// The picture that leads each alert.
#pragma once

#include "campaign/views/player_view.hpp"
#include "geoscape/common/notice.hpp"
#include "ui/art/illustrations.hpp"

namespace lw::ui {

PictureChoice illustrationOf(const geoscape::Notice& notice, const campaign::PlayerView& view);

} // namespace lw::ui
