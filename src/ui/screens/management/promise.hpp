/// The chief thing that a research topic brings, by which lists tell one topic from another.
#pragma once

#include "rules/geo/geo_rules.hpp"
#include "ui/kit/paint/icons.hpp"

namespace lw::ui {

struct Promise {
    std::string words; ///< "Coil rifle", "Less panic".
    Icon picture;
};

Promise promiseOf(const rules::TopicRule& topic, const rules::GeoRules& rules);

} // namespace lw::ui
