#include "ui/screens/geoscape/notice_wording.hpp"

#include "ui/art/emblems.hpp"
#include "ui/globe/symbols.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/war/war_words.hpp"

namespace lw::ui {
namespace {

/// The sentence names the parts of a notice in braces.
struct NoticePhrases {
    Phrase headline;
    Phrase sentence;
    Colour colour = palette::muted;
    Icon icon = icons::info;
};

/// A UFO that was never on the radar has no name.
NoticePhrases phrasesForSite(rules::SiteKind kind, bool ufoHasName) {
    using namespace palette;
    switch (kind) {
    case rules::SiteKind::Crash:
        return {phrase("UFO shot down"),
                // TRANSLATORS: In all news, {where} is a place such as "near Lyon, France".
                ufoHasName ? phrase("{ufo} has crashed {where}. Some of its crew are alive.")
                           : phrase("A UFO has crashed {where}. Some of its crew are alive."),
                good, symbolOf(kind)};
    case rules::SiteKind::Landing:
        return {phrase("UFO landed"),
                ufoHasName ? phrase("{ufo} has landed {where}. It will not stay for long.")
                           : phrase("A UFO has landed {where}. It will not stay for long."),
                warning, symbolOf(kind)};
    case rules::SiteKind::Terror:
        return {phrase("City under attack"), phrase("Aliens are raiding the streets {where}."), danger, symbolOf(kind)};
    case rules::SiteKind::Finale:
        return {phrase("The way is open"), phrase("The Overmind has its seat {where}. Take it, and the war is won."),
                accent, symbolOf(kind)};
    default: return {phrase("Alien stronghold found"), phrase("{site} lies {where}."), danger, symbolOf(kind)};
    }
}

NoticePhrases phrasesForNewSite(const geoscape::Notice& notice, const campaign::PlayerView& view) {
    const campaign::SiteView* site = notice.site ? findById(view.sites, notice.site->id) : nullptr;
    if (site && site->aircraftLost) {
        return {phrase("Pilot down"),
                site->pilot.empty() ? phrase("The pilot has come down alive {where}, and is being hunted.")
                                    : phrase("{held} has come down alive {where}, and is being hunted."),
                palette::warning, symbols::wreck};
    }
    if (site && site->lair) {
        return {phrase("A Warden is cornered"), phrase("The trail ends {where}. {held} cannot flee from its own lair."),
                palette::accent, symbols::outpost};
    }
    return phrasesForSite(kindOfSiteIn(notice, view), notice.contact.has_value());
}

NoticePhrases phrasesForVictory(const geoscape::Notice& notice) {
    return {phrase("Battle won"),
            notice.amount > Money{} ? phrase("The squad has won at {site}. The salvage is worth {amount}.")
                                    : phrase("The squad has won at {site}."),
            palette::good};
}
/// The sentence of a CouncilWarning is not here, since it depends on a count.
NoticePhrases phrasesForRumour(const geoscape::Notice& notice) {
    return {phrase("Rumour"),
            notice.count == 1 ? phrase("People near {city} say that something has dug itself in. A patrol may find it.")
                              : phrase("People near {city} talk of lights that came down."),
            palette::warning, emblems::talk};
}

/// Where a sentence is missing here, the rules give it.
NoticePhrases phrasesForTheWar(const geoscape::Notice& notice) {
    using namespace palette;
    using enum geoscape::NoticeKind;
    switch (notice.kind) {
    case AssaultInbound:
        return {phrase("Base under threat"), phrase("{ufo} is an assault ship, and it is making straight for {base}."),
                danger, symbols::base};
    case RequestMade: return {phrase("The council asks"), {}, warning, emblems::world};
    case RequestLapsed:
        return {phrase("No answer given"), phrase("The council has taken our silence for an answer: {topic}."), warning,
                emblems::world};
    case BlocReturned:
        return {phrase("A bloc returns"), phrase("The seat of {bloc} on the council is filled again."), good,
                emblems::world};
    case LeadOpened:
        return {phrase("A new operation"), phrase("The analysts have found a new cipher {where}."), ember,
                symbols::operation};
    case OperationSucceeded: return {phrase("An operation has succeeded"), {}, danger, symbols::operation};
    case OperationFoiled:
        return {notice.hindsight && notice.hindsight->operation ? phrase("An operation is foiled")
                                                                : phrase("It was a feint"),
                {},
                good,
                symbols::operation};
    case CountermeasureSeen: return {phrase("They have learnt"), {}, warning, symbols::operation};
    case CountermeasureLapsed:
        return {phrase("A countermeasure lapses"), phrase("They have given this up: {topic}."), good,
                symbols::operation};
    case DecoyUnmasked:
        return {phrase("It was a beacon"), phrase("{ufo} was a beacon. The beacon was bait."), warning, symbols::ufo};
    case WardenSpoke: return {phrase("A Warden speaks"), {}, ember, emblems::talk};
    case RuseEnded:
        return {phrase("A ruse ends"), phrase("This has run its course {where}: {topic}."), science, symbols::ruse};
    case PilotRescued:
        return {phrase("Pilot rescued"), phrase("{soldier} is safe, and will fly again."), good, symbols::interceptor};
    default: return {phrase("Pilot lost"), phrase("{soldier} is not coming back."), danger, emblems::candle};
    }
}

/// The sentence of a notice whose words are in the rules. Empty for any other.
Text sentenceFromRules(const geoscape::Notice& notice, const campaign::PlayerView& view) {
    const auto named = [](const Text& name, const Text& words) {
        return tr("{name}: {words}", {{"name", name}, {"words", words}});
    };
    if (notice.hindsight) {
        return notice.hindsight->operation ? named(nameInHindsight(*notice.hindsight), accountOf(*notice.hindsight))
                                           : accountOf(*notice.hindsight);
    }
    if (notice.transmission) {
        return named(shownName(*notice.transmission->warden), quotationOf(*notice.transmission));
    }
    if (const auto* measure = std::get_if<Ref<rules::CountermeasureRule>>(&notice.subject);
        measure && notice.kind == geoscape::NoticeKind::CountermeasureSeen) {
        const rules::CountermeasureRule& rule = **measure;
        return named(shownName(rule), joined({textOf(rule, rule.description), textOf(rule, rule.weakness)}, " "));
    }
    if (const auto* rule = std::get_if<Ref<rules::RequestRule>>(&notice.subject);
        rule && notice.kind == geoscape::NoticeKind::RequestMade) {
        const auto request = std::ranges::find(view.requests, *rule, &geoscape::Request::rule);
        return request == view.requests.end() ? asSentence(shownName(**rule)) : textOfRequest(*request, view);
    }
    return {};
}

/// The pilot who is down at the notice's site, or the Warden whose lair it is.
Text whoIsAt(const geoscape::Notice& notice, const campaign::PlayerView& view) {
    const campaign::SiteView* site = notice.site ? findById(view.sites, notice.site->id) : nullptr;
    if (site == nullptr) {
        return {};
    }
    return site->warden ? shownName(*site->warden) : verbatim(site->pilot);
}

NoticePhrases phrasesFor(const geoscape::Notice& notice, const campaign::PlayerView& view) {
    using namespace palette;
    using enum geoscape::NoticeKind;
    const bool ufoHasName = notice.contact.has_value();
    switch (notice.kind) {
    case UfoDetected: return {phrase("UFO detected"), phrase("{ufo} is on the radar, {where}."), danger, symbols::ufo};
    case ContactLost:
        return {phrase("Contact lost"), phrase("{ufo} was last seen {where}."), warning, symbols::lostContact};
    case SiteOpened: return phrasesForNewSite(notice, view);
    case DogfightStarted: return {phrase("Dogfight"), phrase("{aircraft} is within range of {ufo}."), accent};
    case UfoDestroyed:
        return {phrase("UFO destroyed"),
                ufoHasName ? phrase("{ufo} broke up in the air, and left nothing to recover.")
                           : phrase("A UFO broke up in the air, and left nothing to recover."),
                good, symbols::ufo};
    case UfoSank:
        return {phrase("UFO sunk"),
                ufoHasName ? phrase("{ufo} came down {where}, and sank.")
                           : phrase("A UFO came down {where}, and sank."),
                good, symbols::wreck};
    case UfoEscaped: return {phrase("UFO escaped"), phrase("{ufo} got away from the fight."), warning, symbols::ufo};
    case AircraftLost:
        return {phrase("Aircraft lost"), phrase("{aircraft} has been lost."), danger, symbols::interceptor};
    case BattleDue:
        return {phrase("Battle"),
                notice.aircraft ? phrase("{aircraft} has landed at {site}.")
                                : phrase("Aliens have broken into {base}."),
                warning};
    case BaseLost: return {phrase("Base lost"), phrase("{base} has fallen to the aliens."), danger, symbols::base};
    case BlocLeft: return {phrase("Funding withdrawn"), phrase("{bloc} will pay no more."), danger, icons::warning};
    case MonthEnded:
        return {phrase("Monthly review"), phrase("The blocs have met. Funding less upkeep came to {amount}."), accent,
                emblems::chart};
    case CampaignLost: return {phrase("Defeat"), phrase("The campaign is lost."), danger};
    case FuelLow: return {phrase("Fuel low"), phrase("{aircraft} is low on fuel and turning for home."), warning};
    case AircraftHome: return {phrase("Aircraft home"), phrase("{aircraft} has landed at {base}.")};
    case AircraftReady: return {phrase("Aircraft ready"), phrase("{aircraft} is fuelled, armed and ready."), good};
    case AircraftDiverted: return {phrase("Aircraft diverted"), phrase("{aircraft} is diverting to {base}."), warning};
    case UfoLeft: return {phrase("UFO gone"), phrase("{ufo} has left the atmosphere.")};
    case SiteClosed: return {phrase("Site closed"), phrase("Nothing is left at {site}.")};
    case FacilityBuilt: return {phrase("Facility built"), phrase("{base} has a new facility: {facility}."), good};
    case BattleWon: return phrasesForVictory(notice);
    case WreckRecovered:
        return {phrase("Wreck recovered"),
                phrase("Too few were left at {site} to fight. The salvage is worth {amount}."), good, symbols::wreck};
    case PrisonerFound:
        return {phrase("Prisoner found"), phrase("{soldier} is alive, and is being held at {site}."), warning};
    case PrisonerDied:
        return {phrase("Prisoner lost"), phrase("The locator of {soldier} has stopped. We did not come in time."),
                danger};
    case BattleLost: return {phrase("Battle lost"), phrase("The squad has failed at {site}."), danger};
    case ResearchDone:
        return {phrase("Research complete"), phrase("The scientists have reported: {topic}."), science, emblems::flask};
    case BaseSpotted:
        return {phrase("Base discovered"),
                view.bases.size() == 1 ? phrase("A scout has found {base}. An attack may follow, and if your only base "
                                                "falls the campaign is lost.")
                                       : phrase("A scout has found {base}. An attack may follow."),
                danger, symbols::base};
    case BlocWavering:
        return {phrase("Bloc wavering"),
                phrase("{bloc} will leave at the next review, unless UFOs are downed and battles won there."), danger,
                emblems::world};
    case CouncilWarning: return {phrase("Last warning"), {}, danger, icons::warning};
    case InDebt:
        return {
            phrase("In debt"),
            phrase("The funds stand at {amount}. If the debt lasts, the campaign is lost. Sell, or cut the upkeep."),
            danger, icons::warning};
    case CampaignWon: return {phrase("Victory"), phrase("The campaign is won."), good};
    case Manufactured: return {phrase("Manufacture complete"), phrase("{base} has made {goods}."), good};
    case Delivered: return {phrase("Delivery"), phrase("Arrived at {base}: {goods}.")};
    case DeliveryRerouted: return {phrase("Delivery rerouted"), phrase("Now bound for {base}: {goods}."), warning};
    case DeliveryRefunded: return {phrase("Delivery refunded"), phrase("{amount} came back for {goods}."), warning};
    case Restocked: return {phrase("Restocked"), phrase("{base} spent {amount} on its loadouts.")};
    case LeftToLocals: return {phrase("Left to local forces"), phrase("They paid {amount} for {site}.")};
    case Rumour: return phrasesForRumour(notice);
    case PanicRose: return {phrase("Panic"), phrase("Panic in {bloc} has risen to {panic}."), warning};
    default: return phrasesForTheWar(notice);
    }
}

/// For a sentence that begins with a name which the player typed in lower case. It leaves translated words alone.
Text withOpeningCapital(const Text& sentence) {
    std::string shown = sentence.shown();
    std::string english = sentence.english();
    if (!english.empty() && english.front() >= 'a' && english.front() <= 'z') {
        const auto capital = static_cast<char>(english.front() - 'a' + 'A');
        if (shown.starts_with(english.front())) {
            shown.front() = capital;
        }
        english.front() = capital;
    }
    return {std::move(shown), std::move(english)};
}

Text sentenceOf(const geoscape::Notice& notice, Phrase sentence, const Text& where, const campaign::PlayerView& view) {
    if (Text written = sentenceFromRules(notice, view); !written.empty()) {
        return written;
    }
    if (notice.kind == geoscape::NoticeKind::CouncilWarning) {
        return trn("If one more bloc leaves, the campaign is lost.",
                   "If {count} more blocs leave, the campaign is lost.", notice.count);
    }
    const Text subject = subjectOf(notice);
    const Text goods =
        notice.count == 1 ? subject : tr("{item} ×{count}", {{"item", subject}, {"count", notice.count}});
    return withOpeningCapital(translate(sentence, {{"ufo", contactIn(notice)},
                                                   {"aircraft", aircraftIn(notice)},
                                                   {"base", baseIn(notice)},
                                                   {"site", notice.site ? siteIn(notice) : baseIn(notice)},
                                                   {"bloc", subject},
                                                   {"city", placeName(subject.english())},
                                                   {"soldier", subject},
                                                   {"facility", subject},
                                                   {"topic", subject},
                                                   {"goods", goods},
                                                   {"panic", notice.count},
                                                   {"amount", showMoney(notice.amount)},
                                                   {"held", whoIsAt(notice, view)},
                                                   {"where", where}}));
}

} // namespace

rules::SiteKind kindOfSiteIn(const geoscape::Notice& notice, const campaign::PlayerView& view) {
    const campaign::SiteView* site = notice.site ? findById(view.sites, notice.site->id) : nullptr;
    return site ? site->kind : rules::SiteKind::Landing;
}

NoticeWording wordingOf(const geoscape::Notice& notice, const campaign::PlayerView& view, const Text& where) {
    const NoticePhrases phrases = phrasesFor(notice, view);
    return {translate(phrases.headline), sentenceOf(notice, phrases.sentence, where, view), phrases.colour,
            phrases.icon};
}

} // namespace lw::ui
