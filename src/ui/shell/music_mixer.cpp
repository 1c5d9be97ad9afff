#include "ui/shell/music_mixer.hpp"

#include "platform/browser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

namespace lw::ui {

struct MusicMixer::Stream {
    explicit Stream(const std::filesystem::path& path) : open(ov_fopen(path.string().c_str(), &file) == 0) {
        playable = open && ov_info(&file, -1)->channels == 2 && ov_info(&file, -1)->rate == rate &&
                   ov_pcm_total(&file, -1) > 0;
        if (!playable) {
            fmt::print(stderr, "{}: cannot play the music: it must be Ogg Vorbis, in stereo at {} Hz\n", path.string(),
                       rate);
        }
    }
    Stream(const Stream&) = delete;
    Stream& operator=(const Stream&) = delete;
    ~Stream() {
        if (open) {
            ov_clear(&file);
        }
    }

    /// `step` is added to the level with each pair of samples.
    void addTo(std::span<std::int16_t> samples, float step, float gain) {
        while (playable && !samples.empty()) {
            float** sides = nullptr;
            const auto count = ov_read_float(&file, &sides, static_cast<int>(samples.size() / 2), nullptr);
            playable = count > 0 || (count == 0 && ov_pcm_tell(&file) > 0 && ov_raw_seek(&file, 0) == 0);
            for (int i = 0; i < count; ++i, samples = samples.subspan(2)) {
                level = std::clamp(level + step, 0.0F, 1.0F);
                // The root keeps the power of two pieces together even.
                const float scale = std::sqrt(level) * gain * 32'767;
                for (const std::size_t side : {0U, 1U}) {
                    samples[side] = static_cast<std::int16_t>(
                        std::clamp(static_cast<float>(samples[side]) + sides[side][i] * scale, -32'767.0F, 32'767.0F));
                }
            }
        }
    }

    OggVorbis_File file{};
    bool open;
    bool playable = false;
    float level = 0;
};

MusicMixer::MusicMixer(std::filesystem::path folder) : folder_(std::move(folder)) {}
MusicMixer::~MusicMixer() = default;

void MusicMixer::want(Music piece, float gain) {
    const std::filesystem::path file = (folder_ / nameOf(piece)).replace_extension(".ogg");
    auto opened =
        streams_[piece] || gain == 0 || platform::isStillComing(file) ? nullptr : std::make_unique<Stream>(file);
    const std::scoped_lock lock(mutex_);
    if (opened) {
        streams_[piece] = std::move(opened);
    }
    wanted_ = piece;
    gain_ = gain;
}

void MusicMixer::fill(std::span<std::int16_t> samples) {
    constexpr float step = 1.0F / (rate * crossfadeSeconds);
    std::ranges::fill(samples, 0);
    const std::scoped_lock lock(mutex_);
    for (const Music piece : allOf<Music>()) {
        if (Stream* stream = streams_[piece].get();
            stream != nullptr && gain_ > 0 && (piece == wanted_ || stream->level > 0)) {
            stream->addTo(samples, piece == wanted_ ? step : -step, gain_);
        }
    }
}

} // namespace lw::ui
