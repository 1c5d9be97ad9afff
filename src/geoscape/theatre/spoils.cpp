#include "geoscape/theatre/encounters.hpp"
#include "geoscape/theatre/engagements.hpp"
#include "geoscape/theatre/homecoming.hpp"

namespace lw::geoscape {
namespace {

/// With only what concerns the soldiers.
Spoils spoilsOfSquad(Homecoming homecoming) {
    Spoils spoils{.survivors = std::move(homecoming.survivors), .moments = std::move(homecoming.moments)};
    std::ranges::transform(homecoming.taken, std::back_inserter(spoils.taken), &Soldier::id);
    if (homecoming.notFreed) {
        spoils.notFreed = homecoming.notFreed->id;
    }
    return spoils;
}

/// Enters what the objectives pay and cost, and returns their salvage, if anyone is left to bring it.
Stores settleStakes(const Theatre& theatre, const Site& site, const Aftermath& aftermath, Spoils& spoils) {
    Stores salvage;
    for (const Stake& stake :
         aftermath.objectivesMet ? stakesOf(theatre, site) : std::vector{wholeStake(theatre, site)}) {
        if (aftermath.objectivesMet ? std::ranges::count(*aftermath.objectivesMet, stake.objectiveId) > 0
                                    : aftermath.won) {
            salvage.add(stake.salvage, aftermath.squad.empty() || !spoils.survivors.empty() ? 1 : 0);
            spoils.funds = spoils.funds + stake.funds;
            spoils.calm += stake.calm;
            spoils.nextStrength *= 1 - stake.weakensNext;
            spoils.taskStopped = spoils.taskStopped || stake.stopsTask;
        } else {
            spoils.panic += stake.panic;
        }
    }
    spoils.taskStopped = spoils.taskStopped || (aftermath.crewBeaten && site.landedUfo);
    return salvage;
}

} // namespace

std::vector<Ref<rules::UnitRule>> wantedAlive(const Theatre& theatre) {
    std::vector<Ref<rules::UnitRule>> wanted;
    if (theatre.humans.bases.freeCells() == 0) {
        return wanted;
    }
    const Stores holdings = theatre.humans.bases.holdings();
    for (const rules::TopicRule& topic : theatre.setting.rules->topics) {
        if (theatre.humans.research.wantsSpecimen(topic) && topic.specimen->item->kind == rules::ItemKind::Captive &&
            !holdings.holds(*topic.specimen)) {
            wanted.push_back(topic.specimen->item->unit);
        }
    }
    return wanted;
}

Spoils spoilsOf(const Theatre& theatre, const Aftermath& aftermath) {
    const Site& site = *theatre.sites.find(theatre.encounter->site);
    Spoils spoils = spoilsOfSquad(homecomingOf(theatre, aftermath));
    spoils.panic = aftermath.civiliansLost * theatre.setting.rules->campaign.civilianPanic;
    if (goesOn(site, aftermath) && !spoils.survivors.empty()) {
        spoils.nextStage = site.engagement->next;
    }
    spoils.winsTheWar = site.kind == rules::SiteKind::Finale && aftermath.won && !goesOn(site, aftermath);
    for (const rules::GridCell cell : aftermath.facilitiesDamaged) {
        spoils.damaged.push_back(
            theatre.humans.bases.find(theatre.encounter->base)->facilities().at(cell)->placed.type);
    }
    Stores salvage = settleStakes(theatre, site, aftermath, spoils);
    std::vector<Ref<rules::UnitRule>> dead = aftermath.slain;

    // Those whom the scientists want get the cells first.
    const auto wanted = wantedAlive(theatre);
    std::vector<Ref<rules::UnitRule>> living;
    for (const auto unit : aftermath.captives) {
        const bool first = std::ranges::count(wanted, unit) > std::ranges::count(living, unit);
        living.insert(first ? living.begin() : living.end(), unit);
    }
    Stores captives;
    for (const auto unit : living) {
        const auto item = theatre.setting.rules->itemOf(unit, rules::ItemKind::Captive);
        if (item && captives.captives() < theatre.humans.bases.freeCells()) {
            captives.add({item});
        } else {
            spoils.captivesLost += item ? 1 : 0;
            dead.push_back(unit);
        }
    }
    for (const auto unit : dead) {
        if (const auto body = theatre.setting.rules->itemOf(unit, rules::ItemKind::Body)) {
            salvage.add({body});
        }
    }
    spoils.salvage = salvage.all();
    spoils.captives = captives.all();
    salvage.add(spoils.captives);
    for (const auto& [item, count] : salvage.all()) {
        spoils.worth = spoils.worth + item->value * count;
    }
    return spoils;
}

} // namespace lw::geoscape
