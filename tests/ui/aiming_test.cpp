#include "core/games/snooker/placing.h"
#include "tests/support/players.h"
#include "tests/ui/window_fixture.h"
#include "ui/hud/magnifier.h"
#include "ui/table/aim_input.h"

#include <QCursor>
#include <QTest>

namespace snooker::test {
namespace {

class Aiming : public WindowTest {
protected:
    Aiming()
    {
        playFrom({.balls = {{Ball::White, {-1, 0}}, {red(1), {0.5, 0}}, {blackBall, {1, 0.5}}}},
                 setupFor(casual));
    }

    Aim& aim() const { return panel().aim(); }
    QWidget* view() const { return &panel().view(); }
    bool hasShot() const { return match().moves().size() > 1; }
    void pullBack(QPointF by) const
    {
        mouse(view(), QEvent::MouseButtonPress, pixelAt({0.5, 0}));
        mouse(view(), QEvent::MouseMove, pixelAt({0.5, 0}) + by);
    }
    void letGo() const { mouse(view(), QEvent::MouseButtonRelease, {}); }

    void moveAt(quint64 milliseconds, Vec2 point) const
    {
        QMouseEvent event(QEvent::MouseMove, pixelAt(point), QPointF(), Qt::NoButton, Qt::NoButton,
                          Qt::NoModifier);
        event.setTimestamp(milliseconds);
        QCoreApplication::sendEvent(view(), &event);
    }
    /// Rests the pointer at 45° from the white, and then sweeps it to 315°.
    void restAndSweep() const
    {
        moveAt(1000, {-0.5, 0.5});
        moveAt(2000, {-0.5, 0});
        moveAt(2100, {-0.5, -0.5});
    }
    /// Tells the table that the pointer has left it, and is now over a widget.
    void leaveFor(const QWidget* widget) const
    {
        QCursor::setPos(widget->mapToGlobal(widget->rect().center()));
        QEvent leave(QEvent::Leave);
        QCoreApplication::sendEvent(view(), &leave);
    }
    /// The degrees that the aim turns for some notches of the wheel, each reported in parts.
    double turnFor(int notches, int parts, int millisecondsPerNotch)
    {
        aim().pointAt({-2, 0}); // At a cushion, where a fine step stays the same.
        wheelTime += 1000;
        for (int part = 0; part < notches * parts; ++part) {
            QWheelEvent event({}, {}, {}, {0, 120 / parts}, {}, {}, Qt::NoScrollPhase, false);
            event.setTimestamp(wheelTime + part * millisecondsPerNotch / parts);
            QCoreApplication::sendEvent(view(), &event);
        }
        wheelTime += static_cast<quint64>(notches) * millisecondsPerNotch;
        return aim().shot().angle - 180;
    }

    quint64 wheelTime = 0; // ms
};

TEST_F(Aiming, TheCueFollowsThePointerUntilItIsLocked)
{
    pointAt({-0.5, 0.5});
    EXPECT_NEAR(aim().shot().angle, 45, 1e-3);
    clickAt(view(), pixelAt({-0.5, 0.5}), Qt::RightButton);
    pointAt({0, -0.5});
    EXPECT_NEAR(aim().shot().angle, 45, 1e-3);
    press(Qt::Key_Escape);
    pointAt({-0.5, -0.5});
    EXPECT_NEAR(aim().shot().angle, 315, 1e-3);
}

TEST_F(Aiming, SweepingOffToTheControlsKeepsTheAimThatThePointerRestedOn)
{
    restAndSweep();
    leaveFor(find("Power"));
    EXPECT_NEAR(aim().shot().angle, 45, 1e-3);
}

TEST_F(Aiming, ADialogOrWindowThatComesOverThePointerLeavesTheAimAlone)
{
    restAndSweep();
    leaveFor(view());
    EXPECT_NEAR(aim().shot().angle, 315, 1e-3);
}

TEST_F(Aiming, AnAimThatWasRestedOnStaysHoweverSuddenlyThePointerGoes)
{
    restAndSweep();
    QTest::qSleep(400);
    leaveFor(find("Power"));
    EXPECT_NEAR(aim().shot().angle, 315, 1e-3);
}

TEST_F(Aiming, AnAimTakenByAClickInTheCueViewSurvivesTheSweepToTheControls)
{
    press(Qt::Key_V);
    moveAt(1000, {0.5, 0});
    clickAt(view(), pixelAt({1, 0.5}));
    moveAt(1100, {1, 0.5});
    leaveFor(find("Power"));
    EXPECT_EQ(aim().guide().target, blackBall);
}

TEST_F(Aiming, ATouchpadTurnsTheAimAsFarAsAWheelForTheSameTravel)
{
    const double slowly = turnFor(10, 1, 200);
    EXPECT_NEAR(slowly, 10 * aim().fineStep(), 1e-4);
    const double quickly = turnFor(10, 1, 40);
    EXPECT_GT(quickly, 2 * slowly);
    for (const int parts : {8, 15, 120}) {
        EXPECT_NEAR(turnFor(10, parts, 200), slowly, 1e-4) << parts;
        EXPECT_NEAR(turnFor(10, parts, 40), quickly, 1e-4) << parts;
    }
}

TEST_F(Aiming, InTheCueViewTheMagnifierHasTheBallOnTheSameSideAsTheViewDoes)
{
    press(Qt::Key_V);
    for (const double side : {1, -1}) {
        const Vec2 object{-side * 0.5, 0};
        playFrom({.balls = {{Ball::White, {side * 0.5, 0}}, {red(1), object}}}, setupFor(casual));
        aim().turn(2); // To the left of the red.
        ASSERT_GT(pixelAt(object).x(), pixelAt(aim().guide().ghost).x());
        const QImage picture = panel().bar().magnifier().grab().toImage();
        const QColor right = picture.pixelColor(picture.rect().center() + QPoint(picture.height() / 4, 0));
        EXPECT_GT(right.red(), 2 * right.green()) << side;
    }
}

TEST_F(Aiming, TheMagnifiersLabelNeverCoversTheLine)
{
    Magnifier& magnifier = panel().bar().magnifier();
    for (const bool cueView : {false, true}) {
        panel().view().rig().setView(cueView ? View::Cue : View::Overhead);
        for (int degrees = 0; degrees < 360; degrees += 15) {
            panel().beginAim(TablePreset::Club, *casual,
                             {.balls = {{Ball::White, {}}, {red(1), heading(degrees) * 0.5}}}, {});
            aim().turn(degrees % 2 == 0 ? 4 : -4);
            const QImage picture = magnifier.grab().toImage();
            for (int millimetres = 35; millimetres < 120; millimetres += 2) {
                const Vec2 point = aim().guide().ghost - heading(aim().shot().angle) * (millimetres / 1000.0);
                const QPoint pixel = toPoint(*magnifier.camera().project(withZ(point, 0))).toPoint();
                if (picture.rect().adjusted(4, 4, -4, -4).contains(pixel)) {
                    ASSERT_GT(picture.pixelColor(pixel).green(), 80) << degrees << "°, cue view " << cueView;
                }
            }
        }
    }
}

TEST_F(Aiming, AGameContinuedAfterTheComputersReplaceHasTheMissedStrokeSetUp)
{
    MatchSetup setup = setupFor(official);
    setup.players[1] = {.computer = Computer{Level::Champion}};
    FrameState state{.balls = {{red(1), {1.3, 0.6}}}, .inHand = true};
    respot(state.balls, allColours);
    const Play miss{{.angle = 100, .speed = 0.3, .side = 0.2, .top = -0.1}, Vec2{baulkLine - 0.1, 0.1}};
    Match game(setup, {}, {{.ruling = {.next = state}}});
    submit(game, miss);
    submit(game, Option::Replace);
    window->showScreen(new MatchScreen(window->services(), SavedMatch{game}));
    settle();

    pointAt({1, 0});
    const Play kept = aim().play();
    EXPECT_EQ(kept.placed, miss.placed);
    EXPECT_EQ(kept.shot.angle, miss.shot.angle);
    EXPECT_NEAR(kept.shot.speed, miss.shot.speed, 1e-9);
    EXPECT_EQ(kept.shot.side, miss.shot.side);
    EXPECT_EQ(kept.shot.top, miss.shot.top);
    clickAt(view(), pixelAt({1, 0}));
    EXPECT_FALSE(panel().isAnimating()) << "A stray click must not repeat the miss";
}

TEST_F(Aiming, ReplaceKeepsTheAimButNotALiftThatACushionForced)
{
    FrameState state{.balls = {{Ball::White, {0.5, centreLimit.y - 0.01}}, {red(1), {1.3, 0.6}}}};
    respot(state.balls, allColours);
    playFrom(state, setupFor(official));
    shoot({.shot = {.angle = 270, .speed = 0.2}});
    finishShot();
    const Shot missed = match().lastMove().play.shot;
    ASSERT_GT(missed.elevation, 0);
    click("Replace");
    EXPECT_EQ(aim().shot().angle, missed.angle);
    EXPECT_EQ(aim().shot().elevation, missed.elevation);
    EXPECT_EQ(aim().play().shot.elevation, 0);
}

TEST_F(Aiming, TheCueStartsPointingAwayFromATouchingBall)
{
    playFrom({.balls = {{Ball::White, {0, 0}}, {red(1), {ballDiameter, 0}}}}, setupFor(official));
    press(Qt::Key_Space);
    EXPECT_FALSE(match().lastMove().ruling.foul);
}

TEST(AimInput, StopsListeningWhenItsAimIsGone)
{
    TableView view;
    auto aim = std::make_unique<Aim>();
    const QPointer<AimInput> input = new AimInput(&view, *aim);
    aim.reset();
    EXPECT_TRUE(input.isNull());
}

TEST_F(Aiming, AStrayClickNeverShoots)
{
    clickAt(view(), pixelAt({0.5, 0}));
    EXPECT_THAT(visibleText(), testing::HasSubstr("To shoot"));
    clickAt(view(), pixelAt({0.5, 0}), Qt::RightButton);
    clickAt(view(), pixelAt({0.5, 0}));
    pullBack({60, 0});
    letGo();
    EXPECT_FALSE(hasShot());
}

TEST_F(Aiming, DraggingBackShootsHarderTheFurtherItGoes)
{
    pullBack({-60, 0});
    const double soft = aim().shot().speed;
    mouse(view(), QEvent::MouseMove, pixelAt({0.5, 0}) + QPointF(-150, 30));
    letGo();
    ASSERT_TRUE(hasShot());
    EXPECT_GT(match().lastMove().play.shot.speed, 4 * soft);
    EXPECT_NEAR(degreesBetween(heading(match().lastMove().play.shot.angle), {1, 0}), 0, 1e-3);
}

TEST_F(Aiming, EscBacksOutOfADrag)
{
    pullBack({-100, 0});
    press(Qt::Key_Escape);
    letGo();
    EXPECT_FALSE(hasShot());
    EXPECT_EQ(aim().power(), 0.5);
}

TEST_F(Aiming, OneFineStepMovesALongPotByAFewMillimetresAndLocksTheAim)
{
    const auto whereTheRedIsHeadedAtOneAndAHalfMetres = [&] {
        return 1.5 * unit(aim().guide().object.back() - aim().guide().object.front()).y;
    };
    press(Qt::Key_Left);
    EXPECT_NEAR(whereTheRedIsHeadedAtOneAndAHalfMetres(), -0.003, 0.001);
    QWheelEvent notch({}, {}, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(view(), &notch);
    pointAt({0, 0.5});
    EXPECT_NEAR(whereTheRedIsHeadedAtOneAndAHalfMetres(), 0, 0.0001);
}

TEST_F(Aiming, TheKeyboardAloneIsEnough)
{
    window->start(Mode::Solo);
    const Vec2 start = aim().state().balls[Ball::White];
    press(Qt::Key_Up, Qt::ShiftModifier);
    press(Qt::Key_Return);
    EXPECT_TRUE(isRed(*aim().guide().target)) << "The cue starts on a ball that is on";
    press(Qt::Key_N);
    press(Qt::Key_Up);
    press(Qt::Key_Down, Qt::ControlModifier);
    press(Qt::Key_PageUp);
    press(Qt::Key_Space);
    ASSERT_TRUE(hasShot());
    const Play& play = match().lastMove().play;
    EXPECT_NEAR(play.placed->y, start.y + 0.05, 1e-9);
    EXPECT_DOUBLE_EQ(play.shot.speed, speedForPower(0.505));
    EXPECT_DOUBLE_EQ(play.shot.top, -0.05);
    EXPECT_GE(play.shot.elevation, 2);
}

TEST_F(Aiming, TheSpinSelectorStaysWithinTheMiscueLimit)
{
    clickAt(find("Spin"), {70, 2});
    EXPECT_GT(aim().shot().side, 0.2);
    EXPECT_GT(aim().shot().top, 0.2);
    EXPECT_NEAR(std::hypot(aim().shot().side, aim().shot().top), Shot::maxOffset, 1e-9);
}

TEST_F(Aiming, TheWhiteInHandStaysInTheDAndCanBeMovedAgain)
{
    window->start(Mode::Versus);
    settle();
    for (const Vec2 wish : {Vec2{1, 0.5}, spotOf(brownBall)}) {
        clickAt(view(), pixelAt(wish));
        EXPECT_TRUE(aim().hasCue());
        EXPECT_TRUE(isInD(aim().state().balls[Ball::White]));
        EXPECT_TRUE(aim().state().balls.ballsTouching(Ball::White, ballDiameter).empty());
        press(Qt::Key_Escape);
        EXPECT_EQ(aim().step(), Aim::Step::Placing);
    }
}

TEST_F(Aiming, AShotCanBeAimedAndPlayedInTheCueView)
{
    press(Qt::Key_V);
    clickAt(view(), pixelAt({1, 0.5}));
    EXPECT_EQ(aim().guide().target, blackBall);
    const double angle = aim().shot().angle;
    pullBack({40, 0});
    letGo();
    EXPECT_LT(aim().shot().angle, angle - 1);
    EXPECT_FALSE(hasShot());
    pullBack({0, 100});
    letGo();
    EXPECT_TRUE(hasShot());
}

TEST_F(Aiming, HoldingFFastForwardsAndEachImpactIsHeardOnce)
{
    shoot({.shot = {.angle = 1, .speed = 2}});
    QTest::keyPress(view(), Qt::Key_F);
    EXPECT_GT(panel().playbackSpeed(), 2);
    waitUntil([&] { return !panel().isAnimating(); });

    const auto heard = [&](Effect effect) {
        return std::ranges::count(speaker.notes, effect, &Note::effect);
    };
    const auto made = [&](ImpactKind kind) {
        return std::ranges::count(match().lastMove().timeline.impacts, kind, &Impact::kind);
    };
    EXPECT_EQ(heard(Effect::Cue), 1);
    EXPECT_EQ(heard(Effect::Ball), made(ImpactKind::Ball));
    EXPECT_EQ(heard(Effect::Cushion), made(ImpactKind::Cushion));
    EXPECT_LT(std::ranges::find(speaker.notes, Effect::Cue, &Note::effect)->pan, 0);
    EXPECT_GT(std::ranges::find(speaker.notes, Effect::Ball, &Note::effect)->pan, 0);
}

} // namespace
} // namespace snooker::test
