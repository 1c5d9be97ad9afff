#include "geoscape/theatre/removal.hpp"

#include "geoscape/theatre/council.hpp"
#include "geoscape/theatre/logistics.hpp"
#include "geoscape/theatre/stages.hpp"

namespace lw::geoscape {
namespace {

/// A UFO that takes this many times its hull in damage leaves nothing to recover.
constexpr double obliteration = 1.35;

void tellPursuers(Theatre& theatre, CraftId gone) {
    theatre.forEachCraft([&](Craft& craft) {
        if (craft.flight().orders.prey == gone) {
            craft.receive(&ICraftEvents::onPreyGone, theatre.skyOf(craft.id().side));
        }
    });
    theatre.dogfights.closeFinished(theatre, theatre.now());
}

/// However long the rules let a wreck lie, the oldest is lost when there are this many.
void makeRoomForAWreck(Theatre& theatre) {
    constexpr std::ptrdiff_t mostWrecks = 50;
    const auto isLying = [&](const Site& site) { return site.endsAt > theatre.now(); };
    if (std::ranges::count_if(theatre.sites, isLying) >= mostWrecks) {
        std::ranges::find_if(theatre.sites, isLying)->endsAt = theatre.now();
    }
}

void reportCrash(Theatre& theatre, const Flight& ufo, const Named<ContactId>& contact) {
    const bool overLand = theatre.isLand(ufo.position);
    if (!overLand || ufo.damage >= ufo.type->hull * obliteration) {
        theatre.news.post({.kind = overLand ? NoticeKind::UfoDestroyed : NoticeKind::UfoSank,
                           .place = ufo.position,
                           .contact = contact});
        return;
    }
    makeRoomForAWreck(theatre);
    const double wreckage = std::clamp(0.4 + (ufo.damage / ufo.type->hull - 1) / (obliteration - 1) / 2, 0.0, 1.0);
    const int survivors = std::max(1, static_cast<int>(ufo.type->seats * (1.2 - wreckage / 2)));
    openSite(theatre,
             {.kind = rules::SiteKind::Crash,
              .position = ufo.position,
              .ufoType = ufo.type,
              .crew = survivors,
              .damage = wreckage,
              .endsAt = theatre.now() + theatre.rules->campaign.crashSiteLasts},
             contact);
}

void removeUfo(Theatre& theatre, CraftId id) {
    const Craft& ufo = *theatre.find(id);
    const Contact* contact = theatre.contacts.tracking(id);
    // One that was taken on the ground has not been shot to pieces, and its battle has told the story.
    if (contact && ufo.flight().hullLeft() <= 0) {
        theatre.blocs.calm(theatre.blocAt(ufo.flight().position), theatre.rules->council.downingCalm);
        reportCrash(theatre, ufo.flight(), contact->named());
    } else if (contact && ufo.isIn(StateKind::Gone)) {
        theatre.news.post({.kind = NoticeKind::UfoLeft, .place = ufo.flight().position, .contact = contact->named()});
    }
    theatre.overmind.release(id);
    theatre.contacts.onUfoRemoved(id);
    tellPursuers(theatre, id);
}

void loseAircraft(Theatre& theatre, CraftId id) {
    const Flight& flight = theatre.find(id)->flight();
    theatre.news.post({.kind = NoticeKind::AircraftLost, .place = flight.position, .aircraft = namedAircraft(flight)});
    for (const Soldier& soldier : theatre.ownerOf(id)->soldiers()) {
        if (soldier.aboard == id) {
            mourn(theatre, soldier, Death::WithAircraft, flight.position);
        }
    }
    removeAircraft(theatre, id);
}

HumanBase* refugeFor(Theatre& theatre, const Flight& flight, BaseId fallen) {
    HumanBase* nearest = nullptr;
    Km reach = flight.fuel;
    for (HumanBase& base : theatre.bases) {
        const Km gap = earth::distance(flight.position, base.position());
        if (base.id() != fallen && base.checkRoomFor({.berths = 1}) && gap <= reach) {
            reach = gap;
            nearest = &base;
        }
    }
    return nearest;
}

} // namespace

void openSite(Theatre& theatre, Site site, const std::optional<Named<ContactId>>& contact) {
    site.id = theatre.siteIds.next();
    theatre.sites.push_back(site);
    if (site.kind != rules::SiteKind::Base) {
        theatre.news.post(
            {.kind = NoticeKind::SiteOpened, .place = site.position, .contact = contact, .site = site.named()});
    }
}

void removeSite(Theatre& theatre, SiteId id) {
    std::erase_if(theatre.sites, [&](const Site& site) { return site.id == id; });
    theatre.forEachCraft([&](Craft& craft) {
        if (craft.flight().orders.site == id) {
            craft.receive(&ICraftEvents::onSiteGone, theatre);
            craft.flight().orders.site.reset();
        }
    });
}

void mourn(Theatre& theatre, const Soldier& soldier, Death death, earth::Position place) {
    const auto rank = theatre.rules->rankAt(soldier.experience());
    theatre.campaignLog.remember({soldier.name, soldier.role, soldier.experience(), soldier.battles(), soldier.kills(),
                                  theatre.now(), death, theatre.cityNear(place), rank ? rank->id : ""});
}

void removeAircraft(Theatre& theatre, CraftId id) {
    theatre.ownerOf(id)->removeAircraft(id);
    tellPursuers(theatre, id);
}

void removeBase(Theatre& theatre, BaseId id) {
    HumanBase& fallen = *theatre.base(id);
    theatre.news.post({.kind = NoticeKind::BaseLost, .place = fallen.position(), .base = fallen.named()});
    theatre.overmind.onBaseDestroyed(fallen.position());
    while (!fallen.aircraft().empty()) {
        const Craft& craft = fallen.aircraft().front();
        if (craft.isIn(StateKind::InBase)) {
            removeAircraft(theatre, craft.id());
        } else if (HumanBase* refuge = refugeFor(theatre, craft.flight(), id)) {
            Craft& diverted = fallen.handOver(craft.id(), *refuge);
            diverted.receive(&ICraftEvents::onHomeLost, theatre);
            theatre.news.post({.kind = NoticeKind::AircraftDiverted,
                               .place = diverted.flight().position,
                               .aircraft = namedAircraft(diverted.flight()),
                               .base = refuge->named()});
        } else {
            loseAircraft(theatre, craft.id());
        }
    }
    for (const Soldier& soldier : fallen.soldiers()) {
        mourn(theatre, soldier, Death::WithBase, fallen.position());
    }
    std::vector<Delivery> stranded = std::move(fallen.deliveries());
    const earth::Position ruin = fallen.position();
    std::erase_if(theatre.bases, [&](const HumanBase& base) { return base.id() == id; });
    for (Delivery& delivery : stranded) {
        reroute(theatre, std::move(delivery), ruin);
    }
    theatre.dogfights.closeFinished(theatre, theatre.now());
    if (theatre.bases.empty()) {
        theatre.lose(Defeat::BasesLost);
    }
}

void removeFinished(Theatre& theatre) {
    std::vector<CraftId> finished;
    theatre.forEachCraft([&](const Craft& craft) {
        if (craft.flight().whereabouts == Whereabouts::Absent) {
            finished.push_back(craft.id());
        }
    });
    for (const CraftId id : finished) {
        (id.side == Side::Alien ? removeUfo : loseAircraft)(theatre, id);
    }
    weighDeeds(theatre);
}

} // namespace lw::geoscape
