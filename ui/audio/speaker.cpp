#include "ui/audio/speaker.h"

#include <QAudioSink>
#include <QElapsedTimer>
#include <QMediaDevices>
#include <QTimer>

namespace snooker {

/// Pushes the mixer's output to the device while there is any, and lets the device go when there is none.
class DeviceSpeaker::Feeder : public QObject {
public:
    Feeder()
    {
        m_timer.setInterval(5);
        m_timer.setTimerType(Qt::PreciseTimer);
        connect(&m_timer, &QTimer::timeout, this, &Feeder::feed);
    }

    void play(Note note, const QElapsedTimer& sinceAsked)
    {
        constexpr qint64 stale = 500; // ms; what piled up behind a frozen server is dropped
        if (wake() && !sinceAsked.hasExpired(stale)) {
            m_mixer->play(note);
        }
    }

    void setMusicGain(double gain)
    {
        if (gain > 0 ? wake() : m_mixer.has_value()) {
            m_mixer->setMusicGain(gain);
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
        }
        return m_timer.isActive();
    }

    void feed()
    {
        constexpr qint64 lingering = 4000; // ms, which bridges the gaps within a shot
        if (!m_mixer->isSilent()) {
            m_quiet.start();
        }
        if (m_sink->state() == QAudio::StoppedState || m_quiet.hasExpired(lingering)) {
            m_timer.stop();
            m_sink.reset();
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

    QTimer m_timer{this};
    QElapsedTimer m_quiet;
    std::optional<Mixer> m_mixer;
    std::unique_ptr<QAudioSink> m_sink;
    QIODevice* m_output = nullptr;
    std::vector<std::int16_t> m_block;
};

DeviceSpeaker::DeviceSpeaker() : m_feeder(new Feeder)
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
    QElapsedTimer sinceAsked;
    sinceAsked.start();
    QMetaObject::invokeMethod(m_feeder,
                              [feeder = m_feeder, note, sinceAsked] { feeder->play(note, sinceAsked); });
}

void DeviceSpeaker::setMusicGain(double gain)
{
    QMetaObject::invokeMethod(m_feeder, [feeder = m_feeder, gain] { feeder->setMusicGain(gain); });
}

bool DeviceSpeaker::shutDown(QDeadlineTimer patience)
{
    m_thread.quit();
    return m_thread.wait(patience);
}

} // namespace snooker
