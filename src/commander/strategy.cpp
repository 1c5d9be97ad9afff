#include "commander/strategy.hpp"

#include "battle/opening_plans.hpp"
#include "commander/battle_planning.hpp"
#include "commander/departments.hpp"
#include "rules/ruleset.hpp"

namespace lw::commander {
namespace {

class IdleStrategy final : public Strategy {
public:
    void act(const Turn& /*turn*/) const override {}
};

class DeputyStrategy final : public Strategy {
public:
    void act(const Turn& turn) const override {
        using enum geoscape::Department;
        const Authority inTheAir = turn.view.delegated[Interception] ? Authority::Delegated : Authority::StandingOrders;
        directInterceptors(turn, inTheAir);
        escortTransports(turn, inTheAir);
        if (turn.view.delegated[Research]) {
            directResearch(turn);
        }
        if (turn.view.delegated[Supply]) {
            directSupply(turn, Authority::Delegated);
        }
    }
};

/// Runs every department, by the policies of the style that has its name, or else by the standard ones.
class PolicyStrategy final : public Strategy {
public:
    explicit PolicyStrategy(CommanderKind kind) : kind_(kind) {}

    const rules::CommanderRules& policies(const rules::GeoRules& rules) const override {
        const Ref<rules::CommanderStyle> style = rules.styles.find(nameOf(kind_));
        return style ? style->policies : rules.commander;
    }

    void act(const Turn& turn) const override {
        directInterceptors(turn, Authority::Full);
        directTransports(turn);
        escortTransports(turn, Authority::Full);
        directResearch(turn);
        directCouncil(turn);
        directSupply(turn, Authority::Full);
    }

    std::vector<battle::Order> openBattle(const battle::BattleView& briefing,
                                          const rules::Ruleset& rules) const override {
        const rules::CommanderRules& own = policies(rules.geo);
        // In a base there is nowhere to fall back to, and the Leader's ambush is safer than any plan to go out.
        const bool plans = briefing.engagement && briefing.site != rules::SiteKind::Base &&
                           (kind_ == CommanderKind::Tactician || own.deployment.plansBattles);
        return plans ? ordersFor(choosePlan(briefing, rules, own.planning)) : std::vector<battle::Order>();
    }

private:
    CommanderKind kind_;
};

} // namespace

std::unique_ptr<Strategy> strategyOf(CommanderKind kind) {
    switch (kind) {
    case CommanderKind::Idle: return std::make_unique<IdleStrategy>();
    case CommanderKind::Person: return std::make_unique<DeputyStrategy>();
    default: return std::make_unique<PolicyStrategy>(kind);
    }
}

} // namespace lw::commander
