#include "ui/audio/speaker.h"

#include <QDeadlineTimer>

#include <condition_variable>
#include <mutex>
#include <optional>
#include <pulse/simple.h>
#include <utility>

namespace snooker {
namespace {

using namespace std::chrono_literals;

constexpr int channels = 2;
constexpr std::chrono::milliseconds blockLength = 5ms;
using Block = std::array<std::int16_t, static_cast<std::size_t>(sampleRate* blockLength / 1s) * channels>;

/// A connection of its own to the default output of the sound server. Qt Multimedia 6.4 cannot stand in for
/// this: it keeps to a default that has changed, and never reports that a stream has failed.
class Stream {
public:
    Stream()
    {
        constexpr pa_sample_spec format{PA_SAMPLE_S16NE, sampleRate, channels};
        constexpr auto usual = static_cast<std::uint32_t>(-1);
        constexpr auto latency = 40ms; // The server's own choice would lag the picture by 2 s.
        constexpr pa_buffer_attr buffer{usual, sizeof(Block) * (latency / blockLength), usual, usual, usual};
        m_stream.reset(pa_simple_new(nullptr, "Snooker Battle", PA_STREAM_PLAYBACK, nullptr, "Game", &format,
                                     nullptr, &buffer, nullptr));
    }

    bool isOpen() const { return m_stream != nullptr; }
    /// Waits for room. False when the output or the server has gone.
    bool write(const Block& block)
    {
        return pa_simple_write(m_stream.get(), block.data(), sizeof(block), nullptr) == 0;
    }

private:
    std::unique_ptr<pa_simple, decltype(&pa_simple_free)> m_stream{nullptr, pa_simple_free};
};

} // namespace

/// What the game has asked for, on its way to the sound thread.
class DeviceSpeaker::Inbox {
public:
    struct Cue {
        Note note;
        /// What has piled up behind a frozen server is dropped.
        QDeadlineTimer stale{500ms};
    };
    struct Requests {
        std::vector<Cue> cues;
        double musicGain = 0;
    };

    void add(const Note& note)
    {
        const std::scoped_lock lock(m_mutex);
        dropStaleCues();
        m_requests.cues.push_back({note});
        callForSound();
    }
    void setMusicGain(double gain)
    {
        const std::scoped_lock lock(m_mutex);
        m_requests.musicGain = gain;
        if (gain > 0) {
            callForSound();
        }
    }
    void close()
    {
        const std::scoped_lock lock(m_mutex);
        m_closed = true;
        m_changed.notify_one();
    }

    /// Sleeps until a sound is asked for, or the patience runs out. False once the inbox is closed.
    bool await(std::optional<std::chrono::seconds> patience)
    {
        std::unique_lock lock(m_mutex);
        const auto isCalled = [this] { return m_soundWanted || m_closed; };
        if (patience) {
            m_changed.wait_for(lock, *patience, isCalled);
        } else {
            m_changed.wait(lock, isCalled);
        }
        return !m_closed;
    }
    /// Nothing once the inbox is closed.
    std::optional<Requests> take()
    {
        const std::scoped_lock lock(m_mutex);
        dropStaleCues();
        m_soundWanted = false;
        return m_closed ? std::nullopt
                        : std::optional(Requests{std::exchange(m_requests.cues, {}), m_requests.musicGain});
    }

private:
    void dropStaleCues()
    {
        std::erase_if(m_requests.cues, [](const Cue& cue) { return cue.stale.hasExpired(); });
    }
    void callForSound()
    {
        m_soundWanted = true;
        m_changed.notify_one();
    }

    std::mutex m_mutex;
    std::condition_variable m_changed;
    Requests m_requests;
    bool m_soundWanted = false;
    bool m_closed = false;
};

/// Holds a stream while there is sound for it, and sleeps while there is none.
class DeviceSpeaker::Feeder {
public:
    explicit Feeder(Inbox& inbox) : m_inbox(inbox) {}

    /// Returns when the inbox is closed.
    void run()
    {
        constexpr auto retryAfter = 1s;
        std::optional<std::chrono::seconds> retry;
        while (m_inbox.await(retry)) {
            if (Stream stream; stream.isOpen()) {
                retry = playUntilQuiet(stream) ? std::nullopt : std::optional(retryAfter);
            } else {
                // Music that was cut off comes back by itself. An effect tries again as it is played.
                const std::optional<Inbox::Requests> unheard = m_inbox.take();
                retry = retry && unheard && unheard->musicGain > 0 ? std::optional(retryAfter) : std::nullopt;
            }
        }
    }

private:
    /// False if the stream fails first.
    bool playUntilQuiet(Stream& stream)
    {
        constexpr auto lingering = 4s; // It bridges the gaps within a shot.
        if (!m_mixer) {
            m_mixer.emplace();
        }
        m_mixer->dropVoices(); // Those that a failed stream cut short.
        for (auto quiet = 0ms; quiet < lingering; quiet = m_mixer->isSilent() ? quiet + blockLength : 0ms) {
            const std::optional<Inbox::Requests> requests = m_inbox.take();
            if (!requests) {
                break;
            }
            for (const Inbox::Cue& cue : requests->cues) {
                m_mixer->play(cue.note);
            }
            m_mixer->setMusicGain(requests->musicGain);
            Block block;
            m_mixer->render(block);
            if (!stream.write(block)) {
                return false;
            }
        }
        return true;
    }

    Inbox& m_inbox;
    std::optional<Mixer> m_mixer; ///< Its sounds take time to make, so it waits until one can be heard.
};

DeviceSpeaker::DeviceSpeaker()
    : m_inbox(std::make_unique<Inbox>()),
      m_feeding(std::async(std::launch::async, [&inbox = *m_inbox] { Feeder(inbox).run(); }))
{
}

DeviceSpeaker::~DeviceSpeaker()
{
    m_inbox->close();
}

void DeviceSpeaker::play(const Note& note)
{
    m_inbox->add(note);
}

void DeviceSpeaker::setMusicGain(double gain)
{
    m_inbox->setMusicGain(gain);
}

bool DeviceSpeaker::shutDown(std::chrono::milliseconds patience)
{
    m_inbox->close();
    return m_feeding.wait_for(patience) == std::future_status::ready;
}

} // namespace snooker
