/// What the council asks, and what can be asked of it.
#pragma once

#include "core/money.hpp"
#include "core/names.hpp"
#include "core/time.hpp"
#include "rules/geo/base_rules.hpp"
#include "rules/geo/stock.hpp"

#include <optional>

namespace lw::rules {

struct OperationRule;
struct TopicRule;

/// Which bloc a request is about.
enum class Petitioner : std::uint8_t { None, Member, Host, Unguarded, Wavering, Plagued, Left, Threatened };
constexpr auto namesOf(Petitioner /*tag*/) {
    return names("none", "member", "host", "unguarded", "wavering", "plagued", "left", "threatened");
}

/// Something that is true of a campaign now, and that the player knows.
enum class Situation : std::uint8_t {
    CaptiveHeld,
    SoldierFell,
    PrisonerHeld,
    Poor,
    Rich,
    OutpostKnown,
    BaseFound,
    WardenMet,
    Countered,
    AircraftLost,
    BattleLost,
    ManyBases,
    DesignHalfDone,
    BlocLeft
};
constexpr auto namesOf(Situation /*tag*/) {
    return names("captive-held", "soldier-fell", "prisoner-held", "poor", "rich", "outpost-known", "base-found",
                 "warden-met", "countered", "aircraft-lost", "battle-lost", "many-bases", "design-half-done",
                 "bloc-left");
}

struct RequestOption {
    std::string id;
    std::string name;

    Money funds;      ///< Negative if it costs.
    double panic = 0; ///< In the request's bloc. Negative if it calms, as for the next.
    double panicAll = 0;
    double funding = 0;        ///< Added for good to the share of its dues that the bloc pays.
    PerEnum<Staff, int> staff; ///< At the first base, as are the next four.
    std::vector<Stock> gives;
    std::vector<Stock> takes;
    Duration soldierAway{}; ///< The most experienced who is at home.
    Duration radarOff{};
    bool takesCaptive = false;

    bool returnsBloc = false;
    bool curesPlague = false;
    Ref<OperationRule> guardsAgainst; ///< It cannot win its prize meanwhile. May be nothing.
    Duration guard{};
    double design = 0; ///< Added to the Overmind's.
    double trail = 0;  ///< Towards the lair of the Warden who is nearest to being found.
    bool namesOperation = false;
    bool betraysBase = false; ///< The Overmind learns where the first base is.
};

struct RequestRule {
    std::string id;
    std::string name;
    std::string text;
    std::vector<RequestOption> options; ///< The last is taken if no answer comes.

    /// The player may bring it whenever it applies. It is never put to them, and never lapses.
    bool petition = false;
    bool once = false;
    double weight = 0;
    Duration rest{};
    Duration patience{};

    int fromDay = 0;
    Ref<TopicRule> needs; ///< May be nothing.
    std::optional<Situation> situation;
    Ref<OperationRule> lead; ///< The analysts must suspect this. May be nothing.
    Petitioner about = Petitioner::None;
    double leastPanic = 0; ///< These two are of that bloc.
    double mostPanic = 0;
};

struct RequestPacing {
    int fromDay = 0;
    Duration gap{}; ///< Between two that answer no lead.
    int mostAtOnce = 0;
    Money poorBelow;
    Money richAbove;
    double returningPanic = 0; ///< Of a bloc that is won back.
};

} // namespace lw::rules
