#include "campaign/views/urgency.hpp"

namespace lw::campaign {
namespace {

bool isLeftToOrders(geoscape::ContactId id, const PlayerView& view) {
    const ContactView* contact = findById(view.contacts, id);
    return view.delegated[geoscape::Department::Interception] || (contact != nullptr && contact->leftToOrders);
}

/// Whether it is a fighter, which is better avoided than chased, or flies with another that has been reported, or has
/// raised an alarm of its own.
bool isMinorNews(const ContactView& contact, const PlayerView& view) {
    constexpr Km together{500};
    return contact.boundFor || contact.fighter || std::ranges::any_of(view.contacts, [&](const ContactView& other) {
               return other.id < contact.id && !other.fighter &&
                      ((contact.lead && other.lead == contact.lead) ||
                       (other.tracked && earth::isWithin(other.position, contact.position, together)));
           });
}

Urgency urgencyOfDetection(geoscape::ContactId id, const PlayerView& view, Urgency wanted, bool wasAnnounced) {
    const ContactView* contact = findById(view.contacts, id);
    if (isLeftToOrders(id, view) || (wasAnnounced && std::ranges::count(view.aircraft, id, &AircraftView::prey) > 0)) {
        return Urgency::Log;
    }
    return wasAnnounced || (contact != nullptr && isMinorNews(*contact, view)) ? std::max(wanted, Urgency::Notify)
                                                                               : wanted;
}

Urgency urgencyOfSite(const SiteView* site, const PlayerView& view, Urgency wanted) {
    if (site == nullptr) {
        return wanted;
    }
    const auto landedWithIt = [&](const SiteView& other) {
        return other.id < site->id && other.kind == rules::SiteKind::Landing && other.ofOperation &&
               earth::isWithin(other.position, site->position, Km{1000});
    };
    const bool canWait = site->leftToOrders ||
                         (site->kind == rules::SiteKind::Landing && (isBeyondEveryTransport(view, site->position) ||
                                                                     std::ranges::any_of(view.sites, landedWithIt)));
    return canWait ? std::max(wanted, Urgency::Notify) : wanted;
}

} // namespace

Urgency urgencyOf(const geoscape::Notice& notice, const PlayerView& view, const Urgencies& wanted, bool wasAnnounced) {
    using enum geoscape::NoticeKind;
    const Urgency urgency = wanted[notice.kind];
    const auto unlessDelegated = [&](geoscape::Department department) {
        return view.delegated[department] ? Urgency::Log : urgency;
    };
    switch (notice.kind) {
    case BattleDue:
    case CampaignWon:
    case CampaignLost: return Urgency::Log;
    case AssaultInbound: return Urgency::Pause;
    case DogfightStarted:
        return urgency == Urgency::Pause ? Urgency::Log : unlessDelegated(geoscape::Department::Interception);
    case UfoDetected: return urgencyOfDetection(notice.contact->id, view, urgency, wasAnnounced);
    case ContactLost:
    case UfoEscaped:
        return notice.contact && isLeftToOrders(notice.contact->id, view)
                   ? Urgency::Log
                   : unlessDelegated(geoscape::Department::Interception);
    case UfoDestroyed:
    case UfoSank: return unlessDelegated(geoscape::Department::Interception);
    case ResearchDone: return unlessDelegated(geoscape::Department::Research);
    case SiteOpened: return urgencyOfSite(notice.site ? findById(view.sites, notice.site->id) : nullptr, view, urgency);
    default: return urgency;
    }
}

bool isWatched(geoscape::ContactId contact, const PlayerView& view, const Urgencies& wanted) {
    return wanted[geoscape::NoticeKind::DogfightStarted] == Urgency::Pause && !isLeftToOrders(contact, view);
}

bool isBeyondEveryTransport(const PlayerView& view, earth::Position place) {
    return std::ranges::none_of(view.aircraft, [&](const AircraftView& aircraft) {
        const BaseView* base = findById(view.bases, aircraft.base);
        return aircraft.type->seats > 0 && base && distance(base->position, place) * 2 <= aircraft.type->range;
    });
}

} // namespace lw::campaign
