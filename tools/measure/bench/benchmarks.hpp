/// The benchmarks of longwatch-bench. docs/performance.md says what each measures.
#pragma once

#include "campaign/static_data.hpp"

namespace lw::bench {

/// Loading the rules and the atlas, and saving and loading late campaigns.
void registerFiles(const campaign::StaticData& staticData);

/// Ten times the UFOs, under rules with staged.xml, and ten times the agents.
void registerUfos(const campaign::StaticData& staged);
void registerAgents(const rules::Ruleset& rules);

} // namespace lw::bench
