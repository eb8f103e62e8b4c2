#include "tests/support/cases.h"

#include <QProcess>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace snooker::test {
namespace {

using testing::HasSubstr;

/// The game in a home of its own, with no display.
class Launch : public testing::Test {
protected:
    Launch()
    {
        QProcessEnvironment environment;
        environment.insert("HOME", home.path());
        environment.insert("XDG_RUNTIME_DIR", home.path());
        environment.insert("PULSE_SERVER", "unix:" + home.filePath("none"));
        environment.insert("LC_ALL", "C.UTF-8");
        game.setProcessEnvironment(environment);
        game.setProcessChannelMode(QProcess::MergedChannels);
    }
    ~Launch() override
    {
        game.kill();
        game.waitForFinished();
    }

    int statusWith(const QStringList& arguments)
    {
        game.start(SNOOKER_BATTLE, arguments);
        game.waitForFinished();
        return game.exitCode();
    }

    QTemporaryDir home;
    QProcess game;
};

TEST_F(Launch, HelpAndVersionNeedNoDisplay)
{
    for (const char* option : {"--help", "--help-all", "-h", "--version"}) {
        EXPECT_EQ(statusWith({"-platform", "xcb", option}), 0);
        EXPECT_THAT(game.readAll().toStdString(), HasSubstr("snooker-battle"));
    }
}

TEST_F(Launch, AWrongOptionExitsWithTwo)
{
    for (const char* option : {"--fast", "-platfrom", "-style"}) {
        EXPECT_EQ(statusWith({"-reverse", option}), 2);
        EXPECT_THAT(game.readAll().toStdString(), HasSubstr(QString(option).remove('-').toStdString()));
    }
}

TEST_F(Launch, QtsOwnOptionsTakeEffect)
{
    // Qt complains of this sheet when it first styles a widget with it, which shows that the window opened.
    writeFile(home.filePath("broken.qss"), "}{");
    game.start(SNOOKER_BATTLE, {"-platform", "offscreen", "-style=windows", "-session", "a_1", "-reverse",
                                "-stylesheet", home.filePath("broken.qss"), "--mode", "solo"});
    QByteArray output;
    while (!output.contains("Could not parse application stylesheet") && game.waitForReadyRead()) {
        output += game.readAll();
    }
    EXPECT_THAT(output.toStdString(), HasSubstr("Could not parse application stylesheet"));
}

} // namespace
} // namespace snooker::test
