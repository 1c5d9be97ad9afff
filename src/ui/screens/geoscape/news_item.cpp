#include "ui/screens/geoscape/news_item.hpp"

#include "campaign/views/urgency.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/geoscape/news_pictures.hpp"
#include "ui/screens/geoscape/notice_wording.hpp"
#include "ui/screens/geoscape/reach.hpp"
#include "ui/screens/geoscape/sortie.hpp"
#include "words/names.hpp"

namespace lw::ui {
namespace {

/// The label of an alert's button when it calls for no sortie, and the page to which it leads.
std::pair<Text, Tab> remedyFor(geoscape::NoticeKind kind) {
    using enum geoscape::NoticeKind;
    switch (kind) {
    case ResearchDone: return {tr("Read report"), Tab::Research};
    case MonthEnded: return {tr("Read report"), Tab::Accounts};
    case InDebt: return {tr("See the forecast"), Tab::Accounts};
    case BaseSpotted: return {tr("See the garrison"), Tab::Soldiers};
    case AircraftLost: return {tr("Replace it"), Tab::Hangars};
    case FacilityBuilt: return {tr("See the base"), Tab::Facilities};
    case Manufactured: return {tr("Open the workshop"), Tab::Manufacture};
    case WreckRecovered:
    case Delivered:
    case DeliveryRerouted:
    case DeliveryRefunded: return {tr("See the stores"), Tab::Supplies};
    case Restocked: return {tr("See the loadouts"), Tab::Loadouts};
    case RequestMade: return {trc("verb", "Answer"), Tab::Overview};
    case LeadOpened:
    case OperationSucceeded:
    case OperationFoiled:
    case CountermeasureSeen:
    case WardenSpoke: return {tr("See the file"), Tab::Overview};
    case BattleWon:
    case BattleLost: return {tr("See the soldiers"), Tab::Soldiers};
    case PrisonerDied: return {tr("See the memorial"), Tab::Memorial};
    case BaseLost: return {tr("See the bases"), Tab::Overview};
    case PanicRose:
    case BlocLeft:
    case BlocReturned:
    case BlocWavering:
    case CouncilWarning: return {tr("See the blocs"), Tab::Funding};
    default: return {Text(), Tab::Overview};
    }
}

std::optional<WarDestination> warRoomFor(const geoscape::Notice& notice) {
    using enum geoscape::NoticeKind;
    if (notice.lead) {
        return WarDestination{WarTab::Operations, notice.lead};
    }
    if (notice.kind == RequestMade) {
        return WarDestination{WarTab::Council};
    }
    return notice.kind == CountermeasureSeen || notice.kind == WardenSpoke
               ? std::optional(WarDestination{WarTab::Enemy})
               : std::nullopt;
}

bool isOutOfRange(const Selection& subject, const campaign::PlayerView& view) {
    const auto place = std::holds_alternative<geoscape::SiteId>(subject) ? placeOf(view, subject) : std::nullopt;
    return place && isBeyondEveryTransport(view, *place);
}

Cue cueOf(geoscape::NoticeKind kind, Colour colour) {
    if (kind == geoscape::NoticeKind::UfoDetected) {
        return Cue::Contact;
    }
    switch (colour.rgb) {
    case palette::danger.rgb: return Cue::BadNews;
    case palette::warning.rgb: return Cue::Warning;
    case palette::good.rgb:
    case palette::science.rgb: return Cue::GoodNews;
    default: return Cue::Note;
    }
}

/// The first thing in the notice that is still there to look at.
Selection selectionIn(const geoscape::Notice& notice, const campaign::PlayerView& view) {
    const auto idOf = [](const auto& named) { return named ? Selection(named->id) : Selection(); };
    for (const Selection& subject :
         {idOf(notice.site), idOf(notice.contact), idOf(notice.aircraft), idOf(notice.base)}) {
        if (placeOf(view, subject)) {
            return subject;
        }
    }
    return notice.kind == geoscape::NoticeKind::Rumour && notice.place ? Selection(*notice.place) : Selection();
}

/// Whether it is about a target to which aircraft could be sent, and none has been.
bool callsForSortie(const NewsItem& item, const campaign::PlayerView& view) {
    const Selection& subject = item.subject;
    const bool isOurs =
        std::holds_alternative<geoscape::CraftId>(subject) || std::holds_alternative<geoscape::BaseId>(subject);
    return !isOurs && !isOutOfRange(subject, view) && placeOf(view, subject) && sentTo(view, subject) == nullptr;
}

} // namespace

NewsAction actionOf(const NewsItem& item, const campaign::Console& console, const campaign::PlayerView& view) {
    if (!callsForSortie(item, view)) {
        return {item.verb};
    }
    if (canFlySortie(console, view, item.subject)) {
        const Button sortie = sortieButton(view, item.subject).value_or(Button{});
        return {.verb = sortie.label, .isSortie = true, .id = sortie.id};
    }
    const bool needsSquad = std::holds_alternative<geoscape::SiteId>(item.subject);
    return {.verb = item.verb,
            .hindrance = needsSquad ? tr("No transport can take a squad there and back now.")
                                    : tr("No aircraft is fit to get there and back now.")};
}

NewsItem reminderOf(const campaign::SiteView& site, const campaign::AircraftView& transport, GameTime now) {
    const Text sentence =
        translate(site.endsAt ? phrase("{aircraft} is ready, and {site} is still there for another {span}.")
                              : phrase("{aircraft} is ready, and {site} is still there."),
                  {{"aircraft", shownName(transport)},
                   {"site", shownName(site)},
                   {"span", showSpan(site.endsAt.value_or(now) - now)}});
    return {.headline = tr("A site is waiting"),
            .sentence = sentence,
            .colour = palette::warning,
            .icon = symbolOf(site.kind),
            .subject = site.id,
            .time = now,
            .cue = Cue::Warning,
            .picture = illustrationOf(site.kind, site.engagement)};
}

NewsItem newsItemOf(const geoscape::Notice& notice, const campaign::PlayerView& view, const earth::Atlas& atlas) {
    const Selection subject = selectionIn(notice, view);
    const auto place = notice.place ? notice.place : placeOf(view, subject);
    const NoticeWording wording =
        wordingOf(notice, view, place ? whereabouts(atlas, *place) : trc("place in a sentence", "far away"));
    const bool isNewSite = notice.kind == geoscape::NoticeKind::SiteOpened;
    const auto [verb, tab] = remedyFor(notice.kind);
    const Destination remedy{.tab = tab,
                             .base = notice.base ? std::optional(notice.base->id) : std::nullopt,
                             .lastReport = notice.kind == geoscape::NoticeKind::MonthEnded};
    return {wording.headline,
            joined({wording.sentence,
                    isNewSite && isOutOfRange(subject, view) ? tr("No transport has the range.") : Text()},
                   " "),
            wording.colour,
            wording.icon,
            subject,
            notice.time,
            verb,
            remedy,
            notice.topic,
            cueOf(notice.kind, wording.colour),
            {notice.kind, isNewSite ? std::optional(kindOfSiteIn(notice, view)) : std::nullopt},
            warRoomFor(notice),
            illustrationOf(notice, view)};
}

} // namespace lw::ui
