/// What each command costs. The price that is shown and the money that is taken both come from here.
#pragma once

#include "campaign/commands/command.hpp"
#include "campaign/commands/refusal.hpp"
#include "geoscape/common/records.hpp"

namespace lw::geoscape {
struct Theatre;
}

namespace lw::campaign {

struct Charge {
    geoscape::Account account{};
    Money amount; ///< Negative if the command brings money in.
};

/// For any command, allowed or not. One that names nothing is free.
Charge chargeFor(const geoscape::Theatre& theatre, const Command& command);

Verdict checkFunds(const geoscape::Theatre& theatre, const Command& command);

} // namespace lw::campaign
