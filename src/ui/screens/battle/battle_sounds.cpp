#include "ui/screens/battle/battle_sounds.hpp"

#include "core/overloaded.hpp"

namespace lw::ui::battlefield {
namespace {

/// The squad may hear a shot whose tracer it did not see, and then cannot tell the weapon.
Cue cueOfShot(const battle::ShotFired& shot, const FieldScene& scene) {
    constexpr PerEnum<rules::AttackMode, Cue> cues{
        {Cue::Rifle, Cue::Beam, Cue::Strike, Cue::Dirge, Cue::Rocket, Cue::Strike}};
    if (const SquadMemberView* soldier = scene.soldier(shot.agent);
        soldier && soldier->figure.weapon && soldier->figure.weapon->id == shot.weapon) {
        const rules::WeaponRule& weapon = *soldier->figure.weapon;
        const bool heavy = weapon.delivery == rules::AttackMode::Bullet && weapon.damage * weapon.pellets > 50;
        return heavy ? Cue::HeavyGun : cues[weapon.delivery];
    }
    const battle::Effects& effects = scene.view.effects;
    if (const auto missile = std::ranges::find(effects.missiles, shot.agent, &battle::Missile::thrower);
        missile != effects.missiles.end() && missile->weapon->id == shot.weapon) {
        return cues[missile->weapon->delivery];
    }
    const auto tracer = std::ranges::find(effects.tracers, shot.from, &battle::ShotTrail::from);
    return tracer == effects.tracers.end() ? Cue::Beam : cues[tracer->delivery];
}

} // namespace

void playBattleSounds(Ui& ui, std::span<const battle::Event> events, const FieldScene& scene,
                      FieldProjection projection) {
    const auto playAt = [&](Cue cue, Vec2 place, float loudness) {
        const Point offset = (projection(place) - ui.area().centre()) * (2 / ui.area().w);
        ui.play({cue, loudness / (1 + 0.5F * length(offset)), std::clamp(0.7F * offset.x, -0.8F, 0.8F)});
    };
    for (const battle::Event& event : events) {
        std::visit(Overloaded{[&](const battle::ShotFired& shot) { playAt(cueOfShot(shot, scene), shot.from, 0.8F); },
                              [&](const battle::Exploded& blast) { playAt(Cue::Blast, blast.at, 1); },
                              [&](const battle::ContactMade&) { ui.play({Cue::Radio}); },
                              [&](const battle::ObjectiveSettled&) { ui.play({Cue::Radio}); },
                              [&](const battle::GoImminent&) { ui.play({Cue::Radio, 0.7F}); },
                              [&](const battle::StatusChanged& change) {
                                  if (change.status == battle::Status::Down || change.status == battle::Status::Dead) {
                                      ui.play({Cue::Fall, change.side == battle::Faction::Squad ? 1 : 0.5F});
                                  }
                              },
                              [](const auto&) {}},
                   event.what);
    }
}

Ambience ambienceOf(const battle::BattleView& view) {
    if (view.site == rules::SiteKind::Base || view.underground) {
        return Ambience::Room;
    }
    const rules::Weather weather = view.field->sky.weather;
    if (weather == rules::Weather::Rain) {
        return Ambience::Rain;
    }
    // No cricket sings in snow or a dust storm.
    const bool still = weather == rules::Weather::Clear || weather == rules::Weather::Fog;
    return view.field->night && still ? Ambience::Night : Ambience::Wind;
}

} // namespace lw::ui::battlefield
