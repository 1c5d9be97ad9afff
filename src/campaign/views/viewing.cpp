#include "campaign/views/viewing.hpp"

#include "campaign/views/air_picture.hpp"
#include "geoscape/craft/machine/service.hpp"
#include "geoscape/human/assessment.hpp"
#include "geoscape/theatre/clues.hpp"
#include "geoscape/theatre/council.hpp"
#include "geoscape/theatre/countermeasures.hpp"
#include "geoscape/theatre/encounters.hpp"
#include "geoscape/theatre/engagements.hpp"
#include "geoscape/theatre/requests.hpp"
#include "geoscape/theatre/wardens.hpp"

#include <numeric>

namespace lw::campaign {
namespace {

using geoscape::Side;
using geoscape::Theatre;

AircraftView viewOfAircraft(const Theatre& theatre, const geoscape::HumanBase& base, const geoscape::Craft& craft) {
    const geoscape::Flight& flight = craft.flight();
    const geoscape::Track track = flight.track();
    AircraftView view{.id = craft.id(),

                      .type = flight.type,
                      .base = base.id(),
                      .mission = craft.mission().kind(),
                      .state = craft.mission().state(),
                      .stance = flight.stance,
                      .position = flight.position,
                      .heading = track.heading,
                      .speed = track.speed,
                      .fuel = flight.fuel,
                      .hull = flight.hullLeft(),
                      .service = craft.isIn(geoscape::StateKind::InBase) ? nextJob(flight).service : Service::None,
                      .squad = flight.type->seats > 0 ? base.squadSize(craft, theatre.now()) : 0};
    if (flight.isAirborne()) {
        view.route = flight.orders.via;
        view.route.push_back(flight.goal);
    }
    view.weapons.reserve(flight.mounts.size());
    for (const geoscape::Mount& mount : flight.mounts) {
        view.weapons.push_back({mount.weapon, mount.rounds});
    }
    if (const auto* contact = flight.orders.prey ? theatre.humans.contacts.of(*flight.orders.prey) : nullptr) {
        view.prey = contact->id;
    }
    if (!craft.isIn(geoscape::StateKind::ReturningToBase)) {
        view.site = flight.orders.site;
    }
    view.cripples = flight.cripples;
    if (const geoscape::Pilot* pilot = theatre.humans.aircrew.flying(craft.id())) {
        view.pilot = *pilot;
    }
    return view;
}

bool isTakenForBait(const Theatre& theatre, const geoscape::Contact& contact) {
    constexpr double fairlySure = 0.5;
    const geoscape::Lead* lead = contact.lead ? findById(theatre.humans.analysts.leads(), *contact.lead) : nullptr;
    if (lead == nullptr || lead->hindsight) {
        return false;
    }
    const geoscape::Assessment guess = assess(*lead, commonKnowledgeIn(theatre));
    return guess.likeliest && guess.confidence >= fairlySure &&
           guess.likeliest->stages.back().usual.task->kind == rules::TaskKind::AirSuperiority;
}

ContactView viewOfContact(const Theatre& theatre, const geoscape::Contact& contact) {
    const geoscape::Track track = theatre.track(contact.ufo).value_or(contact.last);
    ContactView view{contact.id,     contact.type,    contact.tracked, !track.airborne,
                     track.position, track.heading,   track.speed,     contact.tracked ? theatre.now() : contact.seenAt,
                     contact.lead,   contact.boundFor};
    view.fighter = isFighter(contact.type, *theatre.setting.rules);
    view.escorts = static_cast<int>(escortsOf(theatre, contact).size());
    view.bait = isTakenForBait(theatre, contact);
    view.routine =
        isFamiliar(theatre, contact.type) && !view.fighter && !view.bait && view.escorts == 0 && !contact.boundFor;
    const geoscape::Scramble scramble = scrambleAt(theatre, track.position);
    view.leftToOrders =
        scramble == geoscape::Scramble::Always || (scramble == geoscape::Scramble::Routine && view.routine);
    return view;
}

BaseView viewOfBase(const Theatre& theatre, const geoscape::HumanBase& base) {
    const GameTime now = theatre.now();
    return {base.id(),
            base.name(),
            base.position(),
            base.radarRange(now),
            static_cast<int>(base.soldiers().size()),
            base.standingOrders(),
            dangerTo(base, *theatre.setting.rules, now),
            now < base.radarOffUntil() ? std::optional(base.radarOffUntil()) : std::nullopt};
}

SiteView viewOfSite(const Theatre& theatre, const geoscape::Site& site) {
    SiteView view{site.id,      site.kind,   site.position,
                  site.ufoType, site.endsAt, site.isMinor(theatre.setting.rules->campaign)};
    view.raidFailedAt = site.raidFailedAt;
    view.needsNoBattle = site.needsNoBattle(theatre.setting.rules->campaign);
    if (!view.needsNoBattle) {
        view.engagement = site.engagement;
    }
    view.aircraftLost = site.aircraftLost;
    view.prisoner = site.prisoner ? theatre.humans.findSoldier(*site.prisoner)->name : "";
    const geoscape::Pilot* pilot = theatre.humans.aircrew.downAt(site.id);
    view.pilot = pilot ? pilot->name : "";
    view.warden = wardenPresentAt(theatre, site);
    view.lair = site.lair;
    view.ofOperation = site.cipher && theatre.humans.analysts.hasLeadOn(*site.cipher);
    const bool small = view.minor || view.needsNoBattle || (site.kind == rules::SiteKind::Landing && !site.cipher);
    view.leftToOrders = small && site.ufoType && isFamiliar(theatre, site.ufoType) &&
                        scrambleAt(theatre, site.position) != geoscape::Scramble::Never;
    for (const geoscape::Contact& contact : theatre.humans.contacts.all()) {
        view.contact = contact.tracked && site.landedUfo == contact.ufo ? contact.id : view.contact;
    }
    return view;
}

DogfightView viewOfDogfight(const Theatre& theatre, const geoscape::Contact& contact) {
    const geoscape::Craft& ufo = *theatre.find(contact.ufo);
    DogfightView view{.contact = contact.id,
                      .ufoHull = ufo.flight().hullLeft(),
                      .ufoFleeing = ufo.isIn(geoscape::StateKind::Fleeing)};
    for (const geoscape::Dogfight& fight : theatre.dogfights.all()) {
        const geoscape::CraftId aircraft = fight.of(Side::Human);
        if (fight.involves(ufo.id()) &&
            std::ranges::count(view.fighters, aircraft, &DogfightView::Fighter::aircraft) == 0) {
            view.fighters.push_back(
                {aircraft, earth::distance(theatre.find(aircraft)->flight().position, ufo.flight().position)});
        }
    }
    for (const geoscape::Shot& shot : theatre.dogfights.recentShots()) {
        if (const bool byUfo = shot.from == ufo.id(); byUfo || shot.at == ufo.id()) {
            view.shots.push_back({shot.time, byUfo ? shot.at : shot.from, byUfo, shot.weapon, shot.hit});
        }
    }
    return view;
}

std::optional<EncounterView> viewOfEncounter(const Theatre& theatre) {
    if (!theatre.encounter) {
        return std::nullopt;
    }
    const geoscape::Site& site = *theatre.sites.find(theatre.encounter->site);
    const bool atBase = !theatre.encounter->transport;
    const bool underground = atBase || (site.engagement && !site.engagement->interior.empty());
    const bool night =
        !underground && (isNightAt(site.position, theatre.now()) || (site.engagement && site.engagement->night));
    return EncounterView{site.label(),
                         atBase ? std::optional(theatre.humans.bases.find(theatre.encounter->base)->label())
                                : std::nullopt,
                         site.position,
                         alienGrade(theatre),
                         stakesOf(theatre, site),
                         wardenPresentAt(theatre, site),
                         countermeasuresOnTheGround(theatre, night)};
}

DecodedSignal decrypt(const geoscape::AlienEvent& event, rules::Decryption level) {
    DecodedSignal signal{.kind = event.kind,
                         .time = event.time,
                         .task = event.rule,
                         .bloc = event.bloc,
                         .operation = event.operation,
                         .outcome = event.outcome,
                         .countermeasure = event.countermeasure,
                         .warden = event.warden};
    if (level >= rules::Decryption::Places && !event.countermeasure) {
        signal.place = event.place;
    }
    if (level >= rules::Decryption::Reasons) {
        signal.reason = event.reason;
        signal.risk = event.risk;
    }
    return signal;
}

} // namespace

BeliefView viewOfBeliefs(const geoscape::BeliefSnapshot& snapshot) {
    BeliefView view{.time = snapshot.time,
                    .resources = snapshot.resources,
                    .technology = snapshot.technology,
                    .outposts = snapshot.outposts,
                    .design = snapshot.design};
    for (const geoscape::Memory& loss : snapshot.losses) {
        view.dangers.push_back({loss.place, loss.weight});
    }
    if (snapshot.base) {
        view.base = {snapshot.base->place, snapshot.base->spread};
    }
    return view;
}

PlayerView viewOf(const Theatre& theatre) {
    const geoscape::Reading reading = readingOf(theatre);
    PlayerView view{.now = theatre.now(),
                    .elapsed = theatre.elapsed(),
                    .standing = theatre.standing,
                    .defeat = theatre.defeat,
                    .delegated = theatre.humans.delegated,
                    .difficulty = theatre.setting.setup.difficulty,
                    .funds = theatre.humans.ledger.funds(),
                    .monthlyFunding = fundingIn(reading),
                    .monthlyUpkeep = sumOf(theatre.humans.bases.upkeep(theatre.setting.rules->campaign, theatre.now())),
                    .nextBasePrice = theatre.humans.bases.nextPlan(theatre.setting.rules->campaign).price,
                    .researching = theatre.humans.currentTopic(),
                    .ufosDowned = theatre.ufosShotDown(),
                    .battlesFought = theatre.humans.log.battles.allFought(),
                    .battlesWon = theatre.humans.log.battles.allWon()};
    view.met = theatre.humans.log.met;
    view.bases.reserve(theatre.humans.bases.size());
    view.aircraft.reserve(
        std::transform_reduce(theatre.humans.bases.begin(), theatre.humans.bases.end(), std::size_t{}, std::plus(),
                              [](const geoscape::HumanBase& base) { return base.aircraft().size(); }));
    view.blocs.reserve(reading.blocs.size());
    for (const geoscape::HumanBase& base : theatre.humans.bases) {
        view.bases.push_back(viewOfBase(theatre, base));
        for (const geoscape::Craft& craft : base.aircraft()) {
            view.aircraft.push_back(viewOfAircraft(theatre, base, craft));
        }
    }
    for (const geoscape::Contact& contact : theatre.humans.contacts.all()) {
        view.contacts.push_back(viewOfContact(theatre, contact));
        if (theatre.dogfights.involve(contact.ufo)) {
            view.dogfights.push_back(viewOfDogfight(theatre, contact));
        }
    }
    // A pilot fires at their own prey, or else at the first who attacked them.
    std::ranges::sort(view.dogfights, {}, [&](const DogfightView& shown) {
        const geoscape::CraftId ufo = theatre.humans.contacts.find(shown.contact)->ufo;
        const auto& fights = theatre.dogfights.all();
        return std::tuple(std::ranges::find(fights, ufo, &geoscape::Dogfight::prey),
                          std::ranges::find(fights, ufo, &geoscape::Dogfight::attacker));
    });
    for (const geoscape::Site& site : theatre.sites) {
        view.sites.push_back(viewOfSite(theatre, site));
    }
    for (const geoscape::BlocReading& bloc : reading.blocs) {
        view.blocs.push_back({bloc.bloc, bloc.panic, bloc.left, bloc.wavering, bloc.funding, bloc.activity,
                              theatre.blocs.all()[view.blocs.size()].plagueDays > 0});
    }
    view.design = theatre.overmind.assets().design;
    std::ranges::copy_if(theatre.humans.council.requests, std::back_inserter(view.requests),
                         [&](const geoscape::Request& request) { return stillStands(request, theatre); });
    view.rumours = theatre.humans.log.rumours;
    view.encounter = viewOfEncounter(theatre);
    return view;
}

Accounts accountsOf(const Theatre& theatre) {
    Accounts accounts{.readings = theatre.humans.log.readings,
                      .months = theatre.humans.log.months,
                      .flows = theatre.humans.ledger.flows(),
                      .score = scoreSinceReview(theatre),
                      .monthsInDebt = theatre.humans.monthsInDebt,
                      .forecast = forecastReview(theatre)};
    accounts.readings.push_back(readingOf(theatre));
    accounts.funding = fundingIn(accounts.forecast);
    accounts.upkeep = theatre.humans.bases.upkeep(theatre.setting.rules->campaign, accounts.forecast.time);
    return accounts;
}

Intelligence intelligenceOf(const Theatre& theatre) {
    const geoscape::Journal& journal = theatre.overmind.journal();
    const bool over = theatre.standing != geoscape::Standing::Running;
    Intelligence known{.decryption = over ? rules::Decryption::Reasons
                                          : std::max(theatre.setting.rules->campaign.decryption,
                                                     theatre.humans.research.decryption())};
    for (const geoscape::AlienEvent& event : journal.history()) {
        if (known.decryption == rules::Decryption::Reasons ||
            (known.decryption != rules::Decryption::None && event.rule)) {
            known.signals.push_back(decrypt(event, known.decryption));
        }
    }
    if (over) {
        std::ranges::transform(journal.snapshots(), std::back_inserter(known.beliefs), viewOfBeliefs);
    }
    return known;
}

} // namespace lw::campaign
