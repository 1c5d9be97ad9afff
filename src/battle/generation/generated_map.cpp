#include "battle/generation/generated_map.hpp"

#include "battle/generation/population.hpp"
#include "battle/generation/sites.hpp"

namespace lw::battle {
namespace {

GeneratedMap mapWithoutPeople(const SiteSpec& spec, Random& random) {
    if (spec.map) {
        return makeDrawnMap(spec, random);
    }
    return spec.kind == rules::SiteKind::Base ? makeBase(spec, random) : makeOpenSite(spec, random);
}

} // namespace

GeneratedMap generateSite(const SiteSpec& spec, Random& random) {
    GeneratedMap site = mapWithoutPeople(spec, random);
    populate(site, spec, random);
    std::ranges::sort(site.prefabIds);
    site.prefabIds.erase(std::ranges::unique(site.prefabIds).begin(), site.prefabIds.end());
    site.field.takeChangedCells();
    return site;
}

} // namespace lw::battle
