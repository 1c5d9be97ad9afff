/// Plays what the screens ask for through SDL2_mixer. Where there is no audio device it does nothing.
#pragma once

#include "core/time.hpp"
#include "ui/settings/settings.hpp"
#include "ui/shell/music_mixer.hpp"

#include <filesystem>
#include <memory>

struct Mix_Chunk; // NOLINT(readability-identifier-naming): SDL's own name

namespace lw::ui {

class Speaker {
public:
    /// SDL must have started. A sound whose file is missing or damaged is named on standard error, and left out.
    /// The music is in the folder `music`, beside this one.
    explicit Speaker(const std::filesystem::path& folder);
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    void play(const Soundtrack& soundtrack, const Volumes& volumes);

private:
    using Clip = std::shared_ptr<Mix_Chunk>;

    void playAmbience(Ambience ambience, float gain);

    bool open_ = false;
    MusicMixer music_;
    PerEnum<Cue, Clip> cues_;
    PerEnum<Cue, Duration> nextFree_;
    PerEnum<Ambience, Clip> ambiences_;
    std::optional<Ambience> heard_;
};

} // namespace lw::ui
