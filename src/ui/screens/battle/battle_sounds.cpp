#include "ui/screens/battle/battle_sounds.hpp"

#include "core/overloaded.hpp"
#include "rules/battle/battle_rules.hpp"
#include "ui/battlefield/engagement_words.hpp"
#include "ui/screens/battle/message_feed.hpp"

namespace lw::ui::battlefield {
namespace {

using Listener = BattleSounds::Listener;

constexpr PerEnum<rules::Physique, Phrase> voiceCaptions{
    {phrase("Dry clicks, and breathing"), phrase("A low note, held too long"), phrase("Many small feet"),
     phrase("Something dragging"), phrase("Footfalls like dropped stone"), phrase("A glassy whisper"),
     phrase("Rope creaking under load"), phrase("A calm voice, giving orders"),
     phrase("A heartbeat, under the floor")}};

Phrase captionOf(rules::GunSound sound) {
    switch (sound) {
    case rules::GunSound::Needle: return phrase("One thin shot");
    case rules::GunSound::Horn: return phrase("A blaring shot");
    case rules::GunSound::Dirge: return phrase("A dirge");
    case rules::GunSound::Rocket: return phrase("A shell on its way");
    case rules::GunSound::Strike: return phrase("A blow");
    default: return phrase("Alien fire");
    }
}

void playAt(const Listener& listener, Cue cue, Vec2 place, float loudness) {
    const Rect window = listener.ui.area();
    const Point offset = (listener.projection(place) - window.centre()) * (2 / window.w);
    listener.ui.play({cue, loudness / (1 + 0.5F * length(offset)), std::clamp(0.7F * offset.x, -0.8F, 0.8F)});
}

void captionAt(const Listener& listener, Phrase sound, Spot place) {
    const auto& watchers = listener.scene.view.watchers;
    if (listener.ui.presentation().captions && !watchers.empty()) {
        const Spot nearest = std::ranges::min(watchers, {}, [&](const battle::Watcher& each) {
                                 return distance(each.position, place);
                             }).position;
        // TRANSLATORS: The caption of a sound, and the side of the squad from which it comes.
        listener.captions.caption(
            tr("[{sound}: {bearing}]",
               {{"sound", translate(sound)}, {"bearing", labelOf(battle::bearingOf(place - nearest))}}),
            listener.scene);
    }
}

} // namespace

Cue cueOf(rules::GunSound sound) {
    using enum Cue;
    return PerEnum<rules::GunSound, Cue>{
        {Rifle, HeavyGun, Shotgun, MachineGun, Coil, Ember, Beam, Needle, Horn, Dirge, Strike, Rocket}}[sound];
}

Cue cueOf(rules::Physique physique) {
    using enum Cue;
    return PerEnum<rules::Physique, Cue>{{VoiceTrooper, VoiceRobed, VoiceCrawler, VoiceShambler, VoiceWalker,
                                          VoiceWraith, VoiceBrute, VoiceOfficer, VoiceGrowth}}[physique];
}

bool BattleSounds::isFresh(Cue cue, Duration now) {
    constexpr Duration rest = 25s;
    const auto [last, first] = lastNews_.try_emplace(cue, now);
    const bool fresh = first || std::chrono::abs(now - last->second) >= rest;
    last->second = fresh ? now : last->second;
    return fresh;
}

void BattleSounds::playShot(const Listener& listener, const battle::ShotFired& shot, const rules::BattleRules& rules) {
    const battle::BattleView& view = listener.scene.view;
    const Ref<rules::WeaponRule> weapon = rules.weapons.find(shot.weapon);
    const rules::GunSound sound = weapon ? weapon->sound : rules::GunSound::Beam;
    lastShot_ = view.elapsed;
    playAt(listener, cueOf(sound), shot.from, 0.8F);
    const bool unseen =
        !listener.scene.soldier(shot.agent) && std::ranges::count(view.others, shot.agent, &AgentView::id) == 0;
    if (unseen && isFresh(cueOf(sound), view.elapsed)) {
        captionAt(listener, captionOf(sound), shot.from);
    }
}

void BattleSounds::playVoices(const Listener& listener) {
    const battle::BattleView& view = listener.scene.view;
    for (const AgentView& other : view.others) {
        if (other.side == battle::Faction::Aliens && isActive(other) &&
            isFresh(cueOf(other.unit->physique), view.elapsed)) {
            playAt(listener, cueOf(other.unit->physique), other.position, 0.9F);
        }
    }
    for (const battle::LastKnown& hidden : view.lastKnown) {
        if (hidden.age < 3s && isFresh(cueOf(hidden.voice), view.elapsed)) {
            playAt(listener, cueOf(hidden.voice), hidden.position, 0.7F);
            captionAt(listener, voiceCaptions[hidden.voice], hidden.position);
        }
    }
}

Music BattleSounds::musicOf(const battle::BattleView& view) const {
    constexpr Duration lull = 40s;
    if (view.outcome) {
        return Music::Calm;
    }
    const bool fighting = lastShot_ && std::chrono::abs(view.elapsed - *lastShot_) < lull;
    if (view.site == rules::SiteKind::Finale) {
        return lastShot_ ? Music::Finale : Music::Approach;
    }
    return fighting ? Music::Fight : Music::Approach;
}

void BattleSounds::play(const Listener& listener, std::span<const battle::Event> events,
                        const rules::BattleRules& rules) {
    Ui& ui = listener.ui;
    for (const battle::Event& event : events) {
        std::visit(Overloaded{[&](const battle::ShotFired& shot) { playShot(listener, shot, rules); },
                              [&](const battle::Exploded& blast) { playAt(listener, Cue::Blast, blast.at, 1); },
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
    if (!listener.scene.view.outcome) {
        playVoices(listener);
    }
    ui.setAmbience(ambienceOf(listener.scene.view));
    ui.setMusic(musicOf(listener.scene.view));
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
