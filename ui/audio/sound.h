#pragma once

#include "core/physics/timeline.h"
#include "ui/audio/speaker.h"
#include "ui/kit/settings.h"

namespace snooker {

/// Sound at the player's volumes.
class Sound : public QObject {
public:
    Sound(Speaker& speaker, const Settings& settings);

    /// The noise of a crowd is made by as many people as the venue holds.
    void play(const Note& note);
    /// Music plays only while the window is in use.
    void allowMusic(bool allowed);

private:
    void updateMusic();

    Speaker& m_speaker;
    const Settings& m_settings;
    bool m_musicAllowed = false;
};

/// Louder and a little brighter with the speed, in m/s.
Note strikeNote(double speed, double pan);
Note impactNote(const Impact& impact, double pan);

} // namespace snooker
