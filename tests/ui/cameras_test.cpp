#include "tests/support/players.h"
#include "tests/ui/window_fixture.h"

#include <QApplication>
#include <QTest>

namespace snooker::test {
namespace {

class Cameras : public WindowTest {
protected:
    Cameras() { setOut(); }

    /// A long, straight red.
    void setOut() const
    {
        const Vec2 pocket = equipmentOf(TablePreset::Club).pocketNearest({9, 9}).mouth;
        playFrom({.balls = {{Ball::White, pocket - heading(30) * 3},
                            {red(1), pocket - heading(30) * 1.3},
                            {red(2), {1, -0.5}},
                            {blackBall, {1.4, 0}}}},
                 setupFor(casual));
    }
    TableView& view() const { return panel().view(); }
    Vec3 eye() const { return view().camera().eye(); }
    void keepStill() const { settings().set(&Preferences::reducedMotion, true); }
    void drag(QPointF from, QPointF by) const
    {
        mouse(&view(), QEvent::MouseButtonPress, from);
        mouse(&view(), QEvent::MouseMove, from + by);
        mouse(&view(), QEvent::MouseButtonRelease, from + by);
    }
    void watchTheSlowReplayBegin() const
    {
        press(Qt::Key_B);
        emit panel().shotChosen({.shot = {.angle = 30, .speed = 3, .top = -0.2}}, true);
        panel().seek(match().lastMove().timeline.duration() + 1);
    }
};

TEST_F(Cameras, EachHasAKeyWhichPressedAgainGoesBack)
{
    for (const auto& [key, chosen] : {std::pair{Qt::Key_V, View::Cue},
                                      {Qt::Key_V, View::Overhead},
                                      {Qt::Key_B, View::Television},
                                      {Qt::Key_W, View::Walk},
                                      {Qt::Key_W, View::Television},
                                      {Qt::Key_O, View::Overhead}}) {
        press(key);
        EXPECT_EQ(view().view(), chosen);
    }
}

TEST_F(Cameras, TheButtonListsThemAndTicksTheOneInUse)
{
    click("Camera");
    const QList<QAction*> choices = QApplication::activePopupWidget()->actions();
    QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_T);
    EXPECT_EQ(view().view(), View::Television);
    EXPECT_EQ(std::ranges::count_if(choices, &QAction::isChecked), 1);
    EXPECT_TRUE(choices[3]->isChecked());
}

TEST_F(Cameras, TheCueViewsZoomAndHeightAreThereNextTime)
{
    keepStill();
    press(Qt::Key_V);
    const Camera before = view().camera();
    press(Qt::Key_Z);
    EXPECT_GT(view().camera().scaleAt({}), before.scaleAt({}));
    press(Qt::Key_Q);
    EXPECT_GT(eye().z, before.eye().z);
    const Stance stance = view().rig().stance();

    ASSERT_TRUE(settings().finish(QDeadlineTimer::Forever));
    launch();
    setOut();
    EXPECT_EQ(view().view(), View::Cue);
    EXPECT_EQ(view().rig().stance(), stance);
}

TEST_F(Cameras, AWalkByDragOrKeysLeavesTheStrokeAlone)
{
    keepStill();
    press(Qt::Key_W);
    const Shot aimed = panel().aim().shot();
    const Vec3 start = eye();
    drag({300, 100}, {-100, 80});
    const Vec3 dragged = eye();
    EXPECT_GT(cross(start.xy(), dragged.xy()), 0);
    EXPECT_GT(dragged.z, start.z);
    press(Qt::Key_Left);
    press(Qt::Key_Down);
    EXPECT_LT(cross(dragged.xy(), eye().xy()), 0);
    EXPECT_LT(eye().z, dragged.z);
    EXPECT_EQ(panel().aim().shot(), aimed);
    EXPECT_FALSE(panel().isAnimating());

    clickAt(&view(), pixelAt({1, -0.5}));
    EXPECT_EQ(panel().aim().guide().target, red(2));
}

TEST_F(Cameras, AWalkGlidesAndThenStopsTheClock)
{
    press(Qt::Key_W);
    const Vec3 start = eye();
    view().rig().walk(20, {});
    EXPECT_EQ(eye(), start);
    const Vec3 end = roundTheTable(TablePreset::Club, {.bearing = Stroll().bearing + 20}, view().size()).eye;
    waitUntil([&] { return eye() == end; });
}

TEST_F(Cameras, OnTelevisionTheCueFollowsThePointerAndIsPulledBackAlongItself)
{
    press(Qt::Key_B);
    pointAt({1, -0.5});
    EXPECT_EQ(panel().aim().guide().target, red(2));
    const QPointF back = pixelAt(match().state().balls[Ball::White]) - pixelAt({1, -0.5});
    drag(pixelAt({1, -0.5}), -back / 3);
    EXPECT_FALSE(panel().isAnimating());
    drag(pixelAt({1, -0.5}), back / 3);
    EXPECT_TRUE(panel().isAnimating());
}

TEST_F(Cameras, AnyKeyOrAClickSkipsASlowReplayAndDoesNothingElse)
{
    for (const Qt::Key key : {Qt::Key_Space, Qt::Key_H, Qt::Key_V, Qt::Key_unknown}) {
        settings().set(&Preferences::view, View::Overhead);
        setOut();
        watchTheSlowReplayBegin();
        ASSERT_THAT(visibleText(), testing::HasSubstr("skip the replay"));
        key == Qt::Key_unknown ? clickAt(&view(), {50, 50}) : press(key);
        EXPECT_FALSE(panel().isAnimating()) << key;
        EXPECT_EQ(view().view(), View::Television);
        EXPECT_EQ(dialogTitle(), "");
    }
}

TEST_F(Cameras, ASlowReplayCanBePausedAndOutlastsAModifier)
{
    watchTheSlowReplayBegin();
    QTest::keyPress(&view(), Qt::Key_Control);
    press(Qt::Key_P);
    EXPECT_NE(dialogTitle(), "");
    EXPECT_TRUE(panel().isAnimating());
}

TEST_F(Cameras, ASecondTapOfTheKeyThatSkippedDoesNotPlayTheNextShot)
{
    watchTheSlowReplayBegin();
    QTest::keyClick(&view(), Qt::Key_Space);
    panel().aim().nominate(blackBall);
    QTest::keyClick(&view(), Qt::Key_Space);
    EXPECT_TRUE(panel().isAiming());
}

TEST_F(Cameras, InAWalkAClickNeverShootsAndOnlyPlainArrowsOrAHeldButtonWalk)
{
    keepStill();
    press(Qt::Key_W);
    const Vec3 start = eye();
    panel().aim().adopt({.shot = {.angle = 30, .speed = 2}});
    clickAt(&view(), pixelAt({1, -0.5}));
    EXPECT_TRUE(panel().isAiming());
    press(Qt::Key_Up, Qt::ControlModifier);
    EXPECT_GT(panel().aim().shot().top, 0);
    mouse(&view(), QEvent::MouseButtonPress, {100, 100});
    mouse(&view(), QEvent::MouseMove, {200, 100}, Qt::NoButton);
    EXPECT_EQ(eye(), start);
}

TEST_F(Cameras, ARaisedCueFadesOutOfTheCueViewOnly)
{
    panel().aim().setElevation(30);
    EXPECT_EQ(view().scene().cue->opacity, 1);
    press(Qt::Key_V);
    EXPECT_LT(view().scene().cue->opacity, 0.3);
    panel().aim().setElevation(0);
    EXPECT_EQ(view().scene().cue->opacity, 1);
}

TEST_F(Cameras, TheWhitesPlaceOnTheScreenIsKnownBeforeGettingDown)
{
    press(Qt::Key_V);
    const Vec2 white = match().state().balls[Ball::White];
    const QPointF aiming = pixelAt(white);
    panel().showStill(TablePreset::Club, match().state().balls);
    EXPECT_EQ(view().pixelWhenAiming(white)->toPoint().y(), aiming.toPoint().y());
}

TEST_F(Cameras, ArrowsArrangeABallTheWayThatTheyPointOnTheScreen)
{
    window->start(Mode::Practice);
    press(Qt::Key_B);
    press(Qt::Key_E);
    clickAt(&view(), pixelAt({0, 0}));
    const auto blue = [&] {
        return pixelAt(std::ranges::find(view().scene().balls, blueBall, &SceneBall::ball)->centre);
    };
    const QPointF before = blue();
    press(Qt::Key_Right, Qt::ShiftModifier);
    EXPECT_GT(blue().x(), before.x() + 5);
    EXPECT_NEAR(blue().y(), before.y(), 0.1);
}

TEST_F(Cameras, OnAVeryLargeScreenAMovingPictureIsCoarseUntilItRests)
{
    TableView large;
    large.resize(2400, 1000);
    large.rig().setView(View::Walk);
    const auto repeatsEachRow = [&] {
        const QImage picture = large.grab().toImage();
        return picture.copy(0, 500, 2400, 1) == picture.copy(0, 501, 2400, 1);
    };
    EXPECT_FALSE(repeatsEachRow());
    large.rig().walk(1, {});
    EXPECT_TRUE(repeatsEachRow());
    waitUntil([&] { return !repeatsEachRow(); });
}

} // namespace
} // namespace snooker::test
