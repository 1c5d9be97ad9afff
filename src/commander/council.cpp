#include "commander/departments.hpp"
#include "commander/overview.hpp"
#include "commander/siting.hpp"
#include "rules/ruleset.hpp"

#include <limits>

namespace lw::commander {
namespace {

using campaign::BlocView;

/// What this much less panic is worth: little in a calm bloc, and most in one that is about to waver.
double worthOfCalm(double calm, const BlocView& bloc, const Turn& turn) {
    const double nearness = std::min(1.0, (bloc.panic - calm / 2) / turn.world.rules->geo.council.wavering);
    return bloc.left ? 0
                     : std::min(calm, bloc.panic) * turn.policies.council.panic * nearness * nearness *
                           (bloc.wavering ? 2 : 1);
}

double worthToBlocs(const rules::RequestOption& option, Ref<rules::BlocRule> asker, const Turn& turn) {
    constexpr double monthsAhead = 8;
    constexpr double plagueLeft = 20;
    double worth = option.returnsBloc ? turn.policies.council.bloc : 0;
    for (const BlocView& bloc : turn.view.blocs) {
        const bool asks = bloc.bloc == asker;
        const double calm = -option.panicAll + (asks ? (option.curesPlague ? plagueLeft : 0) - option.panic : 0);
        worth += worthOfCalm(calm, bloc, turn) +
                 (asks ? option.funding * static_cast<double>(bloc.funding.dollars) * monthsAhead : 0);
    }
    return worth;
}

/// In dollars.
double worthOfOption(const rules::RequestOption& option, Ref<rules::BlocRule> asker, const Turn& turn) {
    constexpr std::int64_t hiringsAStaffIsWorth = 3;
    constexpr double radarDays = 5;
    const rules::CouncilPolicy& policy = turn.policies.council;
    Money money = option.funds;
    for (const rules::Staff staff : allOf<rules::Staff>()) {
        money =
            money + turn.world.rules->geo.campaign.wages[staff].price * (option.staff[staff] * hiringsAStaffIsWorth);
    }
    for (const auto& [item, count] : option.gives) {
        money = money + item->value * count;
    }
    for (const auto& [item, count] : option.takes) {
        money = money - item->value * count * 2;
    }
    return static_cast<double>(money.dollars) + worthToBlocs(option, asker, turn) +
           (option.guardsAgainst ? policy.guard : 0) +
           (option.trail + (option.namesOperation ? 0.2 : 0) - (option.takesCaptive ? 1 : 0)) * policy.guard -
           option.design * policy.design - (option.betraysBase ? policy.secret : 0) -
           (inDays(option.soldierAway) + radarDays * inDays(option.radarOff)) * policy.day;
}

/// Takes the best option that it can afford, if that is worth more than `least`. Returns whether it took one.
bool takeBestOption(const geoscape::Request& request, double least, const Turn& turn) {
    const Money spare = std::max(Money{}, spareMoneyIn(turn.console.view(), turn.policies.supply));
    std::optional<campaign::AnswerRequest> best;
    for (const rules::RequestOption& option : request.rule->options) {
        const campaign::AnswerRequest answer{request.rule, request.bloc, option.id};
        const double worth = worthOfOption(option, request.bloc, turn);
        if (worth > least && -option.funds <= spare && turn.console.check(answer)) {
            least = worth;
            best = answer;
        }
    }
    return best && turn.console.submit(*best);
}

/// Puts a false base at the large city that is nearest to a fair distance from the real one.
void misleadSearchers(const campaign::BaseView& base, const Turn& turn) {
    constexpr Km away{2200};
    const auto cities = largeCities(*turn.world.atlas);
    const earth::City& city = *std::ranges::min_element(cities, {}, [&](const earth::City& each) {
        return std::abs((earth::distance(each.position, base.position) - away).value);
    });
    for (const rules::RuseRule& ruse : turn.world.rules->geo.ruses) {
        if (ruse.posesAsBase && ruse.price <= spareMoneyIn(turn.view, turn.policies.supply) &&
            turn.console.submit(campaign::PlayRuse{ruse, city.position})) {
            return;
        }
    }
}

} // namespace

void directCouncil(const Turn& turn) {
    if (!turn.isOnBeat(oneDay)) {
        return;
    }
    for (const geoscape::Request& request : turn.view.requests) {
        takeBestOption(request, std::numeric_limits<double>::lowest(), turn);
    }
    for (const geoscape::Request& petition :
         turn.isOnBeat(3 * oneDay) ? turn.console.outlook().petitions : std::vector<geoscape::Request>()) {
        if (takeBestOption(petition, 0, turn)) {
            break;
        }
    }
    if (turn.view.bases.front().danger >= turn.policies.council.ruseAt) {
        misleadSearchers(turn.view.bases.front(), turn);
    }
}

} // namespace lw::commander
