/// The rules list every topic, but a player is shown only some. The commander reads a topic, or what needs it, only if
/// this allows it.
#pragma once

#include "campaign/views/science.hpp"

namespace lw::commander {

/// True of a reference to nothing, as for a project that needs no research.
inline bool isVisible(const campaign::Science& science, Ref<rules::TopicRule> topic) {
    return !topic || science.statusOf(topic) != campaign::TopicStatus::Hidden;
}

} // namespace lw::commander
