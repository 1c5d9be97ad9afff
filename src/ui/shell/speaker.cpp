#include "ui/shell/speaker.hpp"

#include "platform/process.hpp"

#include <SDL.h>
#include <SDL_mixer.h>
#include <fmt/format.h>

namespace lw::ui {
namespace {

constexpr int mixerChannels = 24;
constexpr int fadeMs = 900;

/// Each ambience has a channel of its own, so that one can fade into another.
int channelOf(Ambience ambience) {
    return static_cast<int>(ambience);
}

int mixerVolume(float gain) {
    return static_cast<int>(std::ceil(std::clamp(gain, 0.0F, 1.0F) * MIX_MAX_VOLUME));
}

/// On a machine with no sound card, ALSA writes a screenful to standard error as it looks for one.
bool openDeviceQuietly() {
    bool opened = false;
    platform::withoutStandardError([&] {
        opened = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 &&
                 Mix_OpenAudioDevice(MusicMixer::rate, AUDIO_S16SYS, 2, 1024, nullptr, 0) == 0;
    });
    return opened;
}

void fillWithMusic(void* mixer, Uint8* bytes, int count) {
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast): the device was opened for these
    static_cast<MusicMixer*>(mixer)->fill(
        {reinterpret_cast<std::int16_t*>(bytes), static_cast<std::size_t>(count / 2)});
}

template <class Kind>
void loadClips(PerEnum<Kind, std::shared_ptr<Mix_Chunk>>& clips, const std::filesystem::path& folder) {
    for (const Kind kind : allOf<Kind>()) {
        const std::filesystem::path file = (folder / nameOf(kind)).replace_extension(".wav");
        clips[kind] = {Mix_LoadWAV(file.string().c_str()), Mix_FreeChunk};
        if (!clips[kind]) {
            fmt::print(stderr, "{}: cannot play the sound: {}\n", file.string(), Mix_GetError());
        } else if (void* trimmed = SDL_realloc(clips[kind]->abuf, clips[kind]->alen)) {
            // SDL_mixer keeps the room that it took to convert the sound, which is four times the sound's own.
            clips[kind]->abuf = static_cast<Uint8*>(trimmed);
        }
    }
}

} // namespace

Speaker::Speaker(const std::filesystem::path& folder)
    : open_(openDeviceQuietly()), music_(folder.parent_path() / "music") {
    if (open_) {
        Mix_AllocateChannels(mixerChannels);
        Mix_ReserveChannels(countOf<Ambience>);
        loadClips(cues_, folder);
        loadClips(ambiences_, folder);
        Mix_HookMusic(fillWithMusic, &music_);
    }
}

Speaker::~Speaker() {
    if (open_) {
        Mix_HookMusic(nullptr, nullptr);
        cues_ = {};
        ambiences_ = {};
        Mix_CloseAudio();
    }
}

void Speaker::play(const Soundtrack& soundtrack, const Volumes& volumes) {
    // Two of the same cue that are closer in time are heard as one that is twice as loud.
    constexpr Duration leastGap = 45ms;
    if (!open_) {
        return;
    }
    playAmbience(soundtrack.ambience, volumes.gainOf(Bus::Ambience));
    music_.want(soundtrack.music, volumes.gainOf(Bus::Music));
    const Duration now = std::chrono::milliseconds(SDL_GetTicks64());
    for (const auto [cue, loudness, pan] : soundtrack.sounds) {
        const int volume = mixerVolume(loudness * volumes.gainOf(busOf(cue)));
        if (volume == 0 || !cues_[cue] || now < nextFree_[cue]) {
            continue;
        }
        nextFree_[cue] = now + leastGap;
        Mix_VolumeChunk(cues_[cue].get(), volume);
        if (const int channel = Mix_PlayChannel(-1, cues_[cue].get(), 0); channel >= 0) {
            const auto side = [](float share) { return static_cast<Uint8>(255 * std::clamp(share, 0.0F, 1.0F)); };
            Mix_SetPanning(channel, side(1 - pan), side(1 + pan));
        }
    }
}

void Speaker::playAmbience(Ambience ambience, float gain) {
    if (!ambiences_[ambience]) {
        return;
    }
    Mix_VolumeChunk(ambiences_[ambience].get(), mixerVolume(gain));
    if (heard_ == ambience) {
        return;
    }
    if (heard_) {
        Mix_FadeOutChannel(channelOf(*heard_), fadeMs);
    }
    heard_ = ambience;
    Mix_HaltChannel(channelOf(ambience));
    Mix_FadeInChannel(channelOf(ambience), ambiences_[ambience].get(), -1, fadeMs);
}

} // namespace lw::ui
