/// What every campaign refers to and none changes. It must outlive the campaigns made or loaded with it.
#pragma once

#include "core/ref.hpp"

namespace lw::earth {
class Atlas;
}
namespace lw::rules {
struct Ruleset;
}

namespace lw::campaign {

struct StaticData {
    Ref<rules::Ruleset> rules;
    Ref<earth::Atlas> atlas;
};

} // namespace lw::campaign
