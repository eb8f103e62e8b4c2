#pragma once

#include "ui/audio/synth.h"

#include <array>
#include <cstdint>
#include <span>

namespace snooker {

/// A request for one sound.
struct Note {
    Effect effect = Effect::Ball;
    double gain = 1;
    double pan = 0;   ///< From -1 on the left to 1 on the right.
    double pitch = 1; ///< A multiple of the natural rate.
    double delay = 0; ///< s
};

/// Sums effects and music into stereo. It knows nothing of devices or threads.
class Mixer {
public:
    Mixer();

    void play(const Note& note) { start(note, false); }
    /// From 0 to 1. At 0 the music stops.
    void setMusicGain(double gain);
    void dropVoices() { m_voices.clear(); }
    bool isSilent() const { return m_voices.empty() && m_musicGain == 0; }

    /// Fills interleaved left and right samples.
    void render(std::span<std::int16_t> output);

private:
    struct Voice {
        const Samples* samples;
        double position; ///< Negative until it starts.
        double step;
        std::array<float, 2> gains;
        bool music;
    };

    void start(const Note& note, bool music);
    void mix(Voice& voice);

    std::array<Samples, static_cast<std::size_t>(Effect::Count)> m_bank;
    std::vector<Voice> m_voices;
    std::vector<float> m_sum;
    double m_musicGain = 0;
    double m_untilBar = 0; // s
    int m_bar = 0;
};

} // namespace snooker
