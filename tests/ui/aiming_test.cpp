#include "core/rules/placing.h"
#include "tests/support/players.h"
#include "tests/ui/window_fixture.h"
#include "ui/table/aim_input.h"

#include <QTest>

namespace snooker::test {
namespace {

class Aiming : public WindowTest {
protected:
    Aiming()
    {
        playFrom({.balls = {{Ball::White, {-1, 0}}, {red(1), {0.5, 0}}, {Ball::Black, {1, 0.5}}}},
                 setupFor(RuleSet::Casual));
    }

    Aim& aim() const { return stage().aim(); }
    QWidget* view() const { return &stage().view(); }
    bool hasShot() const { return match().moves().size() > 1; }
    void pullBack(QPointF by) const
    {
        mouse(view(), QEvent::MouseButtonPress, pixelAt({0.5, 0}));
        mouse(view(), QEvent::MouseMove, pixelAt({0.5, 0}) + by);
    }
    void letGo() const { mouse(view(), QEvent::MouseButtonRelease, {}); }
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
    const auto moveAt = [&](quint64 milliseconds, Vec2 point) {
        QMouseEvent event(QEvent::MouseMove, pixelAt(point), QPointF(), Qt::NoButton, Qt::NoButton,
                          Qt::NoModifier);
        event.setTimestamp(milliseconds);
        QCoreApplication::sendEvent(view(), &event);
    };
    moveAt(1000, {-0.5, 0.5});
    moveAt(2000, {-0.5, 0});
    moveAt(2100, {-0.5, -0.9});
    QEvent leave(QEvent::Leave);
    QCoreApplication::sendEvent(view(), &leave);
    EXPECT_NEAR(aim().shot().angle, 45, 1e-3);
}

TEST_F(Aiming, TheCueStartsPointingAwayFromATouchingBall)
{
    playFrom({.balls = {{Ball::White, {0, 0}}, {red(1), {ballDiameter, 0}}}}, setupFor(RuleSet::Official));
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
    EXPECT_DOUBLE_EQ(play.shot.speed, Aim::speedFor(0.505));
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
    for (const Vec2 wish : {Vec2{1, 0.5}, spotOf(Ball::Brown)}) {
        clickAt(view(), pixelAt(wish));
        EXPECT_TRUE(aim().hasCue());
        EXPECT_TRUE(isInD(aim().state().balls[Ball::White]));
        EXPECT_TRUE(aim().state().balls.ballsTouching(Ball::White).empty());
        press(Qt::Key_Escape);
        EXPECT_EQ(aim().step(), Aim::Step::Placing);
    }
}

TEST_F(Aiming, AShotCanBeAimedAndPlayedInTheCueView)
{
    press(Qt::Key_V);
    clickAt(view(), pixelAt({1, 0.5}));
    EXPECT_EQ(aim().guide().target, Ball::Black);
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
    EXPECT_GT(stage().playbackSpeed(), 2);
    waitUntil([&] { return !stage().isAnimating(); });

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
