#include "ui/screens/geoscape/details.hpp"

#include "ui/art/emblems.hpp"
#include "ui/globe/symbols.hpp"
#include "ui/kit/widgets/forms.hpp"
#include "ui/screens/common/aircraft_gauges.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/screens/common/words.hpp"
#include "words/refusals.hpp"

#include <fmt/format.h>

namespace lw::ui {
namespace {

struct DetailsCard {
    Icon icon;
    Colour colour;
    std::string title;
    std::string kind;
    std::vector<Statistic> facts;
    const campaign::AircraftView* aircraft = nullptr;
    std::vector<std::pair<Button, DetailsAnswer>> actions;
};

void addGround(DetailsCard& card, const Session& session, earth::Position place) {
    card.facts.push_back(
        {"Terrain", capitalised(nameOf(session.atlas().biomeAt(place))), "It decides the ground of a battle here."});
    card.facts.push_back({"Light", campaign::isNightAt(place, session.view().now) ? "Night" : "Day",
                          "Night shortens a soldier's sight."});
}

DetailsCard cardFor(const Session& /*session*/, std::monostate /*nothing*/) {
    return {};
}

DetailsCard cardFor(const Session& session, earth::Position place) {
    const earth::Country* country = session.atlas().countryAt(place);
    const auto [latitude, longitude] = place.latLon();
    DetailsCard card{icons::target, palette::text, country ? country->name : "Open water",
                     fmt::format("{:.1f}° {}, {:.1f}° {}", std::abs(latitude.value), latitude.value < 0 ? 'S' : 'N',
                                 std::abs(longitude.value), longitude.value < 0 ? 'W' : 'E')};
    addGround(card, session, place);
    if (const auto bloc = country ? session.rules().geo.blocOf(country->code) : Ref<rules::BlocRule>()) {
        card.facts.push_back({"Funding bloc", bloc->name, "What happens here moves its panic."});
    }
    for (const campaign::RumourView& rumour : session.view().rumours) {
        if (rumour.place == place) {
            card.icon = emblems::talk;
            card.facts.push_back({"Rumour", rumour.outpost ? "Something has dug in" : "Lights came down",
                                  "A patrol finds whatever is still there."});
            card.facts.push_back(
                {"Heard", formatSpan(session.view().now - rumour.time) + " ago", "A rumour goes stale."});
            card.facts.push_back({"True to within", formatKm(session.rules().geo.council.rumourError),
                                  "The place is only roughly known."});
        }
    }
    return card;
}

DetailsCard cardFor(const Session& session, const campaign::ContactView* contact) {
    DetailsCard card{symbolOf(*contact), contact->tracked ? palette::danger : palette::muted, contact->name,
                     contact->type->name};
    if (!contact->tracked) {
        card.facts.push_back(
            {"Last seen", formatSpan(session.view().now - contact->seenAt) + " ago", "It may be far away by now."});
    }
    const std::string speed = contact->speed > Kmh{} ? formatSpeed(contact->speed) : "Not yet known";
    card.facts.push_back(
        {"Speed", contact->landed ? "On the ground" : speed, "A UFO that is attacked can fly faster."});
    if (!contact->landed) {
        card.facts.push_back({"Heading", capitalised(compassPoint(contact->heading)), "Its present course."});
    }
    const auto& sites = session.view().sites;
    if (const auto site = std::ranges::find(sites, contact->id, &campaign::SiteView::contact); site != sites.end()) {
        card.facts.push_back(
            {"Stands at", site->name, "The globe marks it by this name. A squad can attack it there."});
    }
    return card;
}

DetailsCard cardFor(const Session& session, const campaign::SiteView* site) {
    DetailsCard card{symbolOf(site->kind), palette::warning, site->name,
                     site->ufo ? site->ufo->name : "Alien ground forces"};
    addGround(card, session, site->position);
    if (site->endsAt) {
        card.facts.push_back(
            {"Gone in", formatSpan(*site->endsAt - session.view().now), "A squad must land before then."});
    } else if (site->kind == rules::SiteKind::Landing || site->kind == rules::SiteKind::Terror) {
        card.facts.push_back({"Gone in", "Unknown", "They leave when their work is done, which is a matter of hours."});
    }
    return card;
}

DetailsCard cardFor(const Session& session, const campaign::AircraftView* aircraft) {
    DetailsCard card{symbolOf(*aircraft->type), colourOf(*aircraft), aircraft->name, aircraft->type->name};
    card.aircraft = aircraft;
    card.facts.push_back({"Status", activityOf(session.view(), *aircraft), "What it is doing now."});
    card.facts.push_back({"Top speed", formatSpeed(aircraft->type->speed), "Aircraft always fly flat out."});
    if (aircraft->type->seats > 0) {
        card.facts.push_back({"Squad", counted(aircraft->squad, "soldier"), "Those aboard, or who would board."});
    }
    if (!isAtHome(*aircraft)) {
        const std::string refusal = refusalOf(session.console().check(campaign::Recall{aircraft->id}));
        card.actions.emplace_back(Button{.label = "Recall", .refusal = refusal}, DetailsAnswer::Recall);
    }
    return card;
}

DetailsCard cardFor(const Session& /*session*/, const campaign::BaseView* base) {
    DetailsCard card{symbols::base, palette::accent, base->name, "Base"};
    card.facts.push_back({"Radar", base->radarRange > Km{} ? formatKm(base->radarRange) : "None",
                          "The reach of its best working radar."});
    card.facts.push_back({"Soldiers", std::to_string(base->soldiers), "They defend it if the aliens land."});
    card.actions.emplace_back(Button{.label = "Open base"}, DetailsAnswer::OpenBase);
    return card;
}

void addSortie(DetailsCard& card, const campaign::PlayerView& view, const Selection& selection) {
    const campaign::AircraftView* sent = sentTo(view, selection);
    if (sent) {
        card.facts.push_back({"On its way", sent->name, "It has been sent here already."});
    }
    Button sortie{.label = std::string(sortieVerb(view, selection))};
    if (card.actions.empty() && !sent) {
        sortie.emphasis = Emphasis::Primary;
        sortie.key = SDLK_RETURN;
    }
    if (!sortie.label.empty()) {
        card.actions.emplace_back(sortie, DetailsAnswer::PlanSortie);
    }
}

std::string whereItIs(const Session& session, const DetailsCard& card, earth::Position place) {
    const campaign::BaseView* base =
        card.aircraft && isAtHome(*card.aircraft) ? findById(session.view().bases, card.aircraft->base) : nullptr;
    return base ? "At " + base->name + ". To send it out, select a UFO, a site, an aircraft, a base or any place."
                : capitalised(whereabouts(session.atlas(), place));
}

DetailsAnswer showActions(Ui& ui, Rect area, const DetailsCard& card) {
    DetailsAnswer answer = DetailsAnswer::None;
    int place = 0;
    for (const auto& [spec, meaning] : card.actions) {
        answer = button(ui, area.column(place++, static_cast<int>(card.actions.size()), space::small), spec) ? meaning
                                                                                                             : answer;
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
    return Button{.label = "Leave to locals",
                  .tip = fmt::format("Local forces clear the site and pay {}. There is no battle, and no salvage.",
                                     formatMoney(-session.console().price(command))),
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
    if (const auto offer = offerToLocals(session, selection)) {
        card.actions.emplace(card.actions.begin(), *offer, DetailsAnswer::LeaveToLocals);
    }
    if (!offersActions) {
        card.actions.clear();
    }

    // Always two lines, so that the buttons stay still while the thing moves.
    constexpr float whereHeight = 2 * lineHeight(Type::Small) + space::tiny;
    const float height = 2 * space::medium + cardHeadHeight + whereHeight +
                         figuresHeight(ui, column.w - 2 * space::medium, card.facts) +
                         (card.aircraft ? aircraftGaugesHeight(*card.aircraft) + space::tiny : 0) +
                         (card.actions.empty() ? 0 : space::small + space::control);
    Rect body = panel(ui, column.takeTop(height, space::medium));
    const bool closed = takeCardHead(ui, body, {card.icon, card.colour, card.title, card.kind, "Deselect"});
    paragraph(ui, body.takeTop(whereHeight), whereItIs(session, card, *place), {Type::Small, palette::muted});
    takeFigures(ui, body, card.facts);
    if (card.aircraft) {
        body.takeTop(space::tiny);
        takeAircraftGauges(ui, body, *card.aircraft);
    }
    return closed ? DetailsAnswer::Close : showActions(ui, body.takeBottom(space::control), card);
}

} // namespace lw::ui
