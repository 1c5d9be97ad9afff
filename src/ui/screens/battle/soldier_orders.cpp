#include "ui/screens/battle/soldier_orders.hpp"

namespace lw::ui::battlefield {

void showSoldierOrders(const BattleContext& context, Rect area) {
    namespace order = battle::order;
    constexpr int rows = 5;
    constexpr float height = (soldierOrdersHeight + space::tiny) / rows - space::tiny;
    const Team team = ableSoldiers(context.host.battle(), context.scene.selected);
    const auto all = [&](const auto& holds) {
        return std::ranges::all_of(team, [&](AgentId id) { return holds(*context.scene.soldier(id)); });
    };
    const auto cell = [&](int line, int column, int columns = 3) {
        return Rect{area.x, area.y + static_cast<float>(line) * (height + space::tiny), area.w, height}.column(
            column, columns, space::tiny);
    };

    context.aimButton(cell(0, 0),
                      {.label = trc("order to a soldier", "Run"),
                       .key = context.ui.keyOf(Action::Run),
                       .tip = tr("Or right-click the ground")},
                      Aim::Run);
    context.aimButton(cell(0, 1),
                      {.label = trc("order to a soldier", "Walk"),
                       .key = context.ui.keyOf(Action::Walk),
                       .tip = tr("Slower, but harder to notice")},
                      Aim::Walk);
    context.aimButton(cell(0, 2),
                      {.label = trc("order to a soldier", "Fire at"),
                       .key = context.ui.keyOf(Action::Fire),
                       .tip = tr("Or right-click an enemy")},
                      Aim::Fire);

    constexpr PerEnum<battle::BodyPosture, Phrase> stanceNames{{phraseIn("order to a soldier", "Stand"),
                                                                phraseIn("order to a soldier", "Crouch"),
                                                                phraseIn("order to a soldier", "Prone")}};
    constexpr PerEnum<battle::BodyPosture, Action> stanceActions{{Action::Stand, Action::Crouch, Action::Prone}};
    for (const battle::BodyPosture stance : allOf<battle::BodyPosture>()) {
        const bool taken = all([&](const SquadMemberView& soldier) { return soldier.figure.stance == stance; });
        context.orderButton(
            cell(1, static_cast<int>(stance)),
            {.label = translate(stanceNames[stance]),
             .selected = taken,
             .key = context.ui.keyOf(stanceActions[stance]),
             .tip = stance == battle::BodyPosture::Stand
                        ? tr("Fastest. But a hit on someone who comes on upright, free to fire, does far more harm")
                        : tr("Change stance")},
            order::SetPosture{team, stance});
    }

    context.aimButton(cell(2, 0), {.label = trc("order to a soldier", "Grenade"), .tip = tr("Thrown over cover")},
                      Aim::Grenade);
    context.aimButton(cell(2, 1),
                      {.label = trc("order to a soldier", "Smoke"), .tip = tr("Blocks sight, for both sides")},
                      Aim::Smoke);
    context.aimButton(cell(2, 2),
                      {.label = trc("order to a soldier", "Rocket"), .tip = tr("Flies straight, and breaks walls")},
                      Aim::Rocket);

    const bool holding = all([](const SquadMemberView& soldier) { return soldier.holdingFire; });
    context.orderButton(cell(3, 0),
                        {.label = trc("order to a soldier", "Hold fire"),
                         .selected = holding,
                         .tip = tr("While this is off, they fire at will")},
                        order::HoldFire{team, !holding});
    context.aimButton(cell(3, 1),
                      {.label = trc("order to a soldier", "Stun"), .tip = tr("Run up to an alien and take it alive")},
                      Aim::Stun);
    context.aimButton(cell(3, 2),
                      {.label = trc("order to a soldier", "First aid"), .tip = tr("Or right-click a bleeding soldier")},
                      Aim::Aid);

    context.orderButton(cell(4, 0, 2),
                        {.label = trc("order to a soldier", "Take over"),
                         .selected = all([](const SquadMemberView& soldier) { return soldier.takenOver; }),
                         .tip = tr("Play their role yourself. The rest of the squad works with them")},
                        order::TakeOver{team});
    context.orderButton(cell(4, 1, 2),
                        {.label = trc("order to a soldier", "Hand back"),
                         .key = context.ui.keyOf(Action::HandBack),
                         .tip = tr("They go back to the Leader's plan")},
                        order::HandBack{context.scene.selected});
}

} // namespace lw::ui::battlefield
