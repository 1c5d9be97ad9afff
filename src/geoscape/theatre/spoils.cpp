#include "geoscape/theatre/encounters.hpp"

namespace lw::geoscape {
namespace {

/// The share of a wreck's salvage that total damage ruins.
constexpr double ruin = 0.7;

/// Fractions are rounded by a draw that is keyed to the site, so that the debriefing and the stores agree.
Stores salvageOf(const Theatre& theatre, const Site& site) {
    const std::vector<rules::Stock> nothing;
    const auto& wreck = site.ufoType ? site.ufoType->salvage : nothing;
    const double share =
        std::min(1.0, (1 - ruin * site.damage) * theatre.humans.research.factor(rules::Bonus::Salvage));
    Random random({mixBits(theatre.setting.setup.seed.value) + site.id.number}, "salvage");
    Stores salvage;
    for (const auto& [item, count] : site.outpost ? theatre.setting.rules->overmind.outpostSalvage : wreck) {
        salvage.add({item, static_cast<int>(count * share + random.fraction())});
    }
    return salvage;
}

std::vector<Spoils::Survivor> survivorsOf(const Theatre& theatre, const Aftermath& aftermath) {
    const HumanBase& base = *theatre.humans.bases.find(theatre.encounter->base);
    const double healing =
        base.facilities().output(&rules::FacilityType::healing) + theatre.humans.research.factor(rules::Bonus::Healing);
    std::vector<Spoils::Survivor> survivors;
    for (const Aftermath::Veteran& veteran : aftermath.squad) {
        const auto soldier = std::ranges::find(base.soldiers(), veteran.soldier, &Soldier::id);
        if (!veteran.dead && soldier != base.soldiers().end()) {
            const auto rank =
                theatre.setting.rules->rankAt(soldier->experience() + Soldier::experienceOf(1, veteran.kills));
            survivors.push_back(
                {veteran.soldier, scaled(theatre.setting.rules->campaign.healing, (1 - veteran.health) / healing),
                 rank == theatre.setting.rules->rankAt(soldier->experience()) ? Ref<rules::RankRule>() : rank});
        }
    }
    return survivors;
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
    Spoils spoils{.survivors = survivorsOf(theatre, aftermath)};
    if (!aftermath.won) {
        return spoils;
    }
    Stores salvage = salvageOf(theatre, *theatre.sites.find(theatre.encounter->site));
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
