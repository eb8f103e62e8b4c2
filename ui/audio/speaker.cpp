#include "ui/audio/speaker.h"

#include <QAudioSink>
#include <QCoreApplication>
#include <QElapsedTimer>
#include <QMediaDevices>
#include <QTimer>

#include <mutex>
#include <utility>

namespace snooker {

/// What the game has asked for and the sound thread has not yet taken. Qt's queued calls would do as much,
/// but TSan cannot see Qt's locks, and so could not check the mixer.
class DeviceSpeaker::Inbox {
public:
    struct Cue {
        Note note;
        /// What has piled up behind a frozen server is dropped.
        QDeadlineTimer stale{std::chrono::milliseconds(500)};
    };
    struct Requests {
        std::vector<Cue> cues;
        std::optional<double> musicGain;
    };

    void add(const Note& note)
    {
        const std::scoped_lock lock(m_mutex);
        std::erase_if(m_requests.cues, [](const Cue& cue) { return cue.stale.hasExpired(); });
        m_requests.cues.push_back({note});
    }
    void setMusicGain(double gain)
    {
        const std::scoped_lock lock(m_mutex);
        m_requests.musicGain = gain;
    }
    Requests take()
    {
        const std::scoped_lock lock(m_mutex);
        return std::exchange(m_requests, {});
    }

private:
    std::mutex m_mutex;
    Requests m_requests;
};

/// Pushes the mixer's output to the device while there is any, and lets the device go when there is none.
class DeviceSpeaker::Feeder : public QObject {
public:
    explicit Feeder(std::shared_ptr<Inbox> inbox) : m_inbox(std::move(inbox))
    {
        m_timer.setInterval(5);
        m_timer.setTimerType(Qt::PreciseTimer);
        connect(&m_timer, &QTimer::timeout, this, &Feeder::feed);
    }
    ~Feeder() override
    {
        m_inbox->take();
        letGo();
    }
    Q_DISABLE_COPY_MOVE(Feeder)

    /// Any thread may call this.
    void notify() { QCoreApplication::postEvent(this, new QEvent(QEvent::User)); }

protected:
    void customEvent(QEvent* /*event*/) override
    {
        const auto [cues, musicGain] = m_inbox->take();
        for (const auto& [note, stale] : cues) {
            if (wake() && !stale.hasExpired()) {
                m_mixer->play(note);
            }
        }
        if (musicGain && (*musicGain > 0 ? wake() : m_mixer.has_value())) {
            m_mixer->setMusicGain(*musicGain);
        }
    }

private:
    bool wake()
    {
        m_quiet.start();
        if (m_timer.isActive()) {
            return true;
        }
        const QAudioDevice device = QMediaDevices::defaultAudioOutput();
        if (device.isNull()) {
            return false;
        }
        if (!m_mixer) {
            m_mixer.emplace();
        }
        QAudioFormat format;
        format.setSampleRate(sampleRate);
        format.setChannelCount(2);
        format.setSampleFormat(QAudioFormat::Int16);
        m_sink = std::make_unique<QAudioSink>(device, format);
        // The default would lag the picture by 200 ms.
        m_sink->setBufferSize(format.bytesForDuration(40'000));
        m_output = m_sink->start();
        if (m_output) {
            m_timer.start();
        } else {
            letGo();
        }
        return m_timer.isActive();
    }

    /// Qt runs this thread's events while it deletes a sink, so nothing may be left that would use it.
    void letGo()
    {
        m_timer.stop();
        m_sink.reset();
    }

    void feed()
    {
        constexpr qint64 lingering = 4000; // ms, which bridges the gaps within a shot
        if (!m_mixer->isSilent()) {
            m_quiet.start();
        }
        if (m_sink->state() == QAudio::StoppedState || m_quiet.hasExpired(lingering)) {
            letGo();
            return;
        }
        constexpr qsizetype bytesPerFrame = 2 * sizeof(std::int16_t);
        const qsizetype frames = m_sink->bytesFree() / bytesPerFrame;
        if (frames > 0) {
            m_block.resize(frames * 2);
            m_mixer->render(m_block);
            m_output->write(reinterpret_cast<const char*>(m_block.data()), frames * bytesPerFrame);
        }
    }

    std::shared_ptr<Inbox> m_inbox;
    QTimer m_timer{this};
    QElapsedTimer m_quiet;
    std::optional<Mixer> m_mixer;
    std::unique_ptr<QAudioSink> m_sink;
    QIODevice* m_output = nullptr;
    std::vector<std::int16_t> m_block;
};

DeviceSpeaker::DeviceSpeaker() : m_inbox(std::make_shared<Inbox>()), m_feeder(new Feeder(m_inbox))
{
    m_feeder->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, m_feeder, &QObject::deleteLater);
    m_thread.start();
}

DeviceSpeaker::~DeviceSpeaker()
{
    m_thread.quit();
    m_thread.wait();
}

void DeviceSpeaker::play(const Note& note)
{
    m_inbox->add(note);
    m_feeder->notify();
}

void DeviceSpeaker::setMusicGain(double gain)
{
    m_inbox->setMusicGain(gain);
    m_feeder->notify();
}

bool DeviceSpeaker::shutDown(QDeadlineTimer patience)
{
    m_thread.quit();
    return m_thread.wait(patience);
}

} // namespace snooker
