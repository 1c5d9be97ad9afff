#include "battle/generation/generated_map.hpp"

#include "battle/generation/objective_sites.hpp"
#include "battle/generation/population.hpp"
#include "battle/generation/sites.hpp"

namespace lw::battle {
namespace {

GeneratedMap mapWithoutPeople(const SiteSpec& spec, Random& random) {
    if (spec.map) {
        return makeDrawnMap(spec, random);
    }
    if (spec.engagement && !spec.engagement->interior.empty()) {
        return makeInterior(spec, random);
    }
    return spec.kind == rules::SiteKind::Base ? makeBase(spec, random) : makeOpenSite(spec, random);
}

} // namespace

GeneratedMap generateSite(const SiteSpec& spec, Random& random) {
    GeneratedMap site = mapWithoutPeople(spec, random);
    if (site.zones.empty()) {
        site.zones.push_back({bearingOf(site.start - site.field.objective), site.start, site.field.rally});
    }
    populate(site, spec, random);
    if (spec.engagement) {
        siteObjectives(site, spec, random);
    }
    std::ranges::sort(site.prefabIds);
    site.prefabIds.erase(std::ranges::unique(site.prefabIds).begin(), site.prefabIds.end());
    site.field.takeChangedCells();
    return site;
}

} // namespace lw::battle
