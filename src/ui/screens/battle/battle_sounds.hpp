/// What the squad's observations sound like, from where the player is looking.
#pragma once

#include "battle/comms/events.hpp"
#include "ui/battlefield/scene.hpp"
#include "ui/kit/ui.hpp"

#include <map>
#include <span>

namespace lw::ui::battlefield {

class MessageFeed;

class BattleSounds {
public:
    struct Listener {
        Ui& ui;
        const FieldScene& scene;
        FieldProjection projection;
        MessageFeed& captions;
    };

    /// `events` are those of the ticks that have just run. It sets the ambience and the music too.
    void play(const Listener& listener, std::span<const battle::Event> events, const rules::BattleRules& rules);

private:
    void playShot(const Listener& listener, const battle::ShotFired& shot, const rules::BattleRules& rules);
    void playVoices(const Listener& listener);
    Music musicOf(const battle::BattleView& view) const;

    /// True, and starts the wait again, if the cue has not carried news for a while.
    bool isFresh(Cue cue, Duration now);

    std::map<Cue, Duration> lastNews_;
    std::optional<Duration> lastShot_;
};

Ambience ambienceOf(const battle::BattleView& view);

/// A weapon family's, and a people's.
Cue cueOf(rules::GunSound sound);
Cue cueOf(rules::Physique physique);

} // namespace lw::ui::battlefield
