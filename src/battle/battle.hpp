/// One tactical battle, from the landing to the result. The same setup and orders always give the same battle.
#pragma once

#include "battle/engagement/progress.hpp"
#include "battle/order.hpp"
#include "battle/order_refusal.hpp"
#include "battle/result.hpp"
#include "battle/setup.hpp"
#include "battle/squad/plan.hpp"
#include "battle/true_state/battle_state.hpp"
#include "battle/view.hpp"

#include <utility>

namespace lw::battle {

/// A battle that has not ended by then counts as a withdrawal.
inline constexpr Duration timeLimit = 20min;

class Battle {
public:
    /// Only for loading into.
    Battle() = default;
    Battle(const rules::BattleRules& rules, const BattleSetup& setup);

    /// Runs `tickLength` of the battle, unless it has finished.
    void tick();

    Duration elapsed() const { return state_.now; }
    bool finished() const { return outcome_.has_value(); }

    /// Only once it has finished.
    BattleResult result() const;

    OrderVerdict check(const Order& order) const;

    /// Changes nothing if `check` refuses.
    OrderVerdict apply(const Order& order);

    /// What the squad has observed since events were last taken. Events are not saved.
    std::vector<Event> takeEvents() { return observedAmong(takeAllEvents()); }

    /// The same with what it has not observed, for traces and tests.
    std::vector<Event> takeAllEvents() { return std::exchange(state_.events, {}); }

    /// The aliens' is for a replay.
    BattleView view(Faction side = Faction::Squad) const;
    const rules::BattleRules& battleRules() const { return *state_.rules; }

    /// Where each soldier of an order that `check` allows would go for each of its steps.
    std::vector<std::vector<QueuedStep>> preview(const order::FollowSteps& order) const;
    /// That one shot of a soldier's would hit an enemy now. Nothing unless `FireAt` could be ordered.
    std::optional<double> chanceToHit(AgentId soldier, AgentId enemy) const;

    /// This battle as it began. With `orders` it is fought again just as it was. Nothing if it was saved in format 1.
    std::optional<Battle> fromTheStart() const;
    bool canBeReplayed() const { return setup_.has_value(); }
    const std::vector<TimedOrder>& orders() const { return orders_; }

    /// The work of all sides' searches, for tests of its limits. Only differences mean anything.
    std::size_t cellsSearched() const;

    /// The ids of those that the map was made from, in order and each once.
    const std::vector<std::string>& prefabIds() const { return prefabIds_; }

    void serialize(auto& archive, unsigned version) {
        fields(archive, state_, squad_, aliens_, site_, biome_, race_, scenario_, roster_, roomsSeen_, gunsSeen_,
               outcome_);
        if (version >= 2) {
            fields(archive, placeId_, styleId_, prefabIds_, engagement_, setup_, orders_, sighted_);
        }
        checkLoaded(roster_.size() <= state_.agents.size() && roomsSeen_.size() == state_.field.rooms.size() &&
                        gunsSeen_.size() == state_.guns.size(),
                    "the parts of the battle do not agree");
        if constexpr (isLoading<decltype(archive)>) {
            for (std::size_t i = 0; i < roster_.size(); ++i) {
                state_.agents[i].tag = roster_[i].tag;
            }
        }
    }

private:
    /// Who a soldier is outside the battle. The soldiers are the first agents, in this order.
    struct RosterEntry {
        std::uint32_t tag = 0;
        std::string name;
        double health = 1; ///< The share of full health with which the soldier came.

        void serialize(auto& archive, unsigned /*version*/) { fields(archive, tag, name, health); }
    };
    struct Seen {
        bool seen = false;

        void serialize(auto& archive, unsigned /*version*/) { fields(archive, seen); }
    };
    class OrderChecker;
    class OrderExecutor;

    /// Whether it is a soldier, or a vehicle of theirs.
    bool takesOrders(AgentId id) const {
        return state_.has(id) && state_[id].side == Faction::Squad &&
               (!state_[id].auxiliary || state_[id].unit->vehicle);
    }
    /// Empty for a vehicle.
    std::string nameOfMember(AgentId id) const {
        return id.number <= roster_.size() ? roster_[id.number - 1].name : "";
    }

    void deploy(const BattleSetup& setup);
    /// Puts the squad, and its transport, down in a zone.
    void land(const LandingZone& zone);
    void briefLeaders();
    /// The Leader drops whatever has been planned, and chooses afresh.
    void replan();
    void admitArrivals();
    void explore();
    void noteSightings();
    void revealRoom(std::size_t index);
    bool holdsField() const;
    /// Whether the squad has won its way to another stage, and leaves this field for it at once.
    bool goesOn() const { return engagement_ && engagement_->rule->next && engagement_->isMainMet(); }
    std::optional<BattleOutcome> decideOutcome();

    BattleState state_;
    Leadership squad_;
    Leadership aliens_;
    rules::SiteKind site_ = rules::SiteKind::Crash;
    earth::Biome biome_ = earth::Biome::Farmland;
    // Only ids, since a battle plays on without the rules that its map was made from.
    std::string placeId_;
    std::string styleId_;
    std::vector<std::string> prefabIds_;
    Ref<rules::RaceRule> race_;
    std::optional<Ref<rules::ScenarioRule>> scenario_;
    std::vector<RosterEntry> roster_;
    std::vector<Seen> roomsSeen_;
    std::vector<Ref<rules::UnitRule>> sighted_;
    std::vector<Seen> gunsSeen_;
    std::optional<BattleOutcome> outcome_;
    std::optional<EngagementProgress> engagement_;

    // For a replay.
    std::optional<BattleSetup> setup_;
    std::vector<TimedOrder> orders_;
};

} // namespace lw::battle
