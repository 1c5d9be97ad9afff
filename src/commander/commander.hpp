/// A computer player. It uses the same Console as a person, so it has the same information and commands.
#pragma once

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

    void act(campaign::Console& console, const campaign::StaticData& world);

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, kind_, random_); }

private:
    CommanderKind kind_ = CommanderKind::Person;
    Random random_;
};

} // namespace lw::commander
