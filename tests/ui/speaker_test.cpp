#include "ui/audio/speaker.h"

#include <QCoreApplication>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTemporaryFile>
#include <QThread>

#include <gtest/gtest.h>

#include <csignal>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

namespace snooker {
namespace {

using namespace std::chrono_literals;

/// Runs until it ends or is destroyed. QProcess would start it by a kind of clone that stops TSan.
class Program {
public:
    explicit Program(QByteArrayList words)
    {
        EXPECT_TRUE(m_output.open());
        std::vector<char*> arguments(words.size() + 1);
        std::ranges::transform(words, arguments.begin(), [](QByteArray& word) { return word.data(); });
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, qPrintable(m_output.fileName()), O_WRONLY,
                                         0);
        m_running = posix_spawnp(&m_id, arguments[0], &actions, nullptr, arguments.data(), environ) == 0;
        posix_spawn_file_actions_destroy(&actions);
    }
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program()
    {
        if (m_running) {
            send(SIGKILL);
            waitpid(m_id, nullptr, 0);
        }
    }

    void send(int signal) const { EXPECT_TRUE(m_running && kill(m_id, signal) == 0); }
    bool isRunning() { return m_running = m_running && waitpid(m_id, &m_status, WNOHANG) == 0; }
    bool succeeded() const { return m_status == 0; }
    /// What it has written since it was last asked.
    QByteArray output() { return m_output.readAll(); }

private:
    QTemporaryFile m_output;
    pid_t m_id = 0;
    bool m_running = false;
    int m_status = -1;
};

/// Keeps PulseAudio and its clients to a folder of their own.
struct PulseFolder {
    PulseFolder()
    {
        qputenv("PULSE_SERVER", "unix:" + socket.toUtf8());
        qputenv("PULSE_RUNTIME_PATH", folder.path().toUtf8());
        qputenv("PULSE_STATE_PATH", folder.path().toUtf8());
    }

    QTemporaryDir folder;
    QString socket = folder.filePath("socket");
};

class MissingSoundServer : public testing::Test, protected PulseFolder {
protected:
    /// As a break-off would, with the music coming and going.
    void playABurst()
    {
        for (int note = 0; note < 300; ++note) {
            speaker.play({Effect::Ball, 0.1});
            speaker.setMusicGain(note % 2 == 0 ? 0.2 : 0);
            QThread::msleep(1);
        }
    }

    int argc = 0;
    QCoreApplication application{argc, nullptr};
    DeviceSpeaker speaker;
};

/// A PulseAudio of the test's own, which plays to nothing.
class SoundServer : public MissingSoundServer {
protected:
    void SetUp() override
    {
        if (QStandardPaths::findExecutable("pulseaudio").isEmpty()) {
            GTEST_SKIP() << "This needs pulseaudio, which ./run races installs";
        }
        startServer();
    }
    void TearDown() override { killServer(); }

    void startServer()
    {
        QFile::remove(socket);
        server.emplace(
            QByteArrayList{"pulseaudio", "-n", "--exit-idle-time=-1", "--log-level=error",
                           "--load=module-null-sink sink_name=test",
                           "--load=module-native-protocol-unix auth-anonymous=1 socket=" + socket.toUtf8()});
        ASSERT_TRUE(comesTrue([this] { return QFile::exists(socket) || !server->isRunning(); }));
        ASSERT_TRUE(server->isRunning());
    }
    void killServer() { server.reset(); }

    void signalServer(int signal) const { server->send(signal); }

    /// Gives the server an order through pactl, and returns its answer.
    static QByteArray tellServer(const QString& order)
    {
        Program control(("pactl " + order).toUtf8().split(' '));
        EXPECT_TRUE(comesTrue([&] { return !control.isRunning(); }) && control.succeeded())
            << order.toStdString();
        return control.output();
    }

    /// Whether a condition comes true within a minute.
    static bool comesTrue(const std::function<bool()>& condition)
    {
        for (const QDeadlineTimer patience(60s); !patience.hasExpired(); QThread::msleep(20)) {
            if (condition()) {
                return true;
            }
        }
        return false;
    }

    /// Whether a sound comes out of an output while something is done over and over.
    static bool sounds(const QString& output, const std::function<void()>& meanwhile = [] {})
    {
        Program recorder({"parec", "--device=" + output.toUtf8() + ".monitor", "--raw", "--latency-msec=20"});
        return comesTrue([&] {
            meanwhile();
            const QByteArray samples = recorder.output();
            return samples.count('\0') < samples.size();
        });
    }
    bool isHeard()
    {
        return sounds("test", [this] { playABurst(); });
    }

    std::optional<Program> server;
};

TEST_F(MissingSoundServer, LeavesTheGameFreeToPlayAndQuit)
{
    playABurst();
    EXPECT_TRUE(speaker.shutDown(60s));
}

TEST_F(SoundServer, ThatFreezesInMidGameHoldsNothingUpAndIsHeardAgainWhenItThaws)
{
    ASSERT_TRUE(isHeard());
    signalServer(SIGSTOP);
    playABurst();
    signalServer(SIGCONT);
    EXPECT_TRUE(isHeard());
    EXPECT_TRUE(speaker.shutDown(60s));
}

TEST_F(SoundServer, ThatIsFrozenFromTheStartDoesNotKeepTheGameFromQuitting)
{
    signalServer(SIGSTOP);
    playABurst();
    speaker.shutDown(100ms); // It returns, whether or not the thread is stuck.
    signalServer(SIGCONT);
    EXPECT_TRUE(speaker.shutDown(60s));
}

TEST_F(SoundServer, ThatDiesInMidGameLeavesTheGameFreeToPlayAndQuit)
{
    ASSERT_TRUE(isHeard());
    killServer();
    playABurst();
    EXPECT_TRUE(speaker.shutDown(60s));
}

TEST_F(SoundServer, IsLetGoWhenMutedAndItsNewDefaultPlaysAfterwards)
{
    tellServer("load-module module-null-sink sink_name=other");
    tellServer("set-default-sink test");
    speaker.setMusicGain(0.2);
    ASSERT_TRUE(sounds("test"));
    speaker.setMusicGain(0);
    ASSERT_TRUE(comesTrue([] { return tellServer("list short sink-inputs").isEmpty(); }));
    tellServer("set-default-sink other");
    speaker.setMusicGain(0.2);
    EXPECT_TRUE(sounds("other"));
}

TEST_F(SoundServer, TakesTheMusicAlongToANewDefault)
{
    speaker.setMusicGain(0.2);
    ASSERT_TRUE(sounds("test"));
    tellServer("load-module module-null-sink sink_name=other");
    tellServer("set-default-sink other");
    EXPECT_TRUE(sounds("other"));
}

TEST_F(SoundServer, ThatLosesEveryOutputHasTheMusicBackUnaskedWhenOneReturns)
{
    speaker.setMusicGain(0.2);
    ASSERT_TRUE(sounds("test"));
    tellServer("unload-module module-null-sink");
    tellServer("load-module module-null-sink sink_name=other");
    EXPECT_TRUE(sounds("other"));
}

TEST_F(SoundServer, ThatRestartsHasTheMusicBackUnasked)
{
    speaker.setMusicGain(0.2);
    ASSERT_TRUE(sounds("test"));
    killServer();
    startServer();
    EXPECT_TRUE(sounds("test"));
}

TEST_F(SoundServer, ThatStartsAfterTheGameIsHeardFromThenOn)
{
    killServer();
    playABurst();
    startServer();
    EXPECT_TRUE(sounds("test", [this] { speaker.play({Effect::Ball, 0.5}); }));
}

} // namespace
} // namespace snooker
