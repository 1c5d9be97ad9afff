#include "ui/screens/battle/aim.hpp"

namespace lw::ui::battlefield {
namespace {

namespace order = battle::order;

template <class OrderFor>
Team thoseWhoCan(const battle::Battle& battle, const Team& team, const OrderFor& make) {
    Team passing = team;
    std::erase_if(passing, [&](AgentId id) { return !battle.check(make(id)); });
    return passing.empty() ? team : passing;
}

template <class OrderFor>
battle::Order forNearest(const battle::Battle& battle, const FieldScene& scene, Spot place, const OrderFor& make) {
    const Team team = thoseWhoCan(battle, ableSoldiers(battle, scene.selected), make);
    const auto away = [&](AgentId id) { return roughWalkM(scene.soldier(id)->figure.position, place); };
    return make(team.empty() ? AgentId{} : std::ranges::min(team, {}, away));
}

using battle::StepKind;

order::FollowSteps orderOfStep(const Team& team, battle::OrderStep step, const FieldScene& scene) {
    step.after = scene.code;
    return {team, {step}, scene.queues || scene.code};
}

/// A move on to one of the squad's vehicles means getting into it.
battle::Order orderToMove(const Team& team, PointerTarget pointed, battle::Pace pace, const FieldScene& scene) {
    const SquadMemberView* vehicle = scene.soldier(pointed.figure);
    if (vehicle && vehicle->auxiliary && vehicle->figure.unit->vehicle->seats > 0 &&
        !scene.isSelected(pointed.figure)) {
        return orderOfStep(team, {.kind = StepKind::Board, .at = vehicle->figure.position, .vehicle = pointed.figure},
                           scene);
    }
    if (scene.queues || scene.code) {
        return orderOfStep(team, {.at = pointed.at, .pace = pace}, scene);
    }
    return order::Move{team, pointed.at, pace};
}

/// They stack at once, and it is going in that waits for the code.
order::FollowSteps orderToStack(const Team& team, Spot door, const FieldScene& scene) {
    return {team,
            {{StepKind::Stack, door},
             {.kind = StepKind::GoIn, .at = door, .after = scene.code.value_or(battle::GoCode::A)}},
            scene.queues};
}

/// It turns the last step that they have, or else has them watch that way.
order::FollowSteps orderToFace(const Team& team, Spot mark, const FieldScene& scene) {
    order::FollowSteps turned = sharedSteps(scene);
    if (turned.steps.empty()) {
        return {team, {{StepKind::Watch, mark}}};
    }
    turned.steps.back().facing = mark;
    return turned;
}

/// Some places and figures that the player might point at, for testing whether any would do. The likeliest come first.
std::vector<PointerTarget> samplesFor(Aim aim, const FieldScene& scene) {
    const SquadMemberView* chosen = scene.selected.empty() ? nullptr : scene.soldier(scene.selected.front());
    const AgentView& first = (chosen ? *chosen : scene.view.soldiers.front()).figure;
    std::vector<PointerTarget> samples;
    if (aim == Aim::Fire || aim == Aim::Stun) {
        for (const AgentView& other : scene.view.others) {
            if (other.side == battle::Faction::Aliens && isActive(other)) {
                samples.push_back({other.position, other.id});
            }
        }
    } else if (aim == Aim::Aid) {
        for (const SquadMemberView& soldier : scene.view.soldiers) {
            if (soldier.bleeding) {
                samples.push_back({soldier.figure.position, soldier.figure.id});
            }
        }
    } else if (aim == Aim::Stack) {
        // Any door on the field will do, and looking for one on every pass would be slow.
        return {};
    } else if (ordnanceOf(aim)) {
        for (const double metres : {10.0, 18.0}) {
            for (int degrees = 0; degrees < 360; degrees += 30) {
                samples.push_back({scene.view.field->settled(first.position + turned(first.facing, degrees) * metres)});
            }
        }
    }
    samples.push_back({first.position, first.id});
    return samples;
}

} // namespace

Text promptOf(Aim aim) {
    switch (aim) {
    case Aim::Run: return tr("Run here");
    case Aim::Walk: return tr("Walk here");
    case Aim::Fire: return tr("Fire at this");
    case Aim::Grenade: return tr("Grenade here");
    case Aim::Smoke: return tr("Smoke here");
    case Aim::Rocket: return tr("Rocket here");
    case Aim::Stun: return tr("Stun this");
    case Aim::Aid: return tr("Give first aid");
    case Aim::BreachPoint: return tr("Breach from here");
    case Aim::TakeCover: return tr("Take cover here");
    case Aim::Watch: return tr("Watch this way");
    case Aim::Suppress: return tr("Suppress this ground");
    case Aim::Stack: return tr("Stack on this door");
    case Aim::Face: return tr("Face this way");
    case Aim::CoverLine: break;
    }
    return tr("Form the line here");
}

std::vector<const AgentView*> targetsOf(Aim aim, const battle::Battle& battle, const FieldScene& scene) {
    std::vector<const AgentView*> targets;
    if (aim == Aim::Aid) {
        for (const SquadMemberView& soldier : scene.view.soldiers) {
            targets.push_back(&soldier.figure);
        }
    } else if (aim == Aim::Fire || aim == Aim::Stun || aim == Aim::Grenade || aim == Aim::Rocket) {
        for (const AgentView& other : scene.view.others) {
            if (other.side == battle::Faction::Aliens && isActive(other)) {
                targets.push_back(&other);
            }
        }
    }
    std::erase_if(targets, [&](const AgentView* figure) {
        return !battle.check(orderFor(aim, {figure->position, figure->id}, battle, scene));
    });
    return targets;
}

Text commandOf(Aim aim, const Text& target) {
    switch (aim) {
    case Aim::Stun: return tr("Stun {target}", {{"target", target}});
    case Aim::Aid: return tr("First aid for {target}", {{"target", target}});
    case Aim::Grenade: return tr("Grenade at {target}", {{"target", target}});
    case Aim::Rocket: return tr("Rocket at {target}", {{"target", target}});
    default: return tr("Fire at {target}", {{"target", target}});
    }
}

std::optional<battle::Ordnance> ordnanceOf(Aim aim) {
    switch (aim) {
    case Aim::Grenade: return battle::Ordnance::Grenade;
    case Aim::Smoke: return battle::Ordnance::Smoke;
    case Aim::Rocket: return battle::Ordnance::Rocket;
    default: return std::nullopt;
    }
}

Team ableSoldiers(const battle::Battle& battle, const Team& selected) {
    return thoseWhoCan(battle, selected, [](AgentId id) { return order::TakeOver{{id}}; });
}

Spot destinationOf(Aim aim, Spot place, const FieldScene& scene) {
    constexpr double reachM = 6;
    // A click on a wall means the floor beside it, and one on a roof that nobody can stand on means the room below.
    constexpr double levelDownM = 2.5;
    const bool needsRoom = aim == Aim::Run || aim == Aim::Walk || aim == Aim::TakeCover || aim == Aim::BreachPoint ||
                           aim == Aim::CoverLine;
    const battle::Field& field = *scene.view.field;
    if (!needsRoom || field.walkable(cellAt(place))) {
        return place;
    }
    const auto away = [&](Spot other) { return distance(other, place) + levelDownM * (place.level - other.level); };
    std::optional<Spot> nearest;
    for (int level = place.level; level >= 0; --level) {
        battle::forCellsWithin(field, onLevel(place, level), reachM, [&](Cell cell) {
            if (field.walkable(cell) && (!nearest || away(centreOf(cell)) < away(*nearest))) {
                nearest = centreOf(cell);
            }
        });
    }
    return nearest.value_or(place);
}

battle::Order orderFor(Aim aim, PointerTarget pointed, const battle::Battle& battle, const FieldScene& scene) {
    pointed.at = destinationOf(aim, pointed.at, scene);
    const Team team = ableSoldiers(battle, scene.selected);
    switch (aim) {
    case Aim::Run:
    case Aim::Walk: return orderToMove(team, pointed, aim == Aim::Run ? battle::Pace::Run : battle::Pace::Walk, scene);
    case Aim::TakeCover: return orderOfStep(team, {StepKind::TakeCover, pointed.at}, scene);
    case Aim::Watch: return orderOfStep(team, {StepKind::Watch, pointed.at}, scene);
    case Aim::Suppress: return orderOfStep(team, {StepKind::Suppress, pointed.at}, scene);
    case Aim::Stack: return orderToStack(team, pointed.at, scene);
    case Aim::Face: return orderToFace(team, pointed.at, scene);
    case Aim::Fire:
        return order::FireAt{thoseWhoCan(battle, team, [&](AgentId id) { return order::FireAt{{id}, pointed.figure}; }),
                             pointed.figure};
    case Aim::Stun:
        return forNearest(battle, scene, pointed.at, [&](AgentId id) { return order::Stun{id, pointed.figure}; });
    case Aim::Aid:
        return forNearest(battle, scene, pointed.at, [&](AgentId id) { return order::GiveAid{id, pointed.figure}; });
    case Aim::BreachPoint: return order::SetBreachPoint{pointed.at};
    case Aim::CoverLine: return order::SetCoverLine{pointed.at};
    case Aim::Grenade:
    case Aim::Smoke:
    case Aim::Rocket: break;
    }
    return forNearest(battle, scene, pointed.at,
                      [&](AgentId id) { return order::Throw{id, *ordnanceOf(aim), pointed.at}; });
}

battle::OrderVerdict checkAim(Aim aim, const battle::Battle& battle, const FieldScene& scene) {
    const auto check = [&](PointerTarget pointed) { return battle.check(orderFor(aim, pointed, battle, scene)); };
    const std::vector<PointerTarget> samples = samplesFor(aim, scene);
    if (samples.empty()) {
        return battle.check(order::TakeOver{ableSoldiers(battle, scene.selected)});
    }
    const bool possible =
        std::ranges::any_of(samples, [&](PointerTarget pointed) { return check(pointed).has_value(); });
    return possible ? battle::OrderVerdict() : check(samples.front());
}

Aim rightClickAim(PointerTarget pointed, const FieldScene& scene) {
    if (const SquadMemberView* mate = scene.soldier(pointed.figure); mate && mate->bleeding) {
        return Aim::Aid;
    }
    const auto other = std::ranges::find(scene.view.others, pointed.figure, &AgentView::id);
    const bool hostile = other != scene.view.others.end() && other->side == battle::Faction::Aliens && isActive(*other);
    return hostile ? Aim::Fire : Aim::Run;
}

battle::order::FollowSteps sharedSteps(const FieldScene& scene) {
    const auto stepsOf = [&](AgentId id) {
        std::vector<battle::OrderStep> steps;
        std::ranges::transform(scene.soldier(id)->steps, std::back_inserter(steps), &battle::QueuedStep::asked);
        return steps;
    };
    order::FollowSteps shared;
    for (const AgentId id : scene.selected) {
        if (std::vector<battle::OrderStep> steps = stepsOf(id); !steps.empty()) {
            shared.who.push_back(id);
            shared.steps = steps.size() > shared.steps.size() ? std::move(steps) : shared.steps;
        }
    }
    // Those who are ahead have the end of the same list.
    std::erase_if(shared.who, [&](AgentId id) { return stepsOf(id).back() != shared.steps.back(); });
    return shared;
}

Text chanceOfHitting(AgentId enemy, const battle::Battle& battle, const FieldScene& scene) {
    std::optional<double> best;
    for (const AgentId id : scene.selected) {
        best = std::max(best, battle.chanceToHit(id, enemy));
    }
    if (!best) {
        return {};
    }
    const Placeholder percent{"percent", static_cast<int>(std::lrint(100 * *best))};
    return scene.selected.size() == 1 ? tr("{percent}% to hit with each shot.", {percent})
                                      : tr("At best {percent}% to hit with each shot.", {percent});
}

} // namespace lw::ui::battlefield
