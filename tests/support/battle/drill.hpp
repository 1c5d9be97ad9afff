/// One soldier with chosen traits, perks and kit on a staged field, with a mate and an enemy to act on.
#pragma once

#include "battle/soldier_profile.hpp"
#include "battle/true_state/harm.hpp"
#include "battle/true_state/perception.hpp"
#include "support/battle/led_field.hpp"

namespace lw::test {

/// A wall stands between the soldier and the place where an enemy can hide.
struct Drill : LedField {
    static constexpr battle::Cell start{40, 40};

    explicit Drill(const rules::Qualities& qualities, std::optional<battle::Kit> kit = {},
                   battle::Role role = battle::Role::Cover) {
        const rules::RoleRule& rule = rules->ruleOf(role);
        admit({.side = battle::Faction::Squad,
               .unit = rule.unit,
               .character = rule.unit->character,
               .at = centreOf(start)},
              battle::soldierProfile({.role = role, .kit = std::move(kit), .qualities = qualities}, rule, rules->load));
        self().tag = 1;
        self().role = memberOf(self()).role = role;
        boards[battle::Faction::Squad].leader = self().id;
    }

    battle::Agent& self() { return agents.front(); }

    /// Three metres behind, and standing still.
    battle::Agent& mate(battle::Cell at = {37, 40}) {
        battle::Agent& other = soldier(at);
        other.tag = other.id.number;
        other.arms.medkits = 0;
        takeOver(*this, other).fire = rules::FireMode::Hold;
        return other;
    }

    /// In plain sight to the east. Nothing kills it.
    battle::Agent& enemy(int metres = 20, std::string_view unit = "ashen") {
        battle::Agent& alien = dummy({start.x + metres, start.y}, unit);
        alien.body.health = alien.profile.health = 1e6;
        alien.profile.nerve = 1;
        self().mind.tasking.mark = alien.body.position;
        return alien;
    }

    /// The same behind a wall, and known of.
    battle::Agent& hiddenEnemy(int metres = 20) {
        build(field, battle::Feature::Wall, {start.x + metres - 5, start.y - 20}, {start.x + metres - 5, start.y + 20});
        battle::Agent& alien = enemy(metres);
        learn(self(), {alien.id, alien.body.position, now});
        return alien;
    }

    void buildCover() { build(field, battle::Feature::Barricade, {42, 42}, {42, 44}); }
    void raise(battle::Cause cause) { alarm(self(), cause, battle::centreOf({60, 40}), {}); }
    void tell(battle::Signal signal) { self().mind.inbox.push_back(signal); }

    /// For how many ticks of the span it holds.
    double ticksOf(auto holds, Duration span = 4s) {
        int ticks = 0;
        timeUntil(
            [&] {
                ticks += holds() ? 1 : 0;
                return false;
            },
            span);
        return ticks;
    }
    double ticksDoing(std::string_view what, Duration span = 8s) {
        return ticksOf([&] { return doingOf(self()) == what; }, span);
    }
    double ticksProne(Duration span = 8s) {
        return ticksOf([&] { return self().body.stance == battle::BodyPosture::Prone; }, span);
    }
    double ticksFiring(rules::FireMode mode, Duration span = 4s) {
        return ticksOf([&] { return self().intent().fire == mode; }, span);
    }

    double metresEast(Duration span = 3s) {
        run(span);
        return self().body.position.x - centreOf(start).x;
    }
    double metresMoved(Duration span = 4s) {
        double most = 0;
        timeUntil(
            [&] {
                most = std::max(most, distance(self().body.position, centreOf(start)));
                return false;
            },
            span);
        return most;
    }
    double shots(Duration span) {
        run(span);
        return shotsBy(events, self().id);
    }
    double thrown(battle::Ordnance what, Duration span = 4s) {
        run(span);
        return self().profile.carried[what] - self().arms.ordnance[what];
    }
    double calls(battle::Signal signal) {
        return static_cast<double>(std::ranges::count_if(happened<battle::SignalSent>(), [&](const auto& sent) {
            return sent.agent == self().id && sent.signal == signal;
        }));
    }
};

} // namespace lw::test
