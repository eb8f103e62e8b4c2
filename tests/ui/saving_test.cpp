#include "core/formats/match_json.h"
#include "tests/support/cases.h"
#include "tests/support/players.h"
#include "tests/ui/window_fixture.h"
#include "ui/screens/replay_screen.h"

#include <QSlider>

namespace snooker::test {
namespace {

using testing::HasSubstr;
using testing::Not;

using Saving = WindowTest;

TEST_F(Saving, AKillWhileTheBallsRollDoesNotTakeTheShotBack)
{
    breakOff();
    ASSERT_TRUE(panel().isAnimating());
    const FrameState after = match().state();
    launch();
    click("Continue");
    EXPECT_EQ(match().state(), after);
    EXPECT_EQ(after.strokesLeft, 24);
}

TEST_F(Saving, QuittingInMidGameAsksFirst)
{
    breakOff();
    press(Qt::Key_Q, Qt::ControlModifier);
    click("Play on");
    EXPECT_TRUE(window->isVisible());
    window->close();
    click("Quit");
    EXPECT_FALSE(window->isVisible());
}

TEST_F(Saving, ANewGameKeepsTheUnfinishedOneUntilItIsDiscarded)
{
    breakOff(Mode::Solo);
    breakOff(Mode::Versus);
    press(Qt::Key_W, Qt::ControlModifier);
    click("Continue");
    EXPECT_THAT(visibleText(), testing::AllOf(HasSubstr("|Solo 25|"), HasSubstr("Player 1 v Player 2")));
    press(Qt::Key_Down);
    click("Discard…");
    click("Discard");
    click("Continue");
    EXPECT_FALSE(match().setup().isForOne());
}

TEST_F(Saving, TheLastShotReplaysAtAnySpeedAndTheGameGoesOnUntouched)
{
    breakOff();
    finishShot();
    const FrameState state = match().state();
    press(Qt::Key_R);
    EXPECT_THAT(visibleText(), HasSubstr("Replay: stroke 1 of 1"));
    find<QSlider>("Speed")->setValue(-8);
    EXPECT_EQ(panel().playbackSpeed(), 0.25);
    click("Back");
    EXPECT_EQ(match().state(), state);
}

TEST_F(Saving, AFinishedMatchOpensFromTheHeroBoardToStepAndScrubThrough)
{
    const SavedMatch game{playedOut(setupFor(solo))};
    store().save(game);
    click("Hero board");
    openTab("Matches");
    click("Replay");
    click("Pause");
    click("Next");
    click("Next");
    EXPECT_THAT(visibleText(), HasSubstr("Replay: stroke 3 of"));

    auto* slider = find<QSlider>("Position in the frame");
    slider->setValue(slider->maximum());
    const Position& rest = game.match.state().balls;
    EXPECT_EQ(panel().view().scene().balls, Scene::of({}, rest, {}).balls);
    slider->setValue(800);
    EXPECT_THAT(visibleText(), HasSubstr("Replay: stroke 1 of"));
    EXPECT_NEAR(panel().shotTime(), 0.43, 0.01);
}

TEST_F(Saving, AnExportedMatchOpensButNeverEntersTheHeroBoard)
{
    window->start(Mode::Versus);
    press(Qt::Key_S, Qt::ControlModifier);
    pickFile(folder.filePath("mine"));
    EXPECT_EQ(readMatchFile(folder.filePath("mine.snooker")).state(), match().state());

    writeMatchFile(folder.filePath("other.snooker"), playedOut(setupFor(solo)));
    press(Qt::Key_O, Qt::ControlModifier);
    pickFile(folder.filePath("other.snooker"));
    EXPECT_THAT(visibleText(), HasSubstr("Replay: stroke 1 of"));
    press(Qt::Key_H, Qt::ControlModifier);
    EXPECT_THAT(visibleText(), Not(HasSubstr("Ann")));
}

TEST_F(Saving, VersionOneSettingsStillOpen)
{
    window.reset();
    writeFile(folder.filePath("settings.ini"), readFile(dataPath("v1/settings.ini")));
    for (int start = 0; start < 2; ++start) {
        launch();
        window->start(Mode::Versus);
        EXPECT_EQ(settings().preferences(), (Preferences{.cloth = Cloth::Burgundy,
                                                         .language = Language::English,
                                                         .ballValues = true,
                                                         .reducedMotion = true,
                                                         .effectsVolume = 55,
                                                         .musicVolume = 0}));
        EXPECT_EQ(match().setup().players[1].name, "丁");
        EXPECT_EQ(roster().seated(0).cue, CueColour::Green);
        EXPECT_EQ(roster().seated(1).cue, CueColour::Black);
        EXPECT_EQ(roster().seated(1).controls, (Controls{GuideLevel::Line, true}));
        EXPECT_EQ(match().setup().bestOf, 5);
        EXPECT_EQ(match().state().scores[0], 14);
        EXPECT_TRUE(settings().has(Occasion::LessonOffered));
    }
    EXPECT_THAT(settings().versionOneProfiles(), testing::IsEmpty());
}

TEST_F(Saving, VersionOneSettingsAndGamesMeetInOneProfileForEachPerson)
{
    window.reset();
    QDir(folder.filePath("data")).removeRecursively();
    QDir().mkpath(folder.filePath("data"));
    writeFile(folder.filePath("settings.ini"),
              readFile(dataPath("v1/settings.ini")).replace("[cues]", "[cues]\nBo=red"));
    writeFile(folder.filePath("data/games.sqlite"), readFile(dataPath("v1/games.sqlite")));
    launch();
    EXPECT_THAT(roster().everyone(), testing::SizeIs(3));
    EXPECT_EQ(roster().findByName("Bo")->cue, CueColour::Red);
    click("Continue");
    EXPECT_EQ(match().setup().players[0].profile, roster().seated(0).id);
    EXPECT_EQ(panel().view().scene().cue->colour, CueColour::Green);
}

TEST_F(Saving, ABadFileIsExplainedAndTheGameIsUntouched)
{
    breakOff();
    const Screen* game = window->currentScreen();
    writeFile(folder.filePath("next.snooker"), R"({"format": "snooker-match", "version": 9})");
    window->openMatchFile(folder.filePath("next.snooker"));
    settle();
    EXPECT_THAT(visibleText(), HasSubstr("next.snooker: the file is in format version 9"));
    EXPECT_EQ(window->currentScreen(), game);
}

} // namespace
} // namespace snooker::test
