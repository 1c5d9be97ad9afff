#include "geoscape/theatre/encounters.hpp"

#include "geoscape/theatre/removal.hpp"
#include "geoscape/theatre/stages.hpp"

namespace lw::geoscape {
namespace {

constexpr double panicPerCivilian = 0.5;

void spend(std::vector<rules::Stock>& kit, const PerEnum<rules::Slot, int>& used) {
    for (rules::Stock& stock : kit) {
        stock.count -= stock.item->gear ? used[stock.item->gear->slot] : 0;
    }
    std::erase_if(kit, [](const rules::Stock& stock) { return stock.count <= 0; });
}

/// The kit of the dead comes home only from a field that was won.
void returnSquad(Theatre& theatre, HumanBase& base, const Site& site, const Aftermath& aftermath,
                 const Spoils& spoils) {
    for (const Aftermath::Veteran& veteran : aftermath.squad) {
        const auto soldier = std::ranges::find(base.soldiers(), veteran.soldier, &Soldier::id);
        if (soldier == base.soldiers().end()) {
            continue;
        }
        spend(soldier->kit, veteran.used);
        soldier->addTour({theatre.now(), site.kind, theatre.cityNear(site.position), aftermath.won, veteran.health < 1,
                          veteran.kills});
        if (veteran.dead) {
            base.stores().add(soldier->kit, aftermath.won ? 1 : 0);
            mourn(theatre, *soldier, Death::InBattle, site.position);
            base.removeSoldier(veteran.soldier);
        } else {
            soldier->fitAt = theatre.now() +
                             std::ranges::find(spoils.survivors, veteran.soldier, &Spoils::Survivor::soldier)->hospital;
            soldier->learn(theatre.rules->campaign.learning * theatre.research.factor(rules::Bonus::Training));
        }
    }
    base.collectKit();
}

/// Whoever killed most among those who lived.
std::string finderOf(const HumanBase& base, const Aftermath& aftermath) {
    const auto best = std::ranges::max_element(
        aftermath.squad, {}, [](const Aftermath::Veteran& veteran) { return std::pair(!veteran.dead, veteran.kills); });
    const auto soldier = best == aftermath.squad.end()
                             ? base.soldiers().end()
                             : std::ranges::find(base.soldiers(), best->soldier, &Soldier::id);
    return soldier == base.soldiers().end() ? "the squad" : soldier->name;
}

/// Captives go to the squad's own base while it has cells, and then to any other.
void stow(Theatre& theatre, HumanBase& base, const Spoils& spoils, const FirstRecovery& find) {
    base.stores().add(spoils.salvage);
    for (const auto& [item, count] : spoils.captives) {
        for (int i = 0; i < count; ++i) {
            const auto hasCell = [](const HumanBase& gaol) { return gaol.checkRoomFor({.cells = 1}).has_value(); };
            (hasCell(base) ? base : *std::ranges::find_if(theatre.bases, hasCell)).stores().add({item});
        }
    }
    for (const auto* stocks : {&spoils.salvage, &spoils.captives}) {
        for (const rules::Stock& stock : *stocks) {
            if (!theatre.campaignLog.findOf(stock.item)) {
                theatre.campaignLog.finds.push_back({stock.item, find.place, find.finder});
            }
        }
    }
}

void takeSite(Theatre& theatre, const Site& site, Money salvage) {
    theatre.blocs.calm(theatre.blocAt(site.position), theatre.rules->council.victoryCalm);
    theatre.news.post({.kind = NoticeKind::BattleWon, .place = site.position, .site = site.named(), .amount = salvage});
    if (site.kind == rules::SiteKind::Finale) {
        theatre.standing = Standing::Won;
        theatre.news.post({.kind = NoticeKind::CampaignWon, .place = site.position});
    }
    if (Craft* ufo = site.landedUfo ? theatre.find(*site.landedUfo) : nullptr) {
        ufo->receive(&ICraftEvents::onCraftDestroyed, theatre.overmind);
    }
    if (site.outpost) {
        theatre.overmind.loseOutpost(*site.outpost, Reason::Raided);
    }
    removeSite(theatre, site.id);
}

/// The aliens are left to finish their work and go. An outpost or the Overmind's seat stays, and can be raided again.
void yieldSite(Theatre& theatre, const Site& site, BaseId defenders) {
    std::ranges::find(theatre.sites, site.id, &Site::id)->raidFailedAt = theatre.now();
    if (Craft* ufo = site.landedUfo ? theatre.find(*site.landedUfo) : nullptr) {
        ufo->receive(&ICraftEvents::onTimerFinished, theatre.overmind);
    }
    if (site.kind == rules::SiteKind::Finale) {
        theatre.blocs.changeAll(theatre.rules->campaign.finalePanic);
    } else if (!site.outpost) {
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

Ref<rules::GradeRule> alienGrade(const Theatre& theatre) {
    return theatre.rules->gradeAt(theatre.overmind.assets().technology);
}

void findEncounter(Theatre& theatre) {
    for (auto due = dueEncounter(theatre); due && theatre.standing == Standing::Running; due = dueEncounter(theatre)) {
        const Site site = *theatre.site(due->site);
        const Craft* transport = due->transport ? theatre.find(*due->transport) : nullptr;
        if (!transport && squadOf(theatre, *due).empty()) {
            yieldSite(theatre, site, due->base);
            continue;
        }
        if (!transport) {
            theatre.base(due->base)->armGarrison(theatre.now(), theatre.armoury);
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
    const Spoils spoils = spoilsOf(theatre, aftermath);
    const Encounter encounter = *std::exchange(theatre.encounter, std::nullopt);
    const Site site = *theatre.site(encounter.site);
    HumanBase& base = *theatre.base(encounter.base);
    theatre.campaignLog.battles.add(site.kind, aftermath.won, alienGrade(theatre));
    stow(theatre, base, spoils, {.place = theatre.cityNear(site.position), .finder = finderOf(base, aftermath)});
    returnSquad(theatre, base, site, aftermath, spoils);
    theatre.blocs.frighten(theatre.blocAt(site.position), aftermath.civiliansLost * panicPerCivilian,
                           theatre.rules->council, theatre.news);
    if (encounter.transport) {
        theatre.find(*encounter.transport)->receive(&ICraftEvents::onTimerFinished, theatre);
    }
    if (aftermath.won) {
        takeSite(theatre, site, spoils.worth);
    } else {
        theatre.news.post({.kind = NoticeKind::BattleLost, .place = site.position, .site = site.named()});
        yieldSite(theatre, site, encounter.base);
    }
    removeFinished(theatre);
    updateSites(theatre);
    findEncounter(theatre);
}

} // namespace lw::geoscape
