#include "core/rules/placing.h"
#include "core/rules/sight.h"
#include "tests/support/players.h"
#include "tests/ui/window_fixture.h"

namespace snooker::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Guiding : public WindowTest {
protected:
    Aim& aim() const { return stage().aim(); }
    void begin(const FrameState& state, GuideLevel level = GuideLevel::Ghost) const
    {
        window->start(Mode::Practice);
        setGuide(level);
        stage().beginAim(TablePreset::Club, RuleSet::Official, state, {});
    }
    bool warns() const
    {
        const bool inWords = visibleText().find("Foul as aimed") != std::string::npos;
        EXPECT_EQ(stage().view().scene().guideIsFoul, inWords);
        return inWords;
    }
    Ruling rulingAsAimed() const
    {
        return playStroke(Table::of(TablePreset::Club), {}, aim().state(), aim().play()).ruling;
    }

    /// Where the hint's line starts, once there is one.
    Vec2 startOfHint() const
    {
        waitUntil([&] { return stage().view().scene().hint.has_value(); });
        return stage().view().scene().hint->approach.front();
    }

    const FrameState open{.balls = {{Ball::White, {-1, 0}}, {red(1), {0.5, 0}}, {Ball::Blue, {0, 0.5}}}};
    const FrameState snookered{
        .balls = {{Ball::White, {-1, 0}}, {Ball::Blue, {-0.8, 0}}, {red(1), {0.5, 0}}}};
};

TEST_F(Guiding, NPassesOverBallsOnThatAreHidden)
{
    begin({.balls = {{Ball::White, {}},
                     {Ball::Pink, {0.5, 0}},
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
        pointAt(open.balls[Ball::Blue]);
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
        begin({.balls = {{Ball::White, {-1, 0}}, {Ball::Blue, {-0.8, 0}}, {red(1), {1, 0.5}}}}, level);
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
            EXPECT_EQ(visibleText().find("it pushes the red") != std::string::npos, push);
            pushes += push ? 1 : 0;
        }
    }
    EXPECT_GT(pushes, 0);
}

TEST_F(Guiding, TheWarningFollowsTheNomination)
{
    FrameState state = open;
    state.on = BallOn::AnyColour;
    state.balls.place(Ball::Black, {1, -0.5});
    begin(state);
    pointAt(state.balls[Ball::Blue]);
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
    EXPECT_EQ(aim().play().nominated, Ball::Blue);
    EXPECT_THAT(visibleText(), Not(HasSubstr("snookered")));
}

TEST(OpeningAim, HitsABallOnWheneverASliverOfOneIsInSight)
{
    std::mt19937_64 random(1);
    std::uniform_real_distribution across(-0.3, 0.3);
    const Table& table = Table::of(TablePreset::Club);
    int partlyHidden = 0;
    for (int layout = 0; layout < 400; ++layout) {
        FrameState state;
        for (const Ball ball : allColours | BallSet{Ball::White, red(1)}) {
            state.balls.place(ball, placeOnTable(state.balls, ball, {across(random), across(random)}));
        }
        Aim aim;
        aim.begin(TablePreset::Club, RuleSet::Official, state);
        if (aim.guide().target == red(1)) {
            EXPECT_FALSE(aim.foul());
            partlyHidden += canHitFull(state.balls, {red(1)}) ? 0 : 1;
            continue;
        }
        for (int tenths = 0; tenths < 3600 && state.balls.ballsTouching(Ball::White).empty(); ++tenths) {
            const Shot shot{.angle = tenths / 10.0, .speed = 2};
            if (travelToContact(state.balls[Ball::White], heading(shot.angle), state.balls[red(1)])) {
                ASSERT_NE(traceGuide(table, state.balls, shot, GuideLevel::Line).target, red(1)) << layout;
            }
        }
    }
    EXPECT_GT(partlyHidden, 20);
}

TEST_F(Guiding, OnTheFreeTableTheHintIsFromWhereTheWhiteWasPut)
{
    window->start(Mode::Practice);
    clickAt(&stage().view(), pixelAt({baulkLine - 0.2, -0.1}));
    const Vec2 white = aim().state().balls[Ball::White];
    press(Qt::Key_H);
    EXPECT_EQ(startOfHint(), white);
    click("Set the cue");
    EXPECT_EQ(aim().state().balls[Ball::White], white);
}

TEST_F(Guiding, InAMatchTheHintSaysWhereToPutTheWhiteAndThenFollowsIt)
{
    playFrom({.balls = {{red(1), {0, 0.7}}, {Ball::Black, {1.4, 0}}}, .inHand = true},
             setupFor(RuleSet::Official));
    press(Qt::Key_H);
    click("Show the hint");
    const Vec2 advised = startOfHint();
    EXPECT_TRUE(stage().view().scene().showD) << "The place is marked";
    clickAt(&stage().view(), pixelAt({baulkLine - 0.2, -0.1}));
    const Vec2 white = aim().state().balls[Ball::White];
    ASSERT_NE(white, advised);
    EXPECT_EQ(startOfHint(), white);
}

} // namespace
} // namespace snooker::test
