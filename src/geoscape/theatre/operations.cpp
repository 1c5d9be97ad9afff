#include "geoscape/theatre/operations.hpp"

#include "geoscape/theatre/clues.hpp"
#include "geoscape/theatre/council.hpp"
#include "geoscape/theatre/wardens.hpp"

namespace lw::geoscape {
namespace {

/// Null if none is near enough to be blinded from there.
HumanBase* baseNear(Bases& bases, earth::Position place) {
    constexpr Km reach{1500};
    const auto nearest = std::ranges::min_element(
        bases, {}, [&](const HumanBase& base) { return earth::distance(base.position(), place); });
    return nearest != bases.end() && earth::isWithin(nearest->position(), place, reach) ? &*nearest : nullptr;
}

OperationOutcome outcomeOf(Theatre& theatre, const Operation& operation) {
    using enum OperationOutcome;
    const rules::Prize& prize = operation.rule->prize;
    const Bloc* bloc = theatre.blocs.find(operation.aim.bloc);
    if (operation.outcome != Succeeded) {
        return *operation.outcome;
    }
    if (theatre.humans.isGuardedAgainst(*operation.rule, theatre.now())) {
        return Guarded;
    }
    if ((prize.takesBlocAt && (!bloc || bloc->left)) ||
        (prize.blinds > Duration{} && !baseNear(theatre.humans.bases, operation.aim.place)) ||
        (prize.freesCaptives && theatre.humans.bases.holdings().captives() == 0)) {
        return NothingThere;
    }
    return prize.takesBlocAt && bloc->panic < *prize.takesBlocAt ? TooCalm : Succeeded;
}

void freeCaptives(Theatre& theatre) {
    for (HumanBase& base : theatre.humans.bases) {
        if (base.stores().captives() > 0) {
            theatre.overmind.observeBase(base.position());
            base.secrecy().foundAt = theatre.now();
        }
    }
    while (theatre.humans.giveUpCaptive()) {
    }
}

void inflictPrize(Theatre& theatre, const Operation& operation) {
    const rules::Prize& prize = operation.rule->prize;
    theatre.blocs.frighten(operation.aim.bloc, prize.panic, theatre.context());
    if (Bloc* bloc = theatre.blocs.find(operation.aim.bloc); bloc && prize.plague > Duration{}) {
        bloc->plagueDays = static_cast<int>(prize.plague / oneDay);
        bloc->plaguePanic = prize.plaguePanic;
    }
    if (prize.blinds > Duration{}) {
        baseNear(theatre.humans.bases, operation.aim.place)->switchRadarOff(theatre.now() + prize.blinds);
    }
    if (prize.freesCaptives) {
        freeCaptives(theatre);
    }
    if (prize.takesBlocAt) {
        loseBloc(theatre, operation.aim.bloc);
    }
    if (prize.wins) {
        theatre.lose(Defeat::Design);
    }
}

/// Whether the humans would feel it, even if they had heard nothing of the operation.
bool isFelt(const rules::Prize& prize) {
    return prize.panic > 0 || prize.takesBlocAt || prize.blinds > Duration{} || prize.plague > Duration{} ||
           prize.freesCaptives || prize.wins;
}

void tellOf(Theatre& theatre, const Operation& operation, OperationOutcome outcome) {
    const GeoContext context = theatre.context();
    const earth::Position place = operation.aim.place;
    theatre.humans.analysts.close(
        operation.id,
        {theatre.now(), operation.rule, outcome, place, theatre.setting.cityNear(place), operation.warden}, context);
    if (!operation.warden || theatre.overmind.assets().hasFallen(operation.warden)) {
        return;
    }
    if (outcome == OperationOutcome::Succeeded) {
        theatre.humans.analysts.hear(*operation.warden,
                                     operation.rule->prize.takesBlocAt ? rules::WardenCue::TookBloc
                                                                       : rules::WardenCue::Succeeded,
                                     place, context);
    } else {
        theatre.humans.analysts.hear(*operation.warden, rules::WardenCue::Foiled, place, context);
        followTrail(theatre, *operation.warden, context.rules().plotting.trailOfFoil);
    }
}

} // namespace

void settleOperations(Theatre& theatre) {
    Analysts& analysts = theatre.humans.analysts;
    for (const StageNews& news : theatre.overmind.takeStageNews()) {
        studyStage(theatre, news);
        if (!theatre.overmind.operations().find(news.cipher) && analysts.hasLeadOn(news.cipher)) {
            analysts.close(news.cipher,
                           {.time = theatre.now(),
                            .outcome = OperationOutcome::Feint,
                            .place = news.place,
                            .city = theatre.setting.cityNear(news.place)},
                           theatre.context());
        }
    }
    while (const Operation* finished = theatre.overmind.operations().firstFinished()) {
        const Operation operation = *finished;
        const OperationOutcome outcome = outcomeOf(theatre, operation);
        const bool succeeded = outcome == OperationOutcome::Succeeded;
        theatre.overmind.conclude(operation.id, outcome);
        if (analysts.hasLeadOn(operation.id) || (succeeded && isFelt(operation.rule->prize))) {
            tellOf(theatre, operation, outcome);
        }
        if (succeeded) {
            inflictPrize(theatre, operation);
        }
    }
}

} // namespace lw::geoscape
