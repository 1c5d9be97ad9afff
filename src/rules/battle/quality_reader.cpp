#include "rules/battle/readers.hpp"

namespace lw::rules {
namespace {

constexpr Bounds qualityFactor{0.05, 20};

void readConduct(const Element& element, const BattleRules& rules, Quality& quality) {
    for (const Element& cause : element.children("cause")) {
        quality.reactions[cause.choice<Cause>("id")] =
            Reaction{.priority = cause.whole("priority", {0, 100}, 0),
                     .pipe = optionalRef(cause, "pipe", rules.pipes),
                     .guard = readGuard(cause),
                     .rest = cause.duration("rest-s", {0, 1200}, Duration{})};
    }
    for (const Element& reply : element.children("reply")) {
        quality.replies.push_back(
            {reply.choice<Signal>("id"), optionalRef(reply, "pipe", rules.pipes), readGuard(reply)});
    }
    for (const Element& swap : element.children("instead-of")) {
        quality.swaps.push_back({swap.ref("id", rules.pipes), swap.ref("pipe", rules.pipes), readGuard(swap)});
    }
    quality.dreads = optionalRef(element, "dreads", rules.units);
    for (const Element& leads : element.children("leads")) {
        Leaning& leaning = quality.leaning;
        leaning.patience = leads.number("patience", {0.2, 3}, 1);
        leaning.distance = leads.number("distance", {0.5, 2}, 1);
        leaning.withdrawAt = leads.number("withdraw-at", {-1, 1}, 0);
        leaning.rescueMostGuns = leads.whole("rescue-most-guns", {-64, 64}, 0);
        if (leads.has("raid-flankers-one-in")) {
            leaning.raidFlankersOneIn = leads.whole("raid-flankers-one-in", {2, 64});
        }
    }
}

void readQuality(const Element& element, const BattleRules& rules, Quality& quality) {
    quality.name = element.text("name");
    quality.description = element.text("description");
    quality.says = element.text("says", "");
    for (const Element& gear : element.children("gear")) {
        quality.gear = readGear(gear, rules);
    }
    quality.carryKg = element.number("carry-kg", {-100, 100}, 0);
    quality.steadiesM = element.number("steadies-m", {0, 100}, 0);
    for (const auto& [name, factor] : {std::pair("reload", &Quality::reload),
                                       {"bleeding", &Quality::bleeding},
                                       {"noise", &Quality::noise},
                                       {"suppression", &Quality::suppression},
                                       {"moving-spread", &Quality::movingSpread},
                                       {"ambush-damage", &Quality::ambushDamage},
                                       {"learning", &Quality::learning},
                                       {"fatigue", &Quality::fatigue},
                                       {"bonding", &Quality::bonding}}) {
        quality.*factor = element.number(name, qualityFactor, 1);
    }
    readConduct(element, rules, quality);
}

void readTrait(const Element& element, const BattleRules& rules, TraitRule& trait) {
    readQuality(element, rules, trait);
    trait.tone = element.choice<TraitTone>("tone", TraitTone::Mixed);
    trait.group = element.text("group", "");
    trait.born = element.number("born", {0, 1000}, 0);
    for (const Element& earned : element.children("earned")) {
        trait.earned = readRequirement(earned, rules);
    }
    trait.mark = element.flag("mark", false);
    trait.scar = optionalChoice<Scar>(element, "scar");
}

} // namespace

Requirement readRequirement(const Element& element, const BattleRules& rules) {
    const Requirement requirement{.deed = element.choice<Deed>("by"),
                                  .count = element.whole("count", {1, 100'000}, 1),
                                  .chance = element.number("chance", zeroToOne, 1),
                                  .enemy = optionalRef(element, "enemy", rules.units)};
    if (requirement.deed > Deed::WasSaved && requirement.deed != Deed::Fought && requirement.deed != Deed::Killed) {
        element.reject("by", "is not something that a soldier does in a battle");
    }
    return requirement;
}

void readQualities(const Element& root, BattleRules& rules) {
    readCatalog(root, rules.traits,
                [&](const Element& element, TraitRule& trait) { readTrait(element, rules, trait); });
    readCatalog(root, rules.perks, [&](const Element& element, PerkRule& perk) {
        readQuality(element, rules, perk);
        perk.role = optionalChoice<Role>(element, "role");
        perk.promotion = element.whole("promotion", {1, 100});
        perk.suits = element.choice<Skill>("suits", Skill::Aim);
        if (rules.traits.find(perk.id)) {
            element.reject("has the id of a trait");
        }
    });
    if (const auto load = root.child("load")) {
        rules.load = {load->number("easy-kg", {0, 1000}), load->number("slowing-per-kg", zeroToOne),
                      load->number("noise-per-kg", zeroToOne)};
    }
}

} // namespace lw::rules
