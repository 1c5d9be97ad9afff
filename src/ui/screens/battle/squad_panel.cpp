#include "ui/screens/battle/squad_panel.hpp"

#include "ui/battlefield/tags.hpp"
#include "ui/battlefield/words.hpp"
#include "ui/screens/battle/soldier_orders.hpp"

#include <fmt/format.h>

namespace lw::ui::battlefield {
namespace {

using battle::Role;

constexpr float rowHeight = 40;

Colour stateColour(const SquadMemberView& soldier) {
    if (soldier.figure.status == battle::Status::Down || soldier.layer == battle::Layer::Panic) {
        return palette::danger;
    }
    return soldier.takenOver ? palette::accent : palette::muted;
}

/// What the player should notice about a soldier, if anything.
std::string_view warningOf(const SquadMemberView& soldier) {
    if (soldier.bleeding && soldier.figure.status != battle::Status::Dead) {
        return "Bleeding";
    }
    return isActive(soldier.figure) && soldier.suppression > 0.5 ? "Pinned" : "";
}

bool showRow(const BattleContext& context, Rect area, const SquadMemberView& soldier) {
    Ui& ui = context.ui;
    const bool clicked =
        row(ui, area, {soldier.name, fmt::format("Health {:.0f}%", 100 * std::max(0.0, soldier.figure.health))},
            context.scene.isSelected(soldier.figure.id));
    const bool dead = soldier.figure.status == battle::Status::Dead;
    area = area.inset(6, 4);
    icon(ui, symbolOf(soldier.role), area.takeLeft(22, space::small).centre(), 20,
         dead ? palette::muted : colourOf(soldier.role));
    Rect right = area.takeRight(54, space::tiny);
    meter(ui, right.takeTop(area.h / 2).inset(0, 6), dead ? 0 : soldier.figure.health,
          healthColour(soldier.figure.health));
    label(ui, right, warningOf(soldier), {Type::Small, palette::warning, Align::Right});
    label(ui, area.takeTop(area.h / 2), soldier.name, {Type::SmallStrong, dead ? palette::muted : palette::text});
    label(ui, area, fmt::format("{} · {}", inWords(soldier.role), stateOf(soldier)),
          {Type::Small, stateColour(soldier)});
    return clicked;
}

void showTeams(const BattleContext& context, Rect strip) {
    const auto choose = [&](int column, std::string name, std::optional<Role> role, Action action) {
        Team team;
        for (const SquadMemberView& soldier : context.scene.view.soldiers) {
            if (isActive(soldier.figure) && soldier.role == role.value_or(soldier.role)) {
                team.push_back(soldier.figure.id);
            }
        }
        const Button spec{.label = std::move(name),
                          .selected = !team.empty() && team == context.scene.selected,
                          .key = context.ui.keyOf(action),
                          .tip = "Select them",
                          .refusal = team.empty() ? "None of them is left" : ""};
        if (button(context.ui, strip.column(column, 3, space::tiny), spec)) {
            context.select(team);
        }
    };
    choose(0, "Everyone", std::nullopt, Action::SelectAll);
    choose(1, "Cover", Role::Cover, Action::SelectCover);
    choose(2, "Breach", Role::Breach, Action::SelectBreach);
}

/// Null if nobody is on their feet.
const SquadMemberView* soldierAfterSelected(const FieldScene& scene) {
    const std::vector<SquadMemberView>& squad = scene.view.soldiers;
    const SquadMemberView* last = scene.selected.empty() ? &squad.back() : scene.soldier(scene.selected.back());
    for (std::size_t step = 1; step <= squad.size(); ++step) {
        const SquadMemberView& soldier = squad[(static_cast<std::size_t>(last - squad.data()) + step) % squad.size()];
        if (isActive(soldier.figure)) {
            return &soldier;
        }
    }
    return nullptr;
}

void showSoldierDetails(Ui& ui, Rect area, const SquadMemberView& soldier) {
    label(ui, area.takeTop(lineHeight(Type::Strong)), inWords(soldier.doing), {Type::Strong, colourOf(soldier.role)});
    if (!isActive(soldier.figure)) {
        return;
    }
    label(ui, area.takeTop(lineHeight(Type::Small), space::tiny), "Why: " + soldier.why, {Type::Small});
    const Rect gauges = area.takeTop(gaugeHeight, space::tiny);
    ui.touch(gauges.column(0, 3), {.tip = "At none, the soldier goes down and bleeds."});
    ui.touch(gauges.column(1, 3), {.tip = "A soldier whose nerve goes may panic."});
    ui.touch(gauges.column(2, 3), {.tip = "Near misses spoil a soldier's aim, and then pin them down."});
    ui.touch(area, {.tip = "The rounds in the magazine, and what else is carried."});
    gauge(ui, gauges.column(0, 3, space::small), "Health", {}, soldier.figure.health,
          healthColour(soldier.figure.health));
    gauge(ui, gauges.column(1, 3, space::small), "Nerve", {}, soldier.morale, healthColour(soldier.morale));
    gauge(ui, gauges.column(2, 3, space::small), "Suppression", {}, soldier.suppression, palette::warning);
    if (soldier.weapon) {
        label(ui, area.takeTop(lineHeight(Type::Small)),
              soldier.weapon->magazine > 0
                  ? fmt::format("{} · {} of {}", soldier.weapon->name, soldier.rounds, soldier.weapon->magazine)
                  : soldier.weapon->name,
              {Type::Small, palette::muted});
    }
    using enum battle::Ordnance;
    label(ui, area.takeTop(lineHeight(Type::Small)),
          fmt::format("Grenade {} · Smoke {} · Rocket {} · Medkit {}", soldier.ordnance[Grenade],
                      soldier.ordnance[Smoke], soldier.ordnance[Rocket], soldier.medkits),
          {Type::Small, palette::muted});
}

} // namespace

std::optional<Vec2> SquadPanel::show(const BattleContext& context, Rect area) {
    constexpr float detailsHeight = 104;
    Ui& ui = context.ui;
    const Team& selected = context.scene.selected;
    if (selected.empty()) {
        constexpr std::string_view hint =
            "Select a soldier to see what they are doing and why, or to give them orders.";
        paragraph(ui, area.takeBottom(paragraphHeight(ui, area.w, hint, Type::Small), space::small), hint,
                  {Type::Small, palette::muted});
    } else {
        showSoldierOrders(context, area.takeBottom(soldierOrdersHeight, space::small));
        if (selected.size() == 1) {
            showSoldierDetails(ui, area.takeBottom(detailsHeight), *context.scene.soldier(selected.front()));
        } else {
            label(ui, area.takeBottom(lineHeight(Type::Strong)), fmt::format("{} soldiers", selected.size()),
                  {Type::Strong});
        }
        divider(ui, area.takeBottom(space::medium));
    }
    showTeams(context, area.takeTop(28, space::small));
    std::optional<Vec2> clicked;
    if (const SquadMemberView* next = ui.takeKey(Action::NextSoldier) ? soldierAfterSelected(context.scene) : nullptr) {
        context.aim.reset();
        context.scene.selected = {next->figure.id};
        clicked = next->figure.position;
    }
    list_.show(ui, area, [&](Rect& rows) {
        for (const SquadMemberView& soldier : context.scene.view.soldiers) {
            if (showRow(context, rows.takeTop(rowHeight, 1), soldier)) {
                context.select({soldier.figure.id});
                clicked = soldier.figure.position;
            }
        }
    });
    return clicked;
}

} // namespace lw::ui::battlefield
