#include "core/files.hpp"
#include "support/results.hpp"
#include "ui/shell/speaker.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

namespace lw::ui {
namespace {

class Listening : public testing::Test {
protected:
    void SetUp() override { SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE); }
    void TearDown() override { SDL_Quit(); }

    static int volumeOfFirstCue() {
        Mix_Chunk* chunk = Mix_GetChunk(countOf<Ambience>);
        return chunk ? Mix_VolumeChunk(chunk, -1) : 0;
    }
};

TEST_F(Listening, FindsEverySound) {
    testing::internal::CaptureStderr();
    const Speaker speaker(dataFolder() / "sounds");
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
    EXPECT_NE(Mix_QuerySpec(nullptr, nullptr, nullptr), 0);
}

TEST_F(Listening, NamesAMissingSoundAndGoesOn) {
    testing::internal::CaptureStderr();
    Speaker(dataFolder() / "fonts").play({.sounds = {{Cue::Blast}}}, {});
    EXPECT_THAT(testing::internal::GetCapturedStderr(), testing::HasSubstr("blast.wav: cannot play the sound"));
}

TEST_F(Listening, PlaysEachBusAtItsOwnVolume) {
    Speaker speaker(dataFolder() / "sounds");
    Volumes volumes{.master = 100, .buses = {{0, 100, 50, 100}}};
    speaker.play({.sounds = {{Cue::Contact}}}, volumes);
    EXPECT_EQ(volumeOfFirstCue(), 0);
    EXPECT_EQ(Mix_Playing(static_cast<int>(Ambience::Room)), 1);
    speaker.play({.sounds = {{Cue::Blast}}}, volumes);
    EXPECT_EQ(volumeOfFirstCue(), MIX_MAX_VOLUME / 4);
    volumes.muted = true;
    EXPECT_EQ(volumes.gainOf(Bus::Interface), 0);
}

} // namespace
} // namespace lw::ui
