#include "geoscape/theatre/encounters.hpp"

#include "geoscape/theatre/removal.hpp"
#include "geoscape/theatre/stages.hpp"

namespace lw::geoscape {
namespace {

/// A battle closes this share of the gap between a soldier's skills and perfection.
constexpr double learning = 0.04;
constexpr double panicPerCivilian = 0.5;

void returnSquad(Theatre& theatre, HumanBase& base, std::span<const Aftermath::Veteran> squad) {
    for (const auto& [id, dead, health, kills] : squad) {
        const auto soldier = std::ranges::find(base.soldiers(), id, &Soldier::id);
        if (dead || soldier == base.soldiers().end()) {
            base.removeSoldier(id);
            continue;
        }
        ++soldier->battles;
        soldier->kills += kills;
        soldier->fitAt = theatre.now() + scaled(theatre.rules->campaign.healing, 1 - health);
        for (double* skill : {&soldier->aim, &soldier->nerve, &soldier->stealth}) {
            *skill += (1 - *skill) * learning;
        }
    }
}

void takeSite(Theatre& theatre, const Site& site) {
    const double worth = site.ufoType ? static_cast<double>(site.ufoType->price.dollars) * (1 - site.damage / 2) : 0;
    const Money salvage{static_cast<std::int64_t>(worth) / 1000 * 1000};
    theatre.ledger.enter(theatre.now(), Account::Salvage, salvage);
    theatre.blocs.changePanic(theatre.blocAt(site.position), -theatre.rules->campaign.victoryCalm, theatre.news);
    theatre.news.post({.kind = NoticeKind::BattleWon, .place = site.position, .site = site.named(), .amount = salvage});
    if (Craft* ufo = site.landedUfo ? theatre.find(*site.landedUfo) : nullptr) {
        ufo->receive(&ICraftEvents::onCraftDestroyed, theatre.overmind);
    }
    if (site.outpost) {
        theatre.overmind.loseOutpost(*site.outpost, Reason::Raided);
    }
    removeSite(theatre, site.id);
}

/// The aliens are left to finish their work and go. An outpost stays, and can be raided again.
void yieldSite(Theatre& theatre, const Site& site, BaseId defenders) {
    if (Craft* ufo = site.landedUfo ? theatre.find(*site.landedUfo) : nullptr) {
        ufo->receive(&ICraftEvents::onTimerFinished, theatre.overmind);
    }
    if (!site.outpost) {
        removeSite(theatre, site.id);
    }
    if (site.kind == rules::SiteKind::Base) {
        removeBase(theatre, defenders);
    }
}

std::optional<Encounter> dueEncounter(const Theatre& theatre) {
    for (const Site& site : theatre.sites) {
        for (const HumanBase& base : theatre.bases) {
            if (site.kind == rules::SiteKind::Base && site.position == base.position()) {
                return Encounter{site.id, base.id()};
            }
            for (const Craft& craft : base.aircraft()) {
                if (craft.isIn(StateKind::Landed) && craft.flight().orders.site == site.id) {
                    return Encounter{site.id, base.id(), craft.id()};
                }
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<const Soldier*> squadOf(const Theatre& theatre, const Encounter& encounter) {
    const HumanBase& base = *theatre.base(encounter.base);
    return encounter.transport ? base.squadOf(*theatre.find(*encounter.transport), theatre.now())
                               : base.garrison(theatre.now());
}

int defendersOf(const Theatre& theatre, const Site& site) {
    const Outpost* outpost = site.outpost ? theatre.overmind.assets().outpost(*site.outpost) : nullptr;
    return outpost ? theatre.rules->overmind.outpostCrew * (outpost->level + 3) / 4 : site.crew;
}

void findEncounter(Theatre& theatre) {
    for (auto due = dueEncounter(theatre); due; due = dueEncounter(theatre)) {
        const Site site = *theatre.site(due->site);
        const Craft* transport = due->transport ? theatre.find(*due->transport) : nullptr;
        if (!transport && squadOf(theatre, *due).empty()) {
            yieldSite(theatre, site, due->base);
            continue;
        }
        theatre.encounter = due;
        theatre.news.post({.kind = NoticeKind::BattleDue,
                           .place = site.position,
                           .aircraft = transport ? std::optional(namedAircraft(transport->flight())) : std::nullopt,
                           .site = site.named(),
                           .base = theatre.base(due->base)->named()});
        return;
    }
}

void settleEncounter(Theatre& theatre, const Aftermath& aftermath) {
    const Encounter encounter = *std::exchange(theatre.encounter, std::nullopt);
    const Site site = *theatre.site(encounter.site);
    theatre.battles.push_back({site.kind, aftermath.won});
    returnSquad(theatre, *theatre.base(encounter.base), aftermath.squad);
    theatre.blocs.changePanic(theatre.blocAt(site.position), aftermath.civiliansLost * panicPerCivilian, theatre.news);
    if (encounter.transport) {
        theatre.find(*encounter.transport)->receive(&ICraftEvents::onTimerFinished, theatre);
    }
    if (aftermath.won) {
        takeSite(theatre, site);
    } else {
        theatre.news.post({.kind = NoticeKind::BattleLost, .place = site.position, .site = site.named()});
        yieldSite(theatre, site, encounter.base);
    }
    removeFinished(theatre);
    updateSites(theatre);
    findEncounter(theatre);
}

} // namespace lw::geoscape
