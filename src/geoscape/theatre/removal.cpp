#include "geoscape/theatre/removal.hpp"

#include "geoscape/human/logistics.hpp"
#include "geoscape/human/mourning.hpp"
#include "geoscape/theatre/council.hpp"
#include "geoscape/theatre/engagements.hpp"
#include "geoscape/theatre/operations.hpp"

namespace lw::geoscape {
namespace {

/// A UFO that takes this many times its hull in damage leaves nothing to recover.
constexpr double obliteration = 1.35;

void tellPursuers(Theatre& theatre, CraftId gone) {
    forEachCraft(theatre.humans.bases, theatre.overmind, [&](Craft& craft) {
        if (craft.flight().orders.prey == gone) {
            craft.receive(&ICraftEvents::onPreyGone, theatre.skyOf(craft.id().side));
        }
    });
    theatre.dogfights.closeFinished(theatre, theatre.now());
}

void reportCrash(Sites& sites, const Flight& ufo, const InvasionTask& task, ContactLabel contact,
                 const GeoContext& context) {
    const bool overLand = context.sky.isLand(ufo.position);
    if (!overLand || ufo.damage >= ufo.type->hull * obliteration) {
        context.post({.kind = overLand ? NoticeKind::UfoDestroyed : NoticeKind::UfoSank,
                      .place = ufo.position,
                      .contact = contact});
        return;
    }
    const double wreckage =
        ufo.crippled ? context.rules().pilots.crippledWreckage
                     : std::clamp(0.4 + (ufo.damage / ufo.type->hull - 1) / (obliteration - 1) / 2, 0.0, 1.0);
    const int survivors = std::max(1, static_cast<int>(ufo.type->seats * std::min(1.0, 1.2 - wreckage / 2)));
    sites.open({.kind = rules::SiteKind::Crash,
                .position = ufo.position,
                .ufoType = ufo.type,
                .crew = survivors,
                .damage = wreckage,
                .endsAt = context.now() + context.rules().campaign.crashSiteLasts,
                .task = task.kind(),
                .cipher = task.cipher(),
                .warden = task.passengerOf(ufo.id),
                .salvage = std::min(1.0, ufo.handling.salvage)},
               context, contact);
}

void removeUfo(Theatre& theatre, CraftId id) {
    const Craft& ufo = *theatre.find(id);
    const Contact* contact = theatre.humans.contacts.tracking(id);
    // One that was taken on the ground still has its hull, and its battle has been reported.
    if (contact && ufo.flight().hullLeft() <= 0) {
        theatre.blocs.calm(theatre.blocAt(ufo.flight().position), theatre.setting.rules->council.downingCalm);
        ++theatre.humans.log.air.downed[ufo.flight().type->id];
        reportCrash(theatre.sites, ufo.flight(), theatre.overmind.taskFlying(id), contact->label(), theatre.context());
    } else if (contact && ufo.isIn(StateKind::Gone)) {
        const bool wasBait =
            theatre.overmind.taskFlying(id).succeeded() && theatre.humans.contacts.unmask(ufo.flight());
        theatre.context().post({.kind = wasBait && !contact->lead ? NoticeKind::DecoyUnmasked : NoticeKind::UfoLeft,
                                .place = ufo.flight().position,
                                .contact = contact->label()});
    }
    theatre.overmind.release(id);
    theatre.humans.contacts.onUfoRemoved(id);
    tellPursuers(theatre, id);
}

/// A pilot who was shot down over land may live to be rescued, if the rules have an engagement for it.
std::optional<SiteId> lookForPilot(Theatre& theatre, const Flight& flight) {
    const rules::CampaignRules& rules = theatre.setting.rules->campaign;
    Site site{.position = flight.position, .endsAt = theatre.now() + rules.pilotHoldsOut, .aircraftLost = true};
    Random random(
        {mixBits(theatre.setting.setup.seed.value) + static_cast<std::uint64_t>(theatre.now().time_since_epoch() / 1s)},
        "pilot");
    site.engagement = engagementFor(theatre, site);
    if (!site.engagement || flight.hullLeft() > 0 || flight.type->seats > 0 || !theatre.isLand(flight.position) ||
        !random.chance(rules.bailOutChance * theatre.humans.research.factor(rules::Bonus::Rescue))) {
        return std::nullopt;
    }
    site.crew = site.engagement->usualCrew;
    theatre.sites.open(site, theatre.context());
    return theatre.sites.back().id;
}

void loseAircraft(Theatre& theatre, CraftId id) {
    const Flight& flight = theatre.find(id)->flight();
    theatre.context().post({.kind = NoticeKind::AircraftLost, .place = flight.position, .aircraft = labelOf(flight)});
    std::vector<Soldier> aboard;
    std::ranges::copy_if(theatre.humans.bases.ownerOf(id)->soldiers(), std::back_inserter(aboard),
                         [&](const Soldier& soldier) { return soldier.aboard == id; });
    mourn(theatre.humans, aboard, Death::WithAircraft, flight.position, theatre.context());
    theatre.humans.log.air.aircraftLost += flight.hullLeft() <= 0 ? 1 : 0;
    theatre.humans.aircrew.onAircraftLost(id, lookForPilot(theatre, flight), theatre.context());
    removeAircraft(theatre, id);
}

HumanBase* refugeFor(Bases& bases, const Flight& flight, BaseId fallen) {
    HumanBase* nearest = nullptr;
    Km reach = flight.fuel;
    for (HumanBase& base : bases) {
        const Km gap = earth::distance(flight.position, base.position());
        if (base.id() != fallen && base.checkRoomFor({.berths = 1}) && gap <= reach) {
            reach = gap;
            nearest = &base;
        }
    }
    return nearest;
}

} // namespace

void removeAircraft(Theatre& theatre, CraftId id) {
    theatre.humans.bases.ownerOf(id)->removeAircraft(id);
    tellPursuers(theatre, id);
}

void removeBase(Theatre& theatre, BaseId id) {
    HumanBase& fallen = *theatre.humans.bases.find(id);
    theatre.context().post({.kind = NoticeKind::BaseLost, .place = fallen.position(), .base = fallen.label()});
    theatre.overmind.onBaseDestroyed(fallen.position());
    while (!fallen.aircraft().empty()) {
        const Craft& craft = fallen.aircraft().front();
        if (craft.isIn(StateKind::InBase)) {
            removeAircraft(theatre, craft.id());
        } else if (HumanBase* refuge = refugeFor(theatre.humans.bases, craft.flight(), id)) {
            Craft& diverted = fallen.handOver(craft.id(), *refuge);
            diverted.receive(&ICraftEvents::onHomeLost, theatre);
            theatre.context().post({.kind = NoticeKind::AircraftDiverted,
                                    .place = diverted.flight().position,
                                    .aircraft = labelOf(diverted.flight()),
                                    .base = refuge->label()});
        } else {
            loseAircraft(theatre, craft.id());
        }
    }
    mourn(theatre.humans, {fallen.soldiers().begin(), fallen.soldiers().end()}, Death::WithBase, fallen.position(),
          theatre.context());
    std::vector<Delivery> stranded = std::move(fallen.deliveries());
    const earth::Position ruin = fallen.position();
    theatre.humans.bases.erase(id);
    for (Delivery& delivery : stranded) {
        reroute(theatre.humans, std::move(delivery), ruin, theatre.context());
    }
    theatre.dogfights.closeFinished(theatre, theatre.now());
    if (theatre.humans.bases.empty()) {
        theatre.lose(Defeat::BasesLost);
    }
}

void removeFinished(Theatre& theatre) {
    std::vector<CraftId> finished;
    forEachCraft(theatre.humans.bases, theatre.overmind, [&](const Craft& craft) {
        if (craft.flight().posture == Posture::Absent) {
            finished.push_back(craft.id());
        }
    });
    for (const CraftId id : finished) {
        (id.side == Side::Alien ? removeUfo : loseAircraft)(theatre, id);
    }
    for (const TaskSuccess& success : theatre.overmind.retireTasks()) {
        theatre.blocs.frighten(success.bloc, success.rule->panic, theatre.context());
        if (success.takesBloc) {
            loseBloc(theatre, success.bloc);
        }
    }
    settleOperations(theatre);
}

} // namespace lw::geoscape
