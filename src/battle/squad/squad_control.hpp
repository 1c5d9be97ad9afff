/// All that a leader may read and do: the terrain, its side's blackboard, and the radio.
#pragma once

#include "battle/comms/side_context.hpp"
#include "battle/squad/plan.hpp"
#include "rules/battle/doctrine_rules.hpp"
#include "rules/battle/engagement_rules.hpp"

#include <span>

namespace lw::battle {

class SquadControl : public SideContext {
public:
    SquadControl(const SideContext& side, Leadership& held, rules::DoctrineRule followed, const rules::TempoRule& kept,
                 SignalQueue& radio, bool reinforced);

    Leadership& leadership;
    Plan& plan;
    rules::DoctrineRule doctrine; ///< As the Leader's traits and perks bend it.
    const rules::TempoRule& tempo;
    bool awaitsReinforcements; ///< More of the side are on their way, or its seat lives to summon them.

    void enter(Phase phase);
    Duration inPhase() const { return now - plan.phaseBegan; }

    /// Sends a member a post and a mark, with all that the side knows of the enemy.
    void task(SquadMember& member, Signal signal, Spot post, Spot mark, Duration delay = {});
    void task(SquadMember& member, Signal signal, Tasking tasking, Duration delay = {});

    /// Tasks each with a spot of its own on a line through `middle` that lies square to `mark`.
    void taskAbreast(std::span<SquadMember* const> members, Signal signal, Spot middle, Spot mark, double spacingM,
                     Duration delay = {});

    /// Sends a signal that leaves the member's post as it is. It may be about a mate, its `subject`.
    void tell(const SquadMember& member, Signal signal, AgentId subject = {});

    /// Gives the go once everyone has been `ready` for a moment, or when the player says so, and tells whether it did.
    /// The player may hold it, by saying so or by steering the Leader.
    bool giveGo(bool ready);

    /// Where the team is: the member who is nearest to all the others.
    Spot centre() const;

    /// Whether any of them has been shot at in the last few seconds.
    bool underFire(std::span<SquadMember* const> members) const;

    /// Whether an enemy has been reported in the last `span`, within `metres` of anyone of the team.
    bool enemySeenWithin(Duration span, double metres) const;

    /// The sighting nearest to the team, if any.
    std::optional<EnemyReport> nearestEnemy() const;

    /// Whether it is trying to get by unseen.
    bool sneaks() const { return tempo.care == rules::Care::Unseen && !leadership.aim.alarm; }
    bool hurries() const { return tempo.care == rules::Care::Direct; }
    /// Whether an enemy there must be fought, or can be passed by.
    bool barsTheWay(Spot enemy, Spot team) const;

    /// Where the side expects the enemy when it knows of none.
    Spot expectedEnemy() const;

    /// The last point on the way from `from` to `to` that can be seen from `from`.
    Spot lastInSight(Spot from, Spot to) const;

private:
    SignalQueue& radio_;
};

bool allReady(std::span<SquadMember* const> members);

} // namespace lw::battle
