/// Everything that is true of a battle. Only senses, bodies and weapons read it. Agents and leaders decide from the
/// part that access.hpp hands them.
#pragma once

#include "battle/agent/agent.hpp"
#include "battle/comms/blackboard.hpp"
#include "battle/comms/effects.hpp"
#include "battle/comms/events.hpp"
#include "battle/field/crowd.hpp"
#include "battle/field/terrain_memory.hpp"
#include "rules/battle/battle_rules.hpp"
#include "rules/battle/precautions.hpp"

namespace lw::battle {

struct MountedGun {
    Ref<rules::WeaponRule> weapon;
    Spot position;
    Vec2 facing;

    /// It swings through 55 degrees to either side.
    bool bearsOn(Spot point) const { return dot(facing, direction(position, point)) > 0.57; }

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, weapon, position, facing); }
};

/// Someone who will join the battle.
struct Arrival {
    Duration due{};
    Faction side = Faction::Aliens;
    Ref<rules::UnitRule> unit;
    Ref<rules::CharacterRule> character;
    Spot at;
    std::optional<Spot> home; ///< If it is not where it arrives.

    void serialize(auto& archive, unsigned version) {
        fields(archive, due, side, unit, character, at);
        if (version >= 2) {
            fields(archive, home);
        }
    }
};

/// What the campaign tells a battle of the aliens: their gear, and which units are studied or wanted alive.
struct AlienProgress {
    rules::Gear gear;
    std::vector<Ref<rules::UnitRule>> studied;
    std::vector<Ref<rules::UnitRule>> wanted; ///< Those of which none has been taken yet.
    std::vector<rules::Precautions> precautions;
    double championLeavesAt = 0;
    double summonsShare = 1;
    AgentId champion; ///< May be nobody.

    bool hasStudied(Ref<rules::UnitRule> unit) const;
    bool wants(Ref<rules::UnitRule> unit) const;

    void serialize(auto& archive, unsigned version) {
        fields(archive, gear, studied, wanted);
        if (version >= 2) {
            fields(archive, precautions, championLeavesAt, summonsShare, champion);
        }
    }
};

/// What is counted for the result as it happens.
struct Tally {
    int downed = 0;
    int bledOut = 0;
    int shotsFromAbove = 0;
    double dealt = 0;      ///< By the squad to aliens, before armour.
    rules::Habits dealtBy; ///< The part of that which was dealt in each way.

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, downed, bledOut, shotsFromAbove, dealt, dealtBy);
    }
};

struct BattleState {
    Ref<rules::BattleRules> rules;
    Duration now{};
    Random random;
    Field field;
    std::vector<Agent> agents; ///< In the order of their ids, from 1. None is ever removed.
    std::vector<Arrival> arrivals;
    std::vector<MountedGun> guns;
    PerEnum<Faction, Blackboard> boards;
    SignalQueue signals;
    Effects effects;
    AlienProgress alienProgress;
    Tally tally;
    Tempo tempo = Tempo::Steady;              ///< The squad's.
    PerEnum<Faction, TerrainMemory> memories; ///< Nobody plans on `field` itself.

    PerEnum<Faction, Pathfinder> pathfinders; ///< Not saved.
    std::vector<AgentId> vehicles;            ///< Of every side, wrecks too. Not saved.
    Ref<rules::TempoRule> tempoRule;          ///< Of `tempo`, once that has been set. Not saved.
    Crowd crowd;                              ///< By index in `agents`. Valid only during a tick, and not saved.
    std::vector<Event> events;                ///< Not saved.
    std::size_t effortThisTick = 0;           ///< Of all the agents' thinking. Not saved.

    bool has(AgentId id) const { return id.number >= 1 && id.number <= agents.size(); }
    Agent& operator[](AgentId id) { return agents.at(id.number - 1); }
    const Agent& operator[](AgentId id) const { return agents.at(id.number - 1); }
    SquadMember& memberOf(const Agent& agent) { return boards[agent.side].member(agent.id); }

    void notePlaceOf(const Agent& agent) { crowd.add(agent.id.number - 1, agent.body.position); }

    /// Whether an alien may bring one more into the battle. No other side can.
    bool canReinforce(const Agent& agent) const {
        return agent.side == Faction::Aliens &&
               boards[Faction::Aliens].members.size() + arrivals.size() < rules::mostAliens;
    }

    /// Puts a fresh agent on the field and on its side's blackboard. It invalidates references to agents.
    Agent& admit(const Arrival& arrival, const Profile& profile);

    /// With its unit's own profile, which for an alien is adjusted by `alienProgress`.
    Agent& admit(const Arrival& arrival);

    /// True on one tick in each `period`, which differs between agents so as to spread the work.
    bool isDueFor(const Agent& agent, Duration period) const {
        return (now + tickLength * agent.id.number) % period == Duration{};
    }

    Duration between(Duration least, Duration most) { return randomSpan(random, least, most); }

    /// Queues a cause for the agent's danger machine, if it has one.
    void alarm(Agent& agent, Cause cause, Spot position, AgentId source);

    void setTempo(Tempo chosen) {
        tempo = chosen;
        tempoRule = rules->ruleOf(chosen);
    }
    /// The rule that scales its pace and how it shows. Nothing but for a soldier who is still undetected.
    Ref<rules::TempoRule> tempoOf(const Agent& agent) const {
        return agent.isSoldier() && !agent.feelsDetected(now) ? tempoRule : Ref<rules::TempoRule>();
    }

    void listVehicles();

    bool sideSees(Faction side, const Agent& agent) const;
    bool squadSees(const Agent& agent) const { return sideSees(Faction::Squad, agent); }
    void record(bool observed, Happening what);

    /// Starts each side's memory from the field as it is now.
    void briefOnTerrain(PerEnum<Faction, bool> knowsInteriors = {{true, true, true}});

    void serialize(auto& archive, unsigned version) {
        fields(archive, rules);
        if constexpr (isLoading<decltype(archive)>) {
            field.useTypes(rules->terrainTypes);
            for (const Faction side : allOf<Faction>()) {
                memories[side].useTypes(rules->terrainTypes);
            }
        }
        fields(archive, now, random, field, agents, arrivals, guns, boards, signals, effects, alienProgress);
        // In format 1 every side knew the whole field, and so it still does when that is loaded.
        if (version >= 2) {
            fields(archive, tally, tempo, memories);
        }
        if constexpr (isLoading<decltype(archive)>) {
            // Format 1 could hold a soldier's summons, which no battle can admit.
            std::erase_if(arrivals, [](const Arrival& arrival) { return arrival.side != Faction::Aliens; });
            for (const Faction side : allOf<Faction>()) {
                version >= 2 ? memories[side].rebuild(field) : memories[side].knowEverything(field);
            }
            pathfinders = {};
            events.clear();
            setTempo(tempo);
            listVehicles();
        }
    }
};

} // namespace lw::battle
