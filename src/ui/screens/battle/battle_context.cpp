#include "ui/screens/battle/battle_context.hpp"

#include "ui/battlefield/words.hpp"

namespace lw::ui::battlefield {

bool BattleContext::give(const battle::Order& order) const {
    const battle::OrderVerdict answer = host.give(order);
    messages.setRefusal(refusalText(answer), scene);
    if (answer && std::holds_alternative<battle::order::FollowSteps>(order)) {
        scene.code.reset();
    }
    return answer.has_value();
}

void BattleContext::orderButton(Rect area, Button spec, const battle::Order& order) const {
    spec.refusal = refusalText(host.battle().check(order));
    if (button(ui, area, spec)) {
        give(order);
    }
}

void BattleContext::aimButton(Rect area, Button spec, Aim chosen) const {
    spec.selected = aim == chosen;
    spec.refusal = refusalText(checkAim(chosen, host.battle(), scene));
    if (button(ui, area, spec)) {
        aim = spec.selected ? std::nullopt : std::optional(chosen);
    }
}

void BattleContext::select(const Team& team) const {
    aim.reset();
    if (!ui.shiftIsDown()) {
        scene.selected = team;
        return;
    }
    const std::size_t dropped =
        std::erase_if(scene.selected, [&](AgentId id) { return std::ranges::find(team, id) != team.end(); });
    if (dropped < team.size()) {
        scene.selected.insert(scene.selected.end(), team.begin(), team.end());
    }
}

} // namespace lw::ui::battlefield
