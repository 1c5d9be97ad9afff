#include "ui/screens/geoscape/news_pictures.hpp"

#include "rules/ruleset.hpp"

namespace lw::ui {
namespace {

PictureChoice illustrationOfWarden(const rules::WardenRule& warden, const campaign::PlayerView& view) {
    return view.met.knows(*warden.unit) ? illustrationOf(*warden.unit) : PictureChoice{"unknown-alien"};
}

PictureChoice illustrationOfContact(const geoscape::Notice& notice, const campaign::PlayerView& view) {
    const campaign::ContactView* contact = notice.contact ? findById(view.contacts, notice.contact->id) : nullptr;
    return contact && view.met.knows(*contact->type) ? illustrationOf(*contact->type) : PictureChoice{"unknown-ufo"};
}

} // namespace

PictureChoice illustrationOf(const geoscape::Notice& notice, const campaign::PlayerView& view) {
    using enum geoscape::NoticeKind;
    if (const campaign::SiteView* site = notice.site ? findById(view.sites, notice.site->id) : nullptr) {
        return site->lair ? illustrationOfWarden(*site->warden, view) : illustrationOf(site->kind, site->engagement);
    }
    if (notice.hindsight && notice.hindsight->operation) {
        return illustrationOf(*notice.hindsight->operation);
    }
    if (notice.transmission) {
        return illustrationOfWarden(*notice.transmission->warden, view);
    }
    switch (notice.kind) {
    case UfoDetected:
    case ContactLost:
    case UfoEscaped:
    case AssaultInbound: return illustrationOfContact(notice, view);
    case UfoDestroyed:
    case WreckRecovered: return {"site-crash"};
    case AircraftLost:
    case PilotLost:
    case PilotRescued: return {"site-downed-pilot"};
    case BaseSpotted: return {"operation-housebreaking"};
    case BaseLost: return {"ending-bases-lost"};
    case BlocLeft: return {"operation-courtship"};
    case ResearchDone: return {"facility-laboratory"};
    case Manufactured: return {"facility-workshop"};
    case PrisonerDied: return {"memorial"};
    case DecoyUnmasked: return {"craft-decoy"};
    case LeadOpened:
    case CountermeasureSeen:
    case OperationFoiled: return {"war-room"};
    case MonthEnded:
    case BlocWavering:
    case BlocReturned:
    case CouncilWarning:
    case InDebt:
    case RequestMade: return {"council"};
    default: return {};
    }
}

} // namespace lw::ui
