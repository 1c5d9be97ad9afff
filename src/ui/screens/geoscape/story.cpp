#include "ui/screens/geoscape/story.hpp"

#include "ui/art/emblems.hpp"
#include "ui/globe/symbols.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/geoscape/reach.hpp"
#include "ui/screens/geoscape/sortie.hpp"

#include <fmt/format.h>

namespace lw::ui {
namespace {

/// The sentence names the parts of a notice in braces.
struct Wording {
    std::string_view headline;
    std::string_view sentence;
    Colour colour = palette::muted;
    Icon icon = icons::info;
};

Wording siteWording(const campaign::SiteView* site) {
    using namespace palette;
    const rules::SiteKind kind = site ? site->kind : rules::SiteKind::Landing;
    switch (kind) {
    case rules::SiteKind::Crash:
        return {"UFO shot down", "{ufo} has crashed {where}. Some of its crew are alive.", good, symbolOf(kind)};
    case rules::SiteKind::Landing:
        return {"UFO landed", "{ufo} has landed {where}. It will not stay for long.", warning, symbolOf(kind)};
    case rules::SiteKind::Terror:
        return {"City under attack", "Aliens are raiding the streets {where}.", danger, symbolOf(kind)};
    case rules::SiteKind::Finale:
        return {"The way is open", "The Overmind has its seat {where}. Take it, and the war is won.", accent,
                symbolOf(kind)};
    default: return {"Alien stronghold found", "{site} lies {where}.", danger, symbolOf(kind)};
    }
}

Wording wordingOf(const geoscape::Notice& notice, const campaign::PlayerView& view) {
    using namespace palette;
    using enum geoscape::NoticeKind;
    switch (notice.kind) {
    case UfoDetected: return {"UFO detected", "{ufo} is on the radar, {where}.", danger, symbols::ufo};
    case ContactLost: return {"Contact lost", "{ufo} was last seen {where}.", warning, symbols::lostContact};
    case SiteOpened: return siteWording(notice.site ? findById(view.sites, notice.site->id) : nullptr);
    case DogfightStarted: return {"Dogfight", "{aircraft} is within range of {ufo}.", accent};
    case UfoDestroyed:
        return {"UFO destroyed", "{ufo} broke up in the air, and left nothing to recover.", good, symbols::ufo};
    case UfoSank: return {"UFO sunk", "{ufo} came down {where}, and sank.", good, symbols::wreck};
    case UfoEscaped: return {"UFO escaped", "{ufo} got away from the fight.", warning, symbols::ufo};
    case AircraftLost: return {"Aircraft lost", "{aircraft} has been lost.", danger, symbols::interceptor};
    case BattleDue:
        return {"Battle", notice.aircraft ? "{aircraft} has landed at {site}." : "Aliens have broken into {base}.",
                warning};
    case BaseLost: return {"Base lost", "{base} has fallen to the aliens.", danger, symbols::base};
    case BlocLeft: return {"Funding withdrawn", "{subject} will pay no more.", danger, icons::warning};
    case MonthEnded:
        return {"Monthly review", "The blocs have met. Funding less upkeep came to {amount}.", accent, emblems::chart};
    case CampaignLost: return {"Defeat", "The campaign is lost.", danger};
    case FuelLow: return {"Fuel low", "{aircraft} is low on fuel and turning for home.", warning};
    case AircraftHome: return {"Aircraft home", "{aircraft} has landed at {base}."};
    case AircraftReady: return {"Aircraft ready", "{aircraft} is fuelled, armed and ready.", good};
    case AircraftDiverted: return {"Aircraft diverted", "{aircraft} is diverting to {base}.", warning};
    case UfoLeft: return {"UFO gone", "{ufo} has left the atmosphere."};
    case SiteClosed: return {"Site closed", "Nothing is left at {site}."};
    case FacilityBuilt: return {"Facility built", "{base} has a new facility: {subject}.", good};
    case BattleWon: return {"Battle won", "The squad has won at {site}. The salvage is worth {amount}.", good};
    case BattleLost: return {"Battle lost", "The squad has failed at {site}.", danger};
    case ResearchDone:
        return {"Research complete", "The scientists have reported: {subject}.", science, emblems::flask};
    case BaseSpotted:
        return {
            "Base discovered",
            view.bases.size() == 1
                ? "A scout has found {base}. An attack may follow, and if your only base falls the campaign is lost."
                : "A scout has found {base}. An attack may follow.",
            danger, symbols::base};
    case BlocWavering:
        return {"Bloc wavering",
                "{subject} will leave at the next review, unless UFOs are downed and battles won there.", danger,
                emblems::world};
    case CouncilWarning:
        return {"Last warning",
                notice.count == 1 ? "If one more bloc leaves, the campaign is lost."
                                  : "If {count} more blocs leave, the campaign is lost.",
                danger, icons::warning};
    case InDebt:
        return {"In debt",
                "The funds stand at {amount}. If the debt lasts, the campaign is lost. Sell, or cut the upkeep.",
                danger, icons::warning};
    case CampaignWon: return {"Victory", "The campaign is won.", good};
    case Manufactured: return {"Manufacture complete", "{base} has made {goods}.", good};
    case Delivered: return {"Delivery", "Arrived at {base}: {goods}."};
    case DeliveryRerouted: return {"Delivery rerouted", "Now bound for {base}: {goods}.", warning};
    case DeliveryRefunded: return {"Delivery refunded", "{amount} came back for {goods}.", warning};
    case Restocked: return {"Restocked", "{base} spent {amount} on its loadouts."};
    case LeftToLocals: return {"Left to local forces", "They paid {amount} for {site}."};
    case Rumour:
        return {"Rumour",
                notice.count == 1 ? "People near {subject} say that something has dug itself in. A patrol may find it."
                                  : "People near {subject} talk of lights that came down.",
                warning, emblems::talk};
    case PanicRose: break;
    }
    return {"Panic", "Panic in {subject} has risen to {count}.", warning};
}

/// The button on an alert that no sortie answers, and the page to which it leads.
std::pair<const char*, Tab> remedyFor(geoscape::NoticeKind kind) {
    using enum geoscape::NoticeKind;
    switch (kind) {
    case ResearchDone: return {"Read report", Tab::Research};
    case MonthEnded: return {"Read report", Tab::Accounts};
    case InDebt: return {"See the forecast", Tab::Accounts};
    case BaseSpotted: return {"See the garrison", Tab::Soldiers};
    case AircraftLost: return {"Replace it", Tab::Hangars};
    case FacilityBuilt: return {"See the base", Tab::Facilities};
    case Manufactured: return {"Open the workshop", Tab::Manufacture};
    case Delivered:
    case DeliveryRerouted:
    case DeliveryRefunded: return {"See the stores", Tab::Supplies};
    case Restocked: return {"See the loadouts", Tab::Loadouts};
    case BattleWon:
    case BattleLost: return {"See the soldiers", Tab::Soldiers};
    case BaseLost: return {"See the bases", Tab::Overview};
    case PanicRose:
    case BlocLeft:
    case BlocWavering:
    case CouncilWarning: return {"See the blocs", Tab::Funding};
    default: return {"", Tab::Overview};
    }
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
Selection subjectOf(const geoscape::Notice& notice, const campaign::PlayerView& view) {
    const auto idOf = [](const auto& named) { return named ? Selection(named->id) : Selection(); };
    for (const Selection& subject :
         {idOf(notice.site), idOf(notice.contact), idOf(notice.aircraft), idOf(notice.base)}) {
        if (placeOf(view, subject)) {
            return subject;
        }
    }
    return notice.kind == geoscape::NoticeKind::Rumour && notice.place ? Selection(*notice.place) : Selection();
}

/// Whether its next action is to send aircraft, which nobody has yet done.
bool callsForSortie(const Story& story, const campaign::PlayerView& view) {
    const Selection& subject = story.subject;
    const bool isOurs =
        std::holds_alternative<geoscape::CraftId>(subject) || std::holds_alternative<geoscape::BaseId>(subject);
    return !isOurs && !isOutOfRange(subject, view) && placeOf(view, subject) && sentTo(view, subject) == nullptr;
}

} // namespace

Offer offerOf(const Story& story, const campaign::Console& console, const campaign::PlayerView& view) {
    if (!callsForSortie(story, view)) {
        return {story.verb};
    }
    if (canFlySortie(console, view, story.subject)) {
        return {.verb = sortieVerb(view, story.subject), .isSortie = true};
    }
    const bool needsSquad = std::holds_alternative<geoscape::SiteId>(story.subject);
    return {.verb = story.verb,
            .hindrance = needsSquad ? "No transport can take a squad there and back now."
                                    : "No aircraft is fit to get there and back now."};
}

Story reminderOf(const campaign::SiteView& site, const campaign::AircraftView& transport, GameTime now) {
    const std::string left = site.endsAt ? " for another " + formatSpan(*site.endsAt - now) : "";
    return {.headline = "A site is waiting",
            .sentence = fmt::format("{} is ready, and {} is still there{}.", transport.name, site.name, left),
            .colour = palette::warning,
            .icon = symbolOf(site.kind),
            .subject = site.id,
            .time = now,
            .cue = Cue::Warning};
}

Story storyOf(const geoscape::Notice& notice, const campaign::PlayerView& view, const earth::Atlas& atlas) {
    const Wording wording = wordingOf(notice, view);
    const Selection subject = subjectOf(notice, view);
    const auto place = notice.place ? notice.place : placeOf(view, subject);
    const auto nameIn = [](const auto& named, const std::string& otherwise) { return named ? named->name : otherwise; };
    const std::string sentence = fmt::format(
        fmt::runtime(wording.sentence), fmt::arg("ufo", nameIn(notice.contact, "a UFO")),
        fmt::arg("aircraft", nameIn(notice.aircraft, "an aircraft")), fmt::arg("base", nameIn(notice.base, "a base")),
        fmt::arg("site", nameIn(notice.site, nameIn(notice.base, "the site"))), fmt::arg("subject", notice.subject),
        fmt::arg("count", notice.count),
        fmt::arg("goods", notice.count == 1 ? notice.subject : fmt::format("{} ×{}", notice.subject, notice.count)),
        fmt::arg("amount", formatMoney(notice.amount)),
        fmt::arg("where", place ? whereabouts(atlas, *place) : "far away"));
    const bool isNewSite = notice.kind == geoscape::NoticeKind::SiteOpened;
    const auto [verb, tab] = remedyFor(notice.kind);
    const Destination remedy{.tab = tab,
                             .base = notice.base ? std::optional(notice.base->id) : std::nullopt,
                             .lastReport = notice.kind == geoscape::NoticeKind::MonthEnded};
    return {std::string(wording.headline),
            capitalised(sentence) + (isNewSite && isOutOfRange(subject, view) ? " No transport has the range." : ""),
            wording.colour,
            wording.icon,
            subject,
            notice.time,
            verb,
            remedy,
            notice.topic,
            cueOf(notice.kind, wording.colour)};
}

} // namespace lw::ui
