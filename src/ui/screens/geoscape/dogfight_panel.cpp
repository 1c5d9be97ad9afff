#include "ui/screens/geoscape/dogfight_panel.hpp"

#include "ui/art/pictures.hpp"
#include "ui/globe/symbols.hpp"
#include "ui/kit/widgets/forms.hpp"
#include "ui/screens/common/aircraft_gauges.hpp"
#include "ui/screens/common/fitting.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/guide/control_ids.hpp"
#include "words/names.hpp"
#include "words/refusals.hpp"

namespace lw::ui {
namespace {

constexpr Km widestGap = rules::longestWeaponRange * 1.15;

/// Where things are in the picture: the UFO at the right, and each aircraft in its own lane at its true distance.
struct FightPicture {
    Rect area;

    float unitsPerKm() const { return (area.w - 80) / static_cast<float>(widestGap.value); }
    Point ufo() const { return {area.right() - 46, area.centre().y - 6}; }
    float xAt(Km gap) const { return ufo().x - static_cast<float>(std::min(gap, widestGap).value) * unitsPerKm(); }
    Point fighter(Km gap, std::size_t lane, std::size_t lanes) const {
        return {std::min(xAt(gap), ufo().x - 44),
                area.y + (area.h - 12) * static_cast<float>(lane + 1) / static_cast<float>(lanes + 1)};
    }
};

void paintFightBackground(Ui& ui, const FightPicture& picture, float cloudOffset) {
    Canvas& canvas = ui.canvas();
    const Rect area = picture.area;
    canvas.fill(area, Colour{0x081A2E}, space::corner);
    Random random(Seed{}, "clouds");
    for (int i = 0; i < 22; ++i) {
        const auto nearness = static_cast<float>(random.between(0.3, 1));
        const float y = area.y + static_cast<float>(random.fraction()) * (area.h - 20);
        const float x =
            area.right() - std::fmod(static_cast<float>(random.between(0, 900)) + cloudOffset * nearness, area.w + 80);
        canvas.line({x, y}, {x + 70 * nearness, y}, palette::accent.faded(0.12F * nearness));
    }
    ui.touch(Rect(area).takeBottom(20), {.tip = tr("The distance from the UFO.")});
    for (int km = 0; km <= 80; km += 20) {
        const float x = picture.xAt({static_cast<double>(km)});
        canvas.line({x, area.y}, {x, area.bottom() - 20}, palette::line.faded(0.7F));
        label(ui, Rect::around({x, area.bottom() - 11}, 60, 16), formatKm({static_cast<double>(km)}),
              {Type::Small, palette::muted, Align::Centre});
    }
}

/// With the reach of its weapons shaded red.
void paintUfo(Ui& ui, const FightPicture& picture, const campaign::ContactView* contact) {
    const Rect sky = picture.area;
    if (contact) {
        for (const auto& weapon : contact->type->weapons) {
            const float reach = picture.xAt(weapon->range);
            ui.canvas().fill({reach, sky.y, sky.right() - reach, sky.h - 20}, palette::danger.faded(0.08F));
        }
        const Text name = shownName(*contact->type);
        Rect below =
            Rect::around(picture.ufo() + Point{0, 30}, std::max(88.0F, textWidth(ui, name, Type::Small) + 1), 16);
        below.x = std::min(below.x, sky.right() - 2 - below.w);
        label(ui, below, name, {Type::Small, palette::danger, Align::Centre});
    }
    icon(ui, contact ? pictureOf(*contact->type) : symbols::ufo, picture.ufo(), 58, palette::danger);
}

/// With a cone for the reach of each weapon that is still loaded.
void paintFighter(Ui& ui, const FightPicture& picture, const campaign::AircraftView& aircraft, Point place,
                  Colour colour, bool named) {
    for (const Magazine& magazine : magazinesOf(aircraft)) {
        const float reach =
            magazine.rounds > 0 ? static_cast<float>(magazine.weapon->range.value) * picture.unitsPerKm() : 0;
        const std::array<Point, 3> cone{place, place + Point{reach, -11}, place + Point{reach, 11}};
        ui.canvas().polygon(cone, colour.faded(0.14F));
    }
    if (named) {
        label(ui, Rect::around(place - Point{72, 0}, 100, 16), shownName(aircraft),
              {Type::Small, colour, Align::Right});
    }
    const bool leaving = aircraft.stance == geoscape::Stance::Disengage;
    icon(ui, pictureOf(*aircraft.type), place, 36, colour, Degrees{leaving ? 270.0 : 90.0});
}

void paintShot(Canvas& canvas, Point from, Point to, const campaign::ShotView& shot, float progress) {
    const Colour colour = shot.byUfo ? palette::danger : palette::warning;
    if (!shot.hit) {
        to = to + Point{0, shot.time.time_since_epoch() % 10s == 0s ? 24.0F : -24.0F};
    }
    if (progress < 1 || !shot.hit) {
        const Point head = from + (to - from) * progress;
        const Colour fading = colour.faded(std::min(1.0F, 4 - 3 * progress));
        canvas.line(from + (to - from) * std::max(0.0F, progress - 0.3F), head, fading.faded(0.6F), 1.6F);
        canvas.disc(head, 2.4F, fading);
    } else {
        const float age = progress - 1;
        canvas.disc(to, 8 + 16 * age, colour.faded(0.55F * (1 - age)));
        canvas.ring(to, 10 + 22 * age, colour.faded(1 - age), 1.5F);
    }
}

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
    std::erase_if(targets, [&](const campaign::ContactView& other) {
        return !other.tracked || other.landed || !earth::isWithin(other.position, pilot.position, near);
    });
    if (targets.size() == 1 && targets.front().id == pilot.prey) {
        return;
    }
    for (const campaign::ContactView& other : targets) {
        const Placeholders names{{"ufo", shownName(other)}, {"type", shownName(*other.type)}};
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

void DogfightPanel::animate(Ui& ui, const campaign::DogfightView& fight) {
    const double seconds = inSeconds(ui.elapsed());
    for (const auto& [aircraft, gap] : fight.fighters) {
        double& shown = shownGapsKm_.try_emplace(aircraft, gap.value).first->second;
        shown += (gap.value - shown) * std::min(1.0, seconds * 2);
        if (std::abs(gap.value - shown) > 0.2) {
            ui.keepAnimating();
        }
    }
    for (const campaign::ShotView& shot : fight.shots) {
        if (lastShot_ && shot.time > *lastShot_) {
            shots_.push_back({shot});
            const Cue ours = shot.weapon->range > Km{30} ? Cue::Rocket : Cue::HeavyGun;
            ui.play({shot.byUfo ? Cue::Beam : ours, 0.7F, shot.byUfo ? 0.5F : -0.5F});
        }
    }
    lastShot_ = fight.shots.empty() ? lastShot_.value_or(GameTime()) : fight.shots.back().time;
    for (ShotAnimation& animation : shots_) {
        const float before = std::exchange(animation.progress, animation.progress + static_cast<float>(seconds) * 3);
        if (animation.shot.hit && before < 1 && animation.progress >= 1) {
            ui.play({Cue::Blast, 0.45F, animation.shot.byUfo ? -0.5F : 0.5F});
        }
        ui.keepAnimating();
    }
    std::erase_if(shots_, [](const ShotAnimation& animation) { return animation.progress >= 2; });
}

void DogfightPanel::paintSky(Ui& ui, Rect sky, const campaign::PlayerView& view, const campaign::DogfightView& fight) {
    const FightPicture picture{sky};
    const ClipScope clip(ui.canvas(), sky);
    paintFightBackground(ui, picture, cloudOffset_);
    paintUfo(ui, picture, findById(view.contacts, fight.contact));
    for (std::size_t lane = 0; lane < fight.fighters.size(); ++lane) {
        const campaign::AircraftView* aircraft = findById(view.aircraft, fight.fighters[lane].aircraft);
        if (!aircraft) {
            continue;
        }
        const Point place = picture.fighter({shownGapsKm_[aircraft->id]}, lane, fight.fighters.size());
        const Colour colour = aircraft->id == pilot_ ? palette::accent : palette::muted;
        paintFighter(ui, picture, *aircraft, place, colour, fight.fighters.size() > 1);
        for (const auto& [shot, progress] : shots_) {
            if (shot.aircraft == aircraft->id) {
                paintShot(ui.canvas(), shot.byUfo ? picture.ufo() : place, shot.byUfo ? place : picture.ufo(), shot,
                          progress);
            }
        }
    }
}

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
                tr("From this pilot to the UFO. Each cone is the reach of a weapon.")});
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
                                   bool paused) {
    const campaign::PlayerView& view = session.view();
    if (std::ranges::count(fight.fighters, pilot_, &campaign::DogfightView::Fighter::aircraft) == 0) {
        pilot_ = fight.fighters.front().aircraft;
    }
    animate(ui, fight);
    cloudOffset_ += paused ? 0 : static_cast<float>(inSeconds(ui.elapsed())) * 420;

    const campaign::AircraftView* pilot = findById(view.aircraft, pilot_);
    const campaign::ContactView* contact = findById(view.contacts, fight.contact);
    const float pilotHeight = std::max(64.0F, pilot ? aircraftGaugesHeight(*pilot) : 0) + space::tiny + space::control;
    const float width = std::min(area.w, 680.0F);
    const Rect box = area.takeBottom(pilotHeight + 260).inset((area.w - width) / 2, 0);
    ui.canvas().shadow(box, space::corner + 2);
    Rect body = panel(ui, box);

    Rect head = body.takeTop(32, 12);
    DogfightAnswer answer = DogfightAnswer::None;
    const auto take = [&](const Button& spec, float usualWidth) {
        return button(ui, head.takeRight(widthForButton(ui, spec, usualWidth), space::small), spec);
    };
    if (paused && take({.label = trc("verb", "Fight"),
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
    paintSky(ui, body, view, fight);
    return ordered ? DogfightAnswer::Fight : answer;
}

} // namespace lw::ui
