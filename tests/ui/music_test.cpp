#include "core/files.hpp"
#include "rules/geo/geo_rules.hpp"
#include "ui/screens/geoscape/globe_music.hpp"
#include "ui/shell/music_mixer.hpp"

#include <gmock/gmock.h>

namespace lw::ui {
namespace {

std::vector<std::int16_t> nextSeconds(MusicMixer& mixer, int seconds) {
    std::vector<std::int16_t> samples(static_cast<std::size_t>(2 * MusicMixer::rate * seconds));
    mixer.fill(samples);
    return samples;
}

bool isHeard(std::span<const std::int16_t> samples) {
    return std::ranges::any_of(samples, [](std::int16_t sample) { return std::abs(sample) > 50; });
}

TEST(MusicMixer, PlaysEveryPiece) {
    for (const Music piece : allOf<Music>()) {
        MusicMixer mixer(dataFolder() / "music");
        mixer.want(piece, 1);
        EXPECT_TRUE(isHeard(nextSeconds(mixer, 4))) << nameOf(piece);
    }
}

TEST(MusicMixer, PlaysBothPiecesDuringACrossfadeAndThenOnlyTheNewOne) {
    MusicMixer crossing(dataFolder() / "music");
    MusicMixer alone(dataFolder() / "music");
    crossing.want(Music::Fight, 1);
    nextSeconds(crossing, MusicMixer::crossfadeSeconds);
    crossing.want(Music::Calm, 1);
    alone.want(Music::Calm, 1);
    EXPECT_NE(nextSeconds(crossing, MusicMixer::crossfadeSeconds + 1),
              nextSeconds(alone, MusicMixer::crossfadeSeconds + 1));
    EXPECT_EQ(nextSeconds(crossing, 1), nextSeconds(alone, 1));
}

TEST(MusicMixer, GoesRoundAgainAtTheEnd) {
    MusicMixer mixer(dataFolder() / "music");
    mixer.want(Music::Victory, 1);
    for (int seconds = 0; seconds < 130; seconds += 10) {
        ASSERT_TRUE(isHeard(nextSeconds(mixer, 10))) << seconds;
    }
}

TEST(MusicMixer, IsSilentAtNoVolumeAndNamesAMissingFileOnce) {
    MusicMixer muted(dataFolder() / "music");
    muted.want(Music::Fight, 0);
    EXPECT_FALSE(isHeard(nextSeconds(muted, 4)));

    MusicMixer lost(dataFolder() / "fonts");
    testing::internal::CaptureStderr();
    lost.want(Music::Fight, 1);
    lost.want(Music::Fight, 1);
    EXPECT_THAT(testing::internal::GetCapturedStderr(),
                testing::MatchesRegex("[^\n]*fight.ogg: cannot play the music[^\n]*\n"));
    EXPECT_FALSE(isHeard(nextSeconds(lost, 1)));
}

TEST(GlobeMusic, DarkensWithAThreatAndLiftsAWhileAfterIt) {
    GlobeMusic music;
    campaign::PlayerView view;
    EXPECT_EQ(music.musicFor(view, false, 1s), Music::Calm);
    view.sites.push_back({.kind = rules::SiteKind::Terror});
    EXPECT_EQ(music.musicFor(view, false, 1s), Music::Threat);
    view.sites.clear();
    EXPECT_EQ(music.musicFor(view, false, 5s), Music::Threat);
    EXPECT_EQ(music.musicFor(view, false, 1min), Music::Calm);
}

} // namespace

} // namespace lw::ui
