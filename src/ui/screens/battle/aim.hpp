/// Orders that need a place or a target: the player picks the kind, and then points at the field.
#pragma once

#include "battle/battle.hpp"
#include "ui/battlefield/scene.hpp"
#include "words/text.hpp"

namespace lw::ui::battlefield {

enum class Aim : std::uint8_t {
    Run,
    Walk,
    Fire,
    Grenade,
    Smoke,
    Rocket,
    Stun,
    Aid,
    BreachPoint,
    CoverLine,
    TakeCover,
    Watch,
    Suppress,
    Stack,
    Face
};

struct PointerTarget {
    Spot at;
    AgentId figure; ///< Empty if the pointer is on bare ground.
};

/// "Run here".
Text promptOf(Aim aim);

/// The figures in sight at which the order can be given now.
std::vector<const AgentView*> targetsOf(Aim aim, const battle::Battle& battle, const FieldScene& scene);

/// "Stun Cantor".
Text commandOf(Aim aim, const Text& target);

/// What it throws, if anything.
std::optional<battle::Ordnance> ordnanceOf(Aim aim);

/// The selected soldiers who can take orders. If none can, all of them, so that a refusal says why.
Team ableSoldiers(const battle::Battle& battle, const Team& selected);

/// Where a move, a cover line or a breach point really goes: the nearest open ground, if the place is blocked and there
/// is any close by, on its level or below. Every other order goes where it is aimed.
Spot destinationOf(Aim aim, Spot place, const FieldScene& scene);

/// All of the selected who have a shot fire. An order for one soldier goes to the nearest who can carry it out.
battle::Order orderFor(Aim aim, PointerTarget pointed, const battle::Battle& battle, const FieldScene& scene);

/// Passes if there is anything that the order could be aimed at, and otherwise gives the battle's own reason.
battle::OrderVerdict checkAim(Aim aim, const battle::Battle& battle, const FieldScene& scene);

/// What a right click means: fire at an alien, aid a bleeding mate, or else run there.
Aim rightClickAim(PointerTarget pointed, const FieldScene& scene);

/// The longest list of steps among the selected, as an order to all of them who follow it. Empty if they have none.
battle::order::FollowSteps sharedSteps(const FieldScene& scene);

/// For the best placed of the selected. Empty if none has a shot.
Text chanceOfHitting(AgentId enemy, const battle::Battle& battle, const FieldScene& scene);

} // namespace lw::ui::battlefield
