/// A computer player. It uses the same Console as a person, so it has the same information and commands.
#pragma once

#include "battle/setup.hpp"
#include "campaign/console.hpp"
#include "campaign/static_data.hpp"
#include "commander/commander_kind.hpp"

namespace lw::commander {

class Commander {
public:
    /// It is asked to act whenever the clock stops, and otherwise this often.
    static constexpr Duration period = 1h;

    Commander() = default;
    explicit Commander(Seed seed) : random_(seed, "commander") {}

    CommanderKind kind() const { return kind_; }
    void setKind(CommanderKind kind) { kind_ = kind; }
    void setTactic(battle::Tactic tactic) { tactic_ = tactic; }

    void act(campaign::Console& console, const campaign::StaticData& world);

    void serialize(auto& archive, unsigned version) {
        fields(archive, kind_, random_);
        if (version >= 2) {
            fields(archive, tactic_);
        }
    }

private:
    /// Closes the debriefing if there is one, and gives the orders for a battle that is about to begin.
    void seeToBattle(campaign::Console& console, const campaign::StaticData& world) const;

    battle::Tactic tactic_ = battle::Tactic::Auto;
    CommanderKind kind_ = CommanderKind::Person;
    Random random_;
};

} // namespace lw::commander
