#include "ui/screens/geoscape/dogfight_sky.hpp"

#include "ui/art/illustrations.hpp"
#include "ui/kit/ui.hpp"
#include "ui/kit/widgets/illustration.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/screens/geoscape/dogfight_ranges.hpp"

namespace lw::ui {
namespace {

constexpr float fallSeconds = 2.2F;
constexpr float aftermathSeconds = 3.2F;

bool isGuided(const rules::AirWeapon& weapon) {
    return weapon.range > Km{30};
}

float sizeOfSprite(const rules::CraftType& type) {
    return type.role == rules::CraftRole::Ufo ? std::clamp(48 + 5 * static_cast<float>(type.radiusM), 72.0F, 124.0F)
                                              : 72;
}

/// Where the craft that has just been shot down will lie, unless it sinks or breaks up.
std::optional<earth::Position> newestWreck(const campaign::PlayerView& view, bool ours) {
    const campaign::SiteView* site = view.sites.empty() ? nullptr : &view.sites.back();
    const bool suits = site != nullptr && site->kind == rules::SiteKind::Crash && site->aircraftLost == ours;
    return suits ? std::optional(site->position) : std::nullopt;
}

float panOf(Point at) {
    return std::clamp(at.x / 400 - 0.8F, -0.8F, 0.8F);
}

} // namespace

DogfightSky::Flier* DogfightSky::find(FlierId id) {
    const auto found = std::ranges::find(fliers_, id, &Flier::id);
    return found == fliers_.end() ? nullptr : &*found;
}

void DogfightSky::place(FlierId id, Ref<rules::CraftType> type, Point goal, double hull) {
    if (Flier* known = find(id)) {
        *known = {id, type, known->at, goal, hull};
    } else {
        fliers_.push_back({id, type, goal, goal, hull});
    }
}

void DogfightSky::follow(Rect area, const campaign::PlayerView& view, const campaign::DogfightView& fight) {
    const DogfightRanges ranges{{0, 0, area.w, area.h}};
    for (std::size_t lane = 0; lane < fight.fighters.size(); ++lane) {
        if (const campaign::AircraftView* aircraft = findById(view.aircraft, fight.fighters[lane].aircraft)) {
            place(aircraft->id, aircraft->type, ranges.fighter(fight.fighters[lane].gap, lane, fight.fighters.size()),
                  aircraft->hull);
        }
    }
    const campaign::ContactView* ufo = findById(view.contacts, fight.contact);
    if (!ufo) {
        return;
    }
    place(ufo->id, ufo->type, ranges.ufo(), fight.ufoHull);
    int others = 0;
    for (const campaign::ContactView& other : view.contacts) {
        if (other.id != ufo->id && isNearFight(other, ufo->position)) {
            const auto own = std::ranges::find(view.dogfights, other.id, &campaign::DogfightView::contact);
            place(other.id, other.type, ranges.escort(others++), own == view.dogfights.end() ? 1 : own->ufoHull);
        }
    }
}

void DogfightSky::noteDepartures(Ui& ui, const campaign::PlayerView& view, std::span<const FlierId> staying) {
    const bool ufoFell = std::exchange(ufosDowned_, view.ufosDowned) < view.ufosDowned;
    for (Flier& flier : fliers_) {
        if (flier.flight != Flight::Fighting || std::ranges::count(staying, flier.id) > 0) {
            continue;
        }
        const auto* aircraft = std::get_if<geoscape::CraftId>(&flier.id);
        const bool falls =
            aircraft ? findById(view.aircraft, *aircraft) == nullptr : ufoFell && flier.id == FlierId(ufo_);
        flier.flight = falls ? Flight::Falling : Flight::Leaving;
        flier.goal = flier.at + Point{falls ? -120.0F : 800.0F, falls ? 26.0F : -240.0F};
        if (falls) {
            if (const auto wreck = newestWreck(view, aircraft != nullptr);
                wreck && earth::isWithin(*wreck, place_, Km{250})) {
                flier.goal = backdrop_.pointOf(*wreck);
            }
            particles_.burst(flier.at, 30);
            ui.play({Cue::WreckFall, 1, panOf(flier.at)});
        }
    }
}

void DogfightSky::fly(Ui& ui, float seconds) {
    seconds_ += seconds;
    particles_.advance(seconds);
    for (Flier& flier : fliers_) {
        const float phase = seconds_ + static_cast<float>(&flier - fliers_.data());
        const Point weave{
            0, flier.flight == Flight::Fighting && !ui.presentation().lessMotion ? 9 * std::sin(1.3F * phase) : 0};
        flier.at = flier.at + (flier.goal + weave - flier.at) *
                                  std::min(1.0F, seconds * (flier.flight == Flight::Leaving ? 0.4F : 1.8F));
        const float before =
            std::exchange(flier.goneSeconds, flier.goneSeconds + (flier.flight == Flight::Fighting ? 0 : seconds));
        if (flier.flight == Flight::Falling && flier.goneSeconds < fallSeconds) {
            particles_.trailFire(flier.at, 13 - 4 * flier.goneSeconds, seconds);
        } else if (flier.flight == Flight::Falling && before < fallSeconds) {
            particles_.burst(flier.at, 13);
        } else if (flier.flight != Flight::Falling && flier.hull < 0.4) {
            particles_.trailFire(flier.at + Point{-12, 5}, 6, seconds);
        } else if (flier.flight != Flight::Falling && flier.hull < 0.8) {
            particles_.trailSmoke(flier.at + Point{-12, 5}, {0x404044, 0.5F}, 4, seconds);
        }
    }
    std::erase_if(fliers_, [](const Flier& flier) { return flier.goneSeconds > aftermathSeconds; });
    advanceShots(ui, seconds);
}

std::optional<Point> DogfightSky::placeOf(const Shot& shot, float progress) {
    const Flier* from = find(shot.shot.aircraft);
    const Flier* to = find(ufo_);
    if (!from || !to) {
        return std::nullopt;
    }
    if (shot.shot.byUfo) {
        std::swap(from, to);
    }
    const float side = shot.shot.time.time_since_epoch() % 10s == 0s ? 1 : -1;
    const Point end = to->at + Point{0, shot.shot.hit ? 0 : 46 * side};
    const float bend = isGuided(*shot.shot.weapon) ? 70 * side * progress * (1 - progress) : 0;
    return from->at + (end - from->at) * progress + Point{0, bend};
}

void DogfightSky::advanceShot(Ui& ui, Shot& each, float seconds) {
    const campaign::ShotView& shot = each.shot;
    const bool guided = isGuided(*shot.weapon);
    const float before = std::exchange(each.progress, each.progress + seconds * (guided ? 1.6F : 3.5F));
    const auto passes = [&](float mark) { return before <= mark && each.progress > mark; };
    const std::optional<Point> at = placeOf(each, each.progress);
    const Flier* target = shot.byUfo ? find(shot.aircraft) : find(ufo_);
    if (!at || each.progress <= 0) {
        return;
    }
    if (passes(0)) {
        const Cue ours = guided ? Cue::Missile : Cue::AirGun;
        ui.play({shot.byUfo ? Cue::Beam : ours, 0.7F, panOf(*at)});
    }
    if (guided && !shot.byUfo) {
        // Spread along its step, since it flies far between two frames.
        for (const float share : {0.25F, 0.5F, 0.75F, 1.0F}) {
            particles_.trailSmoke(*placeOf(each, std::lerp(before, each.progress, share)), {0xF0F0F0, 0.4F}, 2.6F,
                                  seconds / 2);
        }
    }
    if (!shot.hit && (guided || shot.byUfo) && passes(0.45F)) {
        particles_.releaseFlares(target->at, shot.byUfo ? Colour{0xFFE0A0} : Colour{0xFF6A4A});
        ui.play({Cue::Flare, 0.6F, panOf(target->at)});
    }
    if (shot.hit && passes(1)) {
        particles_.burst(target->at, guided ? 16 : 8);
        ui.play({Cue::AirHit, 0.7F, panOf(target->at)});
    }
}

void DogfightSky::advanceShots(Ui& ui, float seconds) {
    for (Shot& each : shots_) {
        advanceShot(ui, each, seconds);
    }
    std::erase_if(shots_, [](const Shot& each) { return each.progress > (each.shot.hit ? 1 : 1.5F); });
}

void DogfightSky::paintFlier(Ui& ui, Point origin, const Flier& flier) const {
    const float fallen = flier.flight == Flight::Falling ? flier.goneSeconds / fallSeconds : 0;
    if (fallen >= 1) {
        paintSoftDisc(ui.canvas(), origin + flier.at, 7, Colour{0xFF9A40}.faded(aftermathSeconds - flier.goneSeconds));
        return;
    }
    const bool ours = std::holds_alternative<geoscape::CraftId>(flier.id);
    const float side = sizeOfSprite(*flier.type);
    const Point at = origin + flier.at;
    const float size = 1 - 0.85F * fallen;
    const float bank = 0.8F * (flier.goal.y - flier.at.y);
    const Degrees turn{static_cast<double>(90 + std::clamp(bank, -12.0F, 12.0F) + 300 * fallen * fallen)};
    const std::string name = firstOf(spriteFromAbove(*flier.type), ui.gallery());
    const float night = 1 - backdrop_.daylight();
    sprite(ui, Rect::around(at + Point{30, 44} * size, side, side), name,
           {.turn = turn, .size = 0.45F * size, .light = {0, 0.3F * backdrop_.daylight()}});
    if (!ours) {
        paintSoftDisc(ui.canvas(), at, side * 0.8F * size, Colour{0xFF6A4A, 0.12F + 0.3F * night});
    } else if (fallen == 0) {
        paintSoftDisc(ui.canvas(), at - Point{side * 0.5F, 0}, 9 + 8 * night, Colour{0xFFB070, 0.6F});
        ui.canvas().line(at - Point{side * 0.42F, 0}, at - Point{side * 0.66F, 0}, Colour{0xFFF0D0, 0.85F}, 2.5F);
    }
    // A dark edge keeps it apart from cloud and snow.
    for (const Point edge : {Point{1.5F, 1.5F}, Point{-1, -1}}) {
        sprite(ui, Rect::around(at + edge, side, side), name, {.turn = turn, .size = size, .light = {0, 0.7F}});
    }
    sprite(ui, Rect::around(at, side, side), name,
           {.turn = turn, .size = size, .light = skylightOf(backdrop_.daylight()).mixed({0xFFFFFF}, 0.55F)});
}

void DogfightSky::paint(Ui& ui, Rect area, Session& session) {
    const ClipScope clip(ui.canvas(), area);
    backdrop_.paint(ui, area, session);
    for (const Flier& flier : fliers_) {
        paintFlier(ui, area.corner(), flier);
    }
    particles_.paint(ui.canvas(), area.corner(), backdrop_.daylight());
    for (const Shot& each : shots_) {
        const bool missile = isGuided(*each.shot.weapon) && !each.shot.byUfo;
        const std::optional<Point> head = placeOf(each, each.progress);
        if (head && each.progress > 0) {
            const Colour colour = each.shot.byUfo ? Colour{0xFF6A4A} : Colour{0xFFE0A0};
            const Point tail =
                area.corner() + *placeOf(each, std::max(0.0F, each.progress - (missile ? 0.03F : 0.22F)));
            ui.canvas().line(tail, area.corner() + *head, missile ? palette::text : colour, each.shot.byUfo ? 3 : 2);
            paintSoftDisc(ui.canvas(), missile ? tail : area.corner() + *head, 9, colour);
        }
    }
}

void DogfightSky::show(Ui& ui, Rect area, Session& session, const campaign::DogfightView& fight,
                       geoscape::CraftId pilot, bool paused) {
    const campaign::PlayerView& view = session.view();
    const float seconds = paused ? 0 : static_cast<float>(inSeconds(ui.elapsed()));
    const campaign::ContactView* ufo = findById(view.contacts, fight.contact);
    std::vector<FlierId> staying;
    std::ranges::transform(fight.fighters, std::back_inserter(staying), &campaign::DogfightView::Fighter::aircraft);
    for (const campaign::ContactView& other : view.contacts) {
        if (ufo && (&other == ufo || isNearFight(other, ufo->position))) {
            staying.emplace_back(other.id);
        }
    }
    noteDepartures(ui, view, staying);
    if (std::exchange(ufo_, fight.contact) != fight.contact) {
        shots_.clear();
    }
    follow(area, view, fight);
    for (const campaign::ShotView& shot : fight.shots) {
        if (lastShot_ && shot.time > *lastShot_) {
            shots_.push_back({shot, -0.15F * static_cast<float>(shots_.size() % 3)});
        }
    }
    lastShot_ = fight.shots.empty() ? lastShot_.value_or(GameTime()) : fight.shots.back().time;
    if (ufo) {
        place_ = ufo->position;
        backdrop_.advance(ufo->position, ufo->heading, view.now, ui.presentation().lessMotion ? 0 : seconds);
    }
    fly(ui, seconds);
    paint(ui, area, session);

    const ClipScope clip(ui.canvas(), area);
    const DogfightRanges ranges{area};
    ranges.paintScale(ui, ufo, view);
    for (const campaign::DogfightView::Fighter& fighter : fight.fighters) {
        if (const Flier* flier = find(fighter.aircraft)) {
            ranges.markFighter(ui, *findById(view.aircraft, fighter.aircraft), area.corner() + flier->at,
                               fighter.aircraft == pilot, fight.fighters.size() > 1);
        }
    }
}

bool DogfightSky::showAftermath(Ui& ui, Rect area, Session& session) {
    noteDepartures(ui, session.view(), {});
    if (ui.presentation().lessMotion || std::ranges::count(fliers_, Flight::Falling, &Flier::flight) == 0) {
        return false;
    }
    fly(ui, static_cast<float>(inSeconds(ui.elapsed())));
    const Rect frame = area.inset(-space::small);
    ui.proofreader().cover(frame);
    ui.canvas().shadow(frame, space::corner);
    ui.canvas().fill(frame, palette::panel, space::corner);
    paint(ui, area, session);
    ui.keepAnimating();
    return true;
}

} // namespace lw::ui
