#pragma once

#include "ui/audio/mixer.h"

#include <QThread>

#include <memory>

namespace snooker {

/// Where sounds go. Tests listen here.
class Speaker {
public:
    virtual ~Speaker() = default;
    virtual void play(const Note& note) = 0;
    virtual void setMusicGain(double gain) = 0;
};

/// The default sound device. It is fed from a thread of its own, so a sound server that is missing, frozen
/// or gone never holds up the game.
class DeviceSpeaker : public Speaker {
public:
    DeviceSpeaker();
    ~DeviceSpeaker() override;
    Q_DISABLE_COPY_MOVE(DeviceSpeaker)

    void play(const Note& note) override;
    void setMusicGain(double gain) override;

    /// False if the thread is stuck in the sound server. The process must then end without cleaning up.
    bool shutDown(QDeadlineTimer patience);

private:
    class Inbox;
    class Feeder;

    std::shared_ptr<Inbox> m_inbox;
    QThread m_thread;
    Feeder* m_feeder; ///< Lives in the thread, and is deleted when it ends.
};

} // namespace snooker
