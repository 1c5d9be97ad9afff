/// The small signs that go with things on the field: health, call-outs, names and states, lost contacts, the names of
/// rooms and of the plan's marks. Where two would overlap, the less important is left out.
#pragma once

#include "ui/battlefield/plan_marks.hpp"
#include "ui/kit/ui.hpp"

namespace lw::ui::battlefield {

void showTags(Ui& ui, FieldProjection projection, const FieldScene& scene, const std::vector<MarkLabel>& marks);

/// What stands for a role in lists and on tags.
Icon symbolOf(battle::Role role);

} // namespace lw::ui::battlefield
