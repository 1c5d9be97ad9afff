/// How the humans read the Overmind, and how they mislead it.
#pragma once

#include "core/money.hpp"
#include "core/ref.hpp"
#include "core/time.hpp"
#include "core/units.hpp"

#include <string>

namespace lw::rules {

struct TopicRule;

struct AnalystRules {
    double reportChance = 0; ///< That people on the ground report a stage of an operation which has succeeded.
    Km reportError;
    double captiveChance = 0;  ///< That a captive knows of an operation in which it had no part.
    double tracesThatFind = 0; ///< With this many traces of a base, the analysts put the danger to it at 57%.

    // A UFO with no escort in sight is routine once so many of its type have been downed.
    int routineKills = 0;
    int routineFromDay = 0;
};

/// A deception. It changes what the Overmind believes, and nothing else of its side.
struct RuseRule {
    std::string id;
    std::string name;
    std::string description;
    Ref<TopicRule> needs; ///< May be nothing.
    Money price;
    bool takesCaptive = false;
    Duration lasts{};

    bool silencesBase = false; ///< It is then played at a base, whose radar is off. Any other is played at a place.
    double exposure = 1;       ///< Multiplies the chance that a scout notices that base.
    bool posesAsBase = false;  ///< It gives false bearings each day, and a scout can find it.
    bool namesBase = false;    ///< The Overmind at once believes that a base is there.
    int losses = 0;            ///< It believes that it has lost this many UFOs there.
    double doubt = 0;          ///< The share of what it has learnt of the humans' habits that it gives up.
};

} // namespace lw::rules
