#include "ui/screens/geoscape/sortie_planner.hpp"

#include "ui/kit/widgets/widgets.hpp"
#include "ui/screens/common/aircraft_gauges.hpp"
#include "ui/screens/common/fitting.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/geoscape/campaign_scene.hpp"
#include "ui/screens/geoscape/sortie_forecast.hpp"
#include "ui/screens/geoscape/squad_chooser.hpp"
#include "ui/screens/guide/control_ids.hpp"
#include "words/names.hpp"
#include "words/refusals.hpp"

namespace lw::ui {
namespace {

constexpr float engagementHeight = 64;
constexpr float vehicleHeight = 34;

Text loadOf(const campaign::AircraftView& aircraft, std::int64_t soldiers) {
    std::vector<Text> load;
    if (aircraft.type->seats > 0) {
        load.push_back(trn("{count} soldier", "{count} soldiers", soldiers));
    }
    for (const Magazine& magazine : magazinesOf(aircraft)) {
        load.push_back(tr("{item} ×{count}", {{"item", shownName(*magazine.weapon)}, {"count", magazine.rounds}}));
    }
    return joined(load, ", ");
}

Text nameOfTarget(Ui& ui, const Session& session, const Selection& target) {
    const auto* place = std::get_if<earth::Position>(&target);
    if (!place) {
        return nameOfSelected(session.view(), target);
    }
    constexpr float room = 200;
    const Text inFull = placeLabel(session.atlas(), *place);
    return textWidth(ui, inFull, Type::Small) <= room
               ? inFull
               : trc("near", "By {city}", {{"city", placeName(session.atlas().nearestCity(*place).name)}});
}

} // namespace

SortiePlanner::SortiePlanner(Session& session, const Selection& target)
    : session_(session), target_(sortieTarget(session.view(), target)),
      title_(sortieButton(session.view(), target).value_or(Button{}).label) {
    if (session.settings().attackOverLand) {
        engagement_ = geoscape::Engagement::OverLand;
    }
    std::optional<std::tuple<bool, bool, bool, Duration>> best;
    for (const campaign::AircraftView* aircraft : candidates()) {
        const campaign::Command command = commandFor({aircraft->id});
        const auto forecast = session.console().forecast(command).value_or(campaign::Forecast{});
        const std::tuple rank(forecast.fuelMargin < Km{}, !isFree(*aircraft),
                              aircraft->service != geoscape::Service::None, forecast.arrival.value_or(Duration::max()));
        if (session.console().check(command) && (!best || rank < *best)) {
            best = rank;
            wing_ = {aircraft->id};
        }
    }
}

campaign::Command SortiePlanner::commandFor(const Wing& wing) const {
    campaign::Command command = sortieCommand(target_, wing, engagement_, via_);
    if (auto* deploy = std::get_if<campaign::Deploy>(&command); deploy && wing == wing_) {
        deploy->vehicles = vehicles_;
        deploy->squad = squad_;
    }
    return command;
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

PlanState SortiePlanner::show(Ui& ui, Rect column, const GlobeTouch& touch) {
    if (touch.clicked && touch.place && !touch.marker && takesWaypoints() && via_.size() < campaign::mostWaypoints) {
        via_.push_back(*touch.place);
    }
    if (touch.rightClicked && !via_.empty()) {
        via_.pop_back();
    }
    const bool mayFight =
        std::holds_alternative<geoscape::ContactId>(target_) || std::holds_alternative<earth::Position>(target_);
    const auto forecast = wing_.empty() ? std::nullopt : session_.console().forecast(commandFor(wing_));
    const SortieForecast summary =
        forecast ? SortieForecast(*forecast, *findById(session_.view().aircraft, wing_.front()), session_.console(),
                                  session_.view().now, std::holds_alternative<earth::Position>(target_))
                 : SortieForecast();
    const float hintHeight =
        heightForParagraph(ui, column.w - 2 * space::medium, note(forecast).first, Type::Small, 2) + 12;
    const std::vector<Ref<rules::ItemRule>> vehicles = vehiclesAtHand();
    const bool hasSquad = forecast && !forecast->squad.empty();
    const float trim = (hasSquad ? squadStripHeight : 0) + static_cast<float>(vehicles.size()) * vehicleHeight +
                       2 * space::medium + cardHeadHeight + space::small + (mayFight ? engagementHeight : 0) +
                       summary.height(ui, column.w - 2 * space::medium) + hintHeight + 40;
    const float listHeight = std::min(scroller_.contentHeight(), column.h - trim);
    Rect body = panel(ui, column.takeTop(trim + listHeight));
    if (takeCardHead(ui, body,
                     {icons::target, palette::accent, title_, nameOfTarget(ui, session_, target_), tr("Cancel"),
                      guided::cancelSortie})) {
        return PlanState::Cancelled;
    }

    scroller_.show(ui, body.takeTop(listHeight, space::small).inset(-space::small, 0), [&](Rect& rest) {
        const auto suited = candidates();
        for (const campaign::AircraftView* aircraft : suited) {
            takeCandidate(ui, rest, *aircraft);
        }
        if (suited.empty()) {
            label(ui, rest.takeTop(ListEntry::height), tr("You have no aircraft for this."),
                  {Type::Body, palette::warning, Align::Centre});
        }
    });
    if (mayFight) {
        takeEngagement(ui, body);
    }

    for (const Ref<rules::ItemRule> vehicle : vehicles) {
        takeVehicle(ui, body, vehicle);
    }
    if (hasSquad) {
        takeSquad(ui, body, *forecast);
    }
    summary.take(ui, body);
    if (const auto [text, colour] = note(forecast); !text.empty()) {
        paragraph(ui, body, text, {Type::Small, colour});
    }
    const bool risky = isRisky(forecast);
    const Button go{.label = trc("verb", "Launch"),
                    .emphasis = risky ? Emphasis::Danger : Emphasis::Primary,
                    .key = risky ? SDLK_UNKNOWN : SDLK_RETURN,
                    .refusal = refusal(),
                    .id = guided::launch};
    return button(ui, body.takeBottom(40), go) && session_.submit(commandFor(wing_)) ? PlanState::Launched
                                                                                     : PlanState::Ongoing;
}

Text SortiePlanner::refusal() const {
    if (!wing_.empty()) {
        return refusalOf(session_.console().check(commandFor(wing_)));
    }
    const auto canGo = [&](const auto* aircraft) {
        return static_cast<bool>(session_.console().check(commandFor({aircraft->id})));
    };
    return std::ranges::any_of(candidates(), canGo) ? tr("Choose an aircraft.") : tr("None of your aircraft can go.");
}

std::pair<Text, Colour> SortiePlanner::note(const std::optional<campaign::Forecast>& forecast) const {
    const Text refused = refusal();
    if (const Text warning = refused.empty() && forecast ? warningFor(*forecast) : refused; !warning.empty()) {
        return {warning, palette::warning};
    }
    return {takesWaypoints() ? tr("Click the globe to add a waypoint, and right-click to take it back.") : Text(),
            palette::muted};
}

/// Players press Return without reading, so it must not call a squad off another site or start a hopeless chase.
bool SortiePlanner::isRisky(const std::optional<campaign::Forecast>& forecast) const {
    const campaign::AircraftView* leader = wing_.empty() ? nullptr : findById(session_.view().aircraft, wing_.front());
    return (leader && leader->site && isBusy(*leader)) || (forecast && forecast->fuelMargin < Km{});
}

Text SortiePlanner::warningFor(const campaign::Forecast& forecast) const {
    if (forecast.fuelMargin < Km{}) {
        return tr("It will have to turn back for fuel before it arrives.");
    }
    for (const geoscape::CraftId id : wing_) {
        const campaign::AircraftView& aircraft = *findById(session_.view().aircraft, id);
        if (!isFree(aircraft)) {
            return tr("This diverts {aircraft}. It is now: {activity}.",
                      {{"aircraft", shownName(aircraft)}, {"activity", activityOf(session_.view(), aircraft)}});
        }
    }
    if (forecast.odds && engagement_ == geoscape::Engagement::AtOnce && !session_.atlas().isLand(forecast.meeting)) {
        return tr("They meet at sea, where the wreck would sink. Over land waits for a better place.");
    }
    const bool covered = std::ranges::any_of(session_.view().bases, [&](const campaign::BaseView& base) {
        return distance(base.position, forecast.meeting) <= base.radarRange;
    });
    return forecast.odds && !covered ? tr("The UFO will leave your radar cover first, and may be lost.") : Text();
}

void SortiePlanner::takeCandidate(Ui& ui, Rect& rest, const campaign::AircraftView& aircraft) {
    const campaign::Command alone = commandFor({aircraft.id});
    const bool chosen = std::ranges::count(wing_, aircraft.id) > 0;
    const bool formsWing = std::holds_alternative<geoscape::ContactId>(target_);
    const Text refused = refusalOf(session_.console().check(alone));
    const auto trip = chosen && aircraft.type->seats > 0 ? session_.console().forecast(alone) : std::nullopt;
    const ListEntry spec{
        .control = {.label = shownName(aircraft),
                    .tip = tr("What it has aboard, and what it is doing now."),
                    .refusal = chosen ? Text() : refused},
        .icon = symbolOf(*aircraft.type),
        .colour = colourOf(aircraft),
        .detail = refused.empty()
                      ? loadOf(aircraft, trip && !trip->squad.empty() ? std::ssize(trip->squad) : aircraft.squad)
                      : refused,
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
        vehicles_.clear();
        squad_.clear();
    } else if (std::erase(wing_, aircraft.id) == 0) {
        wing_.push_back(aircraft.id);
    }
}

std::vector<Ref<rules::ItemRule>> SortiePlanner::vehiclesAtHand() const {
    std::vector<Ref<rules::ItemRule>> atHand;
    for (const rules::ItemRule& item : session_.rules().geo.items) {
        campaign::Command command = wing_.empty() ? campaign::Command() : commandFor(wing_);
        if (auto* deploy = item.kind == rules::ItemKind::Vehicle ? std::get_if<campaign::Deploy>(&command) : nullptr) {
            deploy->vehicles = {item};
            deploy->squad.clear();
            if (session_.console().check(command)) {
                atHand.emplace_back(item);
            }
        }
    }
    return atHand;
}

void SortiePlanner::takeVehicle(Ui& ui, Rect& body, Ref<rules::ItemRule> vehicle) {
    const Button spec{.label = trn("Take {vehicle}: {count} seat", "Take {vehicle}: {count} seats", vehicle->seats,
                                   {{"vehicle", shownName(*vehicle)}}),
                      .selected = std::ranges::count(vehicles_, vehicle) > 0,
                      .tip = textOf(*vehicle, vehicle->description)};
    if (button(ui, body.takeTop(vehicleHeight - space::tiny, space::tiny), spec) &&
        std::erase(vehicles_, vehicle) == 0) {
        vehicles_.push_back(vehicle);
    }
}

void SortiePlanner::takeSquad(Ui& ui, Rect& body, const campaign::Forecast& forecast) {
    const campaign::AircraftView& transport = *findById(session_.view().aircraft, wing_.front());
    campaign::People people = session_.console().people();
    if (takeSquadStrip(ui, body, forecast.squad, people,
                       transport.state == geoscape::StateKind::InBase ? Text() : tr("The squad is aboard already."))) {
        ui.screens().open<SquadChooser>(*findById(session_.console().inventory().bases, transport.base),
                                        std::move(people), forecast.squad,
                                        transport.type->seats - forecast.seatsOfVehicles, squad_);
    }
}

void SortiePlanner::takeEngagement(Ui& ui, Rect& body) {
    using Choice = std::pair<Phrase, Phrase>;
    static constexpr PerEnum<geoscape::Engagement, Choice> choices{
        {Choice{phraseIn("when to attack", "At once"), phrase("Attack as soon as the UFO is in range.")},
         {phraseIn("when to attack", "Over land"),
          phrase("Shadow the UFO until it is over land, where its wreck can be reached.")},
         {phraseIn("when to attack", "Shadow"), phrase("Only shadow the UFO, to see where it goes.")}}};
    Rect area = body.takeTop(engagementHeight);
    takeCaption(ui, area, trc("when to attack", "Attack"));
    area.h = 30;
    std::vector<Text> labels;
    for (const geoscape::Engagement engagement : allOf<geoscape::Engagement>()) {
        labels.push_back(translate(choices[engagement].first));
    }
    const std::vector<Rect> places = divideAmong(ui, area, labels, space::tiny);
    for (const geoscape::Engagement engagement : allOf<geoscape::Engagement>()) {
        const auto index = static_cast<std::size_t>(engagement);
        const Text tip = translate(choices[engagement].second);
        if (button(ui, places[index], {.label = labels[index], .selected = engagement == engagement_, .tip = tip})) {
            engagement_ = engagement;
            if (engagement != geoscape::Engagement::Never) {
                session_.settings().attackOverLand = engagement == geoscape::Engagement::OverLand;
            }
        }
    }
}

} // namespace lw::ui
