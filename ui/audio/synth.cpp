#include "ui/audio/synth.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <numbers>
#include <random>

namespace snooker {
namespace {

constexpr double middleC = 261.63; // Hz
constexpr double radiansPerCycle = 2 * std::numbers::pi / sampleRate;

/// A way in which something rings after it is struck.
struct Mode {
    double frequency; ///< Hz
    double decay;     ///< s to fall by a factor of e
    double gain;
};

/// A vowel that is called out on one breath.
struct Cry {
    std::array<double, 2> formants; ///< Hz
    double seconds;
    double peak; ///< The share of its length at which it is highest and loudest.
    double bend; ///< Octaves by which it starts and ends lower than that.
};

class Track {
public:
    explicit Track(double seconds) : m_samples(indexAt(seconds)) {}

    Track& ring(std::initializer_list<Mode> modes, double start = 0, double gain = 1)
    {
        for (const Mode& mode : modes) {
            const std::complex<double> step = stepOf(mode);
            std::complex<double> wave = mode.gain * gain;
            for (std::size_t i = indexAt(start); i < endOf(mode, start); ++i, wave *= step) {
                m_samples[i] += static_cast<float>(wave.imag());
            }
        }
        return *this;
    }

    /// Noise in a broad band round the mode's frequency.
    Track& hiss(const Mode& mode, double start = 0)
    {
        const std::complex<double> band =
            std::polar(std::exp(-mode.frequency * radiansPerCycle / 3), mode.frequency * radiansPerCycle);
        const double fade = std::abs(stepOf(mode));
        std::complex<double> wave;
        double level = mode.gain * std::sqrt(1 - std::norm(band));
        for (std::size_t i = indexAt(start); i < endOf(mode, start); ++i, level *= fade) {
            wave = wave * band + between(-2, 2) * level;
            m_samples[i] += static_cast<float>(wave.imag());
        }
        return *this;
    }

    Track& note(int semitonesAboveC, double start, double decay)
    {
        const double pitch = middleC * std::exp2(semitonesAboveC / 12.0);
        return ring({{pitch, decay, 1},
                     {pitch * 1.003, decay * 0.8, 0.4},
                     {pitch * 2, decay / 2, 0.3},
                     {pitch * 3, decay / 4, 0.08},
                     {pitch * 7, decay / 20, 0.04}},
                    start);
    }

    /// The buzz and breath of one throat, through the resonances of the mouth.
    Track& voice(const Cry& cry, double pitch, double start)
    {
        constexpr std::size_t steadyFor = 64; // samples
        constexpr double bandwidth = 130;     // Hz
        const double throat = between(0.9, 1.15);
        const auto resonance = [&](double formant) {
            return std::polar(std::exp(-bandwidth * radiansPerCycle / 2), formant * throat * radiansPerCycle);
        };
        const std::array steps{resonance(cry.formants[0]), resonance(cry.formants[1])};
        const std::size_t first = indexAt(start);
        const std::size_t count = std::min(indexAt(cry.seconds * between(0.7, 1)), m_samples.size() - first);
        std::array<std::complex<double>, 2> waves;
        double phase = 0;
        double waver = 0;
        for (std::size_t block = 0; block < count; block += steadyFor) {
            const double swell = swellOf(cry, static_cast<double>(block) / static_cast<double>(count));
            waver = 0.98 * waver + between(-0.012, 0.012);
            const double cycles = pitch * std::exp2(cry.bend * (swell - 1) + waver) / sampleRate;
            for (std::size_t i = block; i < std::min(count, block + steadyFor); ++i) {
                phase += phase + cycles < 1 ? cycles : cycles - 1;
                const double source = (1 - 2 * phase + between(-1.5, 1.5)) * swell;
                waves = {waves[0] * steps[0] + source, waves[1] * steps[1] + source};
                m_samples[first + i] += static_cast<float>(waves[0].imag() + 0.6 * waves[1].imag());
            }
        }
        return *this;
    }

    double between(double low, double high) { return std::uniform_real_distribution(low, high)(m_random); }

    /// Scales to a peak of 1, and fades the last tenth so that the end does not click.
    Samples finish()
    {
        const float peak =
            std::abs(std::ranges::max(m_samples, {}, [](float sample) { return std::abs(sample); }));
        const auto size = static_cast<float>(m_samples.size());
        for (float left = size; float& sample : m_samples) {
            sample *= std::min(1.0F, 10 * left-- / size) / peak;
        }
        return std::move(m_samples);
    }

private:
    static std::size_t indexAt(double seconds) { return static_cast<std::size_t>(seconds * sampleRate); }
    /// From 0 up to 1 and back, as a share of a cry goes by.
    static double swellOf(const Cry& cry, double share)
    {
        const double toPeak = share < cry.peak ? share / cry.peak : (1 - share) / (1 - cry.peak);
        return toPeak * toPeak * (3 - 2 * toPeak);
    }
    static std::complex<double> stepOf(const Mode& mode)
    {
        return std::polar(std::exp(-1 / (mode.decay * sampleRate)), mode.frequency * radiansPerCycle);
    }
    std::size_t endOf(const Mode& mode, double start) const
    {
        return std::min(m_samples.size(), indexAt(start + 8 * mode.decay));
    }

    Samples m_samples;
    std::minstd_rand m_random;
};

/// Resin balls touch for a fifth of a millisecond: a bright click, which the room then echoes faintly.
Samples ballClick()
{
    Track track(0.16);
    for (const auto& [start, gain] : {std::pair{0.0, 1.0}, {0.011, 0.12}, {0.023, 0.06}}) {
        track.ring({{2650, 0.0035, 1}, {3900, 0.0022, 0.8}, {5600, 0.0012, 0.5}, {1250, 0.004, 0.35}}, start,
                   gain);
    }
    return track.hiss({4500, 0.001, 0.6}).hiss({2400, 0.025, 0.03}).finish();
}

/// A knock on the leather, and then a rattle down the net.
Samples pocketDrop()
{
    Track track(0.55);
    track.ring({{170, 0.03, 1}, {390, 0.016, 0.7}, {820, 0.007, 0.4}})
        .hiss({1100, 0.012, 0.4})
        .hiss({500, 0.12, 0.08}, 0.04);
    for (const auto& [start, gain] : {std::pair{0.13, 0.45}, {0.22, 0.25}, {0.28, 0.12}}) {
        track.ring({{240, 0.02, 0.8}, {1500, 0.004, 0.4}, {2700, 0.002, 0.3}}, start, gain);
    }
    return track.finish();
}

/// Each person has their own pace and pair of hands. The length is in seconds.
Samples applause(int people, double length)
{
    Track track(length);
    for (int person = 0; person < people; ++person) {
        const double pitch = track.between(800, 2600);
        const double pace = track.between(0.17, 0.29);
        const double stop = track.between(1.4, length - 0.2);
        double time = track.between(0, 0.45);
        while (time < stop) {
            const double strength = track.between(0.3, 1) * (1 - 0.7 * time / stop);
            track.hiss({pitch, 0.006, strength}, time).hiss({pitch * 0.8, 0.02, strength / 5}, time + 0.01);
            time += pace * track.between(0.9, 1.1);
        }
    }
    return track.finish();
}

/// Three men and two women, none quite on time. Excitement multiplies the pitch at which each speaks.
Samples voices(const Cry& cry, double excitement)
{
    constexpr double latest = 0.16; // s
    Track track(cry.seconds + latest);
    for (const double pitch : {104, 123, 141, 187, 218}) {
        track.voice(cry, pitch * excitement, track.between(0, latest));
    }
    return track.finish();
}

} // namespace

Samples synthesise(Effect effect)
{
    switch (effect) {
    case Effect::Cue:
        return Track(0.14)
            .ring({{520, 0.009, 1}, {980, 0.006, 0.7}, {1750, 0.003, 0.4}, {190, 0.022, 0.35}})
            .hiss({2200, 0.002, 0.5})
            .finish();
    case Effect::Ball:
        return ballClick();
    case Effect::Cushion:
        return Track(0.2)
            .ring({{125, 0.028, 1}, {215, 0.018, 0.7}, {410, 0.009, 0.35}})
            .hiss({600, 0.008, 0.3})
            .finish();
    case Effect::Pocket:
        return pocketDrop();
    case Effect::Foul:
        return Track(0.9).note(-2, 0, 0.14).note(-7, 0.16, 0.22).finish();
    case Effect::Jingle:
        return Track(1.8)
            .note(0, 0, 0.4)
            .note(7, 0.11, 0.35)
            .note(12, 0.22, 0.35)
            .note(14, 0.33, 0.25)
            .note(16, 0.5, 0.5)
            .note(7, 0.5, 0.5)
            .finish();
    case Effect::Applause:
        return applause(40, 3.6);
    case Effect::Clapping:
        return applause(5, 2.2);
    case Effect::Gasp:
        return voices({.formants = {340, 760}, .seconds = 1.1, .peak = 0.3, .bend = 0.45}, 1.55);
    case Effect::Groan:
        return voices({.formants = {590, 900}, .seconds = 1.3, .peak = 0.12, .bend = 0.6}, 1.3);
    case Effect::Cheer:
        return voices({.formants = {720, 1650}, .seconds = 1.7, .peak = 0.2, .bend = 0.3}, 2.1);
    case Effect::Coin:
        return Track(0.5).note(23, 0, 0.04).note(28, 0.07, 0.1).finish();
    case Effect::Gulp:
        return Track(0.25)
            .hiss({1800, 0.006, 0.5})
            .ring({{260, 0.02, 1}})
            .ring({{390, 0.02, 0.8}}, 0.035)
            .ring({{580, 0.025, 0.6}}, 0.07)
            .finish();
    case Effect::Crash:
        return Track(0.5).ring({{85, 0.09, 1}, {140, 0.05, 0.7}}).hiss({700, 0.06, 0.6}).finish();
    case Effect::Key:
    case Effect::Count:
        break;
    }
    return Track(2.6).note(0, 0, 0.75).finish();
}

} // namespace snooker
