/// A battle on its own for the battle screen to be shown within, which notes all that the screen asks of it.
#pragma once

#include "support/rules/shipped_rules.hpp"
#include "ui/screens/common/battle_host.hpp"

namespace lw::test {

inline battle::Battle aScenario(std::string_view id, Seed seed = {1}) {
    const rules::BattleRules& rules = shippedRules().battle;
    return {rules, battle::setupFor(*rules.scenarios.find(id), seed)};
}

class FakeBattleHost final : public ui::BattleHost {
public:
    explicit FakeBattleHost(battle::Battle battle) : battle_(std::move(battle)) {}

    const battle::Battle& battle() const override { return battle_; }
    Text title() const override { return verbatim("A test"); }

    std::vector<battle::Event> advance(Duration elapsed) override {
        for (banked_ += elapsed; banked_ >= battle::tickLength; banked_ -= battle::tickLength) {
            battle_.tick();
        }
        return battle_.takeEvents();
    }

    battle::OrderVerdict give(const battle::Order& order) override {
        battle::OrderVerdict answer = battle_.apply(order);
        answer ? accepted.push_back(order) : refusals.push_back(answer.error());
        return answer;
    }

    geoscape::Spoils spoils() const override { return haul; }
    void openMenu(ui::Ui& /*ui*/) override { ++menusOpened; }
    void leave() override { ++leavings; }

    /// Throws unless the last order that was accepted is of this kind.
    template <class Kind>
    const Kind& last() const {
        return std::get<Kind>(accepted.at(accepted.size() - 1));
    }

    std::vector<battle::Order> accepted;
    std::vector<battle::OrderRefusal> refusals;
    geoscape::Spoils haul;
    int menusOpened = 0;
    int leavings = 0;

private:
    battle::Battle battle_;
    Duration banked_{};
};

} // namespace lw::test
