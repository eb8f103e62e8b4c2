#include "ui/audio/sound.h"

#include "ui/audio/crowd_noise.h"

namespace snooker {
namespace {

/// Squared, so that a slider feels even along its length.
double gainOf(int percent, const Preferences& preferences)
{
    return preferences.muted ? 0 : square(percent / 100.0);
}

Note knock(Effect effect, double speed, double pan, double softest)
{
    const double force = std::min(1.0, speed / Shot::maxSpeed);
    return {effect, softest + (1 - softest) * std::pow(force, 0.6), pan, 0.9 + 0.2 * std::sqrt(force)};
}

} // namespace

Sound::Sound(Speaker& speaker, const Settings& settings) : m_speaker(speaker), m_settings(settings)
{
    connect(&settings, &Settings::changed, this, &Sound::updateMusic);
}

void Sound::play(const Note& note)
{
    constexpr double inaudible = 0.004;
    const Preferences& preferences = m_settings.preferences();
    for (Note part : heardIn(preferences.venue, note)) {
        part.gain *= gainOf(preferences.effectsVolume, preferences);
        if (part.gain > inaudible) {
            m_speaker.play(part);
        }
    }
}

void Sound::allowMusic(bool allowed)
{
    m_musicAllowed = allowed;
    updateMusic();
}

void Sound::updateMusic()
{
    const Preferences& preferences = m_settings.preferences();
    m_speaker.setMusicGain(m_musicAllowed ? gainOf(preferences.musicVolume, preferences) : 0);
}

Note strikeNote(double speed, double pan)
{
    return knock(Effect::Cue, speed, pan, 0.1);
}

Note impactNote(const Impact& impact, double pan)
{
    constexpr double mereNudge = 0.01; // m/s, as when topspin presses one ball against another
    if (impact.kind == ImpactKind::Pot) {
        return knock(Effect::Pocket, impact.speed, pan, 0.35);
    }
    const Effect effect = impact.kind == ImpactKind::Ball ? Effect::Ball : Effect::Cushion;
    return knock(effect, impact.speed < mereNudge ? 0 : impact.speed, pan, 0);
}

} // namespace snooker
