/// Streams the music from its files, and fades from piece to piece. A piece goes on from where it was last heard.
#pragma once

#include "ui/kit/sounds.hpp"

#include <filesystem>
#include <memory>
#include <mutex>
#include <span>

namespace lw::ui {

class MusicMixer {
public:
    /// The files must be in stereo at this rate.
    static constexpr int rate = 44'100;
    static constexpr int crossfadeSeconds = 3;

    explicit MusicMixer(std::filesystem::path folder);
    MusicMixer(const MusicMixer&) = delete;
    MusicMixer& operator=(const MusicMixer&) = delete;
    ~MusicMixer();

    /// A file that is missing or damaged is named on standard error, and its piece is silent.
    void want(Music piece, float gain);

    /// Left and right by turns. It may be called from another thread.
    void fill(std::span<std::int16_t> samples);

private:
    struct Stream;

    std::filesystem::path folder_;
    std::mutex mutex_;
    PerEnum<Music, std::unique_ptr<Stream>> streams_;
    Music wanted_ = Music::Title;
    float gain_ = 0;
};

} // namespace lw::ui
