/// The order and the descriptions of the research topics that are not yet known.
#pragma once

#include "ui/screens/management/articles.hpp"
#include "ui/screens/management/main_gain.hpp"

namespace lw::ui {

/// Its place in the queue, from 0.
std::optional<std::size_t> placeInQueue(const campaign::Science& science, const rules::TopicRule& topic);

/// Those that could be queued: the objective, then the open ones, then those that wait for something.
std::vector<campaign::TopicView> topicsToChoose(const campaign::Science& science);

/// "4 days", at the present pace, if nothing else were queued before it.
Text timeToFinish(const campaign::TopicView& topic, const campaign::Science& science);

/// The report on a topic that is known, and otherwise what it needs and what it would bring.
Article articleOn(const rules::TopicRule& topic, const Management& management);

} // namespace lw::ui
