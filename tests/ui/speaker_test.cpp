#include "ui/audio/speaker.h"

#include <QCoreApplication>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QThread>

#include <gtest/gtest.h>

#include <csignal>

namespace snooker {
namespace {

using namespace std::chrono_literals;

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
        server.start("pulseaudio", {"-n", "--exit-idle-time=-1", "--load=module-null-sink sink_name=test",
                                    "--load=module-native-protocol-unix auth-anonymous=1 socket=" + socket});
        while (!QFile::exists(socket)) {
            ASSERT_FALSE(server.waitForFinished(10)) << server.readAllStandardError().toStdString();
        }
    }
    void killServer()
    {
        server.kill();
        server.waitForFinished();
    }

    void signalServer(int signal) const { kill(static_cast<pid_t>(server.processId()), signal); }

    /// Gives the server an order through pactl, and returns its answer.
    static QByteArray tellServer(const QString& order)
    {
        QProcess control;
        control.start("pactl", order.split(' '));
        EXPECT_TRUE(control.waitForFinished() && control.exitCode() == 0) << order.toStdString();
        return control.readAllStandardOutput();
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
        QProcess recorder;
        recorder.start("parec", {"--device=" + output + ".monitor", "--raw", "--latency-msec=20"});
        const bool heard = comesTrue([&] {
            meanwhile();
            recorder.waitForReadyRead(10);
            const QByteArray samples = recorder.readAllStandardOutput();
            return samples.count('\0') < samples.size();
        });
        recorder.kill();
        recorder.waitForFinished();
        return heard;
    }
    bool isHeard()
    {
        return sounds("test", [this] { playABurst(); });
    }

    QProcess server;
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
