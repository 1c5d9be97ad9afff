#include "geoscape/human/recruiter.hpp"

#include "geoscape/common/personas.hpp"
#include "geoscape/human/career.hpp"

namespace lw::geoscape {
namespace {

using rules::Skill;

/// The gifts are dealt in turn and not drawn, so that any handful of soldiers differs in every skill.
PerEnum<Skill, double> ceilingsFor(SoldierId id, const rules::SoldieringRules& rules, Random& random) {
    const std::array tiers{rules.gifted, rules.middling, rules.weak};
    const std::size_t step = random.chance(0.5) ? 1 : 2;
    PerEnum<Skill, double> ceilings;
    for (std::size_t i = 0; i < tiers.size(); ++i) {
        ceilings.values.at((id.number + i * step) % tiers.size()) = random.between(tiers.at(i).least, tiers.at(i).most);
    }
    return ceilings;
}

/// Nothing happens if no trait suits.
void addBornTrait(rules::Qualities& qualities, const rules::PeopleRules& rules, Random& random, bool temperament) {
    const bool flawed =
        std::ranges::any_of(qualities.traits, [](auto trait) { return trait->tone == rules::TraitTone::Bad; });
    std::vector<double> weights;
    for (const rules::TraitRule& trait : *rules.traits) {
        const bool suits = (trait.group == rules::temperamentGroup) == temperament && qualities.hasRoomFor(trait) &&
                           (!flawed || trait.tone != rules::TraitTone::Bad);
        weights.push_back(suits ? trait.born : 0);
    }
    if (std::ranges::any_of(weights, [](double weight) { return weight > 0; })) {
        qualities.traits.emplace_back((*rules.traits)[random.weightedIndex(weights)]);
    }
}

void addBornTraits(rules::Qualities& qualities, const rules::PeopleRules& rules, Random& random) {
    for (int i = 0; i <= rules.soldiering.bornTraits; ++i) {
        addBornTrait(qualities, rules, random, i == rules.soldiering.bornTraits);
    }
}

/// One that fits the soldier's gift and age, and is not `taken` if that can be helped.
std::string pastFor(const Soldier& soldier, const rules::PeopleRules& rules, std::span<const std::string_view> taken,
                    Random& random) {
    const auto gift = std::ranges::max(allOf<Skill>(), {}, [&](Skill skill) { return soldier.ceilings[skill]; });
    const std::size_t first = rules.pasts.empty() ? 0 : random.index(rules.pasts.size());
    std::string found;
    for (std::size_t i = 0; i < rules.pasts.size(); ++i) {
        const rules::PastRule& past = rules.pasts[(first + i) % rules.pasts.size()];
        if (past.gift.value_or(gift) == gift && past.fromAge <= soldier.persona.looks.age) {
            found = past.id;
            if (std::ranges::count(taken, past.id) == 0) {
                break;
            }
        }
    }
    return found;
}

} // namespace

Soldier Recruiter::recruit(const rules::GeoRules& rules, rules::Role role, std::vector<std::string_view> taken) {
    std::ranges::sort(taken);
    // Each has a stream of their own, so that renaming a soldier changes no later recruit's skills.
    Random own(random_.seed(), "recruit");
    const rules::NamePool& pool = drawPool(rules, own);
    const std::size_t given = own.index(pool.given.size());
    const std::size_t family = own.index(pool.family.size());
    Soldier soldier{.id = ids_.next(), .role = role};
    const rules::SoldieringRules& soldiering = rules.people.soldiering;
    soldier.ceilings = ceilingsFor(soldier.id, soldiering, own);
    for (const Skill skill : allOf<Skill>()) {
        soldier.skill(skill) = soldier.ceilings[skill] * own.between(soldiering.start.least, soldiering.start.most);
    }
    addBornTraits(soldier.qualities, rules.people, own);
    // A taken name gives way to the next free one.
    for (std::size_t step = 0; step <= std::min(taken.size(), pool.given.size() * pool.family.size()); ++step) {
        const rules::GivenName& first = pool.given[(given + step / pool.family.size()) % pool.given.size()];
        soldier.persona = personaFrom(pool, first.sex, own);
        soldier.name = first.name + " " + pool.family[(family + step) % pool.family.size()][soldier.persona.looks.sex];
        if (!std::ranges::binary_search(taken, soldier.name)) {
            break;
        }
    }
    soldier.persona.past = pastFor(soldier, rules.people, taken, own);
    return soldier;
}

double promiseOf(const Soldier& candidate, rules::Role role) {
    constexpr PerEnum<rules::Role, PerEnum<Skill, double>> needs{
        {{{{0.3, 0.6, 0.1}}, {{0.2, 0.2, 0.6}}, {{0.45, 0.35, 0.2}}, {{0.3, 0.35, 0.35}}}}};
    constexpr PerEnum<rules::TraitTone, double> worths{{0.1, 0, -0.1}};
    double promise = 0;
    for (const Skill skill : allOf<Skill>()) {
        promise += needs[role][skill] * candidate.ceilings[skill];
    }
    for (const Ref<rules::TraitRule> trait : candidate.qualities.traits) {
        promise += worths[trait->tone];
    }
    return promise;
}

void fleshOut(Soldier& soldier, const rules::GeoRules& rules, Random& random) {
    soldier.persona = personaFor(soldier.name, rules, random);
    soldier.ceilings = ceilingsFor(soldier.id, rules.people.soldiering, random);
    for (const Skill skill : allOf<Skill>()) {
        soldier.ceilings[skill] = std::max(soldier.ceilings[skill], soldier.skill(skill));
    }
    soldier.persona.past = pastFor(soldier, rules.people, {}, random);
    addBornTraits(soldier.qualities, rules.people, random);
    takePerksDue(soldier, rules);
}

} // namespace lw::geoscape
