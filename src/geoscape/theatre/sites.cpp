#include "geoscape/theatre/removal.hpp"
#include "geoscape/theatre/stages.hpp"

namespace lw::geoscape {
namespace {

bool hasRunItsCourse(const Theatre& theatre, const Site& site) {
    if (site.landedUfo) {
        const Craft* ufo = theatre.find(*site.landedUfo);
        return !ufo || !ufo->isIn(StateKind::Landed);
    }
    return site.outpost ? theatre.overmind.assets().outpost(*site.outpost) == nullptr
                        : site.endsAt && *site.endsAt <= theatre.now();
}

/// A raid on a city or a base is news by itself. Any other landing is known only if the UFO is being tracked.
void openIfKnown(Theatre& theatre, const Flight& ufo, rules::SiteKind kind) {
    const Contact* contact = theatre.contacts.tracking(ufo.id);
    const bool hasSite = std::ranges::find(theatre.sites, ufo.id, &Site::landedUfo) != theatre.sites.end();
    if (hasSite || (kind == rules::SiteKind::Landing && !contact)) {
        return;
    }
    const bool atBase = std::ranges::find(theatre.bases, ufo.position, &HumanBase::position) != theatre.bases.end();
    openSite(theatre,
             {.kind = kind == rules::SiteKind::Base && !atBase ? rules::SiteKind::Landing : kind,
              .position = ufo.position,
              .ufoType = ufo.type,
              .crew = ufo.type->seats,
              .damage = (1 - ufo.hullLeft()) / 3,
              .landedUfo = ufo.id},
             contact ? std::optional(contact->named()) : std::nullopt);
}

} // namespace

void updateSites(Theatre& theatre) {
    for (std::size_t i = theatre.sites.size(); i-- > 0;) {
        if (const Site& site = theatre.sites[i]; hasRunItsCourse(theatre, site)) {
            theatre.news.post({.kind = NoticeKind::SiteClosed, .place = site.position, .site = site.named()});
            removeSite(theatre, site.id);
        }
    }
    for (const auto& task : theatre.overmind.tasks()) {
        for (const Craft& ufo : task->ufos()) {
            if (ufo.isIn(StateKind::Landed)) {
                openIfKnown(theatre, ufo.flight(), task->landingSite());
            }
        }
    }
}

} // namespace lw::geoscape
