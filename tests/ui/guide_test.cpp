#include "core/games/snooker/placing.h"
#include "core/games/snooker/sight.h"
#include "tests/support/players.h"
#include "tests/ui/window_fixture.h"

namespace snooker::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Guiding : public WindowTest {
protected:
    Aim& aim() const { return panel().aim(); }
    void begin(const FrameState& state, GuideLevel level = GuideLevel::Ghost) const
    {
        window->start(Mode::Practice);
        setGuide(level);
        panel().beginAim(TablePreset::Club, *official, state, {});
    }
    bool warns() const
    {
        const bool inWords = visibleText().contains("Foul as aimed");
        EXPECT_EQ(panel().view().scene().guideIsFoul, inWords);
        return inWords;
    }
    Ruling rulingAsAimed() const
    {
        return playStroke(equipmentOf(TablePreset::Club), {}, aim().state(), aim().play()).ruling;
    }

    /// Where the hint's line starts, once there is one.
    Vec2 startOfHint() const
    {
        waitUntil([&] { return panel().view().scene().hint.has_value(); });
        return panel().view().scene().hint->approach.front();
    }

    const FrameState open{.balls = {{Ball::White, {-1, 0}}, {red(1), {0.5, 0}}, {blueBall, {0, 0.5}}}};
    const FrameState snookered{.balls = {{Ball::White, {-1, 0}}, {blueBall, {-0.8, 0}}, {red(1), {0.5, 0}}}};
};

TEST_F(Guiding, NPassesOverBallsOnThatAreHidden)
{
    begin({.balls = {{Ball::White, {}},
                     {pinkBall, {0.5, 0}},
                     {red(1), {1, 0}},
                     {red(2), {1, 0.5}},
                     {red(3), {1, -0.5}}}});
    QSet<Ball> visited;
    for (int turn = 0; turn < 4; ++turn) {
        press(Qt::Key_N);
        visited << aim().guide().target.value();
    }
    EXPECT_EQ(visited, (QSet{red(2), red(3)}));
}

TEST_F(Guiding, AimingAtABallThatIsNotOnIsCalledAFoulUnlessTheGuideIsOff)
{
    for (const GuideLevel level : allOf<GuideLevel>()) {
        begin(open, level);
        EXPECT_FALSE(warns());
        pointAt(open.balls[blueBall]);
        EXPECT_EQ(warns(), level != GuideLevel::Off);
    }
    EXPECT_THAT(visibleText(), HasSubstr("it hits the blue first"));
    aim().setPower(0);
    EXPECT_TRUE(warns()) << "The line is still at the blue";
    press(Qt::Key_Space);
    EXPECT_FALSE(warns());
}

TEST_F(Guiding, OnlyTheFullPathsTellWhatIsHitOffACushion)
{
    for (const GuideLevel level : allOf<GuideLevel>()) {
        begin({.balls = {{Ball::White, {-1, 0}}, {blueBall, {-0.8, 0}}, {red(1), {1, 0.5}}}}, level);
        pointAt({-1.5, 0});
        ASSERT_EQ(rulingAsAimed().foul->kind, FoulKind::WrongBallFirst);
        EXPECT_EQ(warns(), level == GuideLevel::Paths);
    }
}

TEST_F(Guiding, AnInOffIsNotGivenAway)
{
    begin({.balls = {{Ball::White, {0, 0.4}}, {red(1), {0, 0.8}}}});
    aim().setSpin({0, 0.5});
    ASSERT_EQ(rulingAsAimed().foul->kind, FoulKind::InOff);
    EXPECT_FALSE(warns());
}

TEST_F(Guiding, APushIsShownExactlyWhenTheRefereeWouldCallIt)
{
    int pushes = 0;
    for (const double gap : {0.0, 0.0005, 0.002, 0.004}) {
        begin({.balls = {{Ball::White, {0, 0}}, {red(1), {ballDiameter + gap, 0}}}});
        EXPECT_FALSE(warns()) << "The opening aim, at a gap of " << gap;
        for (int degrees = 0; degrees < 90; degrees += 4) {
            aim().pointAt(heading(degrees));
            const std::optional<Foul> foul = rulingAsAimed().foul;
            const bool push = foul && foul->kind == FoulKind::Push;
            EXPECT_EQ(visibleText().contains("it pushes the red"), push);
            pushes += push ? 1 : 0;
        }
    }
    EXPECT_GT(pushes, 0);
}

TEST_F(Guiding, TheWarningFollowsTheNomination)
{
    FrameState state = open;
    state.on = BallOn::AnyColour;
    state.balls.place(blackBall, {1, -0.5});
    begin(state);
    pointAt(state.balls[blueBall]);
    EXPECT_FALSE(warns());
    press(Qt::Key_7);
    EXPECT_TRUE(warns());
}

TEST_F(Guiding, ASnookeredPlayerIsToldAndTheCueStartsClearOfTheBallInTheWay)
{
    for (const GuideLevel level : allOf<GuideLevel>()) {
        begin(snookered, level);
        EXPECT_THAT(visibleText(), HasSubstr("Snookered: no ball on is in full view."));
        EXPECT_EQ(aim().guide().target, std::nullopt);
    }
    begin(open);
    EXPECT_THAT(visibleText(), Not(HasSubstr("snookered")));
}

TEST_F(Guiding, WithAFreeBallTheCueStartsOnOne)
{
    FrameState state = snookered;
    state.freeBall = true;
    begin(state);
    EXPECT_EQ(aim().play().nominated, blueBall);
    EXPECT_THAT(visibleText(), Not(HasSubstr("snookered")));
}

TEST(OpeningAim, HitsABallOnWheneverASliverOfOneIsInSight)
{
    std::mt19937_64 random(1);
    std::uniform_real_distribution across(-0.3, 0.3);
    const Equipment& equipment = equipmentOf(TablePreset::Club);
    int partlyHidden = 0;
    for (int layout = 0; layout < 400; ++layout) {
        FrameState state;
        for (const Ball ball : allColours | BallSet{Ball::White, red(1)}) {
            state.balls.place(ball, placeOnTable(state.balls, ball, {across(random), across(random)}));
        }
        Aim aim;
        aim.begin(TablePreset::Club, *official, state);
        if (aim.guide().target == red(1)) {
            EXPECT_FALSE(aim.foul());
            partlyHidden += canHitFull(state.balls, {red(1)}) ? 0 : 1;
            continue;
        }
        for (int tenths = 0; tenths < 3600 && state.balls.ballsTouching(Ball::White, ballDiameter).empty();
             ++tenths) {
            const Shot shot{.angle = tenths / 10.0, .speed = 2};
            if (travelToContact(state.balls[Ball::White], heading(shot.angle), state.balls[red(1)],
                                ballDiameter)) {
                ASSERT_NE(traceGuide(equipment, state.balls, shot, GuideLevel::Line).target, red(1))
                    << layout;
            }
        }
    }
    EXPECT_GT(partlyHidden, 20);
}

TEST_F(Guiding, OnTheFreeTableTheHintIsFromWhereTheWhiteWasPut)
{
    window->start(Mode::Practice);
    clickAt(&panel().view(), pixelAt({baulkLine - 0.2, -0.1}));
    const Vec2 white = aim().state().balls[Ball::White];
    press(Qt::Key_H);
    EXPECT_EQ(startOfHint(), white);
    click("Set the cue");
    EXPECT_EQ(aim().state().balls[Ball::White], white);
}

TEST_F(Guiding, InAMatchTheHintSaysWhereToPutTheWhiteAndThenFollowsIt)
{
    playFrom({.balls = {{red(1), {0, 0.7}}, {blackBall, {1.4, 0}}}, .inHand = true}, setupFor(official));
    press(Qt::Key_H);
    click("Show the hint");
    const Vec2 advised = startOfHint();
    EXPECT_TRUE(panel().view().scene().showD) << "The place is marked";
    clickAt(&panel().view(), pixelAt({baulkLine - 0.2, -0.1}));
    const Vec2 white = aim().state().balls[Ball::White];
    ASSERT_NE(white, advised);
    EXPECT_EQ(startOfHint(), white);
}

} // namespace
} // namespace snooker::test
