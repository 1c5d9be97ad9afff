#include "ui/screens/geoscape/urgency.hpp"

#include "ui/screens/geoscape/reach.hpp"

namespace lw::ui {

Urgency urgencyOf(const geoscape::Notice& notice, const campaign::PlayerView& view, const Urgencies& wanted,
                  bool wasAnnounced) {
    using enum geoscape::NoticeKind;
    const Urgency urgency = wanted[notice.kind];
    const auto unlessDelegated = [&](geoscape::Department department) {
        return view.delegated[department] ? Urgency::Log : urgency;
    };
    switch (notice.kind) {
    case BattleDue:
    case CampaignWon:
    case CampaignLost: return Urgency::Log;
    case DogfightStarted:
        return urgency == Urgency::Pause ? Urgency::Log : unlessDelegated(geoscape::Department::Interception);
    case UfoDetected: {
        const Urgency again = sentTo(view, notice.contact->id) ? Urgency::Log : Urgency::Notify;
        return std::max(unlessDelegated(geoscape::Department::Interception), wasAnnounced ? again : Urgency::Pause);
    }
    case ContactLost:
    case UfoDestroyed:
    case UfoSank:
    case UfoEscaped: return unlessDelegated(geoscape::Department::Interception);
    case ResearchDone: return unlessDelegated(geoscape::Department::Research);
    case SiteOpened: {
        const campaign::SiteView* site = notice.site ? findById(view.sites, notice.site->id) : nullptr;
        const bool unreachable =
            site != nullptr && site->kind == rules::SiteKind::Landing && isBeyondEveryTransport(view, site->position);
        return unreachable ? std::max(urgency, Urgency::Notify) : urgency;
    }
    default: return urgency;
    }
}

} // namespace lw::ui
