#include "geoscape/theatre/sites.hpp"

#include "core/find.hpp"

namespace lw::geoscape {
namespace {

bool hasRunItsCourse(const Site& site, const Overmind& overmind, GameTime now) {
    if (site.landedUfo) {
        const Craft* ufo = overmind.find(*site.landedUfo);
        return !ufo || !ufo->isIn(StateKind::Landed);
    }
    return site.outpost ? overmind.assets().outpost(*site.outpost) == nullptr : site.endsAt && *site.endsAt <= now;
}

} // namespace

const Site* Sites::find(SiteId id) const {
    return findOrNull(sites_, id, &Site::id);
}

Site* Sites::find(SiteId id) {
    return findOrNull(sites_, id, &Site::id);
}

/// However long the rules let a wreck lie, the oldest is lost when there are this many.
void Sites::makeRoomForAWreck(GameTime now) {
    constexpr std::ptrdiff_t mostWrecks = 50;
    const auto isLying = [&](const Site& site) { return site.endsAt > now; };
    if (std::ranges::count_if(sites_, isLying) >= mostWrecks) {
        std::ranges::find_if(sites_, isLying)->endsAt = now;
    }
}

void Sites::open(Site site, const GeoContext& context, std::optional<ContactLabel> contact) {
    if (site.endsAt) {
        makeRoomForAWreck(context.now());
    }
    site.id = ids_.next();
    sites_.push_back(site);
    if (site.kind != rules::SiteKind::Base) {
        context.post(
            {.kind = NoticeKind::SiteOpened, .place = site.position, .contact = contact, .site = site.label()});
    }
}

void Sites::remove(SiteId id, Bases& bases, const Airspace& sky) {
    std::erase_if(sites_, [&](const Site& site) { return site.id == id; });
    for (HumanBase& base : bases) {
        for (Craft& craft : base.aircraft()) {
            if (craft.flight().orders.site == id) {
                craft.receive(&ICraftEvents::onSiteGone, sky);
                craft.flight().orders.site.reset();
            }
        }
    }
}

/// A raid on a city or a base is news by itself. Any other landing is known only if the UFO is being tracked.
void Sites::openIfKnown(const Flight& ufo, const InvasionTask& task, const Humans& humans, const GeoContext& context) {
    const rules::SiteKind kind = task.landingSite();
    const Contact* contact = humans.contacts.tracking(ufo.id);
    if (findOrNull(sites_, ufo.id, &Site::landedUfo) || (kind == rules::SiteKind::Landing && !contact)) {
        return;
    }
    const bool atBase = findOrNull(humans.bases, ufo.position, &HumanBase::position) != nullptr;
    open({.kind = kind == rules::SiteKind::Base && !atBase ? rules::SiteKind::Landing : kind,
          .position = ufo.position,
          .ufoType = ufo.type,
          .crew = ufo.type->seats,
          .damage = (1 - ufo.hullLeft()) / 3,
          .landedUfo = ufo.id,
          .task = task.kind(),
          .cipher = task.cipher(),
          .warden = task.passengerOf(ufo.id)},
         context, contact ? std::optional(contact->label()) : std::nullopt);
}

void Sites::update(Humans& humans, const Overmind& overmind, const GeoContext& context) {
    for (std::size_t i = sites_.size(); i-- > 0;) {
        if (const Site& site = sites_[i]; hasRunItsCourse(site, overmind, context.now())) {
            context.post({.kind = NoticeKind::SiteClosed, .place = site.position, .site = site.label()});
            humans.aircrew.onSiteEnded(site.id, false, context);
            remove(site.id, humans.bases, context.sky);
        }
    }
    for (const auto& task : overmind.tasks()) {
        for (const Craft& ufo : task->ufos()) {
            if (ufo.isIn(StateKind::Landed)) {
                openIfKnown(ufo.flight(), *task.task, humans, context);
            }
        }
    }
}

} // namespace lw::geoscape
