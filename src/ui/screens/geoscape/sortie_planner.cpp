#include "ui/screens/geoscape/sortie_planner.hpp"

#include "core/overloaded.hpp"
#include "ui/kit/widgets/widgets.hpp"
#include "ui/screens/common/aircraft_gauges.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/geoscape/chart.hpp"
#include "ui/screens/geoscape/outlook.hpp"
#include "words/refusals.hpp"

#include <fmt/format.h>

namespace lw::ui {
namespace {

constexpr float engagementHeight = 64;

std::string loadOf(const campaign::AircraftView& aircraft) {
    std::string load = aircraft.type->seats > 0 ? counted(aircraft.squad, "soldier") : "";
    for (const Magazine& magazine : magazinesOf(aircraft)) {
        load += fmt::format("{}{} ×{}", load.empty() ? "" : ", ", magazine.weapon->name, magazine.rounds);
    }
    return load;
}

std::string nameOfTarget(Ui& ui, const Session& session, const Selection& target) {
    const auto nameOfPlace = [&](earth::Position place) {
        constexpr float room = 200;
        const std::string inFull = capitalised(whereabouts(session.atlas(), place));
        return textWidth(ui, inFull, Type::Small) <= room ? inFull : "By " + session.atlas().nearestCity(place).name;
    };
    return std::visit(Overloaded{[](std::monostate) { return std::string(); }, nameOfPlace,
                                 [](const auto* thing) { return thing->name; }},
                      lookUp(session.view(), target));
}

} // namespace

SortiePlanner::SortiePlanner(Session& session, const Selection& target)
    : session_(session), target_(sortieTarget(session.view(), target)), verb_(sortieVerb(session.view(), target)) {
    if (session.settings().attackOverLand) {
        engagement_ = geoscape::Engagement::OverLand;
    }
    std::optional<std::tuple<bool, bool, bool, Duration>> best;
    for (const campaign::AircraftView* aircraft : candidates()) {
        const campaign::Command command = commandFor({aircraft->id});
        const auto forecast = session.console().forecast(command).value_or(campaign::Forecast{});
        const std::tuple merit(forecast.fuelMargin < Km{}, !isFree(*aircraft),
                               aircraft->service != geoscape::Service::None,
                               forecast.arrival.value_or(Duration::max()));
        if (session.console().check(command) && (!best || merit < *best)) {
            best = merit;
            wing_ = {aircraft->id};
        }
    }
}

campaign::Command SortiePlanner::commandFor(const Wing& wing) const {
    return sortieCommand(target_, wing, engagement_, via_);
}

std::vector<const campaign::AircraftView*> SortiePlanner::candidates() const {
    return sortieCandidates(session_.view(), target_);
}

bool SortiePlanner::takesWaypoints() const {
    return !std::holds_alternative<geoscape::CraftId>(target_) && !std::holds_alternative<geoscape::BaseId>(target_);
}

void SortiePlanner::addTo(GlobeScene& scene) const {
    if (wing_.empty()) {
        return;
    }
    const campaign::PlayerView& view = session_.view();
    const auto forecast = session_.console().forecast(commandFor(wing_));
    campaign::Waypoints way = via_;
    way.push_back(forecast ? forecast->meeting : placeOf(view, target_).value_or(earth::Position()));
    for (const campaign::AircraftView& aircraft : view.aircraft) {
        if (std::ranges::count(wing_, aircraft.id) > 0) {
            addRoute(scene, aircraft.position, way, palette::text);
            addFuelRange(scene, view, aircraft);
        }
    }
}

Errand::Progress SortiePlanner::show(Ui& ui, Rect column, const GlobeTouch& touch) {
    if (touch.clicked && touch.place && !touch.marker && takesWaypoints() && via_.size() < campaign::mostWaypoints) {
        via_.push_back(*touch.place);
    }
    if (touch.rightClicked && !via_.empty()) {
        via_.pop_back();
    }
    const bool mayFight =
        std::holds_alternative<geoscape::ContactId>(target_) || std::holds_alternative<earth::Position>(target_);
    constexpr float hintHeight = 2 * lineHeight(Type::Small) + 12;
    const auto forecast = wing_.empty() ? std::nullopt : session_.console().forecast(commandFor(wing_));
    const Outlook outlook =
        forecast ? Outlook(*forecast, *findById(session_.view().aircraft, wing_.front()), session_.console(),
                           session_.view().now, std::holds_alternative<earth::Position>(target_))
                 : Outlook();
    const float trim = 2 * space::medium + cardHeadHeight + space::small + (mayFight ? engagementHeight : 0) +
                       outlook.height(ui, column.w - 2 * space::medium) + hintHeight + 40;
    const float listHeight = std::min(scroller_.contentHeight(), column.h - trim);
    Rect body = panel(ui, column.takeTop(trim + listHeight));
    if (takeCardHead(ui, body,
                     {icons::target, palette::accent, verb_, nameOfTarget(ui, session_, target_), "Cancel"})) {
        return Progress::Cancelled;
    }

    scroller_.show(ui, body.takeTop(listHeight, space::small).inset(-space::small, 0), [&](Rect& rest) {
        const auto suited = candidates();
        for (const campaign::AircraftView* aircraft : suited) {
            takeCandidate(ui, rest, *aircraft);
        }
        if (suited.empty()) {
            label(ui, rest.takeTop(Entry::height), "You have no aircraft for this.",
                  {Type::Body, palette::warning, Align::Centre});
        }
    });
    if (mayFight) {
        takeEngagement(ui, body);
    }

    const auto canGo = [&](const auto* aircraft) {
        return session_.console().check(commandFor({aircraft->id})).has_value();
    };
    const char* noWing =
        std::ranges::any_of(candidates(), canGo) ? "Choose an aircraft." : "None of your aircraft can go.";
    const std::string refusal = wing_.empty() ? noWing : refusalOf(session_.console().check(commandFor(wing_)));
    outlook.take(ui, body);
    if (const std::string warning = refusal.empty() && forecast ? warningFor(*forecast) : refusal; !warning.empty()) {
        paragraph(ui, body, warning, {Type::Small, palette::warning});
    } else if (takesWaypoints()) {
        paragraph(ui, body, "Click the globe to add a waypoint, and right-click to take it back.",
                  {Type::Small, palette::muted});
    }
    const bool rash = isRash(forecast);
    const Button go{.label = "Launch",
                    .emphasis = rash ? Emphasis::Danger : Emphasis::Primary,
                    .key = rash ? SDLK_UNKNOWN : SDLK_RETURN,
                    .refusal = refusal};
    return button(ui, body.takeBottom(40), go) && session_.submit(commandFor(wing_)) ? Progress::Launched
                                                                                     : Progress::Ongoing;
}

/// Return is pressed unread, so it does not call a squad off another site, or start a chase that must turn back.
bool SortiePlanner::isRash(const std::optional<campaign::Forecast>& forecast) const {
    const campaign::AircraftView* leader = wing_.empty() ? nullptr : findById(session_.view().aircraft, wing_.front());
    return (leader && leader->site && isBusy(*leader)) || (forecast && forecast->fuelMargin < Km{});
}

std::string SortiePlanner::warningFor(const campaign::Forecast& forecast) const {
    if (forecast.fuelMargin < Km{}) {
        return "It will have to turn back for fuel before it arrives.";
    }
    for (const geoscape::CraftId id : wing_) {
        const campaign::AircraftView& aircraft = *findById(session_.view().aircraft, id);
        if (!isFree(aircraft)) {
            return fmt::format("This diverts {}. It is now: {}.", aircraft.name, activityOf(session_.view(), aircraft));
        }
    }
    if (forecast.odds && engagement_ == geoscape::Engagement::AtOnce && !session_.atlas().isLand(forecast.meeting)) {
        return "They meet at sea, where the wreck would sink. Over land waits for a better place.";
    }
    const bool covered = std::ranges::any_of(session_.view().bases, [&](const campaign::BaseView& base) {
        return distance(base.position, forecast.meeting) <= base.radarRange;
    });
    return forecast.odds && !covered ? "The UFO will leave your radar cover first, and may be lost." : "";
}

void SortiePlanner::takeCandidate(Ui& ui, Rect& rest, const campaign::AircraftView& aircraft) {
    const campaign::Command alone = commandFor({aircraft.id});
    const bool chosen = std::ranges::count(wing_, aircraft.id) > 0;
    const bool formsWing = std::holds_alternative<geoscape::ContactId>(target_);
    const std::string refusal = refusalOf(session_.console().check(alone));
    const Entry spec{.control = {.label = aircraft.name,
                                 .tip = "What it has aboard, and what it is doing now.",
                                 .refusal = chosen ? "" : refusal},
                     .icon = symbolOf(*aircraft.type),
                     .colour = colourOf(aircraft),
                     .detail = refusal.empty() ? loadOf(aircraft) : refusal,
                     .note = activityOf(session_.view(), aircraft),
                     .selected = chosen,
                     .wraps = true};
    constexpr float boxWidth = 32;
    Rect area = rest.takeTop(entryHeight(ui, rest.w - (formsWing ? boxWidth : 0), spec), space::tiny);
    bool clicked = false;
    if (formsWing) {
        const Rect box = Rect::around(area.takeLeft(boxWidth).centre(), 18, 18);
        clicked = ui.touch(box.inset(-6), {.refusal = spec.control.refusal}).clicked;
        ui.canvas().outline(box, chosen ? palette::accent : palette::muted, 4);
        if (chosen) {
            icon(ui, icons::tick, box.centre(), 16, palette::accent);
        }
    }
    if (!entry(ui, area, spec) && !clicked) {
        return;
    }
    if (!formsWing) {
        wing_ = {aircraft.id};
    } else if (std::erase(wing_, aircraft.id) == 0) {
        wing_.push_back(aircraft.id);
    }
}

void SortiePlanner::takeEngagement(Ui& ui, Rect& body) {
    using Choice = std::pair<const char*, const char*>;
    constexpr PerEnum<geoscape::Engagement, Choice> choices{
        {Choice{"At once", "Attack as soon as the UFO is in range."},
         {"Over land", "Shadow the UFO until it is over land, where its wreck can be reached."},
         {"Shadow", "Only shadow the UFO, to see where it goes."}}};
    Rect area = body.takeTop(engagementHeight);
    takeCaption(ui, area, "Attack");
    area.h = 30;
    for (const geoscape::Engagement engagement : allOf<geoscape::Engagement>()) {
        const auto [name, tip] = choices[engagement];
        if (button(ui, area.column(static_cast<int>(engagement), 3, space::tiny),
                   {.label = name, .selected = engagement == engagement_, .tip = tip})) {
            engagement_ = engagement;
            if (engagement != geoscape::Engagement::Never) {
                session_.settings().attackOverLand = engagement == geoscape::Engagement::OverLand;
            }
        }
    }
}

} // namespace lw::ui
