#include "ui/screens/geoscape/dogfight_panel.hpp"

#include "ui/kit/widgets/forms.hpp"
#include "ui/screens/common/aircraft_gauges.hpp"
#include "ui/screens/common/fitting.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/geoscape/dogfight_ranges.hpp"
#include "ui/screens/guide/control_ids.hpp"
#include "words/names.hpp"
#include "words/refusals.hpp"

namespace lw::ui {
namespace {

constexpr float panelWidth = 680;
constexpr float skyHeight = 250;

/// How the wing fires, and at which of the UFOs that are near.
void showTargeting(Ui& ui, Rect line, Session& session, const campaign::DogfightView& fight,
                   const campaign::AircraftView& pilot) {
    constexpr Km near{250};
    std::vector<geoscape::CraftId> wing;
    for (const campaign::AircraftView& aircraft : session.view().aircraft) {
        if (std::ranges::count(fight.fighters, aircraft.id, &campaign::DogfightView::Fighter::aircraft) > 0 ||
            (pilot.prey && aircraft.prey == pilot.prey && earth::isWithin(aircraft.position, pilot.position, near))) {
            wing.push_back(aircraft.id);
        }
    }
    const Button cripple{
        .label = tr("Fire to cripple"),
        .selected = pilot.cripples,
        .tip =
            tr("Aim at the drive. It takes longer, and the wreck comes down whole, with all its "
               "salvage and all its crew. Half of its hull must go to such shots, and at sea it sinks all the same.")};
    if (button(ui, line.takeLeft(buttonWidth(ui, cripple), space::small), cripple)) {
        std::ranges::for_each(wing, [&](geoscape::CraftId id) {
            std::ignore = session.submit(campaign::FireToCripple{id, !pilot.cripples});
        });
    }
    std::vector<campaign::ContactView> targets = session.view().contacts;
    std::erase_if(targets, [&](const campaign::ContactView& other) { return !isNearFight(other, pilot.position); });
    if (targets.size() == 1 && targets.front().id == pilot.prey) {
        return;
    }
    for (const campaign::ContactView& other : targets) {
        const Placeholders names{{"ufo", shownName(other)}, {"type", nameOfUfoType(*other.type, session.view())}};
        const campaign::Intercept turn{wing, other.id};
        const Button spec{.label = other.fighter ? tr("Attack {ufo}", names) : tr("Attack {ufo} ({type})", names),
                          .selected = other.id == pilot.prey,
                          .tip = other.fighter ? tr("An escort that is ignored goes on firing.")
                                               : tr("Its escorts will not let it go quietly."),
                          .refusal = refusalOf(session.console().check(turn))};
        if (const float width = buttonWidth(ui, spec);
            width <= line.w && button(ui, line.takeLeft(width, space::small), spec)) {
            std::ignore = session.submit(turn);
        }
    }
}

} // namespace

bool DogfightPanel::showPilot(Ui& ui, Rect area, Session& session, const campaign::DogfightView& fight) {
    using Choice = std::pair<Phrase, Phrase>;
    static constexpr PerEnum<geoscape::Stance, Choice> choices{
        {Choice{phraseIn("dogfight stance", "Stand off"), phrase("Stay beyond weapon range and hold fire.")},
         {phraseIn("dogfight stance", "Cautious"), phrase("Fire from the reach of the longest weapon.")},
         {phraseIn("dogfight stance", "Aggressive"), phrase("Close in and use every weapon.")},
         {phraseIn("dogfight stance", "Disengage"), phrase("Break away and go home.")}}};
    const campaign::AircraftView* aircraft = findById(session.view().aircraft, pilot_);
    if (!aircraft) {
        return false;
    }
    const Rect stances = area.takeBottom(space::control);
    Rect ufoColumn = area.takeRight(140, space::large);
    ui.touch(Rect(ufoColumn).takeTop(gaugeHeight),
             {.tip = tr("It comes down at none. A UFO that is badly hurt may flee.")});
    gauge(ui, ufoColumn.takeTop(gaugeHeight, space::small), tr("UFO hull"), formatShare(fight.ufoHull), fight.ufoHull,
          palette::danger);
    const auto fighter = std::ranges::find(fight.fighters, pilot_, &campaign::DogfightView::Fighter::aircraft);
    takeFigure(ui, ufoColumn,
               {fight.ufoFleeing ? trc("UFO", "Fleeing") : trc("distance to the UFO", "Range"), formatKm(fighter->gap),
                tr("From this pilot to the UFO. Each blue mark is the reach of a weapon.")});
    takeAircraftGauges(ui, area, *aircraft);

    bool ordered = false;
    for (const geoscape::Stance stance : allOf<geoscape::Stance>()) {
        const campaign::SetStance command{pilot_, stance};
        const auto [name, tip] = choices[stance];
        const Button spec{.label = translate(name),
                          .selected = stance == aircraft->stance,
                          .tip = translate(tip),
                          .refusal = refusalOf(session.console().check(command))};
        ordered =
            (button(ui, stances.column(static_cast<int>(stance), 4, space::small), spec) && session.submit(command)) ||
            ordered;
    }
    return ordered;
}

DogfightAnswer DogfightPanel::show(Ui& ui, Rect area, Session& session, const campaign::DogfightView& fight,
                                   bool paused, bool held) {
    const campaign::PlayerView& view = session.view();
    if (std::ranges::count(fight.fighters, pilot_, &campaign::DogfightView::Fighter::aircraft) == 0) {
        pilot_ = fight.fighters.front().aircraft;
    }

    const campaign::AircraftView* pilot = findById(view.aircraft, pilot_);
    const campaign::ContactView* contact = findById(view.contacts, fight.contact);
    const float pilotHeight = std::max(64.0F, pilot ? aircraftGaugesHeight(*pilot) : 0) + space::tiny + space::control;
    const float width = std::min(area.w, panelWidth);
    const Rect box = area.takeBottom(pilotHeight + skyHeight + 128).inset((area.w - width) / 2, 0);
    ui.canvas().shadow(box, space::corner + 2);
    Rect body = panel(ui, box);

    Rect head = body.takeTop(32, 12);
    DogfightAnswer answer = DogfightAnswer::None;
    const auto take = [&](const Button& spec, float usualWidth) {
        return button(ui, head.takeRight(widthForButton(ui, spec, usualWidth), space::small), spec);
    };
    if (paused && !held &&
        take({.label = trc("verb", "Fight"),
              .icon = icons::play,
              .emphasis = Emphasis::Primary,
              .key = SDLK_RETURN,
              .id = guided::fight},
             92)) {
        answer = DogfightAnswer::Fight;
    }
    if (take({.label = tr("Leave to pilots"),
              .emphasis = Emphasis::Quiet,
              .tip = tr("Close this view and let the fight run its course.")},
             130)) {
        answer = DogfightAnswer::LeaveToPilots;
    }
    if (fight.fighters.size() > 1 && take({.label = tr("Next pilot"), .emphasis = Emphasis::Quiet}, 96)) {
        const auto next = std::ranges::find(fight.fighters, pilot_, &campaign::DogfightView::Fighter::aircraft) + 1;
        pilot_ = (next == fight.fighters.end() ? fight.fighters.front() : *next).aircraft;
    }
    Rect title = head.inset(0, -3);
    label(ui, title.takeTop(16), joined({tr("Dogfight"), pilot ? verbatim(pilot->pilot.name) : Text()}, " · "),
          {Type::Caption, palette::danger});
    const Text ours = pilot ? shownName(*pilot) : Text();
    const Phrase who =
        pilot && pilot->prey != fight.contact ? phrase("{ufo} attacks {aircraft}") : phrase("{aircraft} against {ufo}");
    const Text sides = contact ? translate(who, {{"aircraft", ours}, {"ufo", shownName(*contact)}})
                               : tr("{aircraft} against a UFO", {{"aircraft", ours}});
    label(ui, title, sides, {Type::Strong});

    const Rect targeting = body.takeBottom(32, space::small);
    const bool ordered = showPilot(ui, body.takeBottom(pilotHeight, 12), session, fight);
    if (pilot) {
        showTargeting(ui, targeting, session, fight, *pilot);
    }
    skyArea_ = body;
    sky_.show(ui, body, session, fight, pilot_, paused || held);
    return ordered ? DogfightAnswer::Fight : answer;
}

bool DogfightPanel::showAftermath(Ui& ui, Session& session) {
    return !skyArea_.empty() && sky_.showAftermath(ui, skyArea_, session);
}

} // namespace lw::ui
