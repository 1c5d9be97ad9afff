/// The player's next step towards the final assault.
#pragma once

#include "ui/screens/management/management.hpp"

namespace lw::ui {

struct CampaignObjective {
    Text goal;
    Text how;
    Ref<rules::TopicRule> topic; ///< Set only if the step is to research this topic.
};

CampaignObjective objectiveOf(const Management& management);

} // namespace lw::ui
