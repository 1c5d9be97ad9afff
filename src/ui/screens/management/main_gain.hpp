/// The most important thing that a research topic unlocks. Lists of topics show it beside each.
#pragma once

#include "rules/geo/geo_rules.hpp"
#include "ui/kit/paint/icons.hpp"
#include "words/text.hpp"

namespace lw::ui {

struct MainGain {
    Text name; ///< "Coil rifle", "Less panic".
    Icon picture;
};

MainGain mainGainOf(const rules::TopicRule& topic, const rules::GeoRules& rules);

} // namespace lw::ui
