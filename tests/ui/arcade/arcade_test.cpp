#include "tests/support/cases.h"
#include "tests/ui/window_fixture.h"
#include "ui/arcade/shark/shark_screen.h"
#include "ui/arcade/snake/field_painter.h"
#include "ui/arcade/snake/snake_screen.h"

#include <QLineEdit>
#include <QTest>

namespace snooker::arcade {
namespace {

using testing::HasSubstr;
using State = ArcadeScreen::State;

std::shared_ptr<SnakeLevel> levelOf(const std::vector<std::string>& rows, const std::string& name = {})
{
    auto level = std::make_shared<SnakeLevel>(layOut(rows));
    level->name = {name, name};
    return level;
}

/// Keys go straight to the screen and time is moved on by hand, so the real clock plays no part.
class ArcadeTest : public test::WindowTest {
protected:
    ArcadeScreen& arcade() const { return screen<ArcadeScreen>(); }
    const SnakeGame& snake() const { return screen<SnakeScreen>().game(); }
    const SharkGame& shark() const { return screen<SharkScreen>().game(); }

    void show(Screen* screen) const
    {
        window->showScreen(screen);
        window->activateWindow();
        settle();
    }
    void showSnake(const Tour& tour) const { show(new SnakeScreen(window->services(), tour, 1)); }
    void showShark() const { show(new SharkScreen(window->services(), 1)); }
    void tap(Qt::Key key) const { QTest::keyClick(&arcade(), key); }
    void playOn(double seconds = 600) const
    {
        tap(Qt::Key_Space);
        arcade().advance(seconds);
    }
};

TEST_F(ArcadeTest, BothGamesAreBehindOneEntryOfTheMainMenu)
{
    click("Arcade");
    select("First level", "Level 2: The cellar");
    click("Play Snake");
    EXPECT_THAT(visibleText(), HasSubstr("Coins roll downhill"));
    press(Qt::Key_N, Qt::ControlModifier);
    click("Play Shark");
    EXPECT_EQ(shark().life(), 100);
}

TEST_F(ArcadeTest, EachGameHasAModeAndAPageOfHelp)
{
    for (const auto& [mode, title] : {std::pair{Mode::Snake, "Snake"}, {Mode::Shark, "Shark"}}) {
        window->start(mode);
        press(Qt::Key_F1);
        EXPECT_EQ(dialogTitle(), "Help");
        EXPECT_TRUE(has(title));
        click("Close");
    }
}

TEST_F(ArcadeTest, TheArrowsSteerTheSnakeAndTheCameraSwingsRoundBehindIt)
{
    showSnake(shippedTour());
    EXPECT_THAT(visibleText(), HasSubstr("The club is locked"));
    playOn(0.2);
    EXPECT_THAT(visibleText(), HasSubstr("Coins score"));
    QTest::keyPress(&arcade(), Qt::Key_Up);
    EXPECT_EQ(snake().pace(), Pace::Fast);
    QTest::keyRelease(&arcade(), Qt::Key_Up);
    QTest::keyPress(&arcade(), Qt::Key_Down);
    EXPECT_EQ(snake().pace(), Pace::Slow);
    tap(Qt::Key_Right);
    arcade().advance(0.8);
    EXPECT_EQ(snake().snake().heading(), east);
    const Vec2 sight = snake().snake().pointAt(0) - screen<SnakeScreen>().camera().eye().xy();
    EXPECT_NEAR(degreesBetween(sight, east.centre()), 0, 2);
}

TEST_F(ArcadeTest, TheViewTiltsByDraggingOrLooksFromOverhead)
{
    showSnake(shippedTour());
    const auto eye = [&] {
        arcade().advance(5);
        return screen<SnakeScreen>().camera().eye();
    };
    const double height = eye().z;
    mouse(&arcade(), QEvent::MouseButtonPress, {500, 200});
    mouse(&arcade(), QEvent::MouseMove, {500, 300});
    mouse(&arcade(), QEvent::MouseButtonRelease, {500, 300});
    EXPECT_GT(eye().z, height + 1);
    press(Qt::Key_V);
    waitUntil([&] { return distance(eye().xy(), snake().level().start.centre()) < 0.01; });
    EXPECT_EQ(arcade().state(), State::Waiting);
}

TEST_F(ArcadeTest, ReducedMotionStartsFromOverhead)
{
    settings().set(&Preferences::reducedMotion, true);
    showSnake(shippedTour());
    EXPECT_LT(distance(screen<SnakeScreen>().camera().eye().xy(), snake().level().start.centre()), 0.01);
}

TEST_F(ArcadeTest, ALevelLeadsToTheNextAndTheLastToTheHeroBoard)
{
    showSnake({{levelOf({"...>$E"}), levelOf({"...>oE"}, "Second")}, 0, true});
    playOn();
    EXPECT_THAT(visibleText(), HasSubstr("Second"));
    playOn();
    settle();
    EXPECT_EQ(find<QLineEdit>("Your name")->selectedText(), "Player 1");
    type("Your name", "Mei ");
    type("Your name", " ");
    click("Enter on the hero board");
    EXPECT_THAT(visibleText(), HasSubstr("Number 1 on the hero board."));
    click("Hero board");
    EXPECT_THAT(visibleText(), HasSubstr("1|Mei|25|"));
    EXPECT_EQ(roster().find(settings().signer())->name, "Mei");
    EXPECT_EQ(roster().seated(0).name, "Player 1");
}

TEST_F(ArcadeTest, AScoreIsSignedOnASheetOfItsOwnByWhoeverIsPlaying)
{
    settings().setSigner(roster().enrol("Mei", 0).id);
    Profile player = roster().seated(0);
    player.name = "Ann";
    roster().update(player);
    showSnake({{levelOf({"...>oE"})}, 0, true});
    playOn();
    settle();
    EXPECT_EQ(dialogTitle(), "Sign your score");
    EXPECT_EQ(find<QLineEdit>("Your name")->selectedText(), "Ann");
}

TEST_F(ArcadeTest, TheSnakeWaitsAfterACrashAndEndsAfterThree)
{
    showSnake({{levelOf({"#...>..#"})}});
    for (int crash = 0; crash < 2; ++crash) {
        playOn();
        EXPECT_THAT(visibleText(), HasSubstr("You hit a wall."));
    }
    playOn();
    settle();
    EXPECT_EQ(dialogTitle(), "Out of lives");
    click("Play again");
    EXPECT_EQ(snake().lives(), 3);
}

TEST_F(ArcadeTest, APlayersOwnLevelIsCheckedAndNotRanked)
{
    const auto open = [&](const QByteArray& row) {
        test::writeFile(folder.filePath("own.json"),
                        R"({"format": "snooker-snake-level", "version": 1, "name": {"en": "Own"},
                            "story": {"en": ""}, "goal": {}, "map": [")" +
                            row + "\"]}");
        click("Open a Snake level…");
        pickFile(folder.filePath("own.json"));
    };
    click("Arcade");
    open("...>o.");
    EXPECT_THAT(visibleText(), HasSubstr("own.json: map has no exit"));
    click("Close");
    open("...>oE");
    playOn();
    settle();
    EXPECT_THAT(visibleText(), HasSubstr("You scored 10. Levels opened from a file are not ranked."));
    EXPECT_FALSE(has("Hero board"));
}

TEST_F(ArcadeTest, TheSharkFollowsThePointerOrTheArrows)
{
    showShark();
    clickAt(&arcade(), {500, 300});
    mouse(&arcade(), QEvent::MouseMove, screen<SharkScreen>().pixelOf({300, 200}), Qt::NoButton);
    arcade().advance(1);
    EXPECT_LT(distance(shark().shark().mouth, {300, 200}), 1);
    QTest::keyPress(&arcade(), Qt::Key_Down);
    arcade().advance(0.5);
    EXPECT_GT(shark().shark().mouth.y, 400);
    EXPECT_THAT(visibleText(), HasSubstr("TIME 0:01"));
}

TEST_F(ArcadeTest, TheSharksScoreGoesOnItsOwnPageUnlessItIsSkipped)
{
    for (const char* answer : {"Skip", "Enter on the hero board"}) {
        showShark();
        playOn();
        settle();
        EXPECT_EQ(dialogTitle(), "Sign your score");
        click(answer);
    }
    click("Hero board");
    EXPECT_THAT(visibleText(), HasSubstr("1|Player 1|" + std::to_string(shark().score())));
    EXPECT_THAT(visibleText(), testing::Not(HasSubstr("2|Player 1")));
    openTab("Snake");
    EXPECT_THAT(visibleText(), testing::Not(HasSubstr("Player 1")));
}

TEST_F(ArcadeTest, BothPauseAndStopTheirClockWhenTheWindowLosesFocus)
{
    for (const Mode mode : {Mode::Snake, Mode::Shark}) {
        window->start(mode);
        press(Qt::Key_Space);
        EXPECT_TRUE(arcade().isTicking());
        QWidget other;
        other.show();
        other.activateWindow();
        waitUntil([&] { return !arcade().isTicking(); });
        EXPECT_EQ(arcade().state(), State::Paused);
        press(Qt::Key_Space);
        EXPECT_EQ(arcade().state(), State::Playing);
    }
}

TEST_F(ArcadeTest, ThePauseDialogHoldsTheGameUntilItIsResumed)
{
    showShark();
    playOn(0.1);
    press(Qt::Key_P);
    EXPECT_EQ(dialogTitle(), "Paused");
    EXPECT_FALSE(arcade().isTicking());
    click("Resume");
    EXPECT_EQ(arcade().state(), State::Playing);
}

QImage pictureFromTheWest(const std::string& row)
{
    QImage image(320, 200, QImage::Format_RGB32);
    QPainter painter(&image);
    const Camera camera(Camera::Pose::orbiting({5, 0, 0}, 0, 0.1, 9), {{320, 200}});
    paintField(painter, image.rect(), camera, {levelOf({row}), 1});
    return image;
}

TEST(FieldPainter, AWallHidesWhatIsBehindIt)
{
    EXPECT_NE(pictureFromTheWest("..o...<..."), pictureFromTheWest("......<..."));
    EXPECT_EQ(pictureFromTheWest("#.o...<..."), pictureFromTheWest("#.....<..."));
}

} // namespace
} // namespace snooker::arcade
