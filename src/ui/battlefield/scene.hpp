/// What the battlefield shows in one frame: the squad's view of the battle, and how the player is looking at it.
#pragma once

#include "battle/opening_plans.hpp"
#include "battle/order.hpp"
#include "battle/view.hpp"
#include "ui/battlefield/art/cutaway.hpp"
#include "ui/battlefield/art/relief.hpp"
#include "ui/battlefield/preferences.hpp"
#include "ui/kit/paint/theme.hpp"
#include "ui/portraits/face.hpp"

#include <map>
#include <span>

namespace lw::ui::battlefield {

using battle::AgentId;
using battle::AgentView;
using battle::Spot;
using battle::SquadMemberView;
using battle::order::Team;

/// A point so far above a place's floor.
constexpr Point3 raised(Spot place, float aboveM = 0) {
    return {static_cast<float>(place.x), static_cast<float>(place.y), floorHeightM(place.level) + aboveM};
}

/// The point of the ground that a point in the air lies over in the picture.
constexpr Point groundBehind(Point3 point) {
    return FieldProjection()(point);
}

struct FieldScene {
    battle::BattleView view;
    float tickShare = 1; ///< From 0 at the previous tick to 1 at the view's, for moving figures smoothly.
    int speed = 1;
    Team selected;
    bool queues = false; ///< The next step comes after those that the selected have, and does not replace them.
    std::optional<battle::GoCode> code; ///< The next step waits for it.
    Overlays overlays;
    Cutaway cutaway;
    std::vector<Rect> covered; ///< The parts of the picture that cards and buttons lie over. Tags keep out of them.
    bool briefing = false;     ///< The landing zones are shown, and all that reconnaissance saw.
    std::vector<battle::RouteLeg> route; ///< Of the plan, in the briefing.
    bool replaying = false;
    bool lessMotion = false;
    std::vector<Ref<rules::UnitRule>> strangers;        ///< The kinds of alien that the campaign has yet to meet.
    std::map<std::uint32_t, rules::SoldierLooks> looks; ///< By the soldiers' tags.

    bool isNameless(const rules::UnitRule& unit) const {
        return !unit.sightedAs.empty() && std::ranges::count(strangers, Ref(unit)) > 0;
    }

    /// Of a kind that has no name, and that nobody has yet seen clearly.
    bool isOnlyAShape(const AgentView& figure) const {
        return isNameless(*figure.unit) && figure.status == battle::Status::Active &&
               std::ranges::count(view.sighted, figure.unit) == 0;
    }

    /// Nothing for a vehicle, or for anyone whose looks are not known.
    std::optional<Sitter> faceOf(const battle::SquadMemberView& soldier) const {
        if (soldier.auxiliary || soldier.figure.side != battle::Faction::Squad || !looks.contains(soldier.tag)) {
            return std::nullopt;
        }
        return sitterOf(looks.at(soldier.tag), soldier.figure.armour, soldier.qualities.scars(),
                        soldier.figure.status == battle::Status::Dead);
    }

    std::span<const battle::ObjectiveView> objectives() const {
        return view.engagement ? view.engagement->objectives : std::span<const battle::ObjectiveView>();
    }

    /// The clock of every animation, so a paused battle is a still picture.
    float seconds() const { return ageOf({}); }
    float ageOf(Duration moment) const {
        return static_cast<float>(
            inSeconds(view.elapsed - moment + scaled(battle::tickLength, static_cast<double>(tickShare))));
    }

    Spot placeOf(const AgentView& figure) const {
        return figure.position - (figure.position - figure.previous) * static_cast<double>(1 - tickShare);
    }
    Point3 feetOf(const AgentView& figure) const { return raised(placeOf(figure), static_cast<float>(figure.riseM)); }

    /// Whether the floor of a place is left in the picture by the cutaway.
    bool shows(Spot place) const { return cutaway.shows(*view.field, cellAt(view.field->clamped(place))); }

    /// The soldiers, and then the others.
    template <class Visit>
    void forEachFigure(const Visit& visit) const {
        std::ranges::for_each(view.soldiers, visit, &SquadMemberView::figure);
        std::ranges::for_each(view.others, visit);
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

constexpr Colour colourOf(const SquadMemberView& soldier) {
    return soldier.auxiliary ? palette::accent : colourOf(soldier.role);
}

constexpr Colour healthColour(double share) {
    if (share > 0.66) {
        return palette::good;
    }
    return share > 0.33 ? palette::warning : palette::danger;
}

/// Figures are true to scale when close. From afar they are larger, so that they can be read, but never a metre wide.
constexpr float figureSize(float unitsPerMetre) {
    return std::clamp(0.8F + 7.5F / unitsPerMetre, 1.0F, 1.6F);
}

/// They are also a little taller than life, since the steep view would make them squat.
inline constexpr float figureStretch = 1.1F;

/// The point of the picture that is so many metres up a figure.
inline Point pointOn(const AgentView& figure, float heightM, const FieldScene& scene, FieldProjection projection) {
    const float drawnM = heightM * figureStretch * figureSize(projection.perMetre);
    return projection(scene.feetOf(figure) + Point3{0, 0, drawnM});
}

/// Where the pointer finds it, and where lines to it end.
inline Point middleOf(const AgentView& figure, const FieldScene& scene, FieldProjection projection) {
    if (const auto& vehicle = figure.unit->vehicle) {
        return projection(
            scene.feetOf(figure) +
            Point3{0, 0, static_cast<float>((isActive(figure) ? vehicle->altitudeM : 0) + vehicle->heightM / 2)});
    }
    const bool upright = isActive(figure) && figure.stance != battle::BodyPosture::Prone;
    return pointOn(figure, upright ? 0.8F : 0.2F, scene, projection);
}

} // namespace lw::ui::battlefield
