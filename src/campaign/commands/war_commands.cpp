#include "campaign/commands/checks.hpp"
#include "campaign/commands/geo_commands.hpp"
#include "core/find.hpp"
#include "geoscape/theatre/answers.hpp"
#include "geoscape/theatre/deception.hpp"
#include "geoscape/theatre/requests.hpp"

namespace lw::campaign {
namespace {

Verdict checkCaptive(const geoscape::Theatre& theatre, bool needed) {
    return needed && theatre.humans.bases.holdings().captives() == 0 ? refuse(Problem::NoCaptive) : Verdict();
}

Verdict checkMeansFor(const geoscape::Theatre& theatre, const rules::RequestOption& option) {
    const geoscape::HumanBase& base = theatre.humans.bases.front();
    int arrivals = 0;
    for (const rules::Staff staff : allOf<rules::Staff>()) {
        if (base.staff(staff) + option.staff[staff] < 0) {
            return refuse(TooFewStaff{base.label(), staff, base.staff(staff)});
        }
        arrivals += option.staff[staff];
    }
    for (const rules::Stock& stock : option.takes) {
        if (Verdict held = checkHolds(base, stock); !held) {
            return held;
        }
    }
    if (option.soldierAway > Duration{} && !soldierToLend(theatre.humans, theatre.now())) {
        return refuse(Problem::NobodyToLend);
    }
    return verdictOf(base.checkRoomFor({.beds = std::max(0, arrivals)})).and_then([&] {
        return checkCaptive(theatre, option.takesCaptive);
    });
}

} // namespace

Verdict checkCommand(const geoscape::Theatre& theatre, const SetStandingOrders& command) {
    return ownBase(theatre, command.base).map([](const geoscape::HumanBase* /*base*/) {});
}

void applyCommand(geoscape::Humans& humans, const geoscape::GeoContext& /*context*/, const SetStandingOrders& command) {
    humans.bases.find(command.base)->setStandingOrders(command.orders);
}

Verdict checkCommand(const geoscape::Theatre& theatre, const FireToCripple& command) {
    return ownAircraft(theatre, command.aircraft).map([](const geoscape::Craft* /*aircraft*/) {});
}

void applyCommand(geoscape::Humans& humans, const geoscape::GeoContext& context, const FireToCripple& command) {
    humans.bases.aircraft(command.aircraft)->flight().cripples = command.cripples;
    humans.aircrew.crew(humans.bases, humans.research, context);
}

Verdict checkCommand(const geoscape::Theatre& theatre, const PlayRuse& command) {
    if (!command.ruse) {
        return refuse(Problem::NoSuchRuse);
    }
    const rules::RuseRule& rule = *command.ruse;
    const auto isTheSame = [&](const geoscape::Ruse& ruse) {
        return ruse.rule == command.ruse && (!rule.silencesBase || ruse.place == command.place);
    };
    if (std::ranges::any_of(theatre.humans.ruses, isTheSame)) {
        return refuse(Problem::RuseInPlay);
    }
    if (theatre.humans.bases.empty() ||
        (rule.silencesBase && !findOrNull(theatre.humans.bases, command.place, &geoscape::HumanBase::position))) {
        return refuse(Problem::NoSuchBase);
    }
    return checkKnown(theatre, rule.needs)
        .and_then([&] { return checkCaptive(theatre, rule.takesCaptive); })
        .and_then([&] {
            return (rule.posesAsBase || rule.namesBase) && !theatre.isLand(command.place) ? refuse(Problem::NotOnLand)
                                                                                          : Verdict();
        });
}

void applyCommand(geoscape::Theatre& theatre, const PlayRuse& command) {
    beginRuse(*command.ruse, command.place, theatre.humans, theatre.overmind.beliefsToMislead(), theatre.context());
}

Verdict checkCommand(const geoscape::Theatre& theatre, const AnswerRequest& command) {
    if (!command.request || theatre.humans.bases.empty()) {
        return refuse(Problem::NoSuchRequest);
    }
    const rules::RequestOption* option =
        findOrNull(command.request->options, command.option, &rules::RequestOption::id);
    const auto isIt = [&](const geoscape::Request& open) {
        return open.rule == command.request && open.bloc == command.bloc && stillStands(open, theatre);
    };
    if (!option || std::ranges::none_of(
                       command.request->petition ? petitionsIn(theatre) : theatre.humans.council.requests, isIt)) {
        return refuse(Problem::NoSuchRequest);
    }
    return checkMeansFor(theatre, *option);
}

void applyCommand(geoscape::Theatre& theatre, const AnswerRequest& command) {
    answerRequest(theatre, {command.request, command.bloc},
                  *findOrNull(command.request->options, command.option, &rules::RequestOption::id));
}

} // namespace lw::campaign
