/// What the delegated departments have done, put into words for the log.
#pragma once

#include "game/game.hpp"
#include "ui/screens/geoscape/news_item.hpp"

namespace lw::ui {

/// One for each topic that was queued, and one for each night's supply. Interceptions are seen on the globe.
std::vector<NewsItem> newsItemsOf(std::span<const game::DeputyOrder> orders);

} // namespace lw::ui
