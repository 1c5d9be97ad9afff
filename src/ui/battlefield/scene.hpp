/// What the battlefield shows in one frame: the squad's view of the battle, and how the player is looking at it.
#pragma once

#include "battle/order.hpp"
#include "battle/view.hpp"
#include "ui/battlefield/art/field_projection.hpp"
#include "ui/battlefield/preferences.hpp"
#include "ui/kit/paint/theme.hpp"

namespace lw::ui::battlefield {

using battle::AgentId;
using battle::AgentView;
using battle::SquadMemberView;
using battle::order::Team;

struct FieldScene {
    battle::BattleView view;
    float tickShare = 1; ///< From 0 at the previous tick to 1 at the view's, for moving figures smoothly.
    int speed = 1;
    Team selected;
    Overlays overlays;
    std::vector<Rect> covered; ///< The parts of the picture that cards and buttons lie over. Tags keep out of them.

    /// The clock of every animation, so a paused battle is a still picture.
    float seconds() const { return ageOf({}); }
    float ageOf(Duration moment) const {
        return static_cast<float>(
            inSeconds(view.elapsed - moment + scaled(battle::tickLength, static_cast<double>(tickShare))));
    }

    Vec2 placeOf(const AgentView& figure) const {
        return figure.previous + (figure.position - figure.previous) * static_cast<double>(tickShare);
    }

    /// Null if the id is not a soldier's.
    const SquadMemberView* soldier(AgentId id) const {
        const auto found =
            std::ranges::find(view.soldiers, id, [](const SquadMemberView& each) { return each.figure.id; });
        return found == view.soldiers.end() ? nullptr : &*found;
    }
    bool isSelected(AgentId id) const { return std::ranges::find(selected, id) != selected.end(); }
};

constexpr bool isActive(const AgentView& figure) {
    return figure.status == battle::Status::Active;
}

constexpr Colour colourOf(battle::Role role) {
    constexpr PerEnum<battle::Role, Colour> colours{{{{0xF8EC9A}, palette::good, palette::accent, {0xFFA150}}}};
    return colours[role];
}

constexpr Colour healthColour(double share) {
    if (share > 0.66) {
        return palette::good;
    }
    return share > 0.33 ? palette::warning : palette::danger;
}

/// Figures are larger than life, and more so from afar, so that they can always be read.
constexpr float figureSize(float unitsPerMetre) {
    return std::clamp(17 / unitsPerMetre, 1.2F, 2.2F);
}

} // namespace lw::ui::battlefield
