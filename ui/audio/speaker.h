#pragma once

#include "ui/audio/mixer.h"

#include <QtGlobal>

#include <chrono>
#include <future>
#include <memory>

namespace snooker {

/// Where sounds go. Tests listen here.
class Speaker {
public:
    virtual ~Speaker() = default;
    virtual void play(const Note& note) = 0;
    virtual void setMusicGain(double gain) = 0;
};

/// Whichever output is the default of the PulseAudio or PipeWire server. It is fed from a thread of its own,
/// so a server that is missing, frozen or gone never holds up the game.
class DeviceSpeaker : public Speaker {
public:
    DeviceSpeaker();
    ~DeviceSpeaker() override;
    Q_DISABLE_COPY_MOVE(DeviceSpeaker)

    void play(const Note& note) override;
    void setMusicGain(double gain) override;

    /// False if the thread is stuck in the sound server. The process must then end without cleaning up.
    bool shutDown(std::chrono::milliseconds patience);

private:
    class Inbox;
    class Feeder;

    std::unique_ptr<Inbox> m_inbox;
    std::future<void> m_feeding; ///< Waits for the thread as it is destroyed, so it comes last.
};

} // namespace snooker
