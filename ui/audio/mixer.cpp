#include "ui/audio/mixer.h"

#include "ui/audio/music.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace snooker {

Mixer::Mixer()
{
    for (std::size_t effect = 0; effect < m_bank.size(); ++effect) {
        m_bank[effect] = synthesise(static_cast<Effect>(effect));
    }
}

void Mixer::setMusicGain(double gain)
{
    m_musicGain = gain;
    if (gain == 0) {
        m_untilBar = 0;
    }
}

void Mixer::start(const Note& note, bool music)
{
    constexpr std::size_t mostVoices = 96;
    if (m_voices.size() < mostVoices) {
        // Equal power at any pan.
        const double angle = (std::clamp(note.pan, -1.0, 1.0) + 1) * std::numbers::pi / 4;
        m_voices.push_back({&m_bank[std::to_underlying(note.effect)],
                            -note.delay * sampleRate * note.pitch,
                            note.pitch,
                            {static_cast<float>(note.gain * std::cos(angle)),
                             static_cast<float>(note.gain * std::sin(angle))},
                            music});
    }
}

void Mixer::render(std::span<std::int16_t> output)
{
    const double seconds = static_cast<double>(output.size()) / (2 * sampleRate);
    if (m_musicGain > 0) {
        for (; m_untilBar < seconds; m_untilBar += barLength) {
            for (Note note : musicBar(m_bar++)) {
                note.gain *= m_musicGain;
                note.delay += m_untilBar;
                start(note, true);
            }
        }
        m_untilBar -= seconds;
    }

    m_sum.assign(output.size(), 0);
    for (Voice& voice : m_voices) {
        mix(voice);
    }
    std::erase_if(m_voices, [](const Voice& voice) {
        return voice.position >= static_cast<double>(voice.samples->size() - 1) ||
               voice.gains[0] + voice.gains[1] < 1e-4F;
    });
    // The curve bends a loud break-off where a plain sum would clip.
    std::ranges::transform(m_sum, output.begin(),
                           [](float sum) { return static_cast<std::int16_t>(32'000 * std::tanh(sum)); });
}

void Mixer::mix(Voice& voice)
{
    // Music that is stopped dies away in a few hundredths of a second, which does not click.
    const float fade = voice.music && m_musicGain == 0 ? 0.998F : 1;
    const Samples& samples = *voice.samples;
    const auto last = static_cast<double>(samples.size() - 1);
    for (std::size_t i = 0; i + 1 < m_sum.size() && voice.position < last;
         i += 2, voice.position += voice.step) {
        voice.gains = {voice.gains[0] * fade, voice.gains[1] * fade};
        if (voice.position >= 0) {
            const auto index = static_cast<std::size_t>(voice.position);
            const auto share = static_cast<float>(voice.position - static_cast<double>(index));
            const float sample = samples[index] + (samples[index + 1] - samples[index]) * share;
            m_sum[i] += sample * voice.gains[0];
            m_sum[i + 1] += sample * voice.gains[1];
        }
    }
}

} // namespace snooker
