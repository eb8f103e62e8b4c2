#include "tests/support/cases.h"
#include "tests/support/players.h"
#include "tests/ui/window_fixture.h"

#include <QScopeGuard>
#include <QScreen>

#include <csignal>
#include <filesystem>
#include <sys/fsuid.h>
#include <sys/resource.h>
#include <unistd.h>

namespace snooker::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// Root may write anywhere, so files are then reached as nobody for as long as the result is kept.
auto withoutPrivilege()
{
    constexpr uid_t nobody = 65'534;
    setfsuid(geteuid() == 0 ? nobody : geteuid());
    return qScopeGuard([] { setfsuid(geteuid()); });
}

/// No file can grow or be written to for as long as the result is kept.
auto withNoRoomOnDisk()
{
    std::signal(SIGXFSZ, SIG_IGN);
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit none{0, before.rlim_max};
    setrlimit(RLIMIT_FSIZE, &none);
    return qScopeGuard([before] { setrlimit(RLIMIT_FSIZE, &before); });
}

class Faults : public WindowTest {
protected:
    void playAStroke() const
    {
        shoot(eagerPlay(match().equipment(), match().setup().rules, match().state()));
        finishShot();
    }
    int strokesLeftAfterARestart()
    {
        launch();
        click("Continue");
        return match().state().strokesLeft.value();
    }
    void allowEveryone(bool toWrite) const
    {
        using std::filesystem::perms;
        for (const QString& path : {folder.path(), folder.filePath("data"), databasePath}) {
            std::filesystem::permissions(path.toStdString(), toWrite ? perms::all : perms{0555});
        }
    }

    QString databasePath = folder.filePath("data/games.sqlite");
};

TEST_F(Faults, InAReadOnlyFolderPlayGoesOnAndIsSavedWhenItCanBe)
{
    breakOff();
    window.reset();
    allowEveryone(false);
    {
        const auto ordinaryUser = withoutPrivilege();
        ASSERT_EQ(strokesLeftAfterARestart(), 24);
        playAStroke();
        EXPECT_THAT(visibleText(), testing::AllOf(HasSubstr("readonly"), HasSubstr("Play goes on")));
    }
    allowEveryone(true);
    playAStroke();
    EXPECT_THAT(visibleText(), Not(HasSubstr("Play goes on")));
    EXPECT_EQ(strokesLeftAfterARestart(), 22);
}

TEST_F(Faults, OnAFullDiskPlayGoesOnAndQuittingWarnsUntilThereIsRoom)
{
    breakOff();
    finishShot();
    {
        const auto full = withNoRoomOnDisk();
        playAStroke();
        EXPECT_THAT(visibleText(), HasSubstr("Play goes on"));
        press(Qt::Key_Q, Qt::ControlModifier);
        EXPECT_THAT(visibleText(), HasSubstr("will be lost"));
        press(Qt::Key_Return);
        EXPECT_TRUE(window->isVisible()) << "Enter must not lose play by habit";
    }
    press(Qt::Key_Q, Qt::ControlModifier);
    EXPECT_THAT(visibleText(), HasSubstr("This game is saved"));
    EXPECT_EQ(strokesLeftAfterARestart(), 23);
}

TEST_F(Faults, AFolderThatCannotBeMadeIsMadeLater)
{
    window.reset();
    QDir(folder.filePath("data")).removeRecursively();
    writeFile(folder.filePath("data"), "A file stands where the folder should be.");
    launch();
    breakOff();
    finishShot();
    EXPECT_THAT(visibleText(), HasSubstr("Play goes on"));
    QFile::remove(folder.filePath("data"));
    playAStroke();
    EXPECT_EQ(strokesLeftAfterARestart(), 23);
}

TEST_F(Faults, ADatabaseThatIsMovedAwayInMidGameIsBegunAgainWithTheWholeGame)
{
    breakOff();
    finishShot();
    QFile::rename(databasePath, databasePath + ".moved");
    settle();
    click("Not now");
    playAStroke();
    playAStroke();
    EXPECT_EQ(strokesLeftAfterARestart(), 22);
}

TEST_F(Faults, ADamagedDatabaseIsExplainedAndItsBackupOfferedUntilThatIsAnswered)
{
    breakOff();
    window.reset();
    writeFile(databasePath, QByteArray(8192, '?'));
    for (int start = 0; start < 3; ++start) {
        launch();
        ASSERT_EQ(dialogTitle(), "The saved games were damaged");
        EXPECT_THAT(visibleText(), testing::AllOf(HasSubstr("games.sqlite.damaged-"), HasSubstr("one game")));
        if (start == 1) {
            press(Qt::Key_Escape);
        }
    }
    press(Qt::Key_Return);
    click("Continue");
    EXPECT_EQ(match().state().strokesLeft, 24);
}

TEST_F(Faults, AnOfferThatWasTurnedDownWaitsOnTheHeroBoard)
{
    breakOff();
    window.reset();
    QFile::remove(databasePath);
    launch();
    click("Not now");
    launch();
    click("Hero board");
    click("Restore…");
    click("Restore");
    EXPECT_FALSE(has("Restore…"));
    click("Close");
    EXPECT_TRUE(has("Continue"));
}

TEST_F(Faults, AGameThatCannotBeReadIsNamedAndTheOthersGoOn)
{
    window.reset();
    writeFile(databasePath, readFile(dataPath("faults/one-byte.sqlite")));
    launch();
    EXPECT_THAT(visibleText(),
                testing::AllOf(HasSubstr("Ann’s game of 2 Jan 2027"), HasSubstr("nothing more to restore")));
    click("OK");
    breakOff();
    EXPECT_EQ(strokesLeftAfterARestart(), 24);
}

TEST_F(Faults, AHistoryThatHasGoneWithItsFolderIsExplained)
{
    breakOff();
    window.reset();
    QDir(folder.filePath("data")).removeRecursively();
    launch();
    EXPECT_THAT(visibleText(), HasSubstr("deleted or emptied"));
}

TEST_F(Faults, WhileAnotherProgramHoldsTheDatabasePlayGoesOn)
{
    breakOff();
    finishShot();
    {
        Database other(databasePath, Database::Access::Existing);
        other.run("BEGIN EXCLUSIVE");
        playAStroke();
        waitUntil([&] { return visibleText().contains("database is locked"); });
    }
    waitUntil([&] { return !visibleText().contains("Play goes on"); });
    EXPECT_EQ(strokesLeftAfterARestart(), 23);
}

TEST_F(Faults, ContinueGoesOnFromStrokesThatAreStillWaitingToBeSaved)
{
    breakOff();
    finishShot();
    {
        Database other(databasePath, Database::Access::Existing);
        other.run("BEGIN");
        other.run("SELECT count(*) FROM games");
        playAStroke();
        press(Qt::Key_W, Qt::ControlModifier);
        click("Continue");
        playAStroke();
    }
    EXPECT_EQ(strokesLeftAfterARestart(), 22);
}

TEST_F(Faults, WithBackupsThatCannotBeWrittenAnOldHistoryStillAppears)
{
    window.reset();
    QDir(folder.filePath("data/backups")).removeRecursively();
    writeFile(folder.filePath("data/backups"), "A file stands where the folder should be.");
    writeFile(databasePath, readFile(dataPath("v1/games.sqlite")));
    launch();
    EXPECT_TRUE(has("Continue"));
    EXPECT_THAT(visibleText(), HasSubstr("cannot be backed up"));
}

TEST_F(Faults, WithNoHomeOrUserPlayGoesOnAndSaysThatItIsNotSaved)
{
    for (const char* variable : {"HOME", "USER", "LOGNAME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"}) {
        qunsetenv(variable);
    }
    window.reset();
    const auto ordinaryUser = withoutPrivilege();
    launch(MainWindow::Folders::standard());
    breakOff();
    finishShot();
    EXPECT_EQ(match().state().strokesLeft, 24);
    EXPECT_THAT(visibleText(), HasSubstr("Play goes on"));
    window.reset();
}

TEST_F(Faults, NonsenseInTheSettingsReadsAsTheDefaults)
{
    window.reset();
    writeFile(folder.filePath("settings.ini"),
              "[General]\nguide=7\ncloth=plaid\nmusicVolume=loud\ngeometry=@ByteArray(xx)\n"
              "[setups]\nversus={\"rules\":3\n[seat1]\ncue=\nname=\"  \"\n");
    launch();
    EXPECT_EQ(settings().preferences(), Preferences());
    window->start(Mode::Versus);
    EXPECT_EQ(match().setup().players[0].name, "Player 1");
}

TEST_F(Faults, SettingsThatWereEditedByHandReadLikeCleanOnes)
{
    window.reset();
    writeFile(folder.filePath("settings.ini"),
              "\xEF\xBB\xBF[General]\r\nCloth=Blue\r\n\r\nMUTED=True\r\n[Seat1]\r\nName=Lee, Ann\r\n");
    launch();
    EXPECT_EQ(roster().seated(0).name, "Lee, Ann");
    settings().set(&Preferences::cloth, Cloth::Slate);
    launch();
    EXPECT_EQ(settings().preferences(), (Preferences{.cloth = Cloth::Slate, .muted = true}));
}

TEST_F(Faults, TwoCopiesKeepEachOthersSettings)
{
    Settings other(folder.filePath("settings.ini"));
    settings().set(&Preferences::cloth, Cloth::Slate);
    other.set(&Preferences::muted, true);
    other.finish(QDeadlineTimer::Forever);
    launch();
    EXPECT_EQ(settings().preferences(), (Preferences{.cloth = Cloth::Slate, .muted = true}));
}

TEST_F(Faults, AWindowLeftOnAScreenThatHasGoneOpensOnThisOne)
{
    const QRect screen = window->screen()->availableGeometry();
    window->move(screen.right() + 3000, -2000);
    window->close();
    ASSERT_FALSE(screen.intersects(window->geometry()));
    launch();
    EXPECT_GE(window->geometry().top(), screen.top());
    EXPECT_TRUE(screen.contains(window->geometry().center()));
}

} // namespace
} // namespace snooker::test
