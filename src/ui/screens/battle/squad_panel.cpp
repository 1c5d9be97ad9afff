#include "ui/screens/battle/squad_panel.hpp"

#include "ui/art/pictures.hpp"
#include "ui/battlefield/tags.hpp"
#include "ui/battlefield/words.hpp"
#include "ui/screens/battle/soldier_orders.hpp"
#include "ui/screens/common/people.hpp"
#include "ui/screens/common/words.hpp"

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
Text warningOf(const SquadMemberView& soldier) {
    if (soldier.bleeding && soldier.figure.status != battle::Status::Dead) {
        return trc("soldier", "Bleeding");
    }
    return isActive(soldier.figure) && soldier.suppression > 0.5 ? trc("soldier", "Pinned") : Text();
}

bool showRow(const BattleContext& context, Rect area, const SquadMemberView& soldier) {
    Ui& ui = context.ui;
    const auto percent = static_cast<int>(std::lrint(100 * std::max(0.0, soldier.figure.health)));
    const bool clicked =
        row(ui, area,
            {shownName(soldier),
             joined({tr("Health {percent}%", {{"percent", percent}}), describeQualities(soldier.qualities)}, "\n")},
            context.scene.isSelected(soldier.figure.id));
    const bool dead = soldier.figure.status == battle::Status::Dead;
    area = area.inset(6, 4);
    const Rect picture = area.takeLeft(smallFace, space::small);
    const Colour colour = dead ? palette::muted : colourOf(soldier);
    if (const std::optional<Sitter> sitter = context.scene.faceOf(soldier)) {
        face(ui, picture, *sitter);
        const Point badge{picture.right() - 2, picture.bottom() - 5};
        ui.canvas().disc(badge, 7.5F, palette::panel);
        icon(ui, symbolOf(soldier.role), badge, 12, colour);
    } else {
        icon(ui, soldier.auxiliary ? pictureOf(*soldier.figure.unit) : symbolOf(soldier.role), picture.centre(), 20,
             colour);
    }
    Rect right = area.takeRight(std::max(54.0F, textWidth(ui, warningOf(soldier), Type::Small) + 1), space::tiny);
    meter(ui, right.takeTop(area.h / 2).inset(0, 6), dead ? 0 : soldier.figure.health,
          healthColour(soldier.figure.health));
    label(ui, right, warningOf(soldier), {Type::Small, palette::warning, Align::Right});
    Rect top = area.takeTop(area.h / 2);
    const bool present = !dead && soldier.figure.status != battle::Status::Escaped;
    if (const Text floor = nameOfFloor(soldier.figure.position, *context.scene.view.field); present && !floor.empty()) {
        label(ui, top.takeRight(textWidth(ui, floor, Type::Small) + space::tiny, space::tiny), floor,
              {Type::Small, palette::accent});
    }
    label(ui, top, shownName(soldier), {Type::SmallStrong, dead ? palette::muted : palette::text});
    label(ui, area, joined({roleOf(soldier), stateOf(soldier)}, " · "), {Type::Small, stateColour(soldier)});
    return clicked;
}

void showTeams(const BattleContext& context, Rect strip) {
    const auto choose = [&](int column, Text name, std::optional<Role> role, Action action) {
        Team team;
        for (const SquadMemberView& soldier : context.scene.view.soldiers) {
            if (isActive(soldier.figure) && !soldier.auxiliary && soldier.role == role.value_or(soldier.role)) {
                team.push_back(soldier.figure.id);
            }
        }
        const Button spec{.label = std::move(name),
                          .selected = !team.empty() && team == context.scene.selected,
                          .key = context.ui.keyOf(action),
                          .tip = tr("Select them"),
                          .refusal = team.empty() ? tr("None of them is left") : Text()};
        if (button(context.ui, strip.column(column, 3, space::tiny), spec)) {
            context.select(team);
        }
    };
    choose(0, tr("Everyone"), std::nullopt, Action::SelectAll);
    choose(1, labelOf(Role::Cover), Role::Cover, Action::SelectCover);
    choose(2, labelOf(Role::Breach), Role::Breach, Action::SelectBreach);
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

Text suppliesOf(const SquadMemberView& soldier) {
    using enum battle::Ordnance;
    return tr("Grenade {grenades} · Smoke {smoke} · Rocket {rockets} · Medkit {medkits}",
              {{"grenades", soldier.ordnance[Grenade]},
               {"smoke", soldier.ordnance[Smoke]},
               {"rockets", soldier.ordnance[Rocket]},
               {"medkits", soldier.medkits}});
}

Text selectionHint() {
    return tr("Select a soldier to see what they are doing and why, or to give them orders.");
}

void showSoldierDetails(Ui& ui, Rect area, const SquadMemberView& soldier) {
    label(ui, area.takeTop(lineHeight(Type::Strong)), activityOf(soldier), {Type::Strong, colourOf(soldier.role)});
    if (!isActive(soldier.figure)) {
        return;
    }
    label(ui, area.takeTop(lineHeight(Type::Small), space::tiny), reasonOf(soldier), {Type::Small});
    const Rect gauges = area.takeTop(gaugeHeight, space::tiny);
    ui.touch(gauges.column(0, 3), {.tip = tr("At none, the soldier goes down and bleeds.")});
    ui.touch(gauges.column(1, 3), {.tip = tr("A soldier whose nerve goes may panic.")});
    ui.touch(gauges.column(2, 3), {.tip = tr("Near misses spoil a soldier's aim, and then pin them down.")});
    ui.touch(area, {.tip = tr("The rounds in the magazine, and what else is carried.")});
    gauge(ui, gauges.column(0, 3, space::small), tr("Health"), {}, soldier.figure.health,
          healthColour(soldier.figure.health));
    gauge(ui, gauges.column(1, 3, space::small), trc("morale", "Nerve"), {}, soldier.morale,
          healthColour(soldier.morale));
    gauge(ui, gauges.column(2, 3, space::small), tr("Suppression"), {}, soldier.suppression, palette::warning);
    if (soldier.figure.weapon) {
        const int magazine = soldier.figure.weapon->magazine;
        const Text rounds = magazine > 0 ? formatOutOf(soldier.rounds, magazine) : Text();
        label(ui, area.takeTop(lineHeight(Type::Small)), joined({shownName(*soldier.figure.weapon), rounds}, " · "),
              {Type::Small, palette::muted});
    }
    label(ui, area.takeTop(lineHeight(Type::Small)), suppliesOf(soldier), {Type::Small, palette::muted});
}

} // namespace

float SquadPanel::width(Ui& ui) {
    // Its lines change all through a battle, and the panel must not. So it grows by as much as two fixed lines have
    // grown in translation.
    constexpr float widthInEnglish = 268;
    float growth = 1;
    for (const Text& sample : {suppliesOf({}), selectionHint()}) {
        growth = std::max(growth,
                          textWidth(ui, sample, Type::Small) / textWidth(ui, verbatim(sample.english()), Type::Small));
    }
    return std::round(widthInEnglish * std::min(growth, 1.5F));
}

std::optional<Spot> SquadPanel::show(const BattleContext& context, Rect area) {
    constexpr float detailsHeight = 104;
    Ui& ui = context.ui;
    const Team& selected = context.scene.selected;
    if (selected.empty()) {
        const Text hint = selectionHint();
        paragraph(ui, area.takeBottom(paragraphHeight(ui, area.w, hint, Type::Small), space::small), hint,
                  {Type::Small, palette::muted});
    } else {
        showSoldierOrders(context, area.takeBottom(soldierOrdersHeight, space::small));
        if (selected.size() == 1) {
            showSoldierDetails(ui, area.takeBottom(detailsHeight), *context.scene.soldier(selected.front()));
        } else {
            label(ui, area.takeBottom(lineHeight(Type::Strong)),
                  trn("{count} soldier", "{count} soldiers", std::ssize(selected)), {Type::Strong});
        }
        divider(ui, area.takeBottom(space::medium));
    }
    showTeams(context, area.takeTop(28, space::small));
    std::optional<Spot> clicked;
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
