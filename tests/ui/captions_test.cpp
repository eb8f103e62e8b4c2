#include "core/games/snooker/placing.h"
#include "tests/support/players.h"
#include "tests/ui/window_fixture.h"
#include "ui/hud/caption_board.h"

#include <QAbstractEventDispatcher>

namespace snooker::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class OnAir : public WindowTest {
protected:
    static FrameState withALongRed(std::array<int, 2> scores = {})
    {
        FrameState state{.balls = {{Ball::White, {-0.6, -0.5}}, {red(1), {1.2, 0.55}}}, .scores = scores};
        respot(state.balls, allColours);
        return state;
    }
    void strike(const Play& play) const
    {
        emit panel().shotChosen(play, false);
        settle();
    }
    void potTheRed() const { strike(eagerPlay(match().equipment(), match().setup().rules, match().state())); }
    void hitNothing() const
    {
        strike({.shot = {.angle = 180, .speed = 0.1}});
        finishShot();
    }
    CaptionBoard& board() const { return *panel().findChild<CaptionBoard*>(); }
    std::string captions() const
    {
        return board().isVisible() ? board().accessibleDescription().toStdString() : "";
    }
    bool heard(Effect effect) const { return std::ranges::count(speaker.notes, effect, &Note::effect) > 0; }
};

TEST_F(OnAir, AFoulIsCaptionedOnceItIsSeenAndUntilTheNextStroke)
{
    playFrom(withALongRed(), setupFor(official));
    strike({.shot = {.angle = 180, .speed = 0.1}});
    EXPECT_EQ(captions(), "");
    finishShot();
    EXPECT_EQ(captions(), "Foul and a miss · 4 to Bo: no ball hit with red on.");
    click("Play");
    EXPECT_THAT(captions(), HasSubstr("Foul and a miss"));
    potTheRed();
    EXPECT_EQ(captions(), "");
}

TEST_F(OnAir, AnOffenderIsToldWhyTheyAreAtTheTableAgain)
{
    MatchSetup setup = setupFor(official);
    setup.rules.miss = MissRule::Strict;
    playFrom(withALongRed(), setup);
    hitNothing();
    press(Qt::Key_2);
    EXPECT_THAT(captions(), testing::EndsWith("red on.\nPassed back · Ann must play from here."));
    hitNothing();
    press(Qt::Key_3);
    EXPECT_THAT(captions(), HasSubstr("Balls replaced · Ann must play the shot again."));
    press(Qt::Key_L);
    EXPECT_THAT(visibleText(), AllOf(HasSubstr("Passed back"), Not(HasSubstr("A foul."))));
}

TEST_F(OnAir, CaptionsTakeNoClicksAndGoByThemselvesLeavingNoTimer)
{
    for (const bool reducedMotion : {false, true}) {
        settings().set(&Preferences::reducedMotion, reducedMotion);
        playFrom(withALongRed(), setupFor(casual));
        hitNothing();
        ASSERT_TRUE(board().isVisible());
        EXPECT_EQ(panel().view().childAt(board().geometry().center()), nullptr);
        waitUntil([&] { return board().isHidden(); });
        EXPECT_THAT(QAbstractEventDispatcher::instance()->registeredTimers(board().findChild<QTimer*>()),
                    testing::IsEmpty());
    }
}

TEST_F(OnAir, WithReducedMotionACaptionIsWholeAtOnce)
{
    settings().set(&Preferences::reducedMotion, true);
    playFrom(withALongRed(), setupFor(casual));
    hitNothing();
    const QColor farEnd = panel().view().grab().toImage().pixelColor(board().geometry().right() - 16,
                                                                     board().geometry().center().y());
    EXPECT_GT(farEnd.blue(), std::max(farEnd.red(), farEnd.green()) + 15);
}

TEST_F(OnAir, CaptionsKeepClearOfTheWhite)
{
    FrameState state = withALongRed();
    state.balls.place(Ball::White, {0.4, -0.84});
    playFrom(state, setupFor(casual));
    hitNothing();
    EXPECT_LT(board().geometry().bottom(), panel().view().height() / 2);
}

TEST_F(OnAir, TheCrowdAnswersAsTheBallDropsAndOnlyOnce)
{
    playFrom(withALongRed(), setupFor(official));
    potTheRed();
    EXPECT_FALSE(heard(Effect::Applause));
    const Timeline& timeline = match().lastMove().timeline;
    panel().seek(std::ranges::find(timeline.impacts, ImpactKind::Pot, &Impact::kind)->time);
    emit panel().shotTimeChanged();
    EXPECT_TRUE(heard(Effect::Applause));
    speaker.notes.clear();
    finishShot();
    EXPECT_FALSE(heard(Effect::Applause));
}

TEST_F(OnAir, TheCrowdIsThatOfTheVenue)
{
    settings().set(&Preferences::venue, Venue::Club);
    playFrom(withALongRed(), setupFor(official));
    potTheRed();
    finishShot();
    EXPECT_TRUE(heard(Effect::Clapping));
    EXPECT_FALSE(heard(Effect::Applause));
}

TEST_F(OnAir, TheLastCallsCanBeLookedUpByKeyOrPointerButGiveNoShotAway)
{
    playFrom(withALongRed({30, 0}), setupFor(official));
    potTheRed();
    press(Qt::Key_L);
    EXPECT_THAT(visibleText(), Not(HasSubstr("Snookers required")));
    click("Close");
    finishShot();
    EXPECT_EQ(captions(), "Snookers required · Bo is 31 behind, and needs 1.");

    strike({.shot = {.angle = 180, .speed = 0.05}, .nominated = blackBall});
    finishShot();
    EXPECT_THAT(visibleText(), HasSubstr("Ann: a break of 1, then a foul."));
    click("Last calls");
    EXPECT_THAT(
        visibleText(),
        AllOf(HasSubstr("By Ann. 7 to Bo: no ball hit with black on.\n31–7\nAnn\nA break of 1, then a foul."),
              HasSubstr("31–0\nSnookers required")));
}

TEST_F(OnAir, TheLastCallsFitASmallWindowWhateverTheNames)
{
    MatchSetup setup = setupFor(official);
    setup.players[0].name = std::string(40, 'W');
    playFrom(withALongRed(), setup);
    potTheRed();
    finishShot();
    strike({.shot = {.angle = 180, .speed = 0.05}, .nominated = blackBall});
    finishShot();
    press(Qt::Key_L);
    EXPECT_THAT(visibleText(), HasSubstr("WWW…"));
    EXPECT_LT(front()->sizeHint().width(), 1024);
}

TEST_F(OnAir, TheShootOutAnnouncesItsShorterClock)
{
    FrameState state = withALongRed();
    state.elapsed = 299.9;
    playFrom(state, setupFor(shootOut));
    potTheRed();
    finishShot();
    EXPECT_EQ(captions(), "Shot clock · 10 seconds for each stroke from now on.");
    EXPECT_THAT(visibleText(), HasSubstr("10 s on the shot clock"));
}

TEST_F(OnAir, TheBreaksBallsAreGivenAsCounts)
{
    playFrom(withALongRed(), setupFor(official));
    potTheRed();
    finishShot();
    EXPECT_THAT(find("Score")->accessibleDescription().toStdString(), HasSubstr("red ×1"));
}

} // namespace
} // namespace snooker::test
