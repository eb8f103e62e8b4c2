#include "ui/audio/crowd_noise.h"
#include "ui/audio/sound.h"

#include <gtest/gtest.h>

namespace snooker {
namespace {

struct Peaks {
    int left = 0;
    int right = 0;
};

Peaks peaksOf(Mixer& mixer, double seconds)
{
    std::vector<std::int16_t> block(2 * static_cast<std::size_t>(seconds * sampleRate));
    mixer.render(block);
    Peaks peaks;
    for (std::size_t i = 0; i < block.size(); i += 2) {
        peaks = {std::max(peaks.left, std::abs(block[i])), std::max(peaks.right, std::abs(block[i + 1]))};
    }
    return peaks;
}

TEST(Mixer, EveryEffectSoundsAndThenFallsSilent)
{
    Mixer mixer;
    for (int effect = 0; effect < static_cast<int>(Effect::Count); ++effect) {
        mixer.play({static_cast<Effect>(effect)});
        EXPECT_GT(peaksOf(mixer, 4).left, 15'000);
        EXPECT_TRUE(mixer.isSilent());
    }
}

TEST(Mixer, ImpactsAreLouderWithSpeedAndPannedByPosition)
{
    Mixer mixer;
    for (const ImpactKind kind : allOf<ImpactKind>()) {
        mixer.play(impactNote({.kind = kind, .speed = 0.3}, -0.8));
        const Peaks soft = peaksOf(mixer, 1);
        mixer.play(impactNote({.kind = kind, .speed = 5}, 0.8));
        const Peaks hard = peaksOf(mixer, 1);
        EXPECT_GT(soft.left, 3 * soft.right);
        EXPECT_GT(hard.right, 3 * hard.left);
        EXPECT_GT(hard.right, soft.left * 3 / 2);
    }
}

/// The root of the mean square, over the time that any reaction takes.
double loudnessOf(Mixer& mixer, Moment moment, Venue venue)
{
    for (const Note& note : noiseFor(moment)) {
        for (const Note& part : heardIn(venue, note)) {
            mixer.play(part);
        }
    }
    std::vector<std::int16_t> block(std::size_t{2} * 11 * sampleRate);
    mixer.render(block);
    EXPECT_TRUE(mixer.isSilent());
    double sum = 0;
    for (const std::int16_t sample : block) {
        sum += square(sample);
    }
    return std::sqrt(sum / static_cast<double>(block.size()));
}

TEST(Crowd, ALargerVenueIsLouderAndAGreaterFeatGetsMore)
{
    Mixer mixer;
    for (const Moment moment : {Moment::NearMiss, Moment::InOff, Moment::LongPot, Moment::Century}) {
        const double hall = loudnessOf(mixer, moment, Venue::Hall);
        EXPECT_GT(hall, 1.3 * loudnessOf(mixer, moment, Venue::Club));
        EXPECT_LT(hall, loudnessOf(mixer, moment, Venue::Arena));
    }
    double lesser = 0;
    for (const Moment moment :
         {Moment::Escape, Moment::LongPot, Moment::FrameBall, Moment::Century, Moment::Maximum}) {
        const double loudness = loudnessOf(mixer, moment, Venue::Hall);
        EXPECT_GT(loudness, lesser);
        lesser = loudness;
    }
}

TEST(Crowd, AClubHasOnlyAHandfulAndTheBallsSoundTheSameEverywhere)
{
    const std::vector<Note> club = heardIn(Venue::Club, {Effect::Applause});
    ASSERT_EQ(club.size(), 1);
    EXPECT_EQ(club[0].effect, Effect::Clapping);
    const std::vector<Note> click = heardIn(Venue::Arena, {Effect::Ball, 0.5});
    ASSERT_EQ(click.size(), 1);
    EXPECT_EQ(click[0].gain, 0.5);
}

TEST(Mixer, MusicIsQuietAndStopsAtOnce)
{
    Mixer mixer;
    mixer.setMusicGain(0.16);
    const int loudest = peaksOf(mixer, 8).left;
    EXPECT_TRUE(loudest > 300 && loudest < 4000) << loudest;
    mixer.setMusicGain(0);
    peaksOf(mixer, 0.15);
    EXPECT_TRUE(mixer.isSilent());
}

} // namespace
} // namespace snooker
