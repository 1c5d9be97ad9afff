#include "geoscape/theatre/encounters.hpp"

#include "geoscape/human/mourning.hpp"
#include "geoscape/theatre/clues.hpp"
#include "geoscape/theatre/engagements.hpp"
#include "geoscape/theatre/homecoming.hpp"
#include "geoscape/theatre/prisoners.hpp"
#include "geoscape/theatre/removal.hpp"
#include "geoscape/theatre/wardens.hpp"

namespace lw::geoscape {
namespace {

/// Whoever goes on to another stage is patched up to at least this share of their health.
constexpr double patchedUpShare = 0.35;

void spend(std::vector<rules::Stock>& kit, const PerEnum<rules::Slot, int>& used) {
    for (rules::Stock& stock : kit) {
        stock.count -= stock.item->gear ? used[stock.item->gear->slot] : 0;
    }
    std::erase_if(kit, [](const rules::Stock& stock) { return stock.count <= 0; });
}

/// The kit of those who are lost comes home only from a field that was won.
void returnSquad(Humans& humans, HumanBase& base, const Site& site, const Aftermath& aftermath, Homecoming homecoming,
                 const GeoContext& context) {
    humans.log.diarist = homecoming.diarist;
    for (std::vector<Soldier>* group : {&homecoming.home, &homecoming.dead, &homecoming.taken}) {
        for (Soldier& soldier : *group) {
            spend(soldier.kit, std::ranges::find(aftermath.squad, soldier.id, &Aftermath::Veteran::soldier)->used);
            if (group == &homecoming.home) {
                *std::ranges::find(base.soldiers(), soldier.id, &Soldier::id) = soldier;
            } else {
                base.stores().add(soldier.kit, aftermath.won ? 1 : 0);
                base.removeSoldier(soldier.id);
            }
        }
    }
    for (Soldier& soldier : homecoming.taken) {
        soldier.kit.clear();
        soldier.aboard.reset();
        humans.prisoners.push_back({std::move(soldier), context.now(), site.position});
    }
    if (homecoming.freed || homecoming.notFreed) {
        const auto prisoner =
            std::ranges::find(humans.prisoners, *site.prisoner, [](const Prisoner& each) { return each.soldier.id; });
        const earth::Position takenAt = prisoner->place;
        humans.prisoners.erase(prisoner);
        homecoming.freed ? base.addSoldier(std::move(*homecoming.freed))
                         : mourn(humans, {*homecoming.notFreed}, Death::AsPrisoner, takenAt, context);
    }
    mourn(humans, homecoming.dead, Death::InBattle, site.position, context);
    base.collectKit();
}

/// Whoever killed most among those who lived.
std::string finderOf(const HumanBase& base, const Aftermath& aftermath) {
    const auto best = std::ranges::max_element(
        aftermath.squad, {}, [](const Aftermath::Veteran& veteran) { return std::pair(!veteran.dead, veteran.kills); });
    const auto soldier = best == aftermath.squad.end()
                             ? base.soldiers().end()
                             : std::ranges::find(base.soldiers(), best->soldier, &Soldier::id);
    return soldier == base.soldiers().end() ? "" : soldier->name;
}

/// Captives go to the squad's own base while it has cells, and then to any other.
void stow(Humans& humans, HumanBase& base, const Spoils& spoils, const FirstRecovery& found) {
    base.stores().add(spoils.salvage);
    for (const auto& [item, count] : spoils.captives) {
        for (int i = 0; i < count; ++i) {
            const auto hasCell = [](const HumanBase& other) { return other.checkRoomFor({.cells = 1}).has_value(); };
            (hasCell(base) ? base : *std::ranges::find_if(humans.bases, hasCell)).stores().add({item});
        }
    }
    for (const auto* stocks : {&spoils.salvage, &spoils.captives}) {
        for (const rules::Stock& stock : *stocks) {
            if (!humans.log.findOf(stock.item)) {
                humans.log.finds.push_back({stock.item, found.place, found.finder});
            }
        }
    }
}

/// The UFO that stands there is destroyed, or the outpost is.
void stopTask(Theatre& theatre, const Site& site) {
    if (Craft* ufo = site.landedUfo ? theatre.find(*site.landedUfo) : nullptr) {
        ufo->receive(&ICraftEvents::onCraftDestroyed, theatre.overmind);
    }
    if (site.outpost) {
        theatre.overmind.loseOutpost(*site.outpost, Reason::Raided);
    }
    theatre.sites.remove(site.id, theatre.humans.bases, theatre);
}

/// The aliens are left to finish their work and go. An outpost or the Overmind's seat stays, and can be raided again.
void leaveSite(Theatre& theatre, const Site& site) {
    Site& left = *theatre.sites.find(site.id);
    left.raidFailedAt = theatre.now();
    ++left.raidsFailed;
    left.engagement = {};
    if (Craft* ufo = site.landedUfo ? theatre.find(*site.landedUfo) : nullptr) {
        ufo->receive(&ICraftEvents::onTimerFinished, theatre.overmind);
    }
    if (site.kind != rules::SiteKind::Finale && !site.outpost) {
        theatre.sites.remove(site.id, theatre.humans.bases, theatre);
    }
}

/// What winning or losing means at the two sites where everything hangs on it.
void decideFate(Theatre& theatre, const Site& site, BaseId defenders, bool won) {
    if (site.kind == rules::SiteKind::Finale && won) {
        theatre.standing = Standing::Won;
        theatre.context().post({.kind = NoticeKind::CampaignWon, .place = site.position});
    } else if (site.kind == rules::SiteKind::Finale) {
        theatre.blocs.changeAll(theatre.setting.rules->campaign.finalePanic);
    } else if (site.kind == rules::SiteKind::Base && !won) {
        removeBase(theatre, defenders);
    }
}

void pay(Theatre& theatre, const Site& site, const Spoils& spoils) {
    theatre.humans.ledger.enter(Account::Grants, spoils.funds);
    theatre.blocs.frighten(theatre.blocAt(site.position), spoils.panic, theatre.context());
    theatre.blocs.calm(theatre.blocAt(site.position), spoils.calm);
}

/// The survivors are too few to fight, and are gone by the time that the squad has its guns out.
void recoverWreck(Theatre& theatre, const Site& site, const Encounter& encounter) {
    theatre.encounter = encounter;
    const Spoils spoils = spoilsOf(theatre, {.won = true});
    theatre.encounter.reset();
    stow(theatre.humans, *theatre.humans.bases.find(encounter.base), spoils,
         {.place = theatre.setting.cityNear(site.position)});
    theatre.humans.log.met.meet(*site.ufoType);
    pay(theatre, site, spoils);
    theatre.context().post(
        {.kind = NoticeKind::WreckRecovered, .place = site.position, .site = site.label(), .amount = spoils.worth});
    theatre.find(*encounter.transport)->receive(&ICraftEvents::onTimerFinished, theatre);
    theatre.sites.remove(site.id, theatre.humans.bases, theatre);
    studySite(theatre, site, 0);
}

/// What each side learns from a battle, once its site has been dealt with.
void drawLessons(Theatre& theatre, const Site& site, const Aftermath& aftermath, const Spoils& spoils) {
    int captives = 0;
    for (const rules::Stock& stock : spoils.captives) {
        captives += stock.count;
    }
    theatre.overmind.onBattle(site.position, {aftermath.habits, aftermath.witnesses, captives});
    if (aftermath.won) {
        studySite(theatre, site, captives);
    }
}

void beginNextStage(Theatre& theatre, Encounter encounter, const Aftermath& aftermath, const Spoils& spoils) {
    for (const Aftermath::Veteran& veteran : aftermath.squad) {
        encounter.health[veteran.soldier] = std::max(veteran.health, patchedUpShare);
    }
    encounter.alienShare = spoils.nextStrength;
    theatre.sites.find(encounter.site)->engagement = spoils.nextStage;
    theatre.encounter = std::move(encounter);
}

std::optional<Encounter> dueEncounter(const Theatre& theatre) {
    for (const Site& site : theatre.sites) {
        for (const HumanBase& base : theatre.humans.bases) {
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
    const HumanBase& base = *theatre.humans.bases.find(encounter.base);
    return encounter.transport ? base.squadOf(*theatre.find(*encounter.transport), theatre.now())
                               : base.garrison(theatre.now());
}

int defendersOf(const Theatre& theatre, const Site& site) {
    const Outpost* outpost = site.outpost ? theatre.overmind.assets().outpost(*site.outpost) : nullptr;
    return outpost ? theatre.setting.rules->overmind.outpostCrew * (outpost->level + 3) / 4 : site.crew;
}

Ref<rules::GradeRule> alienGrade(const Theatre& theatre) {
    return theatre.setting.rules->gradeAt(theatre.overmind.assets().technology);
}

void findEncounter(Theatre& theatre) {
    for (Site& site : theatre.sites) {
        if (!site.engagement && !theatre.encounter) {
            lookForPrisoner(theatre, site);
            site.engagement = engagementFor(theatre, site);
        }
    }
    for (auto due = dueEncounter(theatre); due && theatre.standing == Standing::Running; due = dueEncounter(theatre)) {
        const Site site = *theatre.sites.find(due->site);
        const Craft* transport = due->transport ? theatre.find(*due->transport) : nullptr;
        theatre.humans.log.baseAttacks += transport ? 0 : 1;
        if (!transport && squadOf(theatre, *due).empty()) {
            leaveSite(theatre, site);
            decideFate(theatre, site, due->base, false);
            continue;
        }
        if (transport && site.needsNoBattle(theatre.setting.rules->campaign)) {
            recoverWreck(theatre, site, *due);
            continue;
        }
        if (!transport) {
            theatre.humans.bases.find(due->base)->armGarrison(theatre.now(), theatre.humans.armoury);
        }
        theatre.encounter = due;
        theatre.context().post({.kind = NoticeKind::BattleDue,
                                .place = site.position,
                                .aircraft = transport ? std::optional(labelOf(transport->flight())) : std::nullopt,
                                .site = site.label(),
                                .base = theatre.humans.bases.find(due->base)->label()});
        return;
    }
}

void settleEncounter(Theatre& theatre, const Aftermath& aftermath) {
    const Spoils spoils = spoilsOf(theatre, aftermath);
    Homecoming homecoming = homecomingOf(theatre, aftermath);
    const Encounter encounter = *std::exchange(theatre.encounter, std::nullopt);
    const Site site = *theatre.sites.find(encounter.site);
    const Ref<rules::WardenRule> warden = wardenPresentAt(theatre, site);
    const std::string fallen =
        homecoming.dead.empty() ? "" : std::ranges::max(homecoming.dead, {}, &Soldier::experience).name;
    HumanBase& base = *theatre.humans.bases.find(encounter.base);
    theatre.humans.log.battles.add(site.kind, aftermath.won, alienGrade(theatre));
    theatre.humans.log.battles.describe(site.engagement ? site.engagement->id : "none", aftermath.aliens);
    for (const Ref<rules::UnitRule> alien : aftermath.met) {
        theatre.humans.log.met.meet(*alien);
    }
    if (site.ufoType) {
        theatre.humans.log.met.meet(*site.ufoType);
    }
    stow(theatre.humans, base, spoils,
         {.place = theatre.setting.cityNear(site.position), .finder = finderOf(base, aftermath)});
    returnSquad(theatre.humans, base, site, aftermath, std::move(homecoming), theatre.context());
    theatre.sites.find(site.id)->prisoner.reset();
    pay(theatre, site, spoils);
    std::ranges::copy(aftermath.objectivesMet.value_or(std::vector<std::string>()),
                      std::back_inserter(theatre.sites.find(site.id)->objectivesPaid));
    for (const rules::GridCell cell : aftermath.facilitiesDamaged) {
        base.facilities().damage(cell, theatre.now() + theatre.setting.rules->campaign.repairs);
    }
    for (const Ref<rules::UnitRule> vehicle : aftermath.vehiclesLost) {
        base.loseVehicle(encounter.transport, vehicle);
    }
    if (spoils.nextStage) {
        if (aftermath.wardenFell) {
            settleWarden(theatre, warden, site, aftermath, fallen);
        }
        beginNextStage(theatre, encounter, aftermath, spoils);
        return;
    }

    if (encounter.transport) {
        theatre.find(*encounter.transport)->receive(&ICraftEvents::onTimerFinished, theatre);
    }
    // A stage that nobody lives to go on from wins nothing.
    const bool won = aftermath.won && !goesOn(site, aftermath);
    theatre.context().post({.kind = won ? NoticeKind::BattleWon : NoticeKind::BattleLost,
                            .place = site.position,
                            .site = site.label(),
                            .amount = won ? spoils.worth : Money{}});
    const bool settled = won && (site.kind == rules::SiteKind::Finale || site.kind == rules::SiteKind::Base);
    (spoils.taskStopped || settled ? stopTask : leaveSite)(theatre, site);
    theatre.humans.aircrew.onSiteEnded(site.id, won, theatre.context());
    drawLessons(theatre, site, aftermath, spoils);
    settleWarden(theatre, warden, site, aftermath, fallen);
    decideFate(theatre, site, encounter.base, won);
    removeFinished(theatre);
    theatre.sites.update(theatre.humans, theatre.overmind, theatre.context());
    findEncounter(theatre);
}

} // namespace lw::geoscape
