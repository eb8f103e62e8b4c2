#include "ui/audio/speaker.h"

#include <QCoreApplication>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <gtest/gtest.h>

#include <csignal>

namespace snooker {
namespace {

using namespace std::chrono_literals;

/// Keeps PulseAudio and its clients to a folder of their own. Qt connects once in a process, so each test
/// needs a process to itself, as CTest gives it.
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
            QCoreApplication::processEvents();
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
        server.start("pulseaudio", {"-n", "--exit-idle-time=-1", "--load=module-null-sink sink_name=test",
                                    "--load=module-native-protocol-unix auth-anonymous=1 socket=" + socket});
        while (!QFile::exists(socket)) {
            ASSERT_FALSE(server.waitForFinished(10)) << server.readAllStandardError().toStdString();
        }
    }
    void TearDown() override
    {
        server.kill();
        server.waitForFinished();
    }

    void signalServer(int signal) const { kill(static_cast<pid_t>(server.processId()), signal); }

    /// Plays until a sound comes out of the server, for a minute at most.
    bool isHeard()
    {
        QProcess recorder;
        recorder.start("parec", {"--device=test.monitor", "--raw", "--latency-msec=20"});
        bool heard = false;
        for (const QDeadlineTimer patience(60s); !heard && !patience.hasExpired();) {
            playABurst();
            const QByteArray samples = recorder.readAllStandardOutput();
            heard = samples.count('\0') < samples.size();
        }
        recorder.kill();
        recorder.waitForFinished();
        return heard;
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
    // Qt 6.4 now and then hangs as it lets go of a dead server, so this ends a process as the game would.
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    const auto playAndQuit = [this] {
        const bool heard = isHeard();
        TearDown();
        playABurst();
        speaker.shutDown(1s);
        folder.remove();
        std::_Exit(heard ? 0 : 1);
    };
    EXPECT_EXIT(playAndQuit(), testing::ExitedWithCode(0), "");
}

} // namespace
} // namespace snooker
