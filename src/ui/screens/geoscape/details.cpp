#include "ui/screens/geoscape/details.hpp"

#include "ui/art/emblems.hpp"
#include "ui/globe/symbols.hpp"
#include "ui/kit/widgets/forms.hpp"
#include "ui/screens/common/aircraft_gauges.hpp"
#include "ui/screens/common/fitting.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/war/war_words.hpp"
#include "words/names.hpp"
#include "words/refusals.hpp"

namespace lw::ui {
namespace {

struct DetailsCard {
    Icon icon;
    Colour colour;
    Text title;
    Text kind;
    std::vector<Statistic> facts;
    const campaign::AircraftView* aircraft = nullptr;
    std::vector<std::pair<Button, DetailsAnswer>> actions;
};

Text terrainName(earth::Biome biome) {
    static constexpr PerEnum<earth::Biome, Phrase> terrains{
        {phraseIn("terrain", "Ocean"), phraseIn("terrain", "Ice"), phraseIn("terrain", "Tundra"),
         phraseIn("terrain", "Taiga"), phraseIn("terrain", "Forest"), phraseIn("terrain", "Farmland"),
         phraseIn("terrain", "Steppe"), phraseIn("terrain", "Desert"), phraseIn("terrain", "Savanna"),
         phraseIn("terrain", "Jungle")}};
    return translate(terrains[biome]);
}

/// "48.9° N, 2.4° E".
Text coordinatesOf(earth::Position place) {
    const auto [latitude, longitude] = place.latLon();
    const auto angle = [](Degrees degrees, Phrase positive, Phrase negative) {
        return translate(degrees.value < 0 ? negative : positive,
                         {{"degrees", showDecimal(std::abs(degrees.value), 1)}});
    };
    return joined({angle(latitude, phrase("{degrees}° N"), phrase("{degrees}° S")),
                   angle(longitude, phrase("{degrees}° E"), phrase("{degrees}° W"))},
                  ", ");
}

Text timeAgo(Duration span) {
    return tr("{span} ago", {{"span", showSpan(span)}});
}

void addGround(DetailsCard& card, const Session& session, earth::Position place) {
    card.facts.push_back(
        {tr("Terrain"), terrainName(session.atlas().biomeAt(place)), tr("It decides the ground of a battle here.")});
    card.facts.push_back(
        {trc("daylight", "Light"),
         campaign::isNightAt(place, session.view().now) ? trc("daylight", "Night") : trc("daylight", "Day"),
         tr("Night shortens a soldier's sight.")});
}

DetailsCard cardFor(const Session& /*session*/, std::monostate /*nothing*/) {
    return {};
}

DetailsCard cardFor(const Session& session, earth::Position place) {
    const earth::Country* country = session.atlas().countryAt(place);
    DetailsCard card{icons::target, palette::text, country ? placeName(country->name) : tr("Open water"),
                     coordinatesOf(place)};
    addGround(card, session, place);
    if (const auto bloc = country ? session.rules().geo.blocOf(country->code) : Ref<rules::BlocRule>()) {
        card.facts.push_back({tr("Funding bloc"), shownName(*bloc), tr("What happens here moves its panic.")});
    }
    for (const campaign::RumourView& rumour : session.view().rumours) {
        if (rumour.place == place) {
            card.icon = emblems::talk;
            card.facts.push_back({tr("Rumour"), rumour.outpost ? tr("Something has dug in") : tr("Lights came down"),
                                  tr("A patrol finds whatever is still there.")});
            card.facts.push_back({tr("Heard"), timeAgo(session.view().now - rumour.time), tr("A rumour goes stale.")});
            card.facts.push_back({tr("True to within"), formatKm(session.rules().geo.council.rumourError),
                                  tr("The place is only roughly known.")});
        }
    }
    return card;
}

DetailsCard cardFor(const Session& session, const campaign::ContactView* contact) {
    DetailsCard card{symbolOf(*contact, session.view()), contact->tracked ? palette::danger : palette::muted,
                     shownName(*contact), nameOfUfoType(*contact->type, session.view())};
    if (!contact->tracked) {
        card.facts.push_back(
            {tr("Last seen"), timeAgo(session.view().now - contact->seenAt), tr("It may be far away by now.")});
    }
    const Text speed = contact->speed > Kmh{} ? formatSpeed(contact->speed) : tr("Not yet known");
    card.facts.push_back(
        {tr("Speed"), contact->landed ? tr("On the ground") : speed, tr("A UFO that is attacked can fly faster.")});
    if (!contact->landed) {
        card.facts.push_back({trc("course", "Heading"), compassPoint(contact->heading), tr("Its present course.")});
    }
    if (contact->escorts > 0) {
        card.facts.push_back({tr("Fighters near it"), showDigits(contact->escorts),
                              tr("They attack whoever comes close. The odds allow for them."), palette::danger});
    }
    if (const campaign::BaseView* base =
            contact->boundFor ? findById(session.view().bases, *contact->boundFor) : nullptr) {
        card.facts.push_back(
            {tr("Bound for"), verbatim(base->name), tr("It is coming to attack that base."), palette::danger});
    }
    const campaign::Outlook outlook = contact->lead ? session.console().outlook() : campaign::Outlook();
    if (const campaign::LeadView* lead = contact->lead ? findById(outlook.open, *contact->lead) : nullptr) {
        const rules::OperationRule& rule = *lead->assessment.likeliest;
        card.facts.push_back(
            {tr("Part of"), guessOf(lead->assessment), textOf(rule, rule.description), palette::ember});
    }
    const auto& sites = session.view().sites;
    if (const auto site = std::ranges::find(sites, contact->id, &campaign::SiteView::contact); site != sites.end()) {
        card.facts.push_back(
            {tr("Stands at"), shownName(*site), tr("The globe marks it by this name. A squad can attack it there.")});
    }
    return card;
}

DetailsCard cardFor(const Session& session, const campaign::SiteView* site) {
    DetailsCard card{symbolOf(site->kind), palette::warning, shownName(*site),
                     site->ufo ? nameOfUfoType(*site->ufo, session.view()) : tr("Alien ground forces")};
    if (site->engagement) {
        card.facts.push_back({trc("what a battle would be about", "Task"), shownName(*site->engagement),
                              textOf(*site->engagement, site->engagement->briefing)});
    } else if (site->needsNoBattle) {
        card.facts.push_back({trc("what a battle would be about", "Task"), tr("Collect it"),
                              tr("Too few of its crew are left to fight.")});
    }
    if (site->warden) {
        card.facts.push_back(
            {tr("Warden"), shownName(*site->warden), textOf(*site->warden, site->warden->description), palette::ember});
    }
    if (!site->pilot.empty()) {
        card.facts.push_back({tr("Pilot"), verbatim(site->pilot),
                              tr("A pilot who is rescued flies again, with all their skill."), palette::warning});
    }
    if (!site->prisoner.empty()) {
        card.facts.push_back({tr("Prisoner"), verbatim(site->prisoner), tr("One of our soldiers, who was taken alive."),
                              palette::warning});
    }
    addGround(card, session, site->position);
    if (site->endsAt) {
        card.facts.push_back(
            {tr("Gone in"), showSpan(*site->endsAt - session.view().now), tr("A squad must land before then.")});
    } else if (site->kind == rules::SiteKind::Landing || site->kind == rules::SiteKind::Terror) {
        card.facts.push_back(
            {tr("Gone in"), tr("Unknown"), tr("They leave when their work is done, which is a matter of hours.")});
    }
    return card;
}

DetailsCard cardFor(const Session& session, const campaign::AircraftView* aircraft) {
    DetailsCard card{symbolOf(*aircraft->type), colourOf(*aircraft), shownName(*aircraft), shownName(*aircraft->type)};
    card.aircraft = aircraft;
    card.facts.push_back({tr("Status"), activityOf(session.view(), *aircraft), tr("What it is doing now.")});
    card.facts.push_back({tr("Pilot"), describePilot(aircraft->pilot),
                          tr("Skill {share}. Each fight adds to it, and a pilot who has it hits more and is hit less.",
                             {{"share", formatShare(aircraft->pilot.skill)}})});
    card.facts.push_back({tr("Top speed"), formatSpeed(aircraft->type->speed), tr("Aircraft always fly flat out.")});
    if (aircraft->type->seats > 0) {
        card.facts.push_back({tr("Squad"), trn("{count} soldier", "{count} soldiers", aircraft->squad),
                              tr("Those aboard, or who would board.")});
    }
    if (!isAtHome(*aircraft)) {
        const Text refusal = refusalOf(session.console().check(campaign::Recall{aircraft->id}));
        card.actions.emplace_back(Button{.label = trc("verb", "Recall"), .refusal = refusal}, DetailsAnswer::Recall);
    }
    return card;
}

DetailsCard cardFor(const Session& /*session*/, const campaign::BaseView* base) {
    DetailsCard card{symbols::base, palette::accent, verbatim(base->name), tr("Base")};
    const Text noRadar =
        base->radarOffUntil ? tr("Off until {day}", {{"day", showDay(*base->radarOffUntil)}}) : trc("radar", "None");
    card.facts.push_back({tr("Radar"), base->radarRange > Km{} ? formatKm(base->radarRange) : noRadar,
                          tr("The reach of its best working radar.")});
    card.facts.push_back({tr("Soldiers"), showDigits(base->soldiers), tr("They defend it if the aliens land.")});
    card.facts.push_back({tr("To the aliens"), dangerInWords(base->danger),
                          tr("How near the analysts think that they are to finding it."),
                          colourOfDanger(base->danger)});
    card.actions.emplace_back(Button{.label = tr("Open base")}, DetailsAnswer::OpenBase);
    return card;
}

void addSortie(DetailsCard& card, const campaign::PlayerView& view, const Selection& selection) {
    const campaign::AircraftView* sent = sentTo(view, selection);
    if (sent) {
        card.facts.push_back(
            {trc("the aircraft that was sent", "On its way"), shownName(*sent), tr("It has been sent here already.")});
    }
    if (std::optional<Button> sortie = sortieButton(view, selection)) {
        if (card.actions.empty() && !sent) {
            sortie->emphasis = Emphasis::Primary;
            sortie->key = SDLK_RETURN;
        }
        card.actions.emplace_back(*sortie, DetailsAnswer::PlanSortie);
    }
}

Text whereItIs(const Session& session, const DetailsCard& card, earth::Position place) {
    const campaign::BaseView* base =
        card.aircraft && isAtHome(*card.aircraft) ? findById(session.view().bases, card.aircraft->base) : nullptr;
    return base ? tr("At {base}. To send it out, select a UFO, a site, an aircraft, a base or any place.",
                     {{"base", verbatim(base->name)}})
                : placeLabel(session.atlas(), place);
}

DetailsAnswer showActions(Ui& ui, Rect area, const DetailsCard& card) {
    DetailsAnswer answer = DetailsAnswer::None;
    std::vector<Text> labels(card.actions.size());
    std::ranges::transform(card.actions, labels.begin(), [](const auto& action) { return action.first.label; });
    const std::vector<Rect> places = divideAmong(ui, area, labels, space::small);
    for (std::size_t i = 0; i < places.size(); ++i) {
        const auto& [spec, meaning] = card.actions[i];
        answer = button(ui, places[i], spec) ? meaning : answer;
    }
    return answer;
}

} // namespace

std::optional<Button> offerToLocals(const Session& session, const Selection& selection) {
    const auto* id = std::get_if<geoscape::SiteId>(&selection);
    const campaign::SiteView* site = id ? findById(session.view().sites, *id) : nullptr;
    if (!site || !site->minor) {
        return std::nullopt;
    }
    const campaign::LeaveToLocals command{site->id};
    return Button{.label = tr("Leave to locals"),
                  .tip = tr("Local forces clear the site and pay {amount}. There is no battle, and no salvage.",
                            {{"amount", showMoney(-session.console().price(command))}}),
                  .refusal = refusalOf(session.console().check(command))};
}

DetailsAnswer takeDetails(Ui& ui, Rect& column, const Session& session, const Selection& selection,
                          bool offersActions) {
    const campaign::PlayerView& view = session.view();
    const auto place = placeOf(view, selection);
    if (!place) {
        return DetailsAnswer::None;
    }
    DetailsCard card = std::visit([&](auto thing) { return cardFor(session, thing); }, lookUp(view, selection));
    addSortie(card, view, selection);
    if (const auto action = offerToLocals(session, selection)) {
        card.actions.emplace(card.actions.begin(), *action, DetailsAnswer::LeaveToLocals);
    }
    if (std::holds_alternative<geoscape::BaseId>(selection) && card.actions.size() == 1) {
        card.actions.emplace_back(Button{.label = tr("Standing orders")}, DetailsAnswer::StandingOrders);
    }
    if (!offersActions) {
        card.actions.clear();
    }

    // At least two lines, so that the buttons stay still while the thing moves.
    const Text where = whereItIs(session, card, *place);
    const float whereHeight = heightForParagraph(ui, column.w - 2 * space::medium, where, Type::Small, 2) + space::tiny;
    const float height = 2 * space::medium + cardHeadHeight + whereHeight +
                         figuresHeight(ui, column.w - 2 * space::medium, card.facts) +
                         (card.aircraft ? aircraftGaugesHeight(*card.aircraft) + space::tiny : 0) +
                         (card.actions.empty() ? 0 : space::small + space::control);
    Rect body = panel(ui, column.takeTop(height, space::medium));
    const bool closed = takeCardHead(ui, body, {card.icon, card.colour, card.title, card.kind, tr("Deselect")});
    paragraph(ui, body.takeTop(whereHeight), where, {Type::Small, palette::muted});
    takeFigures(ui, body, card.facts);
    if (card.aircraft) {
        body.takeTop(space::tiny);
        takeAircraftGauges(ui, body, *card.aircraft);
    }
    return closed ? DetailsAnswer::Close : showActions(ui, body.takeBottom(space::control), card);
}

} // namespace lw::ui
