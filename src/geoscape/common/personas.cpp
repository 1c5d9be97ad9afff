#include "geoscape/common/personas.hpp"

#include "core/find.hpp"

namespace lw::geoscape {
namespace {

/// Nothing unless the pool has the family name in a form for one sex.
std::optional<rules::Sex> sexShownBy(std::string_view family, const rules::NamePool& pool) {
    for (const PerEnum<rules::Sex, std::string>& forms : pool.family) {
        if (std::ranges::count(forms.values, family) == 1) {
            return forms[rules::Sex::Woman] == family ? rules::Sex::Woman : rules::Sex::Man;
        }
    }
    return std::nullopt;
}

} // namespace

const rules::NamePool& drawPool(const rules::GeoRules& rules, Random& random) {
    std::vector<double> weights;
    std::ranges::transform(rules.namePools, std::back_inserter(weights), &rules::NamePool::weight);
    return rules.namePools[random.weightedIndex(weights)];
}

Persona personaFrom(const rules::NamePool& pool, std::optional<rules::Sex> known, Random& random) {
    const rules::Sex either = random.chance(0.5) ? rules::Sex::Woman : rules::Sex::Man;
    const rules::Ancestry ancestry = random.pick(pool.ancestries);
    return {.looks = drawLooks(random, known.value_or(either), ancestry, pool.scarfShare), .homeland = pool.id};
}

Persona personaFor(std::string_view name, const rules::GeoRules& rules, Random& random) {
    const std::string_view given = name.substr(0, name.find(' '));
    const std::string_view family = name.substr(name.rfind(' ') + 1);
    const rules::NamePool* likeliest = &drawPool(rules, random);
    std::optional<rules::Sex> sex;
    int bestFit = 0;
    for (const rules::NamePool& pool : rules.namePools) {
        const rules::GivenName* first = findOrNull(pool.given, given, &rules::GivenName::name);
        const bool kin = std::ranges::any_of(
            pool.family, [&](const auto& forms) { return std::ranges::count(forms.values, family) > 0; });
        sex = first && !sex ? first->sex : sex;
        sex = sex ? sex : sexShownBy(family, pool);
        if (const int fit = (kin ? 2 : 0) + (first ? 1 : 0); fit > bestFit) {
            bestFit = fit;
            likeliest = &pool;
        }
    }
    return personaFrom(*likeliest, sex, random);
}

} // namespace lw::geoscape
